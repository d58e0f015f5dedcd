import type english from "../en/win";

export default {
  me: "Moi",
  iBeat: (loser) => `J’ai battu ${loser} !`,
  games: (score) => `${score} en parties`,
  trays: (mine, theirs) => `Les derniers plateaux, qui valent ${mine} et ${theirs} points.`,
} satisfies typeof english;
