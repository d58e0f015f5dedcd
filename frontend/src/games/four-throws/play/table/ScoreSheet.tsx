import "../../../../ui/FigureTable.css";
import "./ScoreSheet.css";
import words from "../../text/en/table";
import type { Round, Seat, Standing, TableGame } from "./game";

export interface SheetProps {
  game: TableGame;
  standing: Standing;
  /** The player to pick out. */
  seat: Seat;
}

/** Players are listed in the order of play, and once the game is over, from the winner down. */
export function ScoreSheet({ game, standing, seat }: SheetProps) {
  const merit = (row: Seat) => (row === standing.seat ? Infinity : (standing.totals[row] ?? 0));
  const rows = [...game.names.entries()];
  if (standing.over) rows.sort(([a], [b]) => merit(b) - merit(a));
  const rounds = Array.from({ length: game.rounds }, (_, n) => standing.rounds[n]);
  return (
    <div class="score-sheet">
      <table class="figures" aria-label={words.sheet.title}>
        <thead>
          <tr>
            <th scope="col">{words.sheet.player}</th>
            {rounds.map((_, n) => (
              <th key={n} scope="col" aria-label={words.sheet.round(n + 1)}>
                {n + 1}
              </th>
            ))}
            <th scope="col">{words.sheet.total}</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(([row, name]) => (
            <tr key={row} aria-current={row === seat || undefined}>
              <th scope="row" translate={false}>
                {name}
              </th>
              {rounds.map((round, n) => (
                <td key={n}>{round?.scores[row] ?? <span aria-hidden="true">·</span>}</td>
              ))}
              <td>
                <b>{standing.totals[row]}</b>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {standing.tieBreaks.map((round, n) => (
        <TieBreak key={n} number={n + 1} round={round} names={game.names} />
      ))}
    </div>
  );
}

function TieBreak({
  number,
  round,
  names,
}: {
  number: number;
  round: Round;
  names: readonly string[];
}) {
  return (
    <p class="tie-break">
      <span class="eyebrow">{words.tieBreak(number)}</span>
      {round.seats.map((seat, n) => (
        <span key={seat}>
          {" "}
          <bdi>{names[seat]}</bdi> <b>{round.scores[n] ?? "…"}</b>
        </span>
      ))}
    </p>
  );
}
