import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { useTitle } from "../../shell/useTitle";
import words from "../../text/en/party";
import { useFocusRescue } from "../../ui/focus";
import { lazy } from "../../ui/lazy";
import { announce } from "../../ui/notices";
import { play } from "../../ui/sound";
import { useHash } from "../../ui/useHash";
import { setAwaited } from "./awaited";
import { Expired } from "./Closed";
import { useNotedCommitment } from "./end/DiceCheck";
import { End } from "./end/End";
import type { PartyProps } from "./feed";
import { Invitation } from "./lobby/Invitation";
import { Lobby } from "./lobby/Lobby";
import {
  isAtPlay,
  isOver,
  isSeated,
  JOIN_HASH,
  modeIn,
  mySeat,
  type Party,
  SCREEN_HASH,
  WATCH_HASH,
} from "./party";
import { Round } from "./round/Round";
import { Between } from "./standings/Between";
import { usePause } from "./usePause";
import { useWakeLock } from "./useWakeLock";
import { describeStatus } from "./wording";

/** A lobby may be open for days, so a phone is let sleep after this long with no news. */
const AWAKE_MS = 600_000;

const Screen = lazy(async () => (await import("./screen/Screen")).Screen);

/** Chooses what a party shows this visitor: invitation, lobby, round, standings or the end. */
export function PartyRoom({ party, feed }: PartyProps) {
  const hash = modeIn(useHash());
  const atDoor = isAtDoor(party) && hash !== WATCH_HASH && hash !== SCREEN_HASH;
  useTitle(atDoor ? words.title : titleOf(party));
  useFocusRescue([party.status, party.round, atDoor, mySeat(party)?.left].join());
  useNotedCommitment(party);
  useRoundCall(party, hash !== SCREEN_HASH);
  const takesPart = isSeated(party) && !isOver(party);
  useLayoutEffect(() => setAwaited(party.id, takesPart), [takesPart]);
  // A phone that locks itself while its player talks would miss the round's start.
  const [lull] = usePause(true, AWAKE_MS, party.version);
  useWakeLock(takesPart && !lull);
  // The wish to join is spent, or whoever left would be seated again.
  useEffect(() => {
    if (hash === JOIN_HASH) history.replaceState(history.state, "", location.pathname);
  }, [hash]);

  if (hash === SCREEN_HASH) return <Screen party={party} feed={feed} />;
  return (
    <Round party={party} feed={feed} admitted={!atDoor}>
      <OutsideRound party={party} feed={feed} atDoor={atDoor} />
    </Round>
  );
}

function OutsideRound({ party, feed, atDoor }: PartyProps & { atDoor: boolean }) {
  if (party.status === "expired") return <Expired party={party} />;
  if (atDoor) return <Invitation party={party} feed={feed} />;
  if (party.status === "waiting") return <Lobby party={party} feed={feed} />;
  if (party.status === "finished") return <End party={party} feed={feed} />;
  return <Between party={party} feed={feed} />;
}

/** Someone who leaves once play has begun still has a place in the standings, and sees them. */
function isAtDoor(party: Party): boolean {
  const me = mySeat(party);
  if (party.host || isOver(party)) return false;
  return !me || me.removed || (me.left && party.status === "waiting");
}

function titleOf(party: Party): string {
  return isAtPlay(party) ? words.yourRound(party.round) : describeStatus(party);
}

/** Calls a player to each round as it begins, since they may be talking or in another tab. */
function useRoundCall(party: Party, wanted: boolean): void {
  const called = useRef(party.round);
  useEffect(() => {
    if (wanted && party.round > called.current && isAtPlay(party)) {
      play("hurry");
      announce(words.yourRound(party.round));
    }
    called.current = party.round;
  }, [party.round]);
}
