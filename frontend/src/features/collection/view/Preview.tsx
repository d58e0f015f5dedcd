import "../looks.css";
import { Die } from "../../../ui/Die";
import { type Look, lookAttribute, type Part } from "../prizes";

/** A table in small, with both sides' cloth. To show off `dice`, it has one side and more of them. */
export function Preview({ look, part }: { look: Look; part?: Part }) {
  return (
    <span class="look-preview" data-look={lookAttribute(look)} aria-hidden="true">
      <span>
        {part === "dice" && <Die face={1} />}
        <Die face={5} />
        {part === "dice" && <Die face={6} />}
      </span>
      {part !== "dice" && (
        <span class="far">
          <Die face={3} />
        </span>
      )}
    </span>
  );
}
