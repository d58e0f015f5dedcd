import { useEffect, useState } from "preact/hooks";
import { translate } from "../../../text/catalogue";
import { TOSS_MS } from "../../../ui/Die";
import { recoverFromMissingScript } from "../../../ui/lazy";
import type { Turn } from "../rules";

/** Code that only a finished turn needs, with its words. It is fetched once the first dice land. */
export function useFetchedAhead<Code>(load: () => Promise<Code>, turn: Turn | null): Code | null {
  const [code, setCode] = useState<Code | null>(null);
  const finished = turn?.finished;
  useEffect(() => {
    if (finished === undefined) return;
    const fetch = () =>
      load().then(
        (loaded) => translate().then(() => setCode(loaded)),
        () => finished && recoverFromMissingScript(),
      );
    const timer = setTimeout(fetch, finished ? 0 : TOSS_MS);
    return () => clearTimeout(timer);
  }, [finished]);
  return code;
}
