import { useEffect, useRef, useState } from "preact/hooks";
import { AwaitingPlayer } from "../../../account/AwaitingPlayer";
import { namedAccount, usePlayer } from "../../../account/player";
import { SignInSteps } from "../../../account/SignInSteps";
import { ProblemState } from "../../../net/ProblemState";
import type { Problem } from "../../../net/problems";
import { useGet } from "../../../net/useGet";
import words from "../../../text/en/club-invitation";
import clubs from "../../../text/en/clubs";
import { Points, Section } from "../../../ui/Article";
import { useFocusRescue } from "../../../ui/focus";
import { Loading } from "../../../ui/State";
import { StepFelt } from "../../../ui/StepFelt";
import { MOST_MEMBERS } from "../limits";
import { forgetInvitation, rememberInvitation } from "../membership";
import { Crest } from "./Crest";
import { Join } from "./Join";
import { InvitationRefused, invitationFault } from "./Refused";
import "./InvitationPage.css";

/** Names the club, and leads through the code and the nickname into it. Looking joins nobody. */
export function InvitationPage({ invitation }: { invitation: string }) {
  const { data, problem, retry } = useGet("GET /invitations/{invitation}", {
    path: { invitation },
  });
  // Signing in drops the answer and asks again, and the form must not blink meanwhile.
  const known = useRef(data);
  known.current = data ?? known.current;
  const club = known.current;

  const player = usePlayer();
  const account = namedAccount(player);
  /** The account whose nickname was saved by a button that said "Join". */
  const [eager, setEager] = useState<string>();
  const [joinProblem, setJoinProblem] = useState<Problem>();
  const [joinedCount, setJoinedCount] = useState<number>();
  useEffect(() => setJoinProblem(undefined), [player?.id]);

  const newcomer = player !== undefined && !account;
  const full = club !== undefined && club.members >= MOST_MEMBERS;
  const refusal =
    invitationFault(joinProblem ?? problem) ?? (newcomer && full ? "full" : undefined);
  useFocusRescue(refusal ?? account?.id ?? "");
  useEffect(() => {
    if (refusal) forgetInvitation(invitation);
    else if (newcomer && club) rememberInvitation(invitation, club.name);
  }, [refusal, newcomer, club?.name]);

  if (refusal) return <InvitationRefused refusal={refusal} name={club?.name} />;
  if (!club && problem) {
    return <ProblemState heading="h1" title={words.failed} problem={problem} onRetry={retry} />;
  }
  if (!club) return <Loading />;
  if (player === undefined) return <AwaitingPlayer failed={clubs.failed} heading="h1" />;
  return (
    <div class="page invitation-page">
      <StepFelt>
        <header>
          <Crest name={club.name} />
          <p class="eyebrow">{words.eyebrow}</p>
          <h1 dir="auto" translate={false}>
            {club.name}
          </h1>
          <p class="muted">{clubs.members(joinedCount ?? club.members)}</p>
        </header>
        {account ? (
          <Join
            key={account.id}
            invitation={invitation}
            name={club.name}
            full={full}
            account={account}
            eager={eager === account.id}
            onJoined={({ members }) => setJoinedCount(members.length)}
            onRefused={setJoinProblem}
          />
        ) : (
          <SignInSteps
            player={player}
            nickname={clubs.nickname}
            {...words.door}
            onNamed={() => setEager(player?.id)}
          />
        )}
      </StepFelt>
      <Section title={clubs.how.title}>
        <Points items={words.points} />
      </Section>
    </div>
  );
}
