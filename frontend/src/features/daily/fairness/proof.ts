import { hash as sha256 } from "@stablelib/sha256";
import { replay, type Turn } from "../../../games/four-throws/rules";
import type { Day } from "../../../lib/days";
import { bytesToHex } from "../../../lib/hex";
import { rankedSeed, stream } from "../../../lib/stream";
import type { Data } from "../../../net/types";
import { isSignedBy } from "./rsa";

export type Proof = Data<"GET /daily/{day}/proof">;

export interface Findings {
  rightDay: boolean;
  signed: boolean;
  /** The day's seed, if both hold. */
  seed: Uint8Array | null;
}

/** Trusts nothing in the proof but its key. Whether that is the usual key is another check. */
export function checkProof(day: Day, proof: Proof): Findings {
  const signature = bytesOf(proof.signature);
  const rightDay = proof.message === `dicehall/daily/v1/${day}`;
  const signed = isSignedBy(
    bytesOf(proof.public_key),
    new TextEncoder().encode(proof.message),
    signature,
  );
  return { rightDay, signed, seed: rightDay && signed ? rankedSeed(signature) : null };
}

/** Whether a turn's dice are the ones that its holds draw from this seed. */
export function wasDealtFrom(seed: Uint8Array, { throws, holds }: Turn): boolean {
  return String(replay(stream(seed), holds).throws) === String(throws);
}

/** A key's SHA-256, in groups that are easy to compare by eye. */
export function fingerprint(publicKey: string): string {
  return bytesToHex(sha256(bytesOf(publicKey))).replace(/.{8}(?!$)/g, "$& ");
}

/** What is not base64 gives no bytes, and so fails every check. */
function bytesOf(base64: string): Uint8Array {
  try {
    return Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  } catch {
    return new Uint8Array();
  }
}
