import "./Felt.css";
import type { ComponentChildren } from "preact";
import words from "../../../text/en/queue";

/** The small table on which every state of the queue is told. */
export function Felt({ title, children }: { title: string; children?: ComponentChildren }) {
  return (
    <div class="page queue">
      <div class="wood">
        <div class="felt">
          <p class="eyebrow">{words.eyebrow}</p>
          <h1>{title}</h1>
          {children}
        </div>
      </div>
    </div>
  );
}
