import { decode, encode } from "@stablelib/hex";

/** In lower case, as the API writes it. */
export const bytesToHex = (bytes: Uint8Array): string => encode(bytes, true);

/** Throws on anything but pairs of hex digits. */
export const hexToBytes = (hex: string): Uint8Array => decode(hex);
