import { accuracyAtTurnCost } from "../../../games/four-throws/history/accuracy";
import { accuracyAtCost } from "../../../games/knucklebones/history/accuracy";
import { formatAccuracy } from "../../../text/accuracy";
import words from "../../../text/en/party-end";
import { formatPercent } from "../../../text/format";
import type { Party, PartyPlayer } from "../party";

const ACCURACY_AT = { "four-throws": accuracyAtTurnCost, knucklebones: accuracyAtCost };

/** From 0 to 1, in the order that `cost` gives. Null for someone who made no choice. */
export function accuracyOf({ game }: Party, { cost }: PartyPlayer): number | null {
  return cost === null ? null : ACCURACY_AT[game](cost);
}

/** Accuracies, rounded down as everywhere, with the fewest decimals that show which differ. */
export function formatApart(accuracies: readonly number[]): string[] {
  const written = (decimals: number) => {
    const parts = 100 * 10 ** decimals;
    return accuracies.map((each) => formatPercent(Math.floor(each * parts) / parts, decimals));
  };
  const showsAll = (texts: string[]) => new Set(texts).size === new Set(accuracies).size;
  return [0, 1, 2].map(written).find(showsAll) ?? written(3);
}

export interface Award {
  title: string;
  players: PartyPlayer[];
  /** What earned it, which is the same for all who share it. */
  figure(player: PartyPlayer): string;
}

/** Who played best and who had the kindest dice. Either may have gone to nobody. */
export function awardsOf(party: Party): Award[] {
  const { best, kindest, accuracy, luck } = words.awards;
  return [
    {
      title: best,
      players: bestPlayers(party),
      figure: (player) => accuracy(formatAccuracy(accuracyOf(party, player) as number)),
    },
    {
      title: kindest,
      players: kindestDice(party),
      figure: (player) => luck[party.game](Math.round(10 * (player.luck as number)) / 10),
    },
  ];
}

/** Those whose choices gave away least. */
export function bestPlayers(party: Party): PartyPlayer[] {
  return highest(party, (player) => accuracyOf(party, player));
}

/** Those whose dice gave them most. */
export function kindestDice(party: Party): PartyPlayer[] {
  return highest(party, ({ luck }) => luck);
}

function highest(party: Party, measure: (player: PartyPlayer) => number | null): PartyPlayer[] {
  const rivals = party.players.filter((player) => playedMostOf(party, player));
  const top = Math.max(...rivals.flatMap((player) => measure(player) ?? []));
  return rivals.filter((player) => measure(player) === top);
}

/** One easy choice is a perfect average, so an award takes more than half of the rounds. */
function playedMostOf({ rounds }: Party, player: PartyPlayer): boolean {
  const { rank, scores, since, left, removed } = player;
  const scored = scores.slice(since - 1).filter((score) => score !== null).length;
  // The round that someone walks out of has a score too. Removal after the end changes nothing.
  const played = scored - Number(left && !removed);
  return rank !== null && played > rounds / 2;
}
