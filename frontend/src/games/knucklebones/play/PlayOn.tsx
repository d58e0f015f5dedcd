import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import * as v from "valibot";
import { cameFromSite, pathOnSite } from "../../../lib/links";
import { createStore } from "../../../lib/store";
import common from "../../../text/en/common";
import { Button } from "../../../ui/Button";
import { icons } from "../../../ui/Icon";
import { State } from "../../../ui/State";
import type { Position } from "../rules";
import { replayMoves } from "../rules/moves";
import { parsePosition } from "../rules/notation";
import { type SavedSeries, savedSeriesSchema } from "../saves/series";
import words from "../text/en/play-on";
import { type Mode, openingOf } from "./modes";
import { SeriesScreen } from "./SeriesScreen";

/** The game lives in the tab's history entry: it survives a reload, and touches no save. */
function modeAt(start: Position): Mode {
  const kept = v.safeParse(savedSeriesSchema, history.state?.playOn);
  const sound = kept.success && replayMoves(openingOf({ bestOf: 1, start }, 0), kept.output.moves);
  const store = createStore<SavedSeries | null>(sound ? kept.output : null);
  store.subscribe(() => history.replaceState({ ...history.state, playOn: store.read() }, ""));
  return { store, bestOf: 1, start };
}

/** To the address that the link names, or else to the page of this site that led here. */
function wayBack(address: string | null): ComponentChildren {
  const path = pathOnSite(address, location.origin);

  return (
    (path || (cameFromSite() && history.length > 1)) && (
      <Button icon={icons.previous} href={path ?? undefined} onClick={() => history.back()}>
        {path?.startsWith("/knucklebones/puzzles") ? words.toPuzzles : common.back}
      </Button>
    )
  );
}

/** One game from the position in a `playOnLink`. */
export function PlayOn({ fragment }: { fragment: string }) {
  const link = new URLSearchParams(fragment);
  const parsed = parsePosition(link.get("from") ?? "");
  const rival = link.get("rival")?.toLowerCase() ?? "master";
  const mode = useMemo(() => (parsed.ok ? modeAt(parsed.position) : null), [fragment]);
  if (mode && v.is(savedSeriesSchema.entries.rival, rival)) {
    return <SeriesScreen mode={mode} rival={rival} elsewhere={wayBack(link.get("back"))} />;
  }
  return (
    <div class="page">
      <State
        icon={icons.warning}
        title={words.badLink.title}
        text={parsed.ok ? words.badLink.rival : words.badLink.position}
      >
        <Button kind="primary" href="/knucklebones">
          {words.badLink.back}
        </Button>
      </State>
    </div>
  );
}
