import "./StepFelt.css";
import type { ComponentChildren } from "preact";

/** A small table for one step, such as signing in. */
export function StepFelt({ children }: { children: ComponentChildren }) {
  return (
    <section class="entry wood">
      <div class="felt stack">{children}</div>
    </section>
  );
}
