import { useEffect, useState } from "preact/hooks";
import { api } from "../../../net/api";
import { isOver } from "../../../net/match/match";
import { PACES, timeLeft } from "../../../net/match/pace";
import { startPolling } from "../../../net/polling";
import { isConnected, listen } from "../../../net/socket";
import type { Match } from "../../../net/types";

/**
 * One of the top tables' matches: read once, then kept up by the notices that the party's socket
 * brings. With a socket it is read again only when a drop is overdue, which also settles it.
 */
export function useLiveMatch(id: string): Match | undefined {
  const [match, setMatch] = useState<Match>();
  useEffect(() => {
    let latest: Match | undefined;
    function take(news: Match | undefined): void {
      if (!news || (latest && news.version < latest.version)) return;
      latest = news;
      setMatch(news);
    }
    const poller = startPolling({
      async ask() {
        const { data } = await api("GET /matches/{id}", { path: { id } });
        take(data);
        return data !== undefined;
      },
      pace() {
        if (latest && isOver(latest)) return null;
        return Math.max(PACES.attentive, latest && isConnected(id) ? timeLeft(latest) : 0);
      },
    });
    const stopListening = listen({
      onNotice(notice) {
        if (notice.match !== id) return;
        if (!notice.view) return void poller.askNow();
        take(notice.view);
        poller.restart();
      },
      onOpen: poller.askNow,
      onClose: poller.restart,
    });
    return () => {
      poller.stop();
      stopListening();
    };
  }, [id]);
  return match;
}
