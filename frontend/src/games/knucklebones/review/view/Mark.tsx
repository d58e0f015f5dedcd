import "./Mark.css";
import { Icon, icons } from "../../../../ui/Icon";
import words from "../../text/en/review";
import type { Verdict } from "../verdicts";

/** The best drop has the same tick as on the table, and a blunder the same cross. */
const MARKS: Record<Verdict, string> = {
  best: icons.check,
  good: "M8 12h8",
  inaccuracy: "M8 9a4 4 0 1 1 6 3.5q-2 1-2 2.5M12 19.5h.01",
  blunder: icons.close,
};

/** A verdict as a badge, with its name unless it is `bare`. */
export function Mark({ verdict, bare }: { verdict: Verdict; bare?: boolean }) {
  return (
    <span class="kb-mark" data-verdict={verdict}>
      <Icon path={MARKS[verdict]} />
      <span class={bare ? "unseen" : undefined}>{words.verdicts[verdict]}</span>
    </span>
  );
}
