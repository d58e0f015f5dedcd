import { useLayoutEffect, useState } from "preact/hooks";
import { formatAccuracy } from "../../../../text/accuracy";
import { BackButton } from "../../../../ui/BackButton";
import { Button } from "../../../../ui/Button";
import { icons } from "../../../../ui/Icon";
import { ShareButton } from "../../../../ui/Share";
import { Loading } from "../../../../ui/State";
import { accuracyOf, bySide, type Judged } from "../../history/accuracy";
import { askForReview, judgeGames } from "../../play/computer/client";
import { playOnLink } from "../../play/playOnLink";
import { type BySeat, positionOf, SEATS } from "../../rules";
import words from "../../text/en/review";
import { Table, type TableProps } from "../../view/Table";
import { analysisLink, reviewLink, withNames } from "../link";
import type { Linked } from "../readLink";
import { reasonFor } from "../reasons/reason";
import { type GameRecord, gameAt } from "../record";
import { dearestMistake, type Judgement, type Review } from "../review";
import { isMistake } from "../verdicts";
import { type Cast, castOf, outcome } from "./commentary";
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

/** Accuracy comes from the quick judgement, so that a game has the same one here as in History. */
async function study(record: GameRecord) {
  const [review, [drops = []]] = await Promise.all([askForReview(record), judgeGames([record])]);
  return { review, sides: bySide(record, drops) };
}

export function GameReview(linked: Linked) {
  const { record, rival, names } = linked;
  const end = record.moves.length;
  const { found, failed, retry } = useOracle(record, study);
  const [step, setStep] = useState(linked.step);
  const unnamed =
    reviewLink(record, 0, rival, record.start) + (step < end ? `&at=${step + 1}` : "");
  const link = withNames(unnamed, linked);
  useAddress(link);
  useLayoutEffect(() => {
    if (found && step < end) showBoard();
  }, [found]);
  if (failed) return <NoOracle heading="h1" retry={retry} />;
  if (!found) return <Loading />;

  const { review, sides } = found;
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
          <Stories review={review} sides={sides} cast={cast} onShow={show} />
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
  sides: BySeat<Judged>;
  cast: Cast;
  onShow: (step: number) => void;
}

/** The reader's accuracy, or each side's, and the way to the dearest mistake. */
function Stories({ review, sides, cast: { names, personal }, onShow }: Props) {
  const { story } = words;
  return (
    <div class="panel kb-stories">
      {SEATS.slice(0, personal ? 1 : 2).map((seat) => {
        const accuracy = formatAccuracy(accuracyOf([sides[seat]]));
        const dearest = dearestMistake(review, seat);
        return (
          <div key={seat}>
            <p>
              <b>{personal ? story.yours(accuracy) : story.of(names[seat], accuracy)}</b>{" "}
              {dearest ? story.dearest(dearest.cost) : story.clean}
            </p>
            {dearest && (
              <Button kind={personal ? "primary" : "plain"} onClick={() => onShow(dearest.step)}>
                {story.show(dearest.step + 1)}
              </Button>
            )}
          </div>
        );
      })}
    </div>
  );
}
