import type { ComponentChildren } from "preact";
import { classes } from "./classes";
import "./FigureTable.css";

interface Props {
  /** Null leaves a column without one. */
  headings: readonly (string | null)[];
  class?: string;
  /** The rows. */
  children: ComponentChildren;
}

/** A table with names down the left and numbers to the right. */
export function FigureTable({ headings, children, ...props }: Props) {
  return (
    <table class={classes("figures", props.class)}>
      <thead>
        <tr>
          {headings.map((heading, at) =>
            heading === null ? (
              <td key={at} />
            ) : (
              <th key={at} scope="col">
                {heading}
              </th>
            ),
          )}
        </tr>
      </thead>
      <tbody>{children}</tbody>
    </table>
  );
}
