import { Collection } from "../features/collection/view/Collection";
import { prerendering } from "../lib/prerendering";
import { owner } from "../lib/saves/owner";
import { useStore } from "../lib/store";
import type { Meta } from "../shell/Frame";
import words from "../text/en/collection";
import { Article } from "../ui/Article";
import { Loading } from "../ui/State";

export const meta = (): Meta => ({ ...words, card: "knucklebones" });

export default function TablesAndDice() {
  const whose = useStore(owner);
  return (
    <Article title={words.title} lead={words.description}>
      {prerendering ? <Loading /> : <Collection key={whose} />}
    </Article>
  );
}
