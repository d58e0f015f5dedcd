import type { ComponentChildren } from "preact";
import type { Day } from "../../../lib/days";
import words from "../../../text/en/clubs";
import { Icon } from "../../../ui/Icon";
import { Rank } from "../../../ui/Leaderboard";
import { useMyClubs } from "../actions";
import { clubIcons, clubPath, type Game, invitationPath, type ListedClub } from "../club";
import { useWaitingInvitation } from "../membership";
import { useWeek } from "../useWeek";
import "./Standings.css";

interface Props {
  game: Game;
  day: Day;
}

/** Where the player now stands in each club, on one line however many there are. */
export function Standings(props: Props) {
  const { clubs, viewer } = useMyClubs();
  const invited = useWaitingInvitation();
  return (
    <nav class="standings" aria-label={words.mine}>
      {invited && (
        <Tag
          href={invitationPath(invited.invitation)}
          name={invited.name}
          note={words.standing.join}
        >
          <Icon path={clubIcons.invite} />
        </Tag>
      )}
      {viewer &&
        clubs?.map((club) => <Standing key={club.id} club={club} viewer={viewer} {...props} />)}
    </nav>
  );
}

function Standing({ club, viewer, game, day }: Props & { club: ListedClub; viewer: string }) {
  const rows = useWeek({ club: club.id, viewer, today: day }).data?.[game].rows ?? [];
  const rank = rows.find(({ id }) => id === viewer)?.rank;
  const note = rank ? words.standing.short(rank, rows.length) : words.standing.see;
  return (
    <Tag href={clubPath(club.id, game)} name={club.name} note={note}>
      {rank ? <Rank rank={rank} /> : <Icon path={clubIcons.club} />}
    </Tag>
  );
}

function Tag(props: { href: string; name: string; note: string; children: ComponentChildren }) {
  return (
    <a href={props.href}>
      <span aria-hidden="true">{props.children}</span>
      <strong dir="auto" translate={false}>
        {props.name}
      </strong>{" "}
      <small class="muted">{props.note}</small>
    </a>
  );
}
