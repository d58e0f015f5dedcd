import "./Marquee.css";
import { useState } from "preact/hooks";
import { GAMES } from "../../../games/list";
import { SoundButton } from "../../../shell/Frame";
import words from "../../../text/en/party-screen";
import { Button } from "../../../ui/Button";
import { icons } from "../../../ui/Icon";
import { useKeys } from "../../../ui/keys";
import { useListener } from "../../../ui/useListener";
import type { PartyProps } from "../feed";
import { partyPath } from "../party";
import { describeStatus } from "../wording";
import { NextStep } from "./NextStep";
import { Progress } from "./Progress";

const ENTER_FULL_SCREEN = "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5";
const LEAVE_FULL_SCREEN = "M9 4v5H4M20 9h-5V4M15 20v-5h5M4 15h5v5";

/** The top of the television: where the party stands, what comes next, and the screen's own buttons. */
export function Marquee({ party, feed }: PartyProps) {
  return (
    <div class="tv-marquee">
      <img src="/icons/icon.svg" alt="" />
      <h1>
        <small>{words.party(GAMES[party.game].words.name)}</small> {describeStatus(party)}
      </h1>
      <div class="tv-now">
        {party.status === "playing" && <Progress party={party} />}
        {party.status !== "playing" && party.status !== "expired" && (
          <NextStep key={party.round} party={party} feed={feed} />
        )}
      </div>
      <div class="tv-tools">
        <SoundButton />
        {document.fullscreenEnabled && <FullScreenButton />}
        <Button kind="quiet" icon={icons.close} label={words.leave} href={partyPath(party.id)} />
      </div>
    </div>
  );
}

function FullScreenButton() {
  const [full, setFull] = useState(Boolean(document.fullscreenElement));
  useListener("fullscreenchange", () => setFull(Boolean(document.fullscreenElement)));
  function toggle(): void {
    const change = full ? document.exitFullscreen() : document.documentElement.requestFullscreen();
    change.catch(() => {}); // The window shows the same.
  }
  useKeys({ f: toggle });
  const icon = full ? LEAVE_FULL_SCREEN : ENTER_FULL_SCREEN;
  return (
    <Button kind="quiet" icon={icon} label={words.fullScreen} pressed={full} onClick={toggle} />
  );
}
