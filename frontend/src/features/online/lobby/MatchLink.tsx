import { GAME_CARDS } from "../../../games/list";
import type { Match } from "../../../net/types";
import words from "../../../text/en/match";
import { ShareButton } from "../../../ui/Share";
import { matchIcons } from "../icons";
import { matchPath } from "../requests";

export function linkTo({ id }: Match): string {
  return location.origin + matchPath(id);
}

/** A match's link, to copy or to hand to the share sheet where there is one. */
export function MatchLink({ match, quiet }: { match: Match; quiet?: boolean }) {
  const link = linkTo(match);
  const hasSheet = "share" in navigator;
  const kind = quiet ? "plain" : "primary";
  const pitch =
    match.status === "waiting"
      ? `${words.lobby.shareText(GAME_CARDS[match.game].words.name)} `
      : "";
  return (
    <>
      <input
        class="input"
        aria-label={words.lobby.link}
        readOnly
        value={link}
        onFocus={(event) => event.currentTarget.select()}
      />
      <div class="actions">
        {hasSheet && <ShareButton kind={kind} text={pitch + link} />}
        <ShareButton kind={hasSheet ? "plain" : kind} icon={matchIcons.copy} text={link} copy>
          {words.lobby.copy}
        </ShareButton>
      </div>
    </>
  );
}
