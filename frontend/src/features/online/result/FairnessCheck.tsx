import { hash as sha256 } from "@stablelib/sha256";
import type { ComponentChildren } from "preact";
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

/** Dice that were promised by a `commitment`, as this browser first saw it. */
export interface SeedCheck {
  commitment: string;
  seed: string | null;
  verdict: FairnessResult;
}

/** Whether a seed is the one `promised`, and then whether the dice fit it. */
export function checkSeed(
  revealed: string | null,
  promised: string,
  diceFit: (seed: Uint8Array) => boolean,
): FairnessResult {
  if (!revealed || !/^[0-9a-f]{64}$/.test(revealed)) return "commitment";
  const seed = hexToBytes(revealed);
  if (bytesToHex(sha256(seed)) !== promised) return "commitment";
  return diceFit(seed) ? "fair" : "dice";
}

/** `promised` is the commitment as this browser first saw it. */
export function checkFairness(
  match: Match,
  promised: string,
  { fitsStream }: Pick<OnlineGame, "fitsStream">,
): FairnessResult {
  return checkSeed(match.seed, promised, (seed) => fitsStream(match, () => stream(seed)));
}

export function checkMatch(match: Match): SeedCheck {
  const { commitment } = matchNotes.read()[match.id] ?? match;
  const verdict = checkFairness(match, commitment, ONLINE_GAMES[match.game]);
  return { commitment, seed: match.seed, verdict };
}

export function FairnessCheck({ match }: { match: Match }) {
  return (
    <SeedChecks checks={[checkMatch(match)]} passed={words.fairness.verdicts.fair}>
      {isAgainstComputer(match) && <p>{words.fairness.computer}</p>}
    </SeedChecks>
  );
}

interface Props {
  checks: readonly SeedCheck[];
  /** What to say if all of them pass. */
  passed: string;
  children?: ComponentChildren;
}

/** Whether each revealed seed fits its commitment and its dice, with both on show to check by hand. */
export function SeedChecks({ checks, passed, children }: Props) {
  const failure = checks.find(({ verdict }) => verdict !== "fair")?.verdict;
  return (
    <details class="fairness-check panel" open={Boolean(failure)}>
      <summary class={failure ? "error" : "passed"}>
        <Icon path={failure ? icons.warning : icons.check} />
        <span>{failure ? words.fairness.verdicts[failure] : passed}</span>
        <Icon path={icons.next} />
      </summary>
      {children}
      {checks.map(({ commitment, seed }) => (
        <dl key={commitment}>
          <dt class="muted">{words.fairness.commitment}</dt>
          <dd class="fingerprint">{commitment}</dd>
          <dt class="muted">{words.fairness.seed}</dt>
          <dd class="fingerprint">{seed}</dd>
        </dl>
      ))}
      <a href="/fairness">{words.fairness.more}</a>
    </details>
  );
}
