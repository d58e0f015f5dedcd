import "./OwnTurn.css";
import { useEffect, useRef, useState } from "preact/hooks";
import { servedTurn } from "../../../games/four-throws/rules";
import { TurnTable } from "../../../games/four-throws/view/TurnTable";
import { useStore } from "../../../lib/store";
import matchWords from "../../../text/en/match";
import partyWords from "../../../text/en/party";
import words from "../../../text/en/party-round";
import { Button } from "../../../ui/Button";
import { announce } from "../../../ui/notices";
import type { PartyMove } from "../feed";
import { HostTools } from "../host/HostTools";
import type { PartyTurn } from "../party";
import { usePause } from "../usePause";
import { RoundClock } from "./RoundClock";
import type { RoundProps } from "./RoundPage";

/** The first throw is dealt with the round. Its dice spin for this long, and are seen to fall. */
const FIRST_THROW_MS = 450;

interface Props extends RoundProps {
  turn: PartyTurn;
  idle: boolean;
}

/** The player's own turn of a round. */
export function OwnTurn({ party, feed, turn, idle, onLeave }: Props) {
  const { pending } = useStore(feed.state);
  const { holds, finished, timed_out } = turn;
  const [resumed] = useState(holds.length > 0);
  const [fallen] = usePause(true, FIRST_THROW_MS);
  const falling = !resumed && !fallen && !finished;
  const sent = useRef<PartyMove | null>(null);

  function move(next: PartyMove): void {
    sent.current = next;
    feed.move(next);
  }

  function note(): string | null {
    if (!timed_out) return idle && !finished && holds.length === 0 ? words.turn.notAwaited : null;
    if (sent.current && sent.current.holds.length > holds.length) return words.turn.tooLate;
    return holds.length === 0 && !sent.current ? words.turn.untouched : words.turn.timedOut;
  }

  useEffect(() => {
    if (timed_out) announce(`${note()} ${words.turn.scored(turn.score)}`);
  }, [timed_out]);

  return (
    <TurnTable
      turn={falling ? null : servedTurn(turn)}
      pending={pending?.bank ? "bank" : falling || pending ? "roll" : null}
      onRoll={(hold) => move({ holds: [...holds, [...hold]], bank: false })}
      onBank={() => move({ holds, bank: true })}
      eyebrow={matchWords.kinds.party}
      title={partyWords.standing.playing(party.round, party.rounds)}
      about={words.turn.about}
      corner={
        <div class="round-corner immersive">
          <RoundClock party={party} hurries={!finished} />
          <HostTools party={party} feed={feed} />
        </div>
      }
      note={note}
    >
      <Button kind="primary" onClick={onLeave}>
        {party.status === "playing" ? words.turn.others : words.standings}
      </Button>
    </TurnTable>
  );
}
