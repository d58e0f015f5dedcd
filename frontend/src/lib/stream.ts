import { hash as sha256 } from "@stablelib/sha256";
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
