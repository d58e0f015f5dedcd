import { Button } from "../../../ui/Button";
import { icons } from "../../../ui/Icon";
import { reviewLink } from "../review/link";
import type { Turn } from "../rules";
import words from "../text/en/game";

export function ReviewButton({ turn }: { turn: Turn }) {
  return (
    <Button icon={icons.chart} href={reviewLink(turn)}>
      {words.review}
    </Button>
  );
}
