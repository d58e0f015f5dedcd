import "./RoundPage.css";
import type { ComponentChildren } from "preact";
import partyWords from "../../../text/en/party";
import words from "../../../text/en/party-round";
import { Button } from "../../../ui/Button";
import type { PartyProps } from "../feed";
import { HostTools } from "../host/HostTools";
import { JoinButton } from "../lobby/JoinButton";
import { RulesButton } from "../lobby/Rules";
import { PartyPage } from "../PartyPage";
import { barrierOf, isSeated, mySeat, type Party } from "../party";

export interface RoundProps extends PartyProps {
  /** Ends the last look at a round that is over. */
  onLeave: () => void;
}

export interface Outcome {
  title: string;
  text?: string;
  picture?: ComponentChildren;
}

interface Props extends RoundProps {
  /** How the viewer's own turn or game went, if they had one. */
  outcome?: Outcome;
  /** What the round is waiting for. */
  progress: string;
  clock?: ComponentChildren;
  /** The others' play. */
  children: ComponentChildren;
}

/** A round, for someone who has nothing to play in it: why that is, and how the others are doing. */
export function RoundPage({ party, feed, onLeave, outcome, progress, clock, children }: Props) {
  const { title, text, picture } = outcome ?? whyNotPlaying(party);
  const late = (mySeat(party)?.since ?? 0) > party.round;
  const head = (
    <>
      {picture}
      {text && <p class="muted">{text}</p>}
      <WayIn party={party} feed={feed} />
      {late && <RulesButton game={party.game} />}
      <div class="round-bar">
        {party.status === "playing" ? (
          <p>{partyWords.standing.playing(party.round, party.rounds)}</p>
        ) : (
          <Button onClick={onLeave}>{words.standings}</Button>
        )}
        {clock}
        <HostTools party={party} feed={feed} />
      </div>
    </>
  );
  return (
    <PartyPage party={party} title={title} head={head}>
      <section class="panel stack round-play">
        <h2>{progress}</h2>
        {children}
      </section>
    </PartyPage>
  );
}

/** For someone who is not in the party, while there is still something to play. */
function WayIn({ party, feed }: PartyProps) {
  const me = mySeat(party);
  const roundsToCome = party.round < party.rounds;
  const unfinished = (me?.turn || me?.match) && me.scores[party.round - 1] === null;
  if (isSeated(party) || barrierOf(party) || !(roundsToCome || unfinished)) return null;
  const button = (
    <JoinButton party={party} feed={feed} kind={me ? "primary" : "quiet"}>
      {me ? partyWords.between.back : partyWords.playToo}
    </JoinButton>
  );
  if (!me || !roundsToCome) return button;
  return (
    <div class="party-note">
      <p>{partyWords.between.left}</p>
      {button}
    </div>
  );
}

function whyNotPlaying(party: Party): Outcome {
  const me = mySeat(party);
  const { why } = words;
  if (!me) return party.host ? why.host : why.onlooker;
  if (me.removed) return why.removed;
  if (me.left) return { title: why.left };
  const hasBye = party.game === "knucklebones" && typeof me.scores[party.round - 1] === "number";
  if (hasBye) return why.bye;
  if (party.round === party.rounds) return why.tooLate;
  const awarded = party.game === "four-throws" && me.since > party.round;
  return { title: why.next, text: awarded ? partyWords.between.awarded : undefined };
}
