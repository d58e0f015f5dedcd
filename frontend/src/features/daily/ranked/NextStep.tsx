import { namedAccount, refreshPlayer } from "../../../account/player";
import { SignInSteps } from "../../../account/SignInSteps";
import { latestRoll, type Roll, servedTurn, throwsLeft } from "../../../games/four-throws/rules";
import game from "../../../games/four-throws/text/en/game";
import { ReviewButton } from "../../../games/four-throws/view/ReviewButton";
import type { Day } from "../../../lib/days";
import { useStore } from "../../../lib/store";
import { serverNow } from "../../../net/clock";
import { explain } from "../../../net/problems";
import type { Attempt, Player } from "../../../net/types";
import words from "../../../text/en/compete";
import signIn from "../../../text/en/sign-in";
import { Button } from "../../../ui/Button";
import { DiceRow } from "../../../ui/Die";
import { notify } from "../../../ui/notices";
import { StepFelt } from "../../../ui/StepFelt";
import { useBusy } from "../../../ui/useBusy";
import { useOwnRank } from "../boards/useBoard";
import { NextDaily } from "../ending/Streak";
import { ShareScore } from "../ending/share";
import { TurnSummary } from "../ending/TurnSummary";
import { useRankedYesterday } from "../yesterday/useRankedYesterday";
import { type AttemptState, interrupted } from "./attempt";

const SHOWPIECE: Roll = [3, 4, 5, 6];

interface Props extends AttemptState {
  player: Player | null;
  today: Day;
}

/** The player's next step, on the felt: sign in, choose a name, play, or enjoy the result. */
export function NextStep(props: Props) {
  const yesterday = useRankedYesterday(props.today);
  return (
    <>
      <StepFelt>
        <Step {...props} />
        {yesterday.lead}
      </StepFelt>
      {yesterday.dialog}
    </>
  );
}

function Step({ player, attempt, spentDay, today }: Props) {
  const midTurn = useStore(interrupted);
  const spent = spentDay === today;
  if (!namedAccount(player)) {
    return (
      <>
        <Showpiece />
        {spent && player?.guest === false && <p class="account-note">{words.table.used.text}</p>}
        <SignInSteps
          player={player}
          heading={signIn.heading}
          reason={player ? words.reasons.guest : words.reasons.visitor}
          lapsed={midTurn ? words.lapsed : undefined}
          nickname={words.nickname}
        />
      </>
    );
  }
  if (spent) {
    return (
      <>
        <Showpiece />
        <h2>{words.table.used.title}</h2>
        <p class="muted">{words.table.used.text}</p>
        <Button kind="primary" href="/">
          {words.playCasual}
        </Button>
      </>
    );
  }
  if (attempt?.finished) return <AttemptResult attempt={attempt} today={today} />;

  const turn = attempt && servedTurn(attempt);
  return (
    <>
      {turn ? <DiceRow faces={latestRoll(turn)} /> : <Showpiece />}
      <h2>{turn ? words.resume.heading : words.ready.heading}</h2>
      <p class="muted">{turn ? game.throwsLeft(throwsLeft(turn)) : words.table.oneGo}</p>
      <Button kind="primary" href="#table">
        {turn ? words.resume.action : words.ready.action}
      </Button>
    </>
  );
}

function Showpiece() {
  return (
    <div class="entry-showpiece" aria-hidden="true">
      <DiceRow faces={SHOWPIECE} />
    </div>
  );
}

function AttemptResult({ attempt, today }: { attempt: Attempt; today: Day }) {
  const { day, score } = attempt;
  const turn = servedTurn(attempt);
  const roll = latestRoll(turn);
  const own = useOwnRank("daily", day).data;
  return (
    <>
      <DiceRow faces={roll} />
      <h2>{words.scored(score)}</h2>
      <p class="entry-placing">{own ? words.placing(own.rank, own.players) : "\u00a0"}</p>
      <TurnSummary turn={turn} />
      <div class="actions">
        {day < today && <NewDay />}
        <ShareScore
          kind={day < today ? "plain" : "primary"}
          daily={words.heading}
          day={day}
          turn={turn}
          path="/compete"
        />
        <ReviewButton turn={turn} />
      </div>
      {day === today && (
        <p class="muted">
          <NextDaily day={day} clock={serverNow} />
        </p>
      )}
    </>
  );
}

/** Leaves yesterday's attempt for today's, which may already have begun on another device. */
export function NewDay() {
  const [, run] = useBusy();

  async function open(): Promise<void> {
    const { problem } = await refreshPlayer();
    if (problem) notify(explain(problem));
    else location.hash = "#table";
  }

  return (
    <Button kind="primary" onClick={() => run(open)}>
      {game.newDay}
    </Button>
  );
}
