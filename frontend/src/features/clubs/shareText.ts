import words from "../../text/en/club";
import { formatNumber } from "../../text/format";
import type { Game } from "./types";
import type { Standing } from "./week";
import { inSentence } from "./wording";

const MEDALS = ["🥇", "🥈", "🥉"];
const MOST_LINES = 10;

interface Table {
  club: string;
  game: Game;
  /** Which week, and how much of it. */
  caption: string;
  rows: readonly Standing[];
  viewer: string;
  link: string;
}

/** The top ten and the sender. It has no columns, since a chat's letters differ in width. */
export function shareText({ club, game, caption, rows, viewer, link }: Table): string {
  const scored = rows.filter(({ rank }) => rank !== null);
  const listed = scored.filter(({ id }, at) => at < MOST_LINES || id === viewer);
  const lines = listed.map(({ rank, nickname, score }) => {
    const place = MEDALS[Number(rank) - 1] ?? `${formatNumber(Number(rank))}.`;
    return `${place} ${inSentence(nickname)} · ${words.results[game](score)}`;
  });
  if (scored.length > listed.length) lines.push(words.andMore(scored.length - listed.length));
  const heading = `🎲 ${inSentence(club)} · ${words.games[game]}`;
  return [heading, caption, "", ...lines, "", link].join("\n");
}
