import type { OnlineGame } from "../../contract";
import { GameByGame } from "./GameByGame";
import { MatchTable } from "./MatchTable";
import { ShareMatch } from "./ShareMatch";
import { fitsStream } from "./series";

export default {
  watchable: true,
  tellsResult: true,
  fitsStream,
  tally({ best_of, table }) {
    const onlyGame = best_of === 1 ? table?.games[0] : undefined;
    return onlyGame?.scores ?? table?.points ?? [];
  },
  Table: MatchTable,
  Details: GameByGame,
  Share: ShareMatch,
} satisfies OnlineGame;
