import "./AfterPlay.css";
import type { Day } from "../../../lib/days";
import { lazy } from "../../../ui/lazy";
import { useWaitingInvitation } from "../invited";
import { useHasClubs } from "../membership";
import type { Game } from "../types";

const Standings = lazy(async () => (await import("./Standings")).Standings);

/** Shown once the server has a day's result. A player who is in no club fetches nothing. */
export function AfterPlay(props: { game: Game; day: Day }) {
  const hasClubs = useHasClubs();
  const invited = useWaitingInvitation();
  return hasClubs || invited ? <Standings {...props} /> : null;
}
