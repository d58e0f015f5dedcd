import { hash as sha256 } from "@stablelib/sha256";
import type { Day } from "../../../lib/days";

export function casualSeed(day: Day): Uint8Array {
  return sha256(new TextEncoder().encode(`dicehall/casual/v1/${day}`));
}

export function rankedSeed(signature: Uint8Array): Uint8Array {
  return sha256(signature);
}
