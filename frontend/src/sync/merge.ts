import { type PlayedTurn, playedTurns } from "../games/four-throws/saves/turns";
import { SECTIONS } from "../progress";
import { type PuzzleDays, puzzleDays } from "../puzzles";
import { recordsOf } from "./entries";
import { canonical, fingerprint } from "./fingerprint";
import type { Entry } from "./saves/ledger";

/** Adds the account's records to the saves. Where an id is taken, the account's record stands. */
export function takeIn(entries: readonly Entry[]): void {
  const [turns, days] = [playedTurns.read(), puzzleDays.read()];
  // What gives way is stored first, so that no moment is without it.
  store(entries.flatMap((entry) => displacedBy(entry, turns, days)));
  store(entries);
}

function store(entries: readonly Entry[]): void {
  for (const { name, save } of SECTIONS) {
    const records = recordsOf(name, entries);
    if (Object.keys(records).length > 0) save.update((own) => ({ ...own, ...records }));
  }
}

/** A second go at the same dice or puzzles is kept apart. Any other clash is one game seen twice. */
function displacedBy(
  { section, id, value }: Entry,
  turns: Record<string, PlayedTurn>,
  days: PuzzleDays,
): Entry[] {
  const apart = (name: string, own: object) => [
    { section: name, id: `${id}/${fingerprint(canonical(own))}`, value: own },
  ];
  const turn = section === "turns" && turns[id];
  if (turn && !isSameTurn(turn, value as PlayedTurn)) return apart("uncountedTurns", turn);
  const answers = section === "puzzles" && days[id];
  if (!answers || canonical(answers) === canonical(value)) return [];
  return apart("uncountedPuzzles", { ...answers, day: id });
}

/** Each device that sees a turn which the server dealt notes it at a time of its own. */
function isSameTurn(one: PlayedTurn, other: PlayedTurn): boolean {
  const moves = ({ throws, holds }: PlayedTurn) => canonical([throws, holds]);
  return moves(one) === moves(other) && (one.mode !== "casual" || one.at === other.at);
}
