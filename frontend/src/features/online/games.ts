import type { OnlineGame } from "../../games/contract";
import { byGame } from "../../games/list";

export const ONLINE_GAMES = byGame(
  import.meta.glob<OnlineGame>("../../games/*/online/index.ts", { eager: true, import: "default" }),
);
