import { PastGames } from "../features/progress/history/PastGames";
import { prerendering } from "../lib/prerendering";
import type { Meta } from "../shell/Frame";
import words from "../text/en/history";
import { Article } from "../ui/Article";
import { Loading } from "../ui/State";

export const meta = (): Meta => words;

export default function History() {
  return (
    <Article title={words.title} lead={words.description}>
      {prerendering ? <Loading /> : <PastGames />}
    </Article>
  );
}
