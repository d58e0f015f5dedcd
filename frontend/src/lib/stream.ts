import { hash as sha256 } from "@stablelib/sha256";
import type { Day } from "./days";
import { type Dealer, type Face, faceOfByte } from "./dice";

/** The endless dice of a 32-byte seed, from the first. */
export function stream(seed: Uint8Array): Dealer {
  const ready: Face[] = [];
  let nextBlock = 0;
  return function next(): Face {
    const face = ready.shift();
    if (face) return face;
    const block = Uint8Array.of(...seed, 0, 0, 0, 0);
    new DataView(block.buffer).setUint32(seed.length, nextBlock++);
    ready.push(...[...sha256(block)].flatMap((byte) => faceOfByte(byte) ?? []));
    return next();
  };
}

export function casualSeed(day: Day): Uint8Array {
  return sha256(new TextEncoder().encode(`dicehall/casual/v1/${day}`));
}

export function rankedSeed(signature: Uint8Array): Uint8Array {
  return sha256(signature);
}
