import { serverNow } from "../../../net/clock";
import words from "../../../text/en/clubs";
import { useToday } from "../../../ui/clock";
import { LinkRow } from "../../../ui/LinkRow";
import { useMyClubs } from "../actions";
import { clubIcons, clubPath, type ListedClub } from "../club";
import { useWeek } from "../useWeek";

export function ClubRows() {
  const { clubs, viewer } = useMyClubs();
  return (
    <>{viewer && clubs?.map((club) => <ClubRow key={club.id} club={club} viewer={viewer} />)}</>
  );
}

/** An item of a `link-rows` list: a club, and where the viewer stands in its dice this week. */
export function ClubRow({ club, viewer }: { club: ListedClub; viewer: string }) {
  const table = useWeek({ club: club.id, viewer, today: useToday(serverNow) }).data?.dice;

  function standing(): string {
    if (!table) return "\u00a0";
    const { rows, veiled } = table;
    const rank = rows.find(({ id }) => id === viewer)?.rank;
    if (!rank) return words.standing.none(rows.length);
    return words.standing[veiled ? "yesterday" : "now"](rank, rows.length);
  }

  return (
    <LinkRow href={clubPath(club.id)} icon={clubIcons.club} title={club.name} about={standing()} />
  );
}
