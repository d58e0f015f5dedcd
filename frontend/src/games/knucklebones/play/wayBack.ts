/** The address as a path on this site, or null if it leads anywhere else. */
export function pathOnSite(address: string | null, origin: string): string | null {
  if (!address?.startsWith("/")) return null;
  try {
    const url = new URL(address, origin);
    const path = url.pathname + url.search + url.hash;
    return url.origin === origin && !path.startsWith("//") ? path : null;
  } catch {
    return null;
  }
}
