import "./Seats.css";
import { CountUp } from "../../../../ui/CountUp";
import words from "../../text/en/table";
import type { Round, Seat } from "./game";

interface Props extends Round {
  names: readonly string[];
  current: Seat;
}

/** The score sheet in one line, for screens with no room for more. */
export function Seats({ names, seats, scores, current }: Props) {
  // Cut short, the names given to the nameless would all read "Pla…".
  const shown = (seat: Seat) =>
    seats.length > 4 && names[seat] === words.setup.player(seat + 1)
      ? words.sheet.shortPlayer(seat + 1)
      : (names[seat] as string);
  return (
    <ol class="table-seats immersive" aria-label={words.sheet.short}>
      {seats.map((seat, n) => (
        <li key={seat} translate={false} aria-current={seat === current || undefined}>
          <Name name={shown(seat)} among={seats.map(shown)} />{" "}
          <b>{scores[n] === undefined ? "…" : <CountUp value={scores[n]} />}</b>
        </li>
      ))}
    </ol>
  );
}

function Name({ name, among }: { name: string; among: readonly string[] }) {
  const shared = sharedStart(name, among);
  if (!shared)
    return (
      <span>
        <span>{name}</span>
      </span>
    );
  return (
    <span role="img" aria-label={name}>
      <span class="shared">{shared}</span>
      <span>{name.slice(shared.length)}</span>
    </span>
  );
}

/** How a name begins, if three or more Latin letters of that are another player's too. */
function sharedStart(name: string, names: readonly string[]): string {
  let start = /^[\p{Script=Latin}\d .'-]*/u.exec(name)?.[0] ?? "";
  const isShared = () => names.some((other) => other !== name && other.startsWith(start));
  while (!isShared() && start) start = start.slice(0, -1);
  return start.length < 3 ? "" : start;
}
