import "./EntryFelt.css";
import type { ComponentChildren } from "preact";

/** A small table for one step, such as signing in. */
export function EntryFelt({ children }: { children: ComponentChildren }) {
  return (
    <section class="entry wood">
      <div class="felt stack">{children}</div>
    </section>
  );
}
