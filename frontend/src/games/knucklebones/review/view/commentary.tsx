import computer from "../../../../text/en/computer";
import { ComputerAvatar } from "../../../../ui/ComputerAvatar";
import { type BySeat, type Game, isOver, leader, scores } from "../../rules";
import table from "../../text/en/game";
import words from "../../text/en/review";
import { opponentPlayer } from "../../view/opponentPlayer";
import type { Player } from "../../view/Plate";
import type { Linked } from "../readLink";
import type { Judgement } from "../review";
import { isMistake } from "../verdicts";

/** Who played, as the review calls them. */
export interface Cast {
  readonly players: BySeat<Player>;
  readonly names: BySeat<string>;
  /** The same, further on in a sentence. */
  readonly mentions: BySeat<string>;
  /** Whether seat 0 is "you". If not, the review takes neither side. */
  readonly personal: boolean;
}

export function castOf({ rival, names: [near, far], onlooker }: Linked): Cast {
  const personal = !onlooker && rival !== "local";
  const first = personal ? words.names.you : near || table.seats[0];
  if (rival === "computer") {
    const players = [{ name: first }, { name: computer.name, face: <ComputerAvatar /> }] as const;
    return {
      players,
      names: [first, computer.name],
      mentions: [first, computer.mention],
      personal,
    };
  }
  const second =
    rival && rival !== "local"
      ? opponentPlayer(rival)
      : { name: far || (personal ? words.names.opponent : table.seats[1]) };
  const names = [first, second.name] as const;
  return { players: [{ name: first }, second], names, mentions: names, personal };
}

/** A smaller change may not show in a percentage with one decimal. */
const NOTICEABLE = 0.001;

/** What a drop cost, or that it cost nothing. */
export function verdictOn(drop: Judgement, step: number): string {
  const { chances, best, chance, cost, verdict } = drop;
  if (isMistake(drop)) return words.drop.cost(step + 1, 100 * cost);
  if (verdict === "good") return words.drop.close(best + 1, 100 * cost);
  const forced = chances.filter((value) => value !== null).length === 1;
  return forced ? words.drop.forced : words.drop.best(chance);
}

/** What the roll before a drop did to the mover's chance, if anything. */
export function luckOf({ chance, cost, luck }: Judgement): string | null {
  if (Math.abs(luck) < NOTICEABLE) return null;
  const roll = luck > 0 ? words.drop.lucky : words.drop.unlucky;
  return roll(chance + cost - luck, chance + cost);
}

export function outcome(game: Game, { names, personal }: Cast): string {
  const [mine, theirs] = scores(game);
  const winner = leader([mine, theirs]);
  if (!isOver(game)) return words.outcome.stopped(mine, theirs);
  if (winner === null) return words.outcome.drawn(mine);
  if (personal) return (winner === 0 ? words.outcome.won : words.outcome.lost)(mine, theirs);
  return words.outcome.wonBy(names[winner], Math.max(mine, theirs), Math.min(mine, theirs));
}
