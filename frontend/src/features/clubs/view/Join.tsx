import { useEffect, useRef, useState } from "preact/hooks";
import type { NamedAccount } from "../../../account/player";
import { serverNow } from "../../../net/clock";
import { explain, type Problem } from "../../../net/problems";
import words from "../../../text/en/club-invitation";
import { Avatar } from "../../../ui/Avatar";
import { Button } from "../../../ui/Button";
import { useToday } from "../../../ui/clock";
import { throwConfetti } from "../../../ui/confetti";
import { Loading } from "../../../ui/State";
import { useBusy } from "../../../ui/useBusy";
import { joinClub, useJoinedBy } from "../actions";
import { type Club, clubPath } from "../club";
import { forgetInvitation } from "../membership";
import { useRankedGoUsed } from "../useWeek";
import { inSentence } from "../wording";
import { invitationFault } from "./Refused";

interface Props {
  invitation: string;
  name: string;
  full: boolean;
  account: NamedAccount;
  /** The player has asked to join already, along with their nickname. */
  eager: boolean;
  onJoined: (club: Club) => void;
  onRefused: (problem: Problem) => void;
}

/** The last step of an invitation, and the way on from it. */
export function Join({ invitation, name, full, account, eager, onJoined, onRefused }: Props) {
  const own = useJoinedBy(invitation, name, account.id);
  const [joined, setJoined] = useState<Club>();
  const [problem, setProblem] = useState<Problem>();
  const [busy, run] = useBusy();
  const club = joined ?? own;

  async function join(): Promise<void> {
    const { data, problem } = await joinClub(invitation);
    setProblem(problem);
    if (invitationFault(problem) && problem) onRefused(problem);
    if (!data) return;
    setJoined(data);
    throwConfetti();
  }

  useEffect(() => {
    if (eager) void run(join);
  }, [eager]);
  useEffect(() => {
    if (club === null && full) onRefused({ code: "full" });
    if (!club) return;
    forgetInvitation(invitation);
    onJoined(club);
  }, [club, full]);

  if (club) return <Welcome club={club} player={account.id} fresh={joined !== undefined} />;
  if (club === undefined) return <Loading />;
  return (
    <>
      <p class="muted">
        <Avatar {...account} /> {words.joinAs(inSentence(account.nickname))}
      </p>
      {problem && (
        <p class="account-note" role="alert">
          {explain(problem)}
        </p>
      )}
      <Button kind="primary" disabled={busy} onClick={() => run(join)}>
        {busy ? words.joining : words.door.action}
      </Button>
    </>
  );
}

function Welcome({ club, player, fresh }: { club: Club; player: string; fresh: boolean }) {
  const played = useRankedGoUsed(player, useToday(serverNow));
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (fresh) heading.current?.focus();
  }, [fresh]);
  return (
    <>
      <h2 ref={heading} tabIndex={-1}>
        {fresh ? words.welcome.joined : words.welcome.already}
      </h2>
      <p class="muted">{played ? words.welcome.played : words.welcome.toPlay}</p>
      {!played && (
        <Button kind="primary" href="/compete">
          {words.welcome.play}
        </Button>
      )}
      <Button kind={played ? "primary" : "plain"} href={clubPath(club.id)}>
        {words.welcome.see}
      </Button>
    </>
  );
}
