import { urlOnSite } from "../lib/links";

type Address = Pick<URL, "origin" | "pathname" | "search" | "hash">;

/** A link that signs in, and comes back here. The fragment stays one, so no server is sent it. */
export function signInPath({ pathname, search, hash }: Address = location): string {
  return `/me?next=${encodeURIComponent(pathname + search)}${hash}`;
}

/** Where `?next=` asks to go after signing in, if that is a page of this site. */
export function returnAddress({ origin, search, hash }: Address): string | null {
  const address = urlOnSite(new URLSearchParams(search).get("next"), origin);
  if (!address || address.pathname.startsWith("/api/")) return null;
  address.hash ||= hash;
  // The whole address is returned, since a path such as `//host` would lead away when reread.
  return address.href;
}
