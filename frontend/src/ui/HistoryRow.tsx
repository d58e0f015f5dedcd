import type { ComponentChildren } from "preact";

import { type Day, dayAt } from "../lib/days";
import { formatAccuracy } from "../text/accuracy";
import words from "../text/en/history";
import { formatDay, formatter } from "../text/format";
import { Icon, icons } from "./Icon";

interface Props {
  as?: "div" | "summary";
  /** The review. It makes the whole row a link. */
  href?: string;
  face?: ComponentChildren;
  title: ComponentChildren;
  about?: readonly (string | false | undefined)[];
  result: string;
  outcome?: "won" | "drawn" | "lost";
  /** One for each side that is told, each undefined until it is judged. */
  accuracy?: readonly (number | undefined)[];
}

export function HistoryRow({
  as = "div",
  href,
  face,
  title,
  about,
  result,
  outcome,
  accuracy,
}: Props) {
  const Tag = href ? "a" : as;
  const figures = accuracy?.map((each) => (each === undefined ? "…" : formatAccuracy(each)));
  return (
    <Tag class="history-row" href={href}>
      <span class="history-face">{face}</span>
      <span class="history-what">
        <b>{title}</b> {about && <small>{about.filter(Boolean).map(unbroken).join(" · ")}</small>}
      </span>{" "}
      <span class="history-how">
        <b data-outcome={outcome}>{result}</b>{" "}
        {figures && <small>{words.accuracy(figures.join(" / "))}</small>}
      </span>
      <Icon path={Tag === "div" ? "" : icons.next} />
    </Tag>
  );
}

const unbroken = (part: unknown): string => String(part).replaceAll(" ", "\u00a0");

const IN_THIS_YEAR = { day: "numeric", month: "short" } as const;
const IN_ANOTHER = { dateStyle: "medium" } as const;

/** The day of a moment, where the player is. */
export function formatDate(at: number): string {
  const date = new Date(at);
  if (Number.isNaN(date.getTime())) return "";
  const recent = date.getFullYear() === new Date().getFullYear();
  return formatter(Intl.DateTimeFormat, recent ? IN_THIS_YEAR : IN_ANOTHER).format(date);
}

/** A UTC day, as the dailies count them. */
export function formatOwnDay(day: Day): string {
  const recent = day.slice(0, 4) === dayAt(Date.now()).slice(0, 4);
  return formatDay(day, recent ? IN_THIS_YEAR : IN_ANOTHER);
}
