import words from "../../../text/en/history";
import { formatList } from "../../../text/format";
import { formatDate, HistoryRow } from "../../../ui/HistoryRow";
import { Icon, icons } from "../../../ui/Icon";
import { standingOf } from "../play/table/game";
import { reviewLink } from "../review/link";
import { turnScore } from "../rules";
import type { FinishedTableGame } from "../saves/tableGames";
import { accuracyOfTurns } from "./accuracy";

interface Props {
  game: FinishedTableGame;
  open: boolean;
  onToggle: (open: boolean) => void;
}

/** A table game, which unfolds to each player's turns. Real dice leave no holds to review. */
export function TableEntry({ game, open, onToggle }: Props) {
  const { names, rounds, dice } = game;
  const standing = standingOf(game);
  const turnsOf = (seat: number) =>
    game.turns.slice(0, rounds * names.length).filter((_, n) => n % names.length === seat);
  return (
    <details
      open={open}
      onToggle={({ currentTarget }) => currentTarget.open !== open && onToggle(!open)}
    >
      <HistoryRow
        as="summary"
        face={<Icon path={icons.friends} />}
        title={<bdi translate={false}>{formatList(names)}</bdi>}
        about={[words.kinds.table, formatDate(game.at)]}
        result={words.wonBy(names[standing.seat] ?? "")}
      />
      <ul class="history-parts">
        {names.map((name, seat) => (
          <li key={seat}>
            <HistoryRow
              title={<bdi translate={false}>{name}</bdi>}
              result={words.points(standing.totals[seat] ?? 0)}
              accuracy={dice === "screen" ? [accuracyOfTurns(turnsOf(seat))] : undefined}
            />
            <p class="history-turns">
              {turnsOf(seat).map((turn, n) =>
                dice === "screen" ? (
                  <a
                    key={n}
                    href={reviewLink(turn)}
                    aria-label={words.round(name, n + 1, turnScore(turn))}
                  >
                    {turnScore(turn)}
                  </a>
                ) : (
                  <span key={n}>{turnScore(turn)} </span>
                ),
              )}
            </p>
          </li>
        ))}
      </ul>
    </details>
  );
}
