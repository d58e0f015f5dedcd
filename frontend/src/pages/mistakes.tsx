import { Mistakes } from "../features/progress/mistakes/view/Mistakes";
import { prerendering } from "../lib/prerendering";
import type { Meta } from "../shell/Frame";
import words from "../text/en/drills";
import { Article } from "../ui/Article";
import { Loading } from "../ui/State";

export const meta = (): Meta => words;

export default function RetryMistakes() {
  if (!prerendering) return <Mistakes />;
  return (
    <Article title={words.title} lead={words.description}>
      <Loading />
    </Article>
  );
}
