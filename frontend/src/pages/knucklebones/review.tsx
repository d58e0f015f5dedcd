import { useMemo } from "preact/hooks";
import { type LinkFault, readReviewLink } from "../../games/knucklebones/review/readLink";
import { GameReview } from "../../games/knucklebones/review/view/GameReview";
import words from "../../games/knucklebones/text/en/review";
import { prerendering } from "../../lib/prerendering";
import type { Meta } from "../../shell/Frame";
import common from "../../text/en/common";
import { Button } from "../../ui/Button";
import { icons } from "../../ui/Icon";
import { Loading, State } from "../../ui/State";
import { useArrival } from "../../ui/useHash";

export const meta = (): Meta => ({ ...words, card: "knucklebones", unlisted: true });

export default function Review() {
  const { hash, count } = useArrival();
  const linked = useMemo(() => readReviewLink(hash.slice(1)), [hash]);
  if (prerendering) return <Loading />;
  if ("record" in linked) return <GameReview key={count} {...linked} />;
  return (
    <State heading="h1" {...explain(linked)}>
      <Button kind="primary" href="/knucklebones">
        {words.play}
      </Button>
      <Button href="/knucklebones/analysis">{common.nav.analysis}</Button>
    </State>
  );
}

function explain(fault: LinkFault) {
  if (fault.kind === "empty") return { icon: icons.chart, ...words.empty };
  const text = "drop" in fault ? words.broken[fault.kind](fault.drop) : words.broken[fault.kind];
  return { icon: icons.warning, title: words.broken.title, text };
}
