import { useEffect, useState } from "preact/hooks";
import { usePlayer } from "../../../account/player";
import { SignedOutNotice } from "../../../account/SignedOutNotice";
import { cameFromSite } from "../../../lib/links";
import type { Problem } from "../../../net/problems";
import matchWords from "../../../text/en/match";
import words from "../../../text/en/party";
import { Button } from "../../../ui/Button";
import { icons } from "../../../ui/Icon";
import { State } from "../../../ui/State";
import { Aside, SeatForm } from "../../online";
import type { PartyProps } from "../feed";
import { PartyPage } from "../PartyPage";
import {
  type Barrier,
  barrierOf,
  hostName,
  isOver,
  JOIN_HASH,
  mySeat,
  type Party,
  present,
  WATCH_HASH,
} from "../party";
import { Faces } from "./Crowd";
import { RenameForm } from "./RenameForm";

/** What a guest sees on scanning the code. Looking takes no seat. */
export function Invitation({ party, feed }: PartyProps) {
  const { invitation } = words;
  const player = usePlayer();
  const [taken, setTaken] = useState(false);
  const barrier = barrierOf(party);

  async function join(): Promise<Problem | undefined> {
    const problem = await feed.join();
    const isTaken = problem?.code === "nickname_taken";
    if (isTaken) setTaken(true);
    // These refusals change the screen, which then says why.
    const shut = problem?.party && (barrierOf(problem.party) || isOver(problem.party));
    return isTaken || shut ? undefined : problem;
  }

  // A link from another site must not give away who opened it.
  const [wished] = useState(() => location.hash === JOIN_HASH && cameFromSite());
  const known = player !== undefined;
  useEffect(() => {
    if (wished && player?.nickname && !barrier) void join();
  }, [known]);

  if (barrier) return <Barred barrier={barrier} onRetry={feed.refresh} />;
  const head = (
    <>
      <p class="party-rule">{words.rules[party.game]}</p>
      <Faces players={present(party)} />
    </>
  );
  return (
    <PartyPage party={party} title={titleOf(party)} head={head}>
      <div class="panel stack">
        {party.round > 0 && <p>{invitation.late(party.round + 1)}</p>}
        {taken && player ? (
          <RenameForm action={invitation.join} taken feed={feed} />
        ) : (
          <SeatForm action={invitation.join} hint={invitation.hint} sit={join} />
        )}
        <Button kind="quiet" href={WATCH_HASH}>
          {invitation.watch}
        </Button>
        {!player && <Aside text={invitation.signInFirst} />}
      </div>
    </PartyPage>
  );
}

function titleOf(party: Party): string {
  if (mySeat(party)) return words.invitation.left;
  const host = hostName(party);
  return host ? words.invitation.from(host) : words.title;
}

/** For someone with no seat to take. */
function Barred({ barrier, onRetry }: { barrier: Barrier; onRetry: () => void }) {
  const mayOpen = barrier === "locked" || barrier === "full";
  return (
    <div class="page party-barred">
      <SignedOutNotice offerSignIn />
      <State heading="h1" icon={icons.lock} {...words.closed[barrier]}>
        <Button kind="primary" href={WATCH_HASH}>
          {matchWords.closed.watch}
        </Button>
        {mayOpen && <Button onClick={onRetry}>{words.closed.lookAgain}</Button>}
      </State>
    </div>
  );
}
