import { icons } from "../../ui/Icon";
import type { GameCard } from "../contract";
import { recordMatch } from "./online/record";
import { matchResults } from "./saves/matchResults";
import { tableGames } from "./saves/tableGames";
import { playedTurns, uncountedTurns } from "./saves/turns";
import words from "./text/en/online";

export default {
  words,
  icon: icons.daily,
  dice: [{ face: 3 }, { face: 5 }, { face: 5 }, { face: 1 }],
  rulesPath: "/rules",
  records: { turns: playedTurns, tableGames, matchResults, uncountedTurns },
  recordMatch,
} satisfies GameCard;
