import type { Party, PartyPlayer } from "../party";

export interface Step {
  rank: 1 | 2 | 3;
  /** Several, where they share the rank. */
  players: [PartyPlayer, ...PartyPlayer[]];
  /** Where it stands: on the left, in the middle or on the right. */
  side: -1 | 0 | 1;
}

/** Best first, without those whom the host removed before the end. */
export function ranked({ players }: Party): PartyPlayer[] {
  return players
    .filter(({ rank }) => rank !== null)
    .sort((a, b) => Number(a.rank) - Number(b.rank));
}

/** The steps that anyone stands on, best first. With no third, those in second take both sides. */
export function stepsOf({ players }: Party): Step[] {
  const placed = (rank: number) => players.filter((player) => player.rank === rank);
  const [seconds, thirds] = [placed(2), placed(3)];
  const half = Math.ceil(seconds.length / 2);
  const steps = [
    { rank: 1, side: 0, players: placed(1) },
    { rank: 2, side: -1, players: seconds.slice(0, half) },
    thirds.length
      ? { rank: 3, side: 1, players: thirds }
      : { rank: 2, side: 1, players: seconds.slice(half) },
  ];
  return steps.filter((step): step is Step => step.players.length > 0);
}

export function hasEqualTotals(party: Party): boolean {
  const totals = ranked(party).map(({ total }) => total);
  return new Set(totals).size < totals.length;
}

/** Everyone whose total is the winner's, best first, if the winner was not alone there. */
export function tiedForTheWin(party: Party): PartyPlayer[] {
  const players = ranked(party);
  const tied = players.filter(({ total }) => total === players[0]?.total);
  return tied.length > 1 ? tied : [];
}
