import "./TableFrame.css";
import type { ComponentChildren, Ref } from "preact";
import { classes } from "../../../ui/classes";
import words from "../text/en/game";

export interface Heading {
  title: ComponentChildren;
  eyebrow?: ComponentChildren;
  /** Beside the title: a link, a clock or a switch. */
  corner?: ComponentChildren;
  /** Under the title, on screens that have no room for the side panel. */
  banner?: ComponentChildren;
}

interface Props extends Heading {
  root?: Ref<HTMLDivElement>;
  /** The dice have been seen to fly, so what tells the score waits for them to land. */
  live?: boolean;
  aside: ComponentChildren;
  /** The felt, the bonuses and the actions. */
  children: ComponentChildren;
}

/** Lays a game of Four Throws out to fill any screen. */
export function TableFrame({ title, eyebrow, corner, banner, ...props }: Props) {
  return (
    <div class="screen">
      <div ref={props.root} class={classes("turn-table", props.live && "live")}>
        <header>
          <hgroup>
            <p class="eyebrow">{eyebrow ?? words.name}</p>
            <h1>{title}</h1>
          </hgroup>
          {corner && <div class="turn-corner">{corner}</div>}
          {banner && <div class="turn-banner">{banner}</div>}
        </header>
        {props.children}
        <div class="turn-aside panel stack">{props.aside}</div>
      </div>
    </div>
  );
}
