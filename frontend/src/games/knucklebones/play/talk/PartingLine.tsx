import "./PartingLine.css";
import { useStore } from "../../../../lib/store";
import { settings } from "../../../../ui/settings";
import { playedGames } from "../../saves/games";
import { ladderResults } from "../../saves/ladderResults";
import voices from "../../text/en/talk";
import type { Outcome, Rung } from "../computer/ladder";

const FOR_THE_OPPONENT = { won: "lost", lost: "won", drawn: "drawn" } as const;

/** What an opponent says once a match is over. The `outcome` is the player's. */
export function PartingLine({ rung, outcome }: { rung: Rung; outcome: Outcome }) {
  const { talk } = useStore(settings);
  // The lines take turns by meeting, so that a reload shows the same one and a rematch the next.
  const meetings = [useStore(ladderResults), useStore(playedGames)]
    .flatMap((records) => Object.values(records))
    .filter(({ opponent }) => opponent === rung).length;
  const lines = voices[rung][FOR_THE_OPPONENT[outcome]];
  return talk ? <q class="parting-line">{lines[meetings % lines.length]}</q> : null;
}
