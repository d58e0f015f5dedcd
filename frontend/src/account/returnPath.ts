import { urlOnSite } from "../lib/links";

/** A link that signs in, and comes back to this page. */
export function signInPath(): string {
  return `/me?next=${encodeURIComponent(location.pathname)}`;
}

/** Where `?next=` asks to go after signing in, if that is a page of this site. */
export function returnAddress({ origin, search }: Pick<URL, "origin" | "search">): string | null {
  const address = urlOnSite(new URLSearchParams(search).get("next"), origin);
  // The whole address is returned, since a path such as `//host` would lead away when reread.
  return address && !address.pathname.startsWith("/api/") ? address.href : null;
}
