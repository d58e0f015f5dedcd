import { createHash, generateKeyPairSync, type KeyObject, sign } from "node:crypto";
import { expect, test } from "vitest";
import { addDays } from "../../../lib/days";
import { checkProof } from "./proof";

const DAY = "2027-03-01";
const newKeys = (modulusLength = 2048) => generateKeyPairSync("rsa", { modulusLength });
const keys = newKeys();
const base64Of = (key: KeyObject) => key.export({ type: "spki", format: "der" }).toString("base64");

function proofOf(day: string, { privateKey, publicKey } = keys, hash = "sha256") {
  const message = `dicehall/daily/v1/${day}`;
  const signature = sign(hash, Buffer.from(message), privateKey).toString("base64");
  return { day, message, signature, public_key: base64Of(publicKey) };
}

test("a proof signed by OpenSSL checks out, and its seed is the signature's hash", () => {
  for (let n = 0; n < 20; n++) {
    const proof = proofOf(addDays(DAY, n));
    const hash = createHash("sha256").update(proof.signature, "base64").digest();
    const expected = { rightDay: true, signed: true, seed: new Uint8Array(hash) };
    expect(checkProof(proof.day, proof)).toEqual(expected);
  }
});

test("another day's genuine proof gives no dice, whatever it calls itself", () => {
  const findings = checkProof(DAY, { ...proofOf("2027-03-02"), day: DAY });
  expect(findings).toEqual({ rightDay: false, signed: true, seed: null });
});

const genuine = Buffer.from(proofOf(DAY).signature, "base64");

test.each([
  ["another day's signature", { signature: proofOf("2027-03-02").signature }],
  ["a leading zero", { signature: Buffer.concat([Buffer.of(0), genuine]).toString("base64") }],
  ["a signature that is not base64", { signature: "%%%" }],
  ["another hash", proofOf(DAY, keys, "sha1")],
  ["another key", { public_key: base64Of(newKeys().publicKey) }],
  ["a weak key", proofOf(DAY, newKeys(1024))],
  ["no key", { public_key: "" }],
])("%s gives no dice", (_, change) => {
  const findings = checkProof(DAY, { ...proofOf(DAY), ...change });
  expect(findings).toEqual({ rightDay: true, signed: false, seed: null });
});

test("a signature plus the modulus is not a second signature", () => {
  const number = (base64 = "") => BigInt(`0x${Buffer.from(base64, "base64").toString("hex")}`);
  // The sum fits in 256 bytes only for some days, and seldom under a modulus near the top.
  let pair = keys;
  const modulus = () => number(pair.publicKey.export({ format: "jwk" }).n);
  while (modulus() >> 2044n > 0xdn) pair = newKeys();
  let proof = proofOf(DAY, pair);
  const sum = () => number(proof.signature) + modulus();
  while (sum() >> 2048n) proof = proofOf(addDays(proof.day, 1), pair);

  const signature = Buffer.from(sum().toString(16), "hex").toString("base64");
  expect(checkProof(proof.day, { ...proof, signature }).signed).toBe(false);
});
