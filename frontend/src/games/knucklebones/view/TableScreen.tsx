import "./TableScreen.css";
import type { ComponentChildren } from "preact";
import { classes } from "../../../ui/classes";
import { useWide } from "./useWide";

interface Props {
  table: ComponentChildren;
  /** A short line on what is happening. */
  status?: ComponentChildren;
  /** A few buttons, with the status. */
  actions?: ComponentChildren;
  /** A `GameResult`, which takes the place of the status and the buttons. */
  result?: ComponentChildren;
  /** Links to go above the table. A screen that has them keeps a phone's tabs too. */
  links?: ComponentChildren;
  /** Panels for the two sides of a wide screen. Narrower ones leave them out. */
  left?: ComponentChildren;
  right?: ComponentChildren;
}

/** A whole screen for a `Table`, with a bar. It scrolls only where the dice would be too small. */
export function TableScreen({ table, status, actions, result, links, left, right }: Props) {
  const wide = useWide();
  return (
    <div class={classes("screen", !links && "immersive")}>
      <div class="table-screen">
        {links}
        {left && <div class="table-side panel">{wide && left}</div>}
        {table}
        <div class="table-bar">
          {result || (
            <>
              <div class="table-status">{status}</div>
              <div class="table-actions">{actions}</div>
            </>
          )}
        </div>
        {right && <div class="table-side right panel">{right}</div>}
      </div>
    </div>
  );
}
