import { latestOverview } from "../../account/player";
import type { Day } from "../../lib/days";
import { useStore } from "../../lib/store";
import { type Query, useGet } from "../../net/useGet";
import { usePuzzlesSolved } from "../puzzles";
import type { Game, Week } from "./club";
import {
  hasPlayed,
  mondayOf,
  placeInWeek,
  standingsBefore,
  standingsOf,
  type WeekRow,
} from "./week";

export interface Table {
  rows: WeekRow[];
  /** The viewer has yet to play today's, so the rows stop at yesterday. */
  veiled: boolean;
}

interface Viewing {
  club: string;
  viewer: string;
  today: Day;
  monday?: Day;
}

/** A club's week, as this viewer may see it. */
export function useWeek({
  club,
  viewer,
  today,
  monday = mondayOf(today),
}: Viewing): Query<Record<Game, Table> & Pick<Week, "closed">> {
  const { data, ...getting } = useGet("GET /clubs/{id}/weeks/{monday}", {
    path: { id: club, monday },
  });
  // A go can be used and not count, as with puzzles answered before signing in.
  const used = { dice: useRankedGoUsed(viewer, today), puzzles: usePuzzlesSolved(today) !== null };
  if (!data) return getting;

  const place = placeInWeek(today);
  const tableOf = (game: Game): Table => {
    const played =
      used[game] || data[game].some((row) => row.id === viewer && hasPlayed(row, place));
    const veiled = monday === mondayOf(today) && !played;
    return { veiled, rows: veiled ? standingsBefore(data[game], place) : standingsOf(data[game]) };
  };
  const tables = { dice: tableOf("dice"), puzzles: tableOf("puzzles") };
  return { ...getting, data: { ...tables, closed: data.closed } };
}

/** Whether a player has had their go at a day's ranked daily, counted or not. It asks nothing. */
export function useRankedGoUsed(player: string, day: Day): boolean {
  const overview = useStore(latestOverview);
  if (overview?.player?.id !== player) return false;
  const { attempt, spent } = overview;
  return Boolean((attempt?.day === day && attempt.finished) || (overview.day === day && spent));
}
