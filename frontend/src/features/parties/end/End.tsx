import "../PartyPage.css";
import "./End.css";
import { useEffect } from "preact/hooks";
import { ProblemState } from "../../../net/ProblemState";
import words from "../../../text/en/party-end";
import { Section } from "../../../ui/Article";
import { throwConfetti } from "../../../ui/confetti";
import { announce } from "../../../ui/notices";
import { Loading } from "../../../ui/State";
import { play } from "../../../ui/sound";
import { useListener } from "../../../ui/useListener";
import { matchNotes, noteMatch } from "../../online";
import type { PartyProps } from "../feed";
import { HostTools } from "../host/HostTools";
import { mySeat, type Party } from "../party";
import { Standings } from "../standings/Standings";
import { describeParty } from "../wording";
import { AwardList } from "./AwardList";
import { DiceCheck } from "./DiceCheck";
import { PlayAgain } from "./PlayAgain";
import { Podium } from "./Podium";
import { usePlayed } from "./played";
import { Reviews } from "./Reviews";
import { describeMyPlace, describeWinner } from "./result";
import { ShareParty } from "./ShareParty";
import { hasEqualTotals } from "./steps";
import { TieBreak } from "./TieBreak";

/** The confetti waits for the winner to land on the podium. */
const CROWNING_MS = 900;
/** Longer standings would bury a player's own reviews, and so come after them. */
const SHORT_STANDINGS = 10;

/** A finished party: who won and the way to another, then the standings and the lessons. */
export function End({ party, feed }: PartyProps) {
  const me = mySeat(party);
  const { data: played, problem, retry } = usePlayed(party);
  const reviews = me && played && <Reviews party={party} me={me} played={played} />;
  const crowded = party.players.length > SHORT_STANDINGS;
  const title = me?.rank === 1 ? words.youWon : describeWinner(party);
  const myPlace = describeMyPlace(party);
  useCelebration(party, [title, myPlace].filter(Boolean).join(". "));
  return (
    <div class="page party-column party-end">
      <div class="wood">
        <div class="felt party-result">
          <header>
            <p class="eyebrow">{describeParty(party)}</p>
            <h1>{title}</h1>
            {myPlace && <p>{myPlace}</p>}
          </header>
          <Podium party={party} />
          <AwardList party={party} />
          <PlayAgain party={party}>
            <ShareParty party={party} />
            <HostTools party={party} feed={feed} />
          </PlayAgain>
        </div>
      </div>
      <div class="stack">
        <TieBreak party={party} />
        {crowded && reviews}
        <Section title={words.standings}>
          <Standings party={party} />
          {party.game === "knucklebones" && hasEqualTotals(party) && (
            <p class="muted">{words.tie.below}</p>
          )}
        </Section>
        {!crowded && reviews}
        {played && <DiceCheck party={party} played={played} />}
        {problem && <ProblemState title={words.reviews.failed} problem={problem} onRetry={retry} />}
        {!played && !problem && <Loading />}
      </div>
    </div>
  );
}

/** Once in this browser, and not while the phone is locked. */
function useCelebration(party: Party, result: string): void {
  const { id, you, winner } = party;
  function celebrate(): void {
    if (you === null || document.hidden || matchNotes.read()[id]?.resultSeen) return;
    noteMatch(party, { resultSeen: true });
    announce(result);
    play(you === winner ? "win" : "score");
    if (you === winner) throwConfetti(CROWNING_MS);
  }
  useEffect(celebrate, [id, you]);
  useListener("visibilitychange", celebrate);
}
