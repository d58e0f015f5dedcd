import "../features/online/rating/rating.css";
import "../ui/panels.css";
import { MyRating } from "../features/online/rating/MyRating";
import { RatingBoard } from "../features/online/rating/RatingBoard";
import type { Meta } from "../shell/Frame";
import common from "../text/en/common";
import words from "../text/en/rating";
import { Article, Points, Section } from "../ui/Article";

export const meta = (): Meta => ({ ...words, card: "knucklebones" });

export default function Rating() {
  return (
    <div class="rating-page">
      <Article eyebrow={common.nav.knucklebones} title={words.title} lead={words.lead}>
        <div class="board-panels">
          <MyRating />
          <Section title={words.board.title}>
            <RatingBoard />
          </Section>
          <Section title={words.how.title}>
            <Points items={words.how.points} />
          </Section>
        </div>
      </Article>
    </div>
  );
}
