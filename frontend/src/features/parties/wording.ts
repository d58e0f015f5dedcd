import { GAMES } from "../../games/list";
import words from "../../text/en/party";
import { formatList } from "../../text/format";
import { nameOf, type Party, type PartyPlayer } from "./party";

const MOST_NAMES = 3;

export function describeParty({ game, rounds }: Pick<Party, "game" | "rounds">): string {
  return `${GAMES[game].words.name} · ${words.rounds(rounds)}`;
}

export function describeStatus({
  status,
  round,
  rounds,
}: Pick<Party, "status" | "round" | "rounds">): string {
  const inPlay = status === "playing" || status === "between";
  return inPlay ? words.standing[status](round, rounds) : words.standing[status];
}

/** "Ana and Bo", or "Ana, Bo and 18 others". */
export function listNames(players: readonly PartyPlayer[]): string {
  const names = players.map(nameOf);
  if (names.length <= MOST_NAMES) return formatList(names);
  const named = MOST_NAMES - 1;
  return formatList([...names.slice(0, named), words.others(names.length - named)]);
}
