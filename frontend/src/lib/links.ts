import { prerendering } from "./prerendering";

/** The address in full if it is a path on this site, or null if it leads anywhere else. */
export function urlOnSite(address: string | null, origin: string): URL | null {
  if (!address?.startsWith("/")) return null;
  try {
    const url = new URL(address, origin);
    return url.origin === origin ? url : null;
  } catch {
    return null;
  }
}

/** The same as a path. One such as `//host` would lead away when reread. */
export function pathOnSite(address: string | null, origin: string): string | null {
  const path = urlOnSite(address, origin)?.href.slice(origin.length);
  return path && !path.startsWith("//") ? path : null;
}

/** Whether a link on this site led here. */
export function cameFromSite(): boolean {
  return !prerendering && document.referrer.startsWith(`${location.origin}/`);
}

/** Drops what a chat leaves on the end of a link: a stop, a bracket, an escaped quote or ellipsis. */
export function withoutTrailingPunctuation(link: string): string {
  return link.replace(/([.,;:!?)\]'*]|%[\da-f]{2}){1,16}$/i, "");
}
