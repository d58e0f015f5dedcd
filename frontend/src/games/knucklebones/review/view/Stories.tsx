import { Button } from "../../../../ui/Button";
import { SEATS } from "../../rules";
import words from "../../text/en/review";
import { type Review, storyOf } from "../review";
import { type Cast, tell } from "./commentary";
import "./Stories.css";

interface Props {
  review: Review;
  cast: Cast;
  onShow: (step: number) => void;
}

/** What the reader's drops cost, or each side's, and the way to the dearest one. */
export function Stories({ review, cast: { names, personal }, onShow }: Props) {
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
