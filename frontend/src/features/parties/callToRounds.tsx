import { onPlayerChange } from "../../account/player";
import { CallToPlay } from "../../shell/CallToPlay";
import { matchAlert } from "../../shell/Frame";
import { translate } from "../../text/catalogue";
import matchWords from "../../text/en/match";
import words from "../../text/en/party";
import { play } from "../../ui/sound";
import { awaitedParty, setAwaited } from "./awaited";
import { followParty } from "./feed";
import { isAtPlay, isOver, isSeated, partyPath } from "./party";

const followed = new Set<string>();

/** Follows the player's party from another page, such as the rules, and calls them to each round. */
export async function callToRounds(): Promise<void> {
  const id = awaitedParty();
  if (!id || followed.has(id)) return;
  followed.add(id);
  await translate();
  const feed = followParty(id);
  const stopHearing = onPlayerChange(feed.changePlayer);
  let banner: ReturnType<typeof CallToPlay> | undefined;

  /** A match's own banner says more, and keeps its place. */
  function offerBanner(): void {
    if (banner && !matchAlert.read()) matchAlert.update(() => banner);
  }
  matchAlert.subscribe(offerBanner);

  feed.state.subscribe(() => {
    const { party, failure } = feed.state.read();
    const before = banner;
    banner =
      party && isAtPlay(party) ? (
        <CallToPlay
          text={words.yourRound(party.round)}
          go={matchWords.party.go}
          href={partyPath(id)}
        />
      ) : undefined;
    matchAlert.update((shown) => (shown === before ? banner : shown));
    if (banner && !before) play("hurry");
    if (party ? isOver(party) || !isSeated(party) : failure?.code === "not_found") {
      feed.stop();
      stopHearing();
      setAwaited(id, false);
      followed.delete(id);
    }
  });
}
