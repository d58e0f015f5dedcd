// What the rest of the client needs of a game. `list.ts` says where each part lies.

import type { ComponentChildren, ComponentProps, ComponentType } from "preact";
import type { Dealer } from "../lib/dice";
import type { RecordSave } from "../lib/saves/recordSave";
import type { MatchFeed, MatchMove } from "../net/match/feed";
import type { Match } from "../net/types";
import type history from "../text/en/history";
import type { Die } from "../ui/Die";

/** The sentences that name the game's kind of move, such as "15 s a drop". */
interface ClockWords extends Record<"choose" | "meaning" | "due" | "resignUnplayed", string> {
  each(seconds: number): string;
  warning(seconds: number): string;
}

export type PicturedDie = Pick<ComponentProps<typeof Die>, "face" | "tone">;

/** Dice by row and then by column, with null for an empty place. */
export type DiceGrid = (PicturedDie | null)[][];

/** How a game is offered, listed and kept. It imports no table, so that lists load none. */
export interface GameInfo {
  /** With words for a `clock`, a live match can have one on each move. */
  words: { name: string; pitch: string; about: string; clock?: ClockWords };
  /** The picture in the form that starts a match. */
  dice: PicturedDie[];
  /** A match's picture in a list, from top to bottom. It has no die that the player has yet to see. */
  thumbnail(match: Match): DiceGrid[];
  /** Its page of rules. Without one, `words.about` must say enough. */
  rulesPath?: string;
  /** Whether a match is a best of one, three or five. */
  hasLength?: boolean;

  /** The saves that are exported and synced, by their names in an export and on the server. */
  records: Record<string, RecordSave<unknown>>;
  /** Puts the player's part in a match into those saves. It may be given the same match again. */
  recordMatch(match: Match): void;
}

/** How a game is played online. */
export interface OnlineGame {
  /** Whether onlookers have anything to see before the end. */
  watchable?: boolean;
  /** Whether the table itself tells the result, so that a player who missed the end starts there. */
  tellsResult?: boolean;
  /** Whether every die that the match shows comes from this stream. */
  fitsStream(match: Match, stream: () => Dealer): boolean;
  /** By seat, the figures that decide the match. */
  tally(match: Match): (number | null)[];
  Table: ComponentType<TableProps>;
  /** The finished match in detail. */
  Details: MatchPart;
  /** A button that shares a win, and nothing after any other result. */
  Share?: MatchPart;
}

type MatchPart<More = object> = ComponentType<{ match: Match } & More>;

/** The parts that every match has, which the room lends to a table to place as it likes. */
export interface RoomParts {
  MatchMenu: MatchPart<{ quiet?: boolean; compact?: boolean }>;
  ResignButton: MatchPart<{ feed: MatchFeed; quiet?: boolean; compact?: boolean }>;
  ReactButton: MatchPart<{ feed: MatchFeed; quiet?: boolean }>;
  /** It goes after a name, inside a `.speaker`. */
  ReactionBubble: MatchPart<{ seat: number }>;
  TimeLeft: MatchPart;
  MoveClocks: MatchPart<{ sent: boolean }>;
  /** "Next game", if another match waits. Otherwise its children, or the link to My matches. */
  NextGame: MatchPart<{ primary?: boolean; children?: ComponentChildren }>;
  RematchButton: MatchPart<{ offered?: boolean }>;
  SeatRating: MatchPart<{ seat: number }>;
  RatedLine: MatchPart;
  /** Of a finished match: the present score against the opponent, and the way to their page. */
  RivalLink: MatchPart;
  OfferLine: ComponentType<{ offer: RematchOffer; brief?: boolean }>;
}

export interface RematchOffer {
  sentence: string;
  /** The match on offer, if it has a clock and so lapses within a minute. */
  lapsing?: Match;
}

export interface TableProps {
  match: Match;
  /** The move that the server has yet to answer. */
  pending: MatchMove | null;
  feed: MatchFeed;
  parts: RoomParts;
  offer?: RematchOffer;
  /** Whether the player has asked to see first dice that the server dealt unasked. */
  rolled: boolean;
  onRoll: () => void;
  /** Leaves the table for the lobby or the result. */
  onLeave: () => void;
  /** One more button, beside the table's own. */
  extra?: ComponentChildren;
  /** Under the result, in place of every button that leads to another page. */
  wayOn?: ComponentChildren;
}

export type HistoryKind = keyof typeof history.kinds;

/** One line of History. */
export interface HistoryEntry {
  key: string;
  at: number;
  kind: HistoryKind;
  /** A row that unfolds is told whether it is open, since Back must find it as it was. */
  row(fold: { open: boolean; onToggle: (open: boolean) => void }): ComponentChildren;
}

/** How a game shows in History. */
export interface GameHistory {
  /** What stands for the game in the page's address, if not its name. */
  fragment?: string;
  kinds: readonly HistoryKind[];
  /** It gives the same list until a save changes. */
  useEntries(): readonly HistoryEntry[];
  /** Does any work that the rows on the screen wait for, and gives a notice if that fails. */
  useListed?(listed: readonly HistoryEntry[]): ComponentChildren;
}
