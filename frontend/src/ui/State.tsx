import "./State.css";
import type { ComponentChildren } from "preact";
import words from "../text/en/common";
import { Die } from "./Die";
import { Icon } from "./Icon";

interface Props {
  icon: string;
  title: string;
  /** `h1` where this is all that the page shows. */
  heading?: "h1" | "h2" | "h3";
  /** What happened, and what to do. */
  text?: string;
  /** Buttons that lead on. */
  children?: ComponentChildren;
}

/** Stands where content would be when it is empty, expired or out of reach. */
export function State({ icon, title, heading: Heading = "h2", text, children }: Props) {
  return (
    <div class="state">
      <span class="medallion">
        <Icon path={icon} />
      </span>
      <Heading>{title}</Heading>
      {text && <p class="muted">{text}</p>}
      {children && <div class="actions">{children}</div>}
    </div>
  );
}

export function Loading() {
  return (
    <div class="state loading" role="status">
      <Die face={5} toss={0} spinning />
      <p class="muted">{words.loading}</p>
    </div>
  );
}
