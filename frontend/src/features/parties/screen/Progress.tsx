import "./Progress.css";
import { useEffect } from "preact/hooks";
import { serverNow } from "../../../net/clock";
import words from "../../../text/en/party-screen";
import { formatCountdown } from "../../../text/format";
import { classes } from "../../../ui/classes";
import { useNow } from "../../../ui/clock";
import { play } from "../../../ui/sound";
import { type Party, present } from "../party";

const ROUND_SECONDS = 60;
const SHORT_SECONDS = 10;

/** How far a round has come, and the time that is left. */
export function Progress({ party }: { party: Party }) {
  const { game, deadline, tables } = party;
  const throwing = game === "four-throws";
  const parts = throwing ? present(party).flatMap(({ turn }) => turn ?? []) : tables;
  const done = parts.filter(({ finished }) => finished).length;
  return (
    <>
      <p class="muted">{(throwing ? words.banked : words.gamesOver)(done, parts.length)}</p>
      {deadline && <TimeBar deadline={deadline} />}
    </>
  );
}

function TimeBar({ deadline }: { deadline: string }) {
  const left = Math.max(0, Math.ceil((Date.parse(deadline) - useNow(serverNow)) / 1000));
  const short = left <= SHORT_SECONDS;
  useEffect(() => {
    if (short) play("hurry");
  }, [short]);
  return (
    <div class={classes("tv-countdown", short && "short")} role="timer" aria-label={words.timeLeft}>
      <span>
        <i style={{ scale: `${Math.min(1, left / ROUND_SECONDS)} 1` }} />
      </span>
      <b class="count" translate={false}>
        {formatCountdown(1000 * left)}
      </b>
    </div>
  );
}
