import type { ComponentChildren, ComponentType } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { useStore } from "../../../lib/store";
import { translate } from "../../../text/catalogue";
import { useFocusRescue } from "../../../ui/focus";
import { lazy } from "../../../ui/lazy";
import { loadGameTable } from "../../online";
import { isForPresentPlayer, type PartyFeed, type PartyProps } from "../feed";
import { isOver, mySeat, type Party } from "../party";
import { useLastLook } from "../usePause";
import type { RoundProps } from "./RoundPage";

const LOADERS: Record<Party["game"], () => Promise<ComponentType<RoundProps>>> = {
  "four-throws": async () => (await import("./ThrowsRound")).ThrowsRound,
  knucklebones: async () =>
    (await Promise.all([import("./GamesRound"), loadGameTable()]))[0].GamesRound,
};
const ROUNDS = {
  "four-throws": lazy(LOADERS["four-throws"]),
  knucklebones: lazy(LOADERS.knucklebones),
};

/** Time to see a round's last move, and to read a result or why a turn was cut short. */
const LAST_LOOK_MS = { glance: 2200, reading: 4500 };

interface Props extends PartyProps {
  /** Whether the viewer is past the party's door. */
  admitted: boolean;
  /** What the page shows outside a round. */
  children: ComponentChildren;
}

/** Shows a round while it is played, and for a last look after it. It also fills History. */
export function Round({ party, feed, admitted, children }: Props) {
  const playing = admitted && party.status === "playing";
  const toRead = party.game === "knucklebones" || mySeat(party)?.turn?.timed_out;
  const look = LAST_LOOK_MS[toRead ? "reading" : "glance"];
  const [lingering, leave] = useLastLook(playing, party.round, look);
  const shown = playing || (admitted && lingering);

  useFocusRescue(String(shown));
  // The standings begin at their top, however far down the others' play was followed.
  useLayoutEffect(() => (shown ? () => scrollTo(0, 0) : undefined), [shown]);
  useHistory(party, feed, shown);
  useEffect(() => {
    // A round's clock does not wait for its code. If this fails, `lazy` tries again.
    if (admitted && !isOver(party)) LOADERS[party.game]().then(translate, () => {});
  }, [admitted]);

  const Shown = ROUNDS[party.game];
  return shown ? <Shown key={party.round} party={party} feed={feed} onLeave={leave} /> : children;
}

function useHistory(party: Party, feed: PartyFeed, inRound: boolean): void {
  const followed = useStore(feed.state);
  const me = mySeat(party);
  useEffect(() => {
    if (!me || party.round === 0) return;
    const isStillHere = () => isForPresentPlayer(followed);
    import("./recordParty")
      .then(({ recordParty }) => recordParty(party, { inRound, isStillHere }))
      .catch(() => {}); // The next round, or the next visit, makes up for it.
  }, [party.you, party.status, String(me?.scores), inRound, followed.readFor]);
}
