// Checks RSA signatures with BigInt, since pages on plain HTTP have no `crypto.subtle`.
// Everything here is public, so timing gives nothing away.
import { hash as sha256 } from "@stablelib/sha256";
import { bytesToHex } from "../../../lib/hex";

const KEY_BYTES = 256;

/** DER has one way to write a 2048-bit key with the exponent 65537. The group is its modulus. */
const PUBLIC_KEY =
  /^30820122300d06092a864886f70d01010105000382010f003082010a0282010100([89a-f].{511})0203010001$/;

/** What names SHA-256 before the digest (RFC 8017, section 9.2). */
const DIGEST_INFO = "3031300d060960864801650304020105000420";

/** RSA 2048 with PKCS #1 v1.5 and SHA-256. `key` is a DER SubjectPublicKeyInfo. */
export function isSignedBy(key: Uint8Array, message: Uint8Array, signature: Uint8Array): boolean {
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
