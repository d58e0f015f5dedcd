import "./Screen.css";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import words from "../../../text/en/party";
import { State } from "../../../ui/State";
import { NewPartyLink } from "../Closed";
import type { PartyProps } from "../feed";
import { partyIcons } from "../icons";
import { type Party, partyPath, SCREEN_HASH } from "../party";
import { useLastLook } from "../usePause";
import { useWakeLock } from "../useWakeLock";
import { Arrivals } from "./Arrivals";
import { Finale } from "./Finale";
import { Interval } from "./Interval";
import { Marquee } from "./Marquee";
import { Play } from "./Play";
import { useCommentary } from "./useCommentary";

const LAST_LOOK_MS = 3500;

const SCENES = {
  waiting: Arrivals,
  playing: Play,
  between: Interval,
  finished: Finale,
  expired: Expired,
};

/** The television: the party as a whole room sees it. */
export function Screen({ party, feed }: PartyProps) {
  const shown = useByFrame(party);
  useEffect(() => {
    if (!party.next) return;
    // Loading a page would end the full screen, and silence it until somebody touched it.
    history.replaceState(null, "", partyPath(party.next) + SCREEN_HASH);
    dispatchEvent(new Event("hashchange"));
  }, [party.next]);
  return useMemo(() => <Stage party={shown} feed={feed} />, [shown, feed]);
}

function Stage({ party, feed }: PartyProps) {
  const [lingering] = useLastLook(party.status === "playing", party.round, LAST_LOOK_MS);
  const scene = lingering ? "playing" : party.status;
  const Scene = SCENES[scene];
  useWakeLock(scene !== "expired");
  useCommentary(party);
  return (
    <div class="screen immersive tv-frame">
      <div class="tv wood" data-scene={scene}>
        <Marquee party={{ ...party, status: scene }} feed={feed} />
        <div class="tv-stage">
          <Scene key={party.round} party={party} />
        </div>
      </div>
    </div>
  );
}

function Expired({ party }: { party: Party }) {
  return (
    <div class="tv-felt felt">
      <State icon={partyIcons.party} {...words.closed[party.round ? "unfinished" : "unplayed"]}>
        <NewPartyLink />
      </State>
    </div>
  );
}

/** The latest `value` as of the last frame, so that a burst of news is drawn once. */
function useByFrame<T>(value: T): T {
  const [shown, setShown] = useState(value);
  useLayoutEffect(() => {
    const frame = requestAnimationFrame(() => setShown(value));
    return () => cancelAnimationFrame(frame);
  }, [value]);
  return shown;
}
