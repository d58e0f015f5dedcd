import { useState } from "preact/hooks";
import { useFocusRescue } from "../../../ui/focus";
import { mySeat } from "../party";
import { usePause } from "../usePause";
import { OwnTurn } from "./OwnTurn";
import type { RoundProps } from "./RoundPage";
import { Throwers } from "./Throwers";

/** Time for the last dice to land and be read, before the others' take their place. */
const OWN_LOOK_MS = 2000;

/** A round of Four Throws: the player's own table, and then everyone's dice. */
export function ThrowsRound({ party, feed, onLeave }: RoundProps) {
  const me = mySeat(party);
  const turn = me?.left ? null : me?.turn;
  const playing = party.status === "playing";
  const [seenOpen, setSeenOpen] = useState(false);
  if (turn && !turn.finished && !seenOpen) setSeenOpen(true);
  // Once the round is over, whoever is still at their table stays there for its last look.
  const [looked, leaveTable] = usePause(playing && Boolean(turn?.finished), OWN_LOOK_MS);
  const atTable = me && turn && seenOpen && !looked;

  useFocusRescue(String(Boolean(atTable)));
  if (!atTable) return <Throwers party={party} feed={feed} onLeave={onLeave} />;
  return (
    <OwnTurn
      party={party}
      feed={feed}
      turn={turn}
      idle={me.idle}
      onLeave={playing ? leaveTable : onLeave}
    />
  );
}
