import type english from "../en/online";

export default {
  name: "Knucklebones",
  pitch: "Apila los tuyos, tumba los suyos.",
  about:
    "Por turnos, pon un dado en una de tus tres columnas. Los dados iguales se multiplican y eliminan los de enfrente.",
  gameNumber: (game) => `Partida ${game}`,
  nextGame: "Siguiente partida",
  games: "Partida a partida",
  unfinished: "Sin terminar",
  watching: "Mirando",
  summary: "Resumen",
  reviewGame: (game) => `Repaso de la partida ${game}`,
} satisfies typeof english;
