/** Some 64 bits that stand for a text: two FNV-style hashes, since SHA-256 is slow over years of ids. */
export function fingerprint(text: string): string {
  let [one, other] = [0x811c9dc5, 0x9e3779b9];
  for (let at = 0; at < text.length; at++) {
    one = Math.imul(one ^ text.charCodeAt(at), 0x01000193);
    other = Math.imul(other ^ text.charCodeAt(at), 0x85ebca6b);
    other ^= other >>> 15;
  }
  return [one, other].map((half) => (half >>> 0).toString(36).padStart(7, "0")).join("");
}

/** JSON that is the same whatever the order of an object's keys. */
export function canonical(value: unknown): string {
  return JSON.stringify(value, (_, part) =>
    part && typeof part === "object" && !Array.isArray(part)
      ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)))
      : part,
  );
}
