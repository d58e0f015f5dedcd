/** What a ladder match has earned. */
export function Prizes(_: { match: string }) {
  return null;
}
