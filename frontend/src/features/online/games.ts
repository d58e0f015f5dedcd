import type { ComponentType } from "preact";
import { fourThrows } from "../../games/four-throws/online";
import { knucklebones } from "../../games/knucklebones/online";
import type { Dealer } from "../../lib/dice";
import type { MatchFeed, MatchMove } from "../../net/match/feed";
import type { Match } from "../../net/types";

export interface TableProps {
  match: Match;
  pending: MatchMove | null;
  feed: MatchFeed;
  /** Leaves the table for the lobby or the result. */
  onLeave: () => void;
}

/** All that matches need of a game. */
export interface MatchGame {
  rulesPath: string;
  /** Whether onlookers have anything to see before the end. */
  watchable: boolean;
  /** Whether every die that the match shows comes from this stream. */
  fitsStream(match: Match, stream: () => Dealer): boolean;
  /** By seat, the figures that decide the match. */
  tally(match: Match): (number | null)[];
  Table: ComponentType<TableProps>;
  /** The finished match in detail. */
  Details: ComponentType<{ match: Match }>;
}

export const GAMES: Record<Match["game"], MatchGame> = { "four-throws": fourThrows, knucklebones };
