import type { MatchGame } from "../../../features/online/games";
import { GameByGame } from "./GameByGame";
import { MatchTable } from "./MatchTable";
import { fitsStream } from "./series";

export const knucklebones: MatchGame = {
  rulesPath: "/knucklebones/help",
  watchable: true,
  fitsStream,
  tally({ best_of, table }) {
    const onlyGame = best_of === 1 ? table?.games[0] : undefined;
    return onlyGame?.scores ?? table?.points ?? [];
  },
  Table: MatchTable,
  Details: GameByGame,
};
