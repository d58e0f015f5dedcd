import { useEffect } from "preact/hooks";
import { refreshAnswers } from "../../net/useGet";

const TRUSTED_MS = 30_000;

export function refreshClubs(): void {
  refreshAnswers("/clubs");
}

/** Members leave to play or to send the invitation, and come back to see what has changed. */
export function useRefreshOnReturn(): void {
  useEffect(() => {
    let askedAt = Date.now();
    function refresh(): void {
      askedAt = Date.now();
      if (navigator.onLine) refreshClubs();
    }
    const stop = new AbortController();
    const { signal } = stop;
    const isDue = () => !document.hidden && Date.now() - askedAt > TRUSTED_MS;
    addEventListener("pageshow", ({ persisted }) => persisted && refresh(), { signal });
    document.addEventListener("visibilitychange", () => isDue() && refresh(), { signal });
    return () => stop.abort();
  }, []);
}
