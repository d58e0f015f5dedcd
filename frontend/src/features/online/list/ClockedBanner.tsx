import { onPlayerChange } from "../../../account/player";
import { hasAccount } from "../../../lib/saves/owner";
import { followMatch, type MatchFeed } from "../../../net/match/feed";
import { isMyTurn } from "../../../net/match/match";
import { mentionOf, opposingSeat } from "../../../net/match/standing";
import { type Poller, startPolling } from "../../../net/polling";
import type { Match } from "../../../net/types";
import { CallToPlay } from "../../../shell/CallToPlay";
import { matchAlert } from "../../../shell/Frame";
import { translate } from "../../../text/catalogue";
import words from "../../../text/en/match";
import { play } from "../../../ui/sound";
import { clockedMatches, readEntry, setWatched, UNLISTED, watchIfClocked } from "../clockedMatches";
import { isOnThisPage, tablePath } from "../requests";
import { fetchAwaiting, keepSocketSignedIn } from "./myMatches";

const feeds = new Map<string, MatchFeed>();
const RELIST_MS = 2000;
let listing: Poller | undefined;
let following = false;

/** Follows the player's clocked matches but the one on this page, and calls them to any in play. */
export async function followClockedMatches(): Promise<void> {
  if (following) return;
  following = true;
  await translate();
  keepSocketSignedIn();
  onPlayerChange((now, before) => {
    for (const feed of feeds.values()) feed.changePlayer(now, before);
  });
  for (const event of ["storage", "pageshow", "clockedchange"]) addEventListener(event, rearrange);
  rearrange();
}

function rearrange(): void {
  const listed = clockedMatches();
  if (listed.includes(UNLISTED)) listing ??= startPolling({ ask: list, pace: () => RELIST_MS });
  else {
    listing?.stop();
    listing = undefined;
  }
  const wanted = listed.filter((entry) => entry !== UNLISTED && !isOnThisPage(readEntry(entry)));
  for (const [entry, feed] of feeds) {
    if (wanted.includes(entry)) continue;
    feed.stop();
    feeds.delete(entry);
  }
  for (const entry of wanted) if (!feeds.has(entry)) feeds.set(entry, follow(entry));
  show();
}

/** Reading the open matches watches those that have a clock. */
async function list(): Promise<boolean> {
  const { problem } = await fetchAwaiting();
  if (!problem || !hasAccount()) setWatched(UNLISTED, false);
  return !problem;
}

function follow(entry: string): MatchFeed {
  const feed = followMatch(readEntry(entry).id, () => {});
  let before: Match | null = null;
  feed.state.subscribe(() => {
    if (feeds.get(entry) !== feed) return;
    const { match, failure } = feed.state.read();
    if (before?.status === "waiting" && match?.status === "playing") play("hurry");
    before = match;
    if (match) watchIfClocked(match);
    else if (failure?.code === "not_found") setWatched(entry, false);
    show();
  });
  return feed;
}

function show(): void {
  const inPlay = [...feeds.values()]
    .flatMap((feed) => feed.state.read().match ?? [])
    .filter(({ status }) => status === "playing");
  const match = inPlay.find(isMyTurn) ?? inPlay[0];
  matchAlert.update(() => match && <ClockedBanner match={match} />);
}

function ClockedBanner({ match }: { match: Match }) {
  const { myTurn, theirTurn, go } = words.alert;
  const text = (isMyTurn(match) ? myTurn : theirTurn)(mentionOf(match, opposingSeat(match)));
  return <CallToPlay text={text} go={go} href={tablePath(match)} />;
}
