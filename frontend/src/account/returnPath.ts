/** A link that signs in, and comes back to this page. */
export function signInPath(): string {
  return `/compete?next=${encodeURIComponent(location.pathname)}`;
}

/** Where `?next=` asks to go after signing in, if that is a page of this site. */
export function returnAddress({ origin, search }: Pick<URL, "origin" | "search">): string | null {
  const next = new URLSearchParams(search).get("next");
  if (!next?.startsWith("/")) return null;
  try {
    // The whole address is returned, since a path such as `//host` would lead away when reread.
    const address = new URL(next, origin);
    return address.origin === origin && !address.pathname.startsWith("/api/") ? address.href : null;
  } catch {
    return null;
  }
}
