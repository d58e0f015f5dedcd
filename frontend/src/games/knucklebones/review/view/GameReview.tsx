import { useLayoutEffect, useState } from "preact/hooks";
import { BackButton } from "../../../../ui/BackButton";
import { Button } from "../../../../ui/Button";
import { icons } from "../../../../ui/Icon";
import { ShareButton } from "../../../../ui/Share";
import { Loading } from "../../../../ui/State";
import { askForReview } from "../../play/computer/client";
import { playOnLink } from "../../play/link";
import { positionOf, SEATS } from "../../rules";
import words from "../../text/en/review";
import { Table, type TableProps } from "../../view/Table";
import { analysisLink, reviewLink, withNames } from "../link";
import type { Linked } from "../readLink";
import { reasonFor } from "../reasons/reason";
import { gameAt } from "../record";
import { type Judgement, type Review, storyOf } from "../review";
import { isMistake } from "../verdicts";
import { type Cast, castOf, outcome, tell } from "./commentary";
import { DropList } from "./DropList";
import { useAddress, useOracle } from "./hooks";
import { Split } from "./Split";
import { Stepper } from "./Stepper";
import { chanceLabels, NoOracle, Study, showBoard } from "./Study";
import "./Stories.css";

/** Only a mistake is marked as one. A drop that was nearly the best is merely shown. */
function marksFor(drop: Judgement): Partial<TableProps> {
  const { best, move, verdict, chances } = drop;
  const labels = chanceLabels(chances);
  if (verdict === "best") return { labels, best: move.column };
  return { labels, best, [isMistake(drop) ? "mistake" : "marked"]: move.column };
}

export function GameReview(linked: Linked) {
  const { record, rival, names } = linked;
  const end = record.moves.length;
  const { found: review, failed, retry } = useOracle(record, askForReview);
  const [step, setStep] = useState(linked.step);
  const unnamed =
    reviewLink(record, 0, rival, record.start) + (step < end ? `&at=${step + 1}` : "");
  const link = withNames(unnamed, linked);
  useAddress(link);
  useLayoutEffect(() => {
    if (review && step < end) showBoard();
  }, [review]);
  if (failed) return <NoOracle heading="h1" retry={retry} />;
  if (!review) return <Loading />;

  const cast = castOf(linked);
  const shown = gameAt(record, step);
  const drop = review.drops[step];
  const position = drop && positionOf(shown, drop.move.die);
  const reason =
    position && isMistake(drop) ? reasonFor(position, drop.best, drop.move.column) : undefined;
  // Whoever is sent the link was not in the game, so they read its players' names.
  const shared = names[0] ? withNames(unnamed, { names, onlooker: true }) : link;

  function show(at: number): void {
    setStep(at);
    showBoard();
  }

  return (
    <Study
      header={
        <>
          <div class="study-title">
            <BackButton />
            <h1>{outcome(gameAt(record), cast)}</h1>
            <ShareButton kind="quiet" text={location.origin + shared} />
          </div>
          <Stories review={review} cast={cast} onShow={show} />
        </>
      }
      board={
        <Table
          quiet
          game={shown}
          die={drop?.move.die ?? null}
          players={cast.players}
          pointed={reason?.pointed}
          {...(drop && marksFor(drop))}
        />
      }
    >
      <Stepper review={review} cast={cast} step={step} reason={reason} onStep={setStep} />
      <div class="actions">
        {position ? (
          <>
            <Button href={playOnLink(position, rival === "computer" ? undefined : rival)}>
              {drop.seat === 0 || !cast.personal ? words.playOn : words.playTheirSide}
            </Button>
            <Button icon={icons.chart} href={analysisLink(position)}>
              {words.analyse}
            </Button>
          </>
        ) : (
          <Button href="/knucklebones">{words.play}</Button>
        )}
      </div>
      <Split review={review} cast={cast} />
      <DropList drops={review.drops} names={cast.names} step={step} onStep={show} />
    </Study>
  );
}

interface Props {
  review: Review;
  cast: Cast;
  onShow: (step: number) => void;
}

/** What the reader's drops cost, or each side's, and the way to the dearest one. */
function Stories({ review, cast: { names, personal }, onShow }: Props) {
  return (
    <div class="panel kb-stories">
      {SEATS.slice(0, personal ? 1 : 2).map((seat) => {
        const story = storyOf(review, seat);
        const step = story.dearest?.step;
        return (
          <div key={seat}>
            <p>{tell(story, personal ? undefined : names[seat])}</p>
            {step !== undefined && (
              <Button kind={personal ? "primary" : "plain"} onClick={() => onShow(step)}>
                {words.story.show(step + 1)}
              </Button>
            )}
          </div>
        );
      })}
    </div>
  );
}
