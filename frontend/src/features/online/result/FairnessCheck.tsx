import { ONLINE_GAMES } from "../games";
import "./FairnessCheck.css";
import type { Match } from "../../../net/types";
import words from "../../../text/en/match";
import { Icon, icons } from "../../../ui/Icon";
import { matchNotes } from "../saves/notes";
import { checkFairness } from "./fairness";

/** Whether the revealed seed fits the commitment and the dice, with both on show to check by hand. */
export function FairnessCheck({ match }: { match: Match }) {
  const { commitment } = matchNotes.read()[match.id] ?? match;
  const verdict = checkFairness(match, commitment, ONLINE_GAMES[match.game]);
  const fair = verdict === "fair";
  return (
    <details class="fairness-check panel" open={!fair}>
      <summary class={fair ? "passed" : "error"}>
        <Icon path={fair ? icons.check : icons.warning} />
        <span>{words.fairness.verdicts[verdict]}</span>
        <Icon path={icons.next} />
      </summary>
      <dl>
        <dt class="muted">{words.fairness.commitment}</dt>
        <dd class="fingerprint">{commitment}</dd>
        <dt class="muted">{words.fairness.seed}</dt>
        <dd class="fingerprint">{match.seed}</dd>
      </dl>
      <a href="/fairness">{words.fairness.more}</a>
    </details>
  );
}
