import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { followLook } from "../features/collection/follow";
import { ExportPanel } from "../features/progress/export/ExportPanel";
import { LevelPanel } from "../features/progress/level/LevelPanel";
import { DailyPanels } from "../features/progress/statistics/DailyPanels";
import { Decisions, Scores } from "../features/progress/statistics/FourThrows";
import { Opponents } from "../features/progress/statistics/Opponents";
import { playedTurns } from "../games/four-throws/saves/turns";
import { ladderResults } from "../games/knucklebones/saves/ladderResults";
import { prerendering } from "../lib/prerendering";
import { owner } from "../lib/saves/owner";
import { useStore } from "../lib/store";
import type { Meta } from "../shell/Frame";
import words from "../text/en/stats";
import { Article, Section } from "../ui/Article";
import { Loading } from "../ui/State";
import { useHash } from "../ui/useHash";
import "../features/progress/statistics/stats.css";

export const meta = (): Meta => words;

export default function Statistics() {
  const turns = Object.values(useStore(playedTurns));
  const whose = useStore(owner);
  const results = useStore(ladderResults);
  const exportFirst = /^#export\b/.test(useHash());
  // An import can bring a table to a browser that had none to follow.
  useEffect(followLook, []);
  return (
    <Article title={words.title} lead={words.description}>
      {prerendering ? (
        <Loading />
      ) : (
        <div key={whose} class="stats">
          {exportFirst && <ExportPanel />}
          <div class="stats-pairs">
            <DailyPanels turns={turns} />
          </div>
          <LevelPanel />
          <div class="stats-pairs">
            <Later title={words.ladder.title}>
              <Opponents results={results} />
            </Later>
            <Later title={words.scores.title}>
              <Scores turns={turns} />
            </Later>
            <Later title={words.accuracy.title}>
              <Decisions turns={turns} />
            </Later>
          </div>
          {!exportFirst && <ExportPanel />}
        </div>
      )}
    </Article>
  );
}

/** A panel far down the page, worked out in a task of its own once the top has been drawn. */
function Later({ title, children }: { title: string; children: ComponentChildren }) {
  const [due, setDue] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setDue(true));
    return () => clearTimeout(timer);
  }, []);
  if (due) return children;
  return (
    <Section title={title}>
      <Loading />
    </Section>
  );
}
