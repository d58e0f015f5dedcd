import { useState } from "preact/hooks";
import { useStore } from "../../../lib/store";
import { Icon, icons } from "../../../ui/Icon";
import { lazy } from "../../../ui/lazy";
import { ladderResults } from "../saves/ladderResults";
import { freeGames, type SavedSeries } from "../saves/series";
import words from "../text/en/game";
import opponents from "../text/en/opponents";
import { NAMES } from "../view/characters";
import { OpponentName } from "../view/OpponentName";
import { Portrait } from "../view/Portrait";
import { LADDER, type Rung, recordAgainst, unlockedRungs } from "./computer/ladder";
import { freeGameLink } from "./link";
import { begin, freeMode, isUnderWay, ladderMode, leaveResult, seriesIn } from "./modes";
import "./Ladder.css";

export const RungStars = lazy(async () => (await import("../history/Stars")).RungStars);
export const ConfirmNewSeries = lazy(
  async () => (await import("./ConfirmNewSeries")).ConfirmNewSeries,
);

export interface LadderProps {
  /** Who is at the table now, and whether for a free game. */
  playing: SavedSeries["rival"] | null;
  free: boolean;
  onChosen?: () => void;
}

/** The opponents, to meet on the ladder or in a single free game. Choosing one seats it. */
export function Ladder({ playing, onChosen, ...props }: LadderProps) {
  const results = useStore(ladderResults);
  const saved = useStore(ladderMode.store);
  const games = useStore(freeGames);
  const [free, setFree] = useState(props.free);
  const [doubted, setDoubted] = useState<Rung | null>(null);
  const unlocked = free ? LADDER : unlockedRungs(results);
  // A first visit has no stars to show, and is spared the code that counts them.
  const starred = !free && playing !== null && Object.keys(results).length > 0;
  const seated = free === props.free ? playing : null;

  function seat(rung: Rung, afresh: boolean): void {
    (afresh ? begin : leaveResult)(free ? freeMode(rung) : ladderMode, rung);
    if (free) location.assign(freeGameLink(rung));
    else if (location.hash) location.hash = "";
    setDoubted(null);
    onChosen?.();
  }

  /** The mode that this opponent plays in, and what it holds now. */
  const placeOf = (rung: Rung) =>
    free ? ([freeMode(rung), games[rung] ?? null] as const) : ([ladderMode, saved] as const);

  function choose(rung: Rung): void {
    const [mode, kept] = placeOf(rung);
    if (kept?.rival === rung && seriesIn(mode, kept).current) seat(rung, false);
    else if (isUnderWay(mode, kept)) setDoubted(rung);
    else seat(rung, true);
  }

  function standing(rung: Rung): string {
    const below = LADDER[LADDER.indexOf(rung) - 1];
    if (below && !unlocked.includes(rung)) return words.locked(NAMES[below]);
    const [mode, kept] = placeOf(rung);
    if (rung !== seated && kept?.rival === rung && isUnderWay(mode, kept)) {
      return words.restart[free ? "game" : "match"].resume;
    }
    const { won, drawn, lost } = recordAgainst(results, rung);
    return free ? "" : words.record(won, drawn, lost);
  }

  return (
    <>
      <div class="ladder-modes">
        {[false, true].map((option) => (
          <button
            key={option}
            type="button"
            aria-pressed={option === free}
            onClick={() => setFree(option)}
          >
            <b>{words.modes[option ? "free" : "ladder"].name}</b>
            {words.modes[option ? "free" : "ladder"].line}
          </button>
        ))}
      </div>
      <ol class="ladder">
        {LADDER.map((rung) => {
          const open = unlocked.includes(rung);
          return (
            <li key={rung}>
              <button
                type="button"
                aria-disabled={!open}
                aria-current={rung === seated}
                onClick={() => open && choose(rung)}
              >
                <Portrait rung={rung} />
                <b>
                  <OpponentName rung={rung} />
                  {!open && <Icon path={icons.lock} />}
                  {open && starred && <RungStars rung={rung} />}
                </b>
                <span>{opponents.lines[rung]}</span>
                <small>{standing(rung)}</small>
              </button>
            </li>
          );
        })}
      </ol>
      {doubted && (
        <ConfirmNewSeries
          kind="match"
          onConfirm={() => seat(doubted, true)}
          onClose={() => setDoubted(null)}
        />
      )}
    </>
  );
}

export function LadderPanel(props: LadderProps) {
  return (
    <>
      <h2 class="eyebrow">{words.opponents}</h2>
      <Ladder {...props} />
    </>
  );
}
