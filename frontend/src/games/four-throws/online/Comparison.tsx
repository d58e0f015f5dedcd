import words from "../text/en/online";
import "./Comparison.css";
import { SeatAvatar } from "../../../net/match/SeatAvatar";
import { describeForfeit, nameOf, sidesOf } from "../../../net/match/standing";
import type { Match } from "../../../net/types";
import matchWords from "../../../text/en/match";
import { Button } from "../../../ui/Button";
import { Icon, icons } from "../../../ui/Icon";
import { reviewLink } from "../review/link";
import { POSITIONS, scoreRoll, type Turn } from "../rules";
import game from "../text/en/game";
import { HeldDice } from "../view/TurnLog";
import { choiceAfter, partingOf, turnOf } from "./turns";

const FORK = "M12 4v6M12 10l-6 6v4M12 10l6 6v4";

/** The two turns side by side, throw by throw, and where they parted. */
export function Comparison({ match }: { match: Match }) {
  const seats = sidesOf(match);
  const [near = null, far = null] = seats.map((seat) => turnOf(match, seat));
  const parting = near && far && partingOf(near, far);
  // The first throw is dealt unasked, so without a choice there is nothing to compare.
  if (![near, far].some((turn) => turn?.finished || turn?.holds.length)) return null;
  return (
    <section class="panel stack">
      <h2>{words.compare}</h2>
      <table class="comparison">
        <thead>
          <tr>
            {seats.map((seat) => (
              <th key={seat} scope="col">
                <SeatAvatar match={match} seat={seat} /> {nameOf(match, seat)}
              </th>
            ))}
          </tr>
        </thead>
        {POSITIONS.filter((n) => near?.throws[n] || far?.throws[n]).map((n) => (
          <tbody key={n} class={n === parting ? "parting" : undefined}>
            <tr>
              <th scope="rowgroup" colSpan={2}>
                {game.throwNumber(n + 1)}
                {n === parting && (
                  <strong>
                    <Icon path={FORK} />
                    {match.you === null ? words.partedForOnlooker : words.parted}
                  </strong>
                )}
              </th>
            </tr>
            <tr>
              <Throw turn={near} index={n} />
              <Throw turn={far} index={n} />
            </tr>
          </tbody>
        ))}
        {seats.some((seat) => describeForfeit(match, seat)) && (
          <tbody>
            <tr>
              <th scope="rowgroup" colSpan={2}>
                {matchWords.forfeit.title}
              </th>
            </tr>
            <tr>
              {seats.map((seat) => (
                <td key={seat}>{describeForfeit(match, seat)}</td>
              ))}
            </tr>
          </tbody>
        )}
      </table>
      {parting === null && near?.finished && far?.finished && <p>{words.alike}</p>}
      {!far && match.seats.length > 1 && <p class="muted">{words.stillSecret}</p>}
      {match.you !== null && near?.finished && (
        <Button icon={icons.chart} href={reviewLink(near)}>
          {words.reviewTurn}
        </Button>
      )}
    </section>
  );
}

function Throw({ turn, index }: { turn: Turn | null; index: number }) {
  const roll = turn?.throws[index];
  if (!turn || !roll) return <td />;
  const choice = choiceAfter(turn, index);
  const last = turn.finished && index === turn.throws.length - 1;
  return (
    <td class={last ? "final" : undefined}>
      <HeldDice roll={roll} hold={turn.holds[index]} />
      <p>
        <b>{scoreRoll(roll).score}</b>{" "}
        {Array.isArray(choice) ? words.held(choice) : last && words.banked}
      </p>
    </td>
  );
}
