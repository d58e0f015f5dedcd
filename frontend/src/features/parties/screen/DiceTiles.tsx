import "./DiceTiles.css";
import { useMemo } from "preact/hooks";
import {
  BONUSES,
  latestRoll,
  MAX_THROWS,
  scoreRoll,
  servedTurn,
  type Turn,
} from "../../../games/four-throws/rules";
import gameWords from "../../../games/four-throws/text/en/game";
import words from "../../../text/en/party-screen";
import { Avatar } from "../../../ui/Avatar";
import { classes } from "../../../ui/classes";
import { Die } from "../../../ui/Die";
import { Icon, icons } from "../../../ui/Icon";
import type { PartyPlayer, PartyTurn } from "../party";
import { FittedList } from "./FittedList";
import { Name } from "./Name";

const MOST_ROOMY = 12;
const ROOMY = { width: 10.6, height: 6.9 };
const CROWDED = { width: 9.4, height: 3.7 };

interface Hand {
  player: PartyPlayer;
  /** Null for someone who came after the round began. */
  turn: Pick<PartyTurn, keyof Turn> | null;
}

/** Everyone's four dice, as they fall. */
export function DiceTiles({ hands }: { hands: Hand[] }) {
  const roomy = hands.length <= MOST_ROOMY;
  return (
    <FittedList
      label={words.dice}
      class={classes("tv-hands", roomy && "roomy")}
      tile={roomy ? ROOMY : CROWDED}
      largest={2.1}
    >
      {hands.map((hand) => (
        <Tile key={hand.player.seat} {...hand} roomy={roomy} />
      ))}
    </FittedList>
  );
}

function Tile({ player, roomy, ...hand }: Hand & { roomy: boolean }) {
  const turn = hand.turn && servedTurn(hand.turn);
  const { seat, nickname, avatar } = player;
  // A notice replaces every player, and changes one or two.
  return useMemo(
    () => (
      <li data-seat={seat} data-throws={turn?.throws.length}>
        <div class={classes("tv-hand", turn?.finished && "banked")}>
          <div class="tv-hand-who">
            <Avatar {...player} />
            <Name player={player} />
            {turn && <ThrowsUsed turn={turn} />}
          </div>
          {turn ? <Dice turn={turn} roomy={roomy} /> : <p class="muted">{words.playsNext}</p>}
        </div>
      </li>
    ),
    [nickname, avatar, turn?.throws.length, turn?.finished, roomy],
  );
}

function ThrowsUsed({ turn: { throws, finished } }: { turn: Turn }) {
  const label = finished ? gameWords.prompts.banked : gameWords.throwNumber;
  return (
    <span class="tv-throws" role="img" aria-label={label(throws.length)}>
      {finished ? (
        <Icon path={icons.check} />
      ) : (
        Array.from({ length: MAX_THROWS }, (_, at) => (
          <i key={at} class={classes(at < throws.length && "used")} />
        ))
      )}
    </span>
  );
}

function Dice({ turn, roomy }: { turn: Turn; roomy: boolean }) {
  const roll = latestRoll(turn);
  const { pattern, bonus, score, matching } = scoreRoll(roll);
  const grand = bonus >= BONUSES.threeAlike;
  /** The throw in which a die last flew, from 1. */
  const flewIn = (at: number) => turn.holds.findLastIndex((hold) => !hold.includes(at)) + 2;
  return (
    <>
      <span class="tv-dice" role="img" aria-label={roll.join(" ")}>
        {roll.map((face, at) => (
          // A crowd's dice are flat, and drop by CSS when their key changes: a cube costs six times more.
          <Die
            key={`${at} ${flewIn(at)}`}
            face={face}
            tone={grand && matching.includes(at) ? "gold" : "ivory"}
            toss={roomy ? flewIn(at) : undefined}
          />
        ))}
      </span>
      <span key={pattern} class={classes("tv-bonus", grand && "grand")}>
        {gameWords.patterns[pattern]}
        {bonus > 0 && ` +${bonus}`}
      </span>
      <b key={turn.throws.length} class="tv-score count" translate={false}>
        {score}
      </b>
    </>
  );
}
