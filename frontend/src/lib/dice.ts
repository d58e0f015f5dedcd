export type Face = 1 | 2 | 3 | 4 | 5 | 6;

/** Deals the next die each time it is called. */
export type Dealer = () => Face;

export const FACES: readonly Face[] = [1, 2, 3, 4, 5, 6];

/** Bytes from here up give no die, or the low faces would come up more often. */
const FIRST_SKIPPED_BYTE = 252;

export function faceOfByte(byte: number): Face | null {
  return byte < FIRST_SKIPPED_BYTE ? (((byte % 6) + 1) as Face) : null;
}

/** A fair die from the platform's cryptographic source, which plain HTTP pages have too. */
export function randomFace(): Face {
  const [byte = 0] = crypto.getRandomValues(new Uint8Array(1));
  return faceOfByte(byte) ?? randomFace();
}

export function deal(dealer: Dealer, count: number): Face[] {
  return Array.from({ length: count }, dealer);
}
