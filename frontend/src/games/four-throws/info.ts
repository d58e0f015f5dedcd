import { icons } from "../../ui/Icon";
import type { GameInfo } from "../contract";
import { recordMatch } from "./online/turns";
import { tableGames } from "./saves/tableGames";
import { matchResults, playedTurns, uncountedTurns } from "./saves/turns";
import words from "./text/en/online";

export default {
  words,
  icon: icons.daily,
  dice: [{ face: 3 }, { face: 5 }, { face: 5 }, { face: 1 }],
  rulesPath: "/rules",
  records: { turns: playedTurns, tableGames, matchResults, uncountedTurns },
  recordMatch,
} satisfies GameInfo;
