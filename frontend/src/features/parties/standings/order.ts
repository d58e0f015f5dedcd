import type { Party, PartyPlayer } from "../party";

export interface Standing {
  player: PartyPlayer;
  rank: number;
  /** Places gained in the last closed round, or lost if below 0. */
  moved: number;
}

/** The number of the latest round that is over, or 0. */
export function lastClosedRound({ status, round }: Party): number {
  return status === "playing" ? round - 1 : round;
}

/** Everyone with a place, from the top. Someone who left without ever scoring is not listed. */
export function standingsOf(party: Party): Standing[] {
  const closed = lastClosedRound(party);
  const ranked = party.players.filter((player) => player.rank !== null);

  function rankAfter(round: number, player: PartyPlayer): number {
    const total = totalAfter(round, player);
    return 1 + ranked.filter((other) => totalAfter(round, other) > total).length;
  }

  return ranked
    .filter(({ left, scores }) => !left || scores.some((score) => score !== null))
    .map((player) => {
      const rank = player.rank as number;
      const reached = party.status === "playing" ? rankAfter(closed, player) : rank;
      const hadPlace = player.since < closed;
      return { player, rank, moved: hadPlace ? rankAfter(closed - 1, player) - reached : 0 };
    })
    .sort((one, other) => one.rank - other.rank || one.player.seat - other.player.seat);
}

/** Who scored most in the last closed round, in the order of the standings. A bye is no feat. */
export function bestOfRound(party: Party): PartyPlayer[] {
  const closed = lastClosedRound(party);
  const hadBye = ({ match }: PartyPlayer) =>
    party.tables.length > 0 && closed === party.round && !match;
  const played = standingsOf(party)
    .map(({ player }) => player)
    .filter((player) => player.since <= closed && !hadBye(player));
  const best = Math.max(...played.map(({ scores }) => scores[closed - 1] ?? 0));
  return best > 0 ? played.filter(({ scores }) => scores[closed - 1] === best) : [];
}

/** Who gained most places in the last closed round, if anyone gained any, and how many. */
export function biggestClimb(party: Party): { climbers: PartyPlayer[]; climb: number } {
  const standings = standingsOf(party);
  const climb = Math.max(1, ...standings.map(({ moved }) => moved));
  const climbers = standings.filter(({ moved }) => moved === climb).map(({ player }) => player);
  return { climbers, climb };
}

function totalAfter(round: number, { scores }: PartyPlayer): number {
  return scores.slice(0, round).reduce<number>((sum, score) => sum + (score ?? 0), 0);
}
