import type { MatchGame } from "../../../features/online/games";
import { Comparison } from "./Comparison";
import { MatchTurn } from "./MatchTurn";
import { fitsStream } from "./turns";

export const fourThrows: MatchGame = {
  rulesPath: "/rules",
  watchable: false,
  fitsStream,
  tally: ({ seats }) => seats.map(({ finished, turn }) => (finished && turn ? turn.score : null)),
  Table: MatchTurn,
  Details: Comparison,
};
