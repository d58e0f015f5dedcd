import { hash as sha256 } from "@stablelib/sha256";
import type { OnlineGame } from "../../../games/contract";
import { bytesToHex, hexToBytes } from "../../../lib/hex";
import { stream } from "../../../lib/stream";
import type { Match } from "../../../net/types";

/** `fair`, or what the revealed seed fails to fit. */
export type Verdict = "fair" | "commitment" | "dice";

/** `promised` is the commitment as this browser first saw it. */
export function checkFairness(
  match: Match,
  promised: string,
  { fitsStream }: Pick<OnlineGame, "fitsStream">,
): Verdict {
  if (!match.seed || !/^[0-9a-f]{64}$/.test(match.seed)) return "commitment";
  const seed = hexToBytes(match.seed);
  if (bytesToHex(sha256(seed)) !== promised) return "commitment";
  return fitsStream(match, () => stream(seed)) ? "fair" : "dice";
}
