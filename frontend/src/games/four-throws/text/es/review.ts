import type english from "../en/review";

export default {
  title: "Repaso de un turno de Cuatro Tiradas",
  description: "Un turno de Cuatro Tiradas, tirada a tirada: qué fue suerte y qué fue habilidad.",
  heading: "¿Suerte o habilidad?",
  eyebrow: "Repaso del turno",
  accuracy: (percent) => `Precisión ${percent}`,
  headlines: {
    flawless: {
      lucky: "Juego perfecto y dados generosos.",
      even: "Juego perfecto.",
      unlucky: "Juego perfecto. La culpa es de los dados.",
    },
    sound: {
      lucky: "Buen juego y dados generosos.",
      even: "Buen juego.",
      unlucky: "Buen juego, pero mala suerte.",
    },
    loose: {
      lucky: "Buenos dados, pero hubo errores.",
      even: "Los errores costaron puntos.",
      unlucky: "Mala suerte, y además errores.",
    },
  },
  terms: {
    score: "Puntos",
    par: "Esperado",
    goodLuck: "Suerte",
    badLuck: "Mala suerte",
    mistakes: "Errores",
  },
  method: (par) =>
    `Antes de la primera tirada, el juego perfecto espera ${par} puntos de media. La suerte es cuánto movió cada tirada esa cifra. Un error es lo que una decisión cuesta de media, salga lo que salga después.`,
  chart: "Puntuación esperada a lo largo del turno",
  luck: "Suerte",
  points: (figure) => `${figure} pts`,
  average: "Media",
  played: "Elegido",
  better: "Mejor",
  lastThrow: (score) => `La última tirada se anota sola: ${score}.`,
  everyChoice: "Todas las opciones",
  columns: { choice: "Opción", average: "Puntos de media", cost: "Diferencia" },
  shareText: (score) => `Mis ${score} puntos en Cuatro Tiradas, tirada a tirada:`,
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
