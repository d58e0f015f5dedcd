import { hash as sha256 } from "@stablelib/sha256";
import { namedAccount, usePlayer } from "../../../account/player";
import type { Turn } from "../../../games/four-throws/rules";
import { isDealtBy } from "../../../games/four-throws/rules/checks";
import { rankedSeed } from "../../../games/four-throws/rules/dailySeeds";
import type { Day } from "../../../lib/days";
import { bytesToHex } from "../../../lib/hex";
import { stream } from "../../../lib/stream";
import type { Data } from "../../../net/types";
import { useGet } from "../../../net/useGet";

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

export function wasDealtFrom(seed: Uint8Array, turn: Turn): boolean {
  return isDealtBy(stream(seed), turn);
}

/** A key's SHA-256, in groups that are easy to compare by eye. */
export function keyFingerprint(publicKey: string): string {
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

// Checks RSA signatures with BigInt, since pages on plain HTTP have no `crypto.subtle`.
// Everything here is public, so timing gives nothing away.

const KEY_BYTES = 256;

/** DER has one way to write a 2048-bit key with the exponent 65537. The group is its modulus. */
const PUBLIC_KEY =
  /^30820122300d06092a864886f70d01010105000382010f003082010a0282010100([89a-f].{511})0203010001$/;

/** What names SHA-256 before the digest (RFC 8017, section 9.2). */
const DIGEST_INFO = "3031300d060960864801650304020105000420";

/** RSA 2048 with PKCS #1 v1.5 and SHA-256. `key` is a DER SubjectPublicKeyInfo. */
function isSignedBy(key: Uint8Array, message: Uint8Array, signature: Uint8Array): boolean {
  const modulusHex = PUBLIC_KEY.exec(bytesToHex(key))?.[1];
  if (!modulusHex || signature.length !== KEY_BYTES) return false;
  const modulus = BigInt(`0x${modulusHex}`);
  const signed = BigInt(`0x${bytesToHex(signature)}`);
  // Adding the modulus would give a second signature, and with it other dice.
  if (signed >= modulus) return false;

  // 65537 is 2¹⁶ + 1.
  let power = signed;
  for (let squarings = 0; squarings < 16; squarings++) power = (power * power) % modulus;
  return (power * signed) % modulus === padded(message);
}

/** The one number that a signature may open to. Comparing it whole leaves nothing to parse. */
function padded(message: Uint8Array): bigint {
  const tail = `00${DIGEST_INFO}${bytesToHex(sha256(message))}`;
  return BigInt(`0x0001${tail.padStart((KEY_BYTES - 2) * 2, "f")}`);
}

/** The signed-in account's ranked turn of a day, on whichever device it was played. */
export function useOwnTurn(day: Day, needed = true): Turn | undefined {
  const wanted = namedAccount(usePlayer()) !== null && needed;
  return useGet("GET /daily/{day}/attempt", { path: { day } }, wanted).data as Turn | undefined;
}
