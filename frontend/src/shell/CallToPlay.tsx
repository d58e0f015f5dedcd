import { Button } from "../ui/Button";
import { clockIcon } from "../ui/clockIcon";
import { Icon } from "../ui/Icon";
import "./CallToPlay.css";

/** The banner for `matchAlert`: a clock is running on the page at `href`. */
export function CallToPlay({ text, go, href }: Record<"text" | "go" | "href", string>) {
  return (
    <div class="notice match-alert" role="alert">
      <Icon path={clockIcon} />
      <p>{text}</p>
      <Button kind="primary" href={href}>
        {go}
      </Button>
    </div>
  );
}
