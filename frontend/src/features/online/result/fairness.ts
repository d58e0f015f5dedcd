import { hash as sha256 } from "@stablelib/sha256";
import { bytesToHex, hexToBytes } from "../../../lib/hex";
import { stream } from "../../../lib/stream";
import type { Match } from "../../../net/types";
import type { MatchGame } from "../games";

/** `fair`, or what the revealed seed fails to fit. */
export type Verdict = "fair" | "commitment" | "dice";

/** `promised` is the commitment as this browser first saw it. */
export function checkFairness(
  match: Match,
  promised: string,
  { fitsStream }: Pick<MatchGame, "fitsStream">,
): Verdict {
  if (!match.seed || !/^[0-9a-f]{64}$/.test(match.seed)) return "commitment";
  const seed = hexToBytes(match.seed);
  if (bytesToHex(sha256(seed)) !== promised) return "commitment";
  return fitsStream(match, () => stream(seed)) ? "fair" : "dice";
}
