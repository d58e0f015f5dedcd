import "./Throwers.css";
import { latestRoll, type Turn } from "../../../games/four-throws/rules";
import words from "../../../text/en/party-round";
import { formatNumber } from "../../../text/format";
import { classes } from "../../../ui/classes";
import { Die } from "../../../ui/Die";
import { Icon, icons } from "../../../ui/Icon";
import { PlayerName } from "../PlayerName";
import { mySeat, type Party, type PartyPlayer, type PartyTurn } from "../party";
import { listNames } from "../wording";
import { RoundClock } from "./RoundClock";
import type { RoundProps } from "./RoundPage";
import { RoundPage } from "./RoundPage";

/** Up to this many have large dice. */
const FEW = 8;

/** Everyone's dice as they fall, for whoever has finished or has no turn. */
export function Throwers({ party, feed, onLeave }: RoundProps) {
  const me = mySeat(party);
  const own = me?.left ? null : me?.turn;
  const others = party.players.filter(
    ({ seat, turn, left }) => turn && !left && seat !== party.you,
  );
  return (
    <RoundPage
      party={party}
      feed={feed}
      onLeave={onLeave}
      outcome={
        own ? { title: words.turn.scored(own.score), picture: <Dice turn={own} /> } : undefined
      }
      progress={describeAwaited(party, others)}
      clock={<RoundClock party={party} />}
    >
      <ul
        class={classes("throwers", others.length <= FEW && "few")}
        aria-label={words.turn.everyone}
      >
        {others.map((player) => (
          <Thrower key={player.seat} player={player} turn={player.turn as PartyTurn} />
        ))}
      </ul>
    </RoundPage>
  );
}

function describeAwaited({ status }: Party, others: PartyPlayer[]): string {
  if (status !== "playing") return words.over;
  const open = others.filter(({ turn }) => !turn?.finished);
  const active = open.filter(({ idle, turn }) => !idle || turn?.holds.length);
  // If all are idle, the round waits for them all the same.
  const awaited = active.length > 0 ? active : open;
  return awaited.length > 0 ? words.turn.waitingFor(listNames(awaited)) : words.over;
}

function Thrower({ player, turn }: { player: PartyPlayer; turn: PartyTurn }) {
  const { finished, score, throws } = turn;
  return (
    <li class={finished ? "banked" : undefined}>
      <PlayerName player={player} />
      <span class="thrower-score">
        {finished && <Icon path={icons.check} />}
        <span class="unseen">
          {finished ? words.turn.banked : words.turn.atThrow(throws.length)}
        </span>{" "}
        <span class="count">{formatNumber(score)}</span>
      </span>
      <Dice turn={turn} />
    </li>
  );
}

/** A die is keyed by the throw in which it last flew, so only those that are thrown fall anew. */
function Dice({ turn }: { turn: PartyTurn }) {
  const roll = latestRoll(turn as unknown as Turn);
  return (
    <span class="dice-row falling-dice" role="img" aria-label={roll.join(" ")}>
      {roll.map((face, at) => (
        <Die key={`${at} ${turn.holds.findLastIndex((hold) => !hold.includes(at))}`} face={face} />
      ))}
    </span>
  );
}
