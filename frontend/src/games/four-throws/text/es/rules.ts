import type english from "../en/rules";

export default {
  title: "Cómo jugar a Cuatro Tiradas",
  description:
    "Las reglas de Cuatro Tiradas en un minuto, con la tabla de bonos y consejos para guardar mejor.",
  heading: "Cómo jugar",
  lead: "Cuatro dados, hasta cuatro tiradas y una pregunta: ¿te quedas con esto o buscas algo mejor?",
  turn: "Tu turno",
  steps: [
    "Tira los cuatro dados.",
    "Toca hasta tres dados para guardarlos, y tira el resto. Más adelante puedes soltar un dado guardado.",
    "Anota cuando te guste lo que ves. La cuarta tirada se anota sola.",
  ],
  example: "Aquí se guardó un 6, luego dos, luego tres, y la última tirada se anotó sola.",
  exampleReview: "¿Fue suerte o habilidad?",
  scoring: "Puntuación",
  scoringText:
    "Suma los cuatro dados y añade el mayor bono que consigan. Una escalera son cuatro números seguidos, en cualquier orden. Las puntuaciones van de 11 a 49.",
  columns: { pattern: "Jugada", bonus: "Bono", example: "Ejemplo", score: "Total" },
  odds: (percent) => `${percent} de las tiradas`,
  tips: "Consejos",
  tipList: [
    "¿Tres 4, 5 o 6 en la primera tirada? Guárdalos y tira el otro dado: el bono está a salvo. Tan pronto, conviene deshacer tres 1 o tres 2.",
    "Una escalera vale 30, 34 o 38. Anótala.",
    "Una pareja baja es una trampa: con 2 2 4 6 en la primera tirada, guarda solo el 6.",
    "Tras la primera tirada, anota solo una escalera o un póker. Todo lo demás merece otro intento.",
  ],
  ways: "Modos de juego",
  modes: {
    daily:
      "Los mismos dados para todo el mundo, una vez al día. Hay dados nuevos a medianoche UTC.",
    compete:
      "Un segundo reto diario, con dados secretos y clasificación. Inicia sesión con tu correo. Un turno empezado antes de medianoche se puede terminar hasta las 00:10 UTC.",
    practice: "Dados nuevos cuantas veces quieras, con una guía que sabe cuáles guardar.",
    friends:
      "Envía un enlace. Los dados son los mismos para ambos lados, y al final se comparan los turnos.",
    table:
      "De dos a ocho personas ante una pantalla, con nuestros dados o los tuyos. Gana el total más alto en cinco rondas, o en tres. Si hay empate en cabeza, cada cual tira una vez hasta desempatar.",
  },
  keyboard: "Teclado",
  keys: {
    hold: "Guardar o soltar un dado",
    roll: "Tirar",
    bank: "Anotar",
    next: "Siguiente turno, en la práctica y el juego de mesa",
  },
  play: "Jugar los dados de hoy",
} satisfies typeof english;
