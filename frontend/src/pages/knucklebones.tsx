import { useEffect } from "preact/hooks";
import { LADDER, unlockedRungs } from "../games/knucklebones/play/computer/ladder";
import { freeGameLink, TUTORIAL_LINK, TWO_PLAYERS_LINK } from "../games/knucklebones/play/link";
import { freeMode, ladderMode } from "../games/knucklebones/play/modes";
import { Sections } from "../games/knucklebones/play/Sections";
import { SeriesScreen } from "../games/knucklebones/play/SeriesScreen";
import { newGame } from "../games/knucklebones/rules";
import { ladderResults } from "../games/knucklebones/saves/ladderResults";
import words from "../games/knucklebones/text/en/game";
import { Table } from "../games/knucklebones/view/Table";
import { TableScreen } from "../games/knucklebones/view/TableScreen";
import { cameFromSite } from "../lib/links";
import { prerendering } from "../lib/prerendering";
import { owner } from "../lib/saves/owner";
import { useStore } from "../lib/store";
import type { Meta } from "../shell/Frame";
import common from "../text/en/common";
import { formatList } from "../text/format";
import { Button } from "../ui/Button";
import { lazy } from "../ui/lazy";
import { useArrival } from "../ui/useHash";

export const meta = (): Meta => ({ ...words, card: "knucklebones", quickStart: true });

const Tutorial = lazy(async () => (await import("../games/knucklebones/learn/Tutorial")).Tutorial);
const PlayOn = lazy(async () => (await import("../games/knucklebones/play/PlayOn")).PlayOn);
const TwoPlayers = lazy(
  async () => (await import("../games/knucklebones/play/pair/TwoPlayers")).TwoPlayers,
);

const LevelLine = lazy(
  async () => (await import("../features/progress/level/LevelLine")).LevelLine,
);
const Prizes = lazy(async () => (await import("../features/collection/view/Prizes")).Prizes);

export default function Knucklebones() {
  const whose = useStore(owner);
  // The first drop is told with a list, and should not wait for the locale data.
  useEffect(() => void formatList([]), []);
  return (
    <>
      <h1 class="unseen">{words.title}</h1>
      {prerendering ? <EmptyTable /> : <LinkedTable key={whose} />}
    </>
  );
}

/** Stands where the game will be, so that nothing jumps when it arrives. */
function EmptyTable() {
  return (
    <TableScreen
      table={<Table game={newGame(0)} die={null} players={[{ name: words.you }, { name: "" }]} />}
      status={<b>{words.status.aim}</b>}
      actions={<Button href="/knucklebones/help">{common.nav.help}</Button>}
      links={<Sections atLadder />}
      left={<p class="muted">{words.description}</p>}
      right={<p class="muted">{words.log.empty}</p>}
    />
  );
}

function LinkedTable() {
  const { hash, count } = useArrival();
  const byLink = count > 0 || cameFromSite();
  const link = `/knucklebones${hash}`;
  if (link === TUTORIAL_LINK) return <Tutorial />;
  if (/[#&]from=/.test(hash)) return <PlayOn key={hash} fragment={hash.slice(1)} />;
  if (link === TWO_PLAYERS_LINK) return <TwoPlayers byLink={byLink} />;
  const free = LADDER.find((rung) => freeGameLink(rung) === link.toLowerCase());
  if (free)
    return (
      <SeriesScreen
        key={free}
        mode={freeMode(free)}
        rival={free}
        byLink={byLink}
        LevelLine={LevelLine}
      />
    );
  const highest = unlockedRungs(ladderResults.read()).at(-1) ?? "novice";
  return (
    <SeriesScreen
      key="ladder"
      mode={ladderMode}
      rival={highest}
      byLink={byLink}
      LevelLine={LevelLine}
      Prizes={Prizes}
    />
  );
}
