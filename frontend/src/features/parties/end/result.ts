import words from "../../../text/en/party-end";
import { mySeat, nameOf, type Party } from "../party";
import { ranked } from "./steps";

export function describeWinner({ players, winner }: Party): string {
  const player = players.find(({ seat }) => seat === winner);
  return player ? words.won(nameOf(player)) : words.over;
}

/** The viewer's own place, unless they had none or the heading tells it. */
export function describeMyPlace(party: Party): string | undefined {
  const rank = mySeat(party)?.rank;
  if (!rank || rank === 1) return undefined;
  const players = ranked(party);
  const shared = players.filter((player) => player.rank === rank).length > 1;
  return (shared ? words.youShare : words.youCame)(rank, players.length);
}
