// A full or blocked localStorage must not lose who is here, so a short cookie stands in for it.
import { prerendering } from "../prerendering";

/** Asking the browser is slow, and one render asks hundreds of times, so it gets one answer. */
let cookies = "";

export function readCookie(name: string): string | undefined {
  if (!cookies) {
    cookies = `; ${globalThis.document?.cookie}`;
    queueMicrotask(() => (cookies = ""));
  }
  const found = cookies.split(`; ${name}=`)[1]?.split(";")[0];
  return found ? decodeURIComponent(found) : undefined;
}

/** An empty text removes the cookie. Any other lasts about a year. */
export function writeCookie(name: string, text: string): void {
  if (!text && !readCookie(name)) return;
  // biome-ignore lint/suspicious/noDocumentCookie: a save is written and read back at once
  document.cookie = `${name}=${encodeURIComponent(text)};path=/;samesite=lax;max-age=${text ? 3e7 : 0}`;
  cookies = "";
}

// Saves look for other tabs' news on `storage`. Plain HTTP has no `cookieStore`, and has `focus`.
if (!prerendering) {
  const lookAgain = () => dispatchEvent(new Event("storage"));
  globalThis.cookieStore?.addEventListener("change", lookAgain);
  addEventListener("focus", lookAgain);
}
