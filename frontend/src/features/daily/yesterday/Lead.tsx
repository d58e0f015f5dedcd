import "./Lead.css";
import type { ComponentProps } from "preact";
import words from "../../../text/en/yesterday";
import { Button } from "../../../ui/Button";
import { Icon, icons } from "../../../ui/Icon";

interface Props extends Pick<ComponentProps<typeof Button>, "href" | "onClick"> {
  news: string;
  action: string;
}

/** How yesterday went, in the two lines that the felt has room for, and the way to more. */
export function Lead({ news, action, ...button }: Props) {
  return (
    <Button kind="quiet" class="yesterday" {...button}>
      <span>
        <strong>{news}</strong> {action}
      </span>
      <Icon path={icons.next} />
    </Button>
  );
}

/** In its place while others can still finish that day. */
export function StillOpen({ score }: { score: number }) {
  return (
    <p class="yesterday">
      <strong>{words.scored(score)}</strong> {words.stillOpen}
    </p>
  );
}
