import "./PlayAnyone.css";
import words from "../../../text/en/friends";
import { Button } from "../../../ui/Button";
import { ANYONE_PATH, RATING_PATH } from "../requests";

/** The way into the queue, at the head of the Play tab. */
export function PlayAnyone() {
  const { anyone } = words;
  return (
    <section class="felt play-anyone" aria-label={anyone.action}>
      <Button kind="primary" href={ANYONE_PATH}>
        {anyone.action}
      </Button>
      <p class="muted">
        {anyone.about} <a href={RATING_PATH}>{anyone.ratings}</a>
      </p>
    </section>
  );
}
