import { forfeitedBy } from "../../../net/match/match";
import { avatarOf } from "../../../net/match/SeatAvatar";
import { nameOf } from "../../../net/match/standing";
import type { Match } from "../../../net/types";
import common from "../../../text/en/common";
import type { Seat } from "../rules";
import { ShareWin } from "../view/ShareWin";
import { seriesOf } from "./series";

/** Shares the viewer's win, if it was played out: after a forfeit the trays would not show one. */
export function ShareMatch({ match }: { match: Match }) {
  const { you, winner } = match;
  const series = seriesOf(match);
  const game = series.finished.at(-1);
  if (!game || you === null || winner !== you || forfeitedBy(match) !== null) return null;
  return (
    <ShareWin
      game={game}
      series={series}
      names={[nameOf(match, 0), nameOf(match, 1)]}
      avatars={[avatarOf(match, 0), avatarOf(match, 1)]}
      viewer={you as Seat}
      label={common.share}
    />
  );
}
