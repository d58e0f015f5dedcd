import type { ComponentType } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { recall, remember } from "../../../../lib/historyState";
import { isolate } from "../../../../lib/isolate";
import { lastPlayer } from "../../../../lib/saves/player";
import { translate } from "../../../../text/catalogue";
import greetings from "../../text/en/greetings";
import type { Rung } from "../computer/ladder";
import type { Sitting } from "../useSitting";
import { Speech } from "./Speech";

interface Props {
  rung: Rung;
  sitting: Sitting;
}

/** What an opponent says over one series: a greeting, then a remark now and then. */
export function Talk({ rung, sitting }: Props) {
  const { saved, wellIn } = sitting;
  const greeting = useMemo(() => !saved.moves && greet(rung, saved.id), []);
  const [Remarks, setRemarks] = useState<ComponentType<Props>>();
  // Not `lazy`, which reloads the page for a missing script. No line is worth that.
  useEffect(() => {
    if (!wellIn) return;
    import("./Remarks")
      .then(async (loaded) => (await translate()) && setRemarks(() => loaded.Remarks))
      .catch(() => {});
  }, [wellIn]);
  if (Remarks) return <Remarks rung={rung} sitting={sitting} />;
  return greeting && !sitting.resting ? <Speech rung={rung} line={greeting} /> : null;
}

/** The next greeting in turn, unless this tab has had one for the series, as before a reload. */
function greet(rung: Rung, id: string): string | undefined {
  const [greeted, turn] = recall<[string, number]>("greeted") ?? ["", 0];
  if (greeted === id + rung) return undefined;
  remember("greeted", [id + rung, turn + 1]);
  const nickname = lastPlayer.read().player?.nickname;
  const { named, plain } = greetings[rung];
  const lines = nickname ? [named(isolate(nickname)), ...plain] : plain;
  return lines[turn % lines.length];
}
