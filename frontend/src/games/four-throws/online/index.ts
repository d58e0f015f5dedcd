import type { OnlineGame } from "../../contract";
import { Comparison } from "./Comparison";
import { MatchTurn } from "./MatchTurn";
import { fitsStream } from "./turns";

export default {
  fitsStream,
  tally: ({ seats }) => seats.map(({ finished, turn }) => (finished && turn ? turn.score : null)),
  Table: MatchTurn,
  Details: Comparison,
} satisfies OnlineGame;
