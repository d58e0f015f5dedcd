import { hash as sha256 } from "@stablelib/sha256";
import type { OnlineGame } from "../../../games/contract";
import { bytesToHex, hexToBytes } from "../../../lib/hex";
import { stream } from "../../../lib/stream";
import { isAgainstComputer } from "../../../net/match/match";
import type { Match } from "../../../net/types";
import words from "../../../text/en/match";
import { Icon, icons } from "../../../ui/Icon";
import { ONLINE_GAMES } from "../games";
import { matchNotes } from "../saves/notes";
import "./FairnessCheck.css";

/** `fair`, or what the revealed seed fails to fit. */
export type FairnessResult = "fair" | "commitment" | "dice";

/** `promised` is the commitment as this browser first saw it. */
export function checkFairness(
  match: Match,
  promised: string,
  { fitsStream }: Pick<OnlineGame, "fitsStream">,
): FairnessResult {
  if (!match.seed || !/^[0-9a-f]{64}$/.test(match.seed)) return "commitment";
  const seed = hexToBytes(match.seed);
  if (bytesToHex(sha256(seed)) !== promised) return "commitment";
  return fitsStream(match, () => stream(seed)) ? "fair" : "dice";
}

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
      {isAgainstComputer(match) && <p>{words.fairness.computer}</p>}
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
