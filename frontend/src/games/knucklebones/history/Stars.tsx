import "./Stars.css";
import words from "../../../text/en/level";
import { MAX_STARS } from "./awards";

const STAR = "M12 2l3 6.6 7 .8-5.2 4.9 1.4 7.2-6.2-3.7-6.2 3.7 1.4-7.2L2 9.4l7-.8z";

export function Stars({ earned }: { earned: number }) {
  return (
    <span class="stars" role="img" aria-label={words.stars(earned, MAX_STARS)}>
      {Array.from({ length: MAX_STARS }, (_, n) => (
        <svg
          key={n}
          class={n < earned ? "earned" : undefined}
          viewBox="0 0 24 24"
          aria-hidden="true"
        >
          <path d={STAR} />
        </svg>
      ))}
    </span>
  );
}
