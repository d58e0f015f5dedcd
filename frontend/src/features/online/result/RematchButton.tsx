import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { RematchOffer } from "../../../games/contract";
import { followMatch } from "../../../net/match/feed";
import { allowsRematch, isAgainstComputer, isOfferByName } from "../../../net/match/match";
import { opponentOf } from "../../../net/match/standing";
import { RequestButton } from "../../../net/RequestButton";
import type { Match } from "../../../net/types";
import words from "../../../text/en/match";
import { Button } from "../../../ui/Button";
import { announce } from "../../../ui/notices";
import { updateWaiting } from "../list/waitingForMe";
import { OfferAgain } from "../offers/OfferAgain";
import { openRematch } from "../offers/rematch";
import { ANYONE_PATH, COMPUTER_PATH, createMatch, openMatch, partyPath } from "../requests";
import { TimeLeft } from "../room/clocks";
import "./RematchButton.css";

interface Props {
  match: Match;
  offered?: boolean;
  /** What stays on the line of a rated match's Rematch. */
  beside?: ComponentChildren;
}

/**
 * Both players land in the same new match, whoever presses first. Anyone else starts their own.
 * After a match from the queue, the way back into it comes first, and an offer moves no button.
 */
export function RematchButton({ match, offered, beside }: Props) {
  const rematch = () => openRematch(match);
  if (match.party) {
    return (
      <Button kind="primary" href={partyPath(match.party)}>
        {words.party.go}
      </Button>
    );
  }
  if (match.you === null) {
    return (
      <Button kind="primary" href="/friends">
        {words.newMatch}
      </Button>
    );
  }
  if (isAgainstComputer(match)) {
    return (
      <Button kind="primary" href={COMPUTER_PATH}>
        {words.result.playAgain}
      </Button>
    );
  }
  if (match.rated) {
    const accepting = offered && allowsRematch(match);
    const again = (accepting || (allowsRematch(match) && match.status === "finished")) && (
      <RequestButton kind={accepting ? "primary" : "plain"} request={rematch}>
        {words.result.rematch}
      </RequestButton>
    );
    return (
      <>
        <Button kind={accepting ? "plain" : "primary"} href={ANYONE_PATH}>
          {words.result.nextOpponent}
        </Button>
        {again && beside ? (
          <div class="actions">
            {again}
            {beside}
          </div>
        ) : (
          again
        )}
      </>
    );
  }
  if (isOfferByName(match) && match.seats.length === 1 && !match.same_player)
    return <OfferAgain offer={match} />;
  if (!allowsRematch(match)) {
    return (
      <RequestButton kind="primary" request={() => openMatch(createMatch(match))}>
        {words.newMatch}
      </RequestButton>
    );
  }
  return (
    <RequestButton kind="primary" request={rematch}>
      {offered ? words.result.toRematch : words.result.rematch}
    </RequestButton>
  );
}

/** The opponent's offer, with the time left to take it. `brief` leaves out their name. */
export function OfferLine({ offer, brief }: { offer: RematchOffer; brief?: boolean }) {
  return (
    <p class="rematch-offer">
      <span>{brief ? words.lobby.rematchTitle : offer.sentence}</span>{" "}
      {offer.lapsing && <TimeLeft match={offer.lapsing} brief />}
    </p>
  );
}

/**
 * Says so while the opponent waits in a rematch, and keeps the badge in step. `rematch` alone may
 * be lapsed, or one's own.
 */
export function useRematchOffer(match: Match): RematchOffer | undefined {
  const id = match.you === null ? null : match.rematch;
  const [offered, setOffered] = useState<Match | null>(null);
  const sentence = words.invitation.rematch(opponentOf(match));

  useEffect(() => {
    if (!id) return;
    const feed = followMatch(id, () => {});
    let shown = false;
    feed.state.subscribe(() => {
      const offer = feed.state.read().match;
      if (offer?.invited === false) feed.stop();
      if (!offer || offer.invited === shown) return;
      shown = offer.invited;
      setOffered(shown ? offer : null);
      if (shown) announce(sentence);
      updateWaiting(offer);
    });
    return () => {
      feed.stop();
      setOffered(null);
    };
  }, [id]);

  if (!offered) return undefined;
  return { sentence, lapsing: offered.move_seconds ? offered : undefined };
}
