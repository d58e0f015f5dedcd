import "./MatchScene.css";
import type { ComponentChildren, ComponentType } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useStore } from "../../../lib/store";
import { Button } from "../../../ui/Button";
import { throwConfetti } from "../../../ui/confetti";
import { useKeys } from "../../../ui/keys";
import { animate, paced } from "../../../ui/motion";
import { announce } from "../../../ui/notices";
import { play } from "../../../ui/sound";
import { reviewLink } from "../review/link";
import { type Game, otherSeat, type Series, scores } from "../rules";
import { ladderResults } from "../saves/ladderResults";
import type { SavedSeries } from "../saves/series";
import opponents from "../text/en/opponents";
import words from "../text/en/result";
import { NAMES } from "../view/characters";
import { SETTLED_MS } from "../view/choreography";
import { standingOf } from "../view/GameResult";
import { OpponentName } from "../view/OpponentName";
import { Portrait } from "../view/Portrait";
import { ShareWin } from "../view/ShareWin";
import { LADDER, type Rung } from "./computer/ladder";
import { endingOf } from "./ending";
import { MatchStars, useMatchStars } from "./MatchStars";
import { begin, ladderMode } from "./modes";
import { namesAgainst } from "./narration";
import { PartingLine } from "./talk/PartingLine";

/** Long enough to see the last die land, and for a tap or key meant for the game to be spent. */
const LAST_LOOK_MS = SETTLED_MS + 500;
/** The opponent's, by the player's outcome. */
const MOODS = { won: "lost", drawn: "calm", lost: "won" } as const;

interface Props {
  saved: SavedSeries;
  series: Series;
  rung: Rung;
  LevelLine?: ComponentType;
  Prizes?: ComponentType<{ match: string }>;
  /** A button that leads to the other opponents. */
  children: ComponentChildren;
}

/** The end of a ladder match. After a last look at the board, it takes the board's place. */
export function MatchScene(props: Props) {
  const [isFresh] = useState(() => {
    const age = Date.now() - (ladderResults.read()[props.saved.id]?.at ?? 0);
    return age >= 0 && age < paced(LAST_LOOK_MS);
  });
  const [waiting, setWaiting] = useState(isFresh);
  const stars = useMatchStars(props.saved, props.rung);
  useLayoutEffect(() => {
    const timer = setTimeout(() => setWaiting(false), paced(LAST_LOOK_MS));
    return () => clearTimeout(timer);
  }, []);
  return waiting ? null : <Scene {...props} stars={stars} isFresh={isFresh} />;
}

interface SceneProps extends Props {
  stars: ReturnType<typeof useMatchStars>;
  /** The match has just ended, and this is no reload or return. */
  isFresh: boolean;
}

function Scene({ saved, series, rung, stars, isFresh, LevelLine, Prizes, children }: SceneProps) {
  const scene = useRef<HTMLElement>(null);
  const { outcome, next, isUnlocked, isTop } = endingOf(useStore(ladderResults), saved, rung);
  const won = outcome === "won";
  const game = series.finished.at(-1) as Game;
  const names = namesAgainst(rung);
  const title = words.scene[outcome](NAMES[rung]);
  const score = [standingOf(series, names, 0), words.scene.lastGame(...scores(game))];

  const goOn = () => begin(ladderMode, next ?? rung, next ? 0 : otherSeat(saved.first));
  useKeys({ n: goOn });
  useLayoutEffect(() => {
    const focus = () =>
      scene.current?.querySelector<HTMLElement>(".primary")?.focus({ preventScroll: true });
    const rising = animate(
      scene.current,
      { scale: [0.95, 1], easing: "ease-out" },
      { duration: 300 },
    );
    if (rising) rising.onfinish = focus;
    else focus();
    announce(`${title} ${score.join(" ")}`);
    if (!isFresh) return;
    play(won ? "win" : outcome === "drawn" ? "score" : "lose");
    if (won) throwConfetti();
  }, []);

  return (
    <section ref={scene} class="match-scene wood" aria-label={words.label}>
      <div class="felt" data-outcome={outcome}>
        <div class="match-scene-opponent">
          <div class="match-scene-face">
            <Portrait rung={rung} mood={MOODS[outcome]} />
            <span>{opponents.names[rung]}</span>
          </div>
          <h2>{title}</h2>
          <p class="muted">
            <span>{score[0]}</span> <span>{score[1]}</span>
          </p>
          <PartingLine rung={rung} outcome={outcome} />
        </div>
        <div class="match-scene-skill">
          {won ? <MatchStars {...stars} /> : LevelLine && <LevelLine />}
        </div>
        <div class="match-scene-onward">
          {won && <div class="match-scene-prizes">{Prizes && <Prizes match={saved.id} />}</div>}
          <div class="match-scene-next">
            {next && <NextOpponent rung={next} isUnlocked={isUnlocked} />}
            {isTop && <AllBeaten />}
            <Button kind="primary" onClick={goOn}>
              {next ? words.meet(NAMES[next]) : words.rematch}
            </Button>
          </div>
          <div class="table-actions">
            {won && (
              <ShareWin
                game={game}
                series={series}
                names={names}
                viewer={0}
                rung={rung}
                stars={stars.earned}
              />
            )}
            <Button href={reviewLink(game, 0, rung)}>{words.review}</Button>
            {children}
          </div>
        </div>
      </div>
    </section>
  );
}

function NextOpponent({ rung, isUnlocked }: { rung: Rung; isUnlocked: boolean }) {
  return (
    <>
      <Portrait rung={rung} />
      <p>
        <span class="eyebrow">{isUnlocked ? words.scene.unlocked : words.scene.next}</span>{" "}
        <b>
          <OpponentName rung={rung} />
        </b>
      </p>
    </>
  );
}

function AllBeaten() {
  return (
    <p class="match-scene-hall">
      <span class="eyebrow">{words.scene.top}</span>
      <span>
        {LADDER.map((rung) => (
          <Portrait key={rung} rung={rung} mood="pleased" />
        ))}
      </span>
    </p>
  );
}
