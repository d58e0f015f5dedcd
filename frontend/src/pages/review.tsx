import { parseReview } from "../games/four-throws/review/readLink";
import { Review } from "../games/four-throws/review/view/Review";
import words from "../games/four-throws/text/en/review";
import { prerendering } from "../lib/prerendering";
import type { Meta } from "../shell/Frame";
import { Button } from "../ui/Button";
import { icons } from "../ui/Icon";
import { Loading, State } from "../ui/State";
import { useHash } from "../ui/useHash";

export const meta = (): Meta => ({ ...words, unlisted: true });

export default function ReviewPage() {
  const fragment = useHash();
  if (prerendering) return <Loading />;
  if (!fragment) return <NoReview icon={icons.chart} {...words.empty} />;
  const turn = parseReview(fragment);
  if (typeof turn === "string") {
    return <NoReview icon={icons.warning} title={words.broken} text={words.faults[turn]} />;
  }
  return <Review key={fragment} turn={turn} />;
}

function NoReview(props: { icon: string; title: string; text: string }) {
  return (
    <State heading="h1" {...props}>
      <Button kind="primary" href="/practice">
        {words.practise}
      </Button>
    </State>
  );
}
