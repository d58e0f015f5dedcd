import "./Sections.css";
import { classes } from "../../../ui/classes";
import words from "../text/en/game";

const LINKS = [
  ["computer", "/knucklebones"],
  ["puzzles", "/knucklebones/puzzles"],
  ["mistakes", "/mistakes"],
  ["history", "/history"],
] as const;

/** All that the Knucklebones tab leads to. Once play has `begun`, a short screen drops it. */
export function Sections({ atLadder, begun }: { atLadder?: boolean; begun?: boolean }) {
  return (
    <nav class={classes("sections", begun && "begun")} aria-label={words.title}>
      {LINKS.map(([name, href]) => (
        <a key={name} href={href} aria-current={atLadder && name === "computer" && "page"}>
          <span>{words.sections[name]}</span>
        </a>
      ))}
    </nav>
  );
}
