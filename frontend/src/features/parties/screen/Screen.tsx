import "./Screen.css";
import { useEffect, useMemo } from "preact/hooks";
import words from "../../../text/en/party";
import { Button } from "../../../ui/Button";
import { State } from "../../../ui/State";
import type { PartyProps } from "../feed";
import { partyIcons } from "../icons";
import { NEW_PARTY_PATH, type Party, partyPath, SCREEN_HASH } from "../party";
import { useWakeLock } from "../useWakeLock";
import { Arrivals } from "./Arrivals";
import { Finale } from "./Finale";
import { Interval } from "./Interval";
import { Marquee } from "./Marquee";
import { Play } from "./Play";
import { useByFrame, useScene } from "./pacing";
import { useCommentary } from "./useCommentary";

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
  const scene = useScene(party);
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
        <Button kind="primary" href={NEW_PARTY_PATH}>
          {words.newParty.title}
        </Button>
      </State>
    </div>
  );
}
