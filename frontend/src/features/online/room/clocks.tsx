import { GAMES } from "../../../games/list";
import { serverNow } from "../../../net/clock";
import { secondsLeft } from "../../../net/match/match";
import { labelOf, sidesOf } from "../../../net/match/standing";
import type { Match } from "../../../net/types";
import words from "../../../text/en/match";
import { formatCountdown } from "../../../text/format";
import { Countdown } from "../../../ui/Countdown";
import { classes } from "../../../ui/classes";
import { useNow } from "../../../ui/clock";
import { Icon } from "../../../ui/Icon";
import { matchIcons } from "../icons";
import "./clocks.css";

const HOUR_MS = 3_600_000;
const URGENT_MS = 120_000;

/** The time until a match expires, by the server's clock, and what it is the time for. */
export function TimeLeft({ match, brief }: { match: Match; brief?: boolean }) {
  const left = Date.parse(match.expires_at) - useNow(serverNow);
  return (
    <span class={classes("time-left", left < URGENT_MS && "error")} role="timer">
      <Icon path={matchIcons.clock} />
      <span class={brief ? "unseen" : undefined}>{purposeOf(match)}</span>{" "}
      <b class="count">{describe(left)}</b>
    </span>
  );
}

function purposeOf({ game, status, kind, reserved, move_seconds }: Match): string {
  if (status === "waiting") return reserved ? words.time.toAccept : words.time.toJoin;
  const due = (kind === "challenge" || move_seconds) && GAMES[game].words.clock?.due;
  return due || words.time.toFinish;
}

function describe(milliseconds: number): string {
  const hours = milliseconds / HOUR_MS;
  if (hours >= 48) return words.daysLeft(Math.round(hours / 24));
  return hours >= 2 ? words.hoursLeft(Math.floor(hours)) : formatCountdown(milliseconds);
}

/** The players' clocks, by the server's time. `sent`: the viewer's move is on its way. */
export function MoveClocks({ match, sent }: { match: Match; sent: boolean }) {
  const now = useNow(serverNow);
  const mover = sidesOf(match).find((seat) => match.seats[seat]?.to_move) ?? 0;
  const timed = sidesOf(match).filter((seat) => !match.seats[seat]?.computer);
  const { clock } = GAMES[match.game].words;
  return (
    <span class="move-clocks">
      {timed.map((seat) => (
        <Countdown
          key={seat}
          seconds={secondsLeft(match, seat, now)}
          running={seat === mover}
          warnsAt={match.move_seconds === 15 ? 5 : 10}
          warning={seat === match.you && !sent ? clock?.warning : undefined}
        >
          <bdi>{labelOf(match, seat)}</bdi>
        </Countdown>
      ))}
    </span>
  );
}
