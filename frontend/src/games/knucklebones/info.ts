import { icons } from "../../ui/Icon";
import type { GameInfo } from "../contract";
import { recordMatch } from "./online/record";
import { playedGames } from "./saves/games";
import { ladderResults } from "./saves/ladderResults";
import words from "./text/en/online";

export default {
  words,
  icon: icons.knucklebones,
  dice: Array(3).fill({ face: 6, tone: "blue" }),
  rulesPath: "/knucklebones/help",
  hasLength: true,

  records: { ladder: ladderResults, games: playedGames },
  recordMatch,
} satisfies GameInfo;
