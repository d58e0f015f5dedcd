import type english from "../en/win";

export default {
  me: "Yo",
  iBeat: (loser) => `¡Gané contra ${loser}!`,
  games: (score) => `${score} en partidas`,
  trays: (mine, theirs) => `Las bandejas finales, que valen ${mine} y ${theirs} puntos.`,
} satisfies typeof english;
