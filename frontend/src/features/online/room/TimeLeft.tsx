import "./TimeLeft.css";
import { serverNow } from "../../../net/clock";
import type { Match } from "../../../net/types";
import words from "../../../text/en/match";
import { formatCountdown } from "../../../text/format";
import { classes } from "../../../ui/classes";
import { useNow } from "../../../ui/clock";
import { Icon } from "../../../ui/Icon";
import { matchIcons } from "../icons";

const HOUR_MS = 3_600_000;
const URGENT_MS = 120_000;

/** The time until a match expires, by the server's clock, and what it is the time for. */
export function TimeLeft({ match }: { match: Match }) {
  const left = Date.parse(match.expires_at) - useNow(serverNow);
  return (
    <span class={classes("time-left", left < URGENT_MS && "error")} role="timer">
      <Icon path={matchIcons.clock} />
      <span>{labelOf(match)}</span> <b class="count">{describe(left)}</b>
    </span>
  );
}

function labelOf({ status, kind, table, reserved, move_seconds }: Match): string {
  if (status === "waiting")
    return reserved && move_seconds ? words.time.toAccept : words.time.toJoin;
  return (kind === "challenge" || move_seconds) && table ? words.time.toDrop : words.time.toFinish;
}

function describe(milliseconds: number): string {
  const hours = milliseconds / HOUR_MS;
  if (hours >= 48) return words.daysLeft(Math.round(hours / 24));
  return hours >= 2 ? words.hoursLeft(Math.floor(hours)) : formatCountdown(milliseconds);
}
