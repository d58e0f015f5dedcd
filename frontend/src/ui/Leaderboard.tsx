import "./Leaderboard.css";
import type { ComponentChildren } from "preact";
import words from "../text/en/boards";
import { formatNumber } from "../text/format";
import { Avatar, type AvatarProps } from "./Avatar";
import { classes } from "./classes";

/** The icon of the button that fetches a board again. */
export const REFRESH = "M19 12a7 7 0 1 1-2.3-5.2L19 9M19 4.5V9h-4.5";

interface Line extends Omit<Row, "rank" | "tag"> {
  /** Null for someone who is listed, but has no place yet. */
  rank: number | null;
  /** Follows the name. */
  note?: ComponentChildren;
  detail?: ComponentChildren;
  /** Lays a button over the player's name. */
  action?: { label: string; run: () => void } | false;
}

interface Props {
  caption: string;
  /** The heading over the scores. */
  figure: string;
  format?: (score: number) => string;
  /** The heading of a further column, for each row's `detail`. */
  detail?: ComponentChildren;
  /** What stands for a missing nickname. */
  nameless?: string;
  rows: readonly Line[];
}

export function Leaderboard({ caption, figure, format = formatNumber, rows, ...props }: Props) {
  return (
    <table class="leaderboard">
      <caption>{caption}</caption>
      <thead>
        <tr>
          <th scope="col">{words.rank}</th>
          <th scope="col">{words.player}</th>
          {props.detail && (
            <th scope="col" class="leaderboard-detail">
              {props.detail}
            </th>
          )}
          <th scope="col">{figure}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(
          ({ rank, nickname, avatar, unnamed, score, own, apart, note, detail, action }, at) => (
            <tr key={at} class={classes(apart && "apart")} aria-current={own || undefined}>
              <td>
                <Rank rank={rank} />
              </td>
              <th scope="row">
                <span class="leaderboard-player">
                  <Avatar {...{ nickname, avatar, unnamed }} />
                  <span>
                    {nickname === null ? (
                      <i class="muted">{props.nameless ?? words.nameless}</i>
                    ) : (
                      <bdi translate={false}>{nickname}</bdi>
                    )}
                    {own && <span class="leaderboard-you">{words.you}</span>}
                    {note}
                  </span>
                  {action && (
                    <button
                      type="button"
                      aria-label={action.label}
                      title={action.label}
                      onClick={action.run}
                    />
                  )}
                </span>
              </th>
              {props.detail && <td class="leaderboard-detail">{detail}</td>}
              <td>{format(score)}</td>
            </tr>
          ),
        )}
      </tbody>
    </table>
  );
}

/** The first three are medals. */
export function Rank({ rank }: Pick<Line, "rank">) {
  return (
    <span class="leaderboard-rank" data-rank={rank}>
      {rank === null ? "–" : formatNumber(rank)}
    </span>
  );
}

export interface BoardEntry extends AvatarProps {
  rank: number;
  score: number;
  /** Tells rows apart. A nickname cannot: it changes, and may pass to someone else. */
  tag: string;
}

export interface Row extends BoardEntry {
  own?: boolean;
  /** Set on the player's row when other rows, not yet fetched, come before it. */
  apart?: boolean;
}

/**
 * The top of a board with the player's row in its place. The public page is cached, so it may lack
 * their new score or name. Their own rank never is, and wins.
 */
export function rowsWithOwn(
  top: readonly BoardEntry[],
  complete: boolean,
  own: BoardEntry | null,
): Row[] {
  if (!own) return [...top];
  const listed = top.findIndex(({ tag }) => tag === own.tag);
  const others = top.filter((_, at) => at !== listed);
  const beaten = others.findIndex(({ score }) => score < own.score);

  let place = beaten < 0 ? others.length : beaten;
  if (top[listed]?.score === own.score) place = listed;
  else if (beaten < 0 && !complete) return [...others, { ...own, own: true, apart: true }];

  const rows = others.toSpliced(place, 0, own);
  return rows.map((row, at) => ({
    ...row,
    rank: rows.findIndex(({ score }) => score === row.score) + 1,
    ...(at === place && { own: true }),
  }));
}
