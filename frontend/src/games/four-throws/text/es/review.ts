import type english from "../en/review";

export default {
  title: "Repaso de un turno de Cuatro Tiradas",
  description: "Un turno de Cuatro Tiradas, tirada a tirada: qué fue suerte y qué fue habilidad.",
  heading: "¿Suerte o habilidad?",
  eyebrow: "Repaso del turno",
  headlines: {
    flawless: {
      lucky: "Juego perfecto y dados generosos.",
      even: "Juego perfecto.",
      unlucky: "Juego perfecto. Culpa a los dados.",
    },
    sound: {
      lucky: "Buen juego y dados generosos.",
      even: "Buen juego.",
      unlucky: "Buen juego, pero dados fríos.",
    },
    loose: {
      lucky: "Buenos dados, y daban para más.",
      even: "Daba para más.",
      unlucky: "Dados fríos y puntos que se escaparon.",
    },
  },
  terms: {
    score: "Puntos",
    par: "Par",
    goodLuck: "Suerte",
    badLuck: "Mala suerte",
    mistakes: "Errores",
  },
  method: (par) =>
    `El par, ${par}, es la media del juego perfecto. La suerte es cuánto movió cada tirada tu puntuación esperada. Un error es lo que una decisión cuesta de media, salga lo que salga después.`,
  chart: "Puntuación esperada a lo largo del turno",
  luck: "Suerte",
  played: "Elegido",
  better: "Mejor",
  lastThrow: (score) => `La última tirada se anota sola: ${score}.`,
  everyChoice: "Todas las opciones",
  columns: { choice: "Opción", average: "Media", cost: "Pérdida" },
  shareText: (score) => `Mi ${score} en Cuatro Tiradas, repasado tirada a tirada:`,
  spoiler: "El enlace muestra los dados, así que puede arruinarle el reto diario a alguien.",
  practise: "Practicar",
  empty: {
    title: "Aún no hay turno que repasar",
    text: "Termina un turno de Cuatro Tiradas y elige Repaso para ver qué fue suerte y qué fue habilidad.",
  },
  broken: "Este enlace de repaso está dañado",
  faults: {
    unreadable: "Sus dados no se pueden leer. Vuelve a pedir el enlace entero.",
    tooLong: "Tiene más de cuatro tiradas, y eso es imposible. Vuelve a pedir el enlace.",
    cutShort: "Se corta a mitad del turno. Vuelve a pedir el enlace entero.",
    allHeld: "Tira con los cuatro dados guardados, y eso es imposible. Vuelve a pedir el enlace.",
    heldDieChanged: "En él, un dado guardado cambia de cara. Vuelve a pedir el enlace.",
  },
} satisfies typeof english;
