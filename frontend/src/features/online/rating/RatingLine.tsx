import { usePlayer } from "../../../account/player";
import type { Data } from "../../../net/types";
import words from "../../../text/en/rating";
import { icons } from "../../../ui/Icon";
import { LinkRow } from "../../../ui/LinkRow";
import { RATING_PATH } from "../requests";
import { useMyRating } from "./useMyRating";

/** The player's rating, as a link to its page. It keeps its two lines while it loads. */
export function RatingLine() {
  const { line } = words;
  const player = usePlayer();
  const { data } = useMyRating();
  const guest = player === null || player?.guest;
  return (
    <ul class="link-rows">
      <LinkRow
        href={RATING_PATH}
        icon={icons.chart}
        title={data?.matches ? line.figure(data.rating) : line.title}
        about={guest ? line.guest : data ? describeStanding(data) : line.about}
      />
    </ul>
  );
}

function describeStanding({ matches, provisional, standing }: Data<"GET /me/rating">): string {
  const { line } = words;
  if (matches === 0) return line.none;
  if (standing) return line.rank(standing.rank, standing.players);
  return provisional ? line.provisional(matches) : line.matches(matches);
}
