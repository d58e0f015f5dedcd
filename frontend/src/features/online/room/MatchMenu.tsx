import { useState } from "preact/hooks";
import { GAMES } from "../../../games/list";
import { isOfferByName } from "../../../net/match/match";
import { describeRunningScore } from "../../../net/match/standing";
import type { Match } from "../../../net/types";
import words from "../../../text/en/match";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { ShareLink } from "../../../ui/Share";
import { SignInOffer } from "../Aside";
import { describeSettings } from "../describeSettings";
import { ONLINE_GAMES } from "../games";
import { matchIcons } from "../icons";
import { matchPath } from "../requests";
import { TimeLeft } from "./clocks";
import "../result/FairnessCheck.css";

interface Props {
  match: Match;
  quiet?: boolean;
  /** Only the icon. */
  compact?: boolean;
}

/** At the table: what the time means, the link, the commitment and the ways out. */
export function MatchMenu({ match, quiet, compact }: Props) {
  const { menu } = words;
  const { rulesPath, words: game } = GAMES[match.game];
  const [open, setOpen] = useState(false);
  const score = describeRunningScore(match);
  const waiting = match.status === "waiting" && match.you !== null;
  return (
    <>
      <Button
        kind={quiet ? "quiet" : "plain"}
        icon={matchIcons.more}
        label={menu.title}
        onClick={() => setOpen(true)}
      >
        {!compact && menu.open}
      </Button>
      {open && (
        <Dialog title={menu.title} onClose={() => setOpen(false)}>
          <p class="eyebrow">{describeSettings(match)}</p>
          {score && <p>{score}</p>}
          <div>
            <TimeLeft match={match} />
            <p class="muted">
              {match.party
                ? words.party.clock
                : (match.move_deadline && game.clock?.meaning) || words.time.meaning}
            </p>
          </div>
          {(waiting ? !isOfferByName(match) : ONLINE_GAMES[match.game].watchable) && (
            <>
              <p>{waiting && !match.reserved ? words.lobby.oneSeat : menu.watchLink}</p>
              <MatchLink match={match} quiet />
            </>
          )}
          <div>
            <p class="muted">{menu.commitment}</p>
            <p class="fingerprint">{match.commitment}</p>
          </div>
          {match.you !== null && <SignInOffer />}
          <div class="actions">
            {rulesPath && <Button href={rulesPath}>{words.invitation.rules}</Button>}
            {!match.party && (
              <Button href="/friends">
                {match.you === null ? words.newMatch : words.myMatches}
              </Button>
            )}
          </div>
        </Dialog>
      )}
    </>
  );
}

export function linkTo({ id }: Match): string {
  return location.origin + matchPath(id);
}

export function MatchLink({ match, quiet }: { match: Match; quiet?: boolean }) {
  const { lobby } = words;
  const pitch = match.status === "waiting" ? lobby.shareText(GAMES[match.game].words.name) : "";
  return (
    <ShareLink
      link={linkTo(match)}
      pitch={pitch}
      words={lobby}
      kind={quiet ? "plain" : "primary"}
    />
  );
}
