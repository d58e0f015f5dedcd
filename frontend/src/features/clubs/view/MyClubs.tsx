import { useState } from "preact/hooks";
import { AwaitingPlayer } from "../../../account/AwaitingPlayer";
import { namedAccount, usePlayer } from "../../../account/player";
import { SignInSteps } from "../../../account/SignInSteps";
import { ProblemState } from "../../../net/ProblemState";
import type { Problem } from "../../../net/problems";
import type { Player } from "../../../net/types";
import words from "../../../text/en/clubs";
import common from "../../../text/en/common";
import { Article, Points, Section } from "../../../ui/Article";
import { useFocusRescue } from "../../../ui/focus";
import { Loading } from "../../../ui/State";
import { StepFelt } from "../../../ui/StepFelt";
import { refreshClubs, useMyClubs, useStartClub } from "../actions";
import { clubPath, type ListedClub } from "../club";
import { MOST_CLUBS } from "../limits";
import { useWaitingInvitation } from "../membership";
import { InvitedRow } from "./ClubLinks";
import { ClubRow } from "./ClubRows";
import { NameForm } from "./NameForm";
import "./ClubLinks.css";
import "./MyClubs.css";

export function MyClubs() {
  const player = usePlayer();
  const account = namedAccount(player);
  useFocusRescue(account?.id ?? "");
  return (
    <div class="my-clubs">
      <Article eyebrow={common.nav.compete} title={words.heading} lead={words.lead}>
        <div class="my-clubs-panels">
          <div class="stack">
            {player === undefined ? (
              <AwaitingPlayer failed={words.failed} />
            ) : (
              <Own key={account?.id} player={player} />
            )}
          </div>
          <Section title={words.how.title}>
            <Points items={words.how.points} />
          </Section>
        </div>
      </Article>
    </div>
  );
}

function Own({ player }: { player: Player | null }) {
  const { clubs, viewer, problem } = useMyClubs();
  const invited = useWaitingInvitation();
  if (problem)
    return <ProblemState title={words.failed} problem={problem} onRetry={refreshClubs} />;
  if (viewer && !clubs) return <Loading />;
  const count = clubs?.length ?? 0;
  return (
    <>
      {(count > 0 || invited) && (
        <nav class="club-links panel" aria-label={words.mine}>
          {count > 0 && <h2 class="eyebrow">{words.mine}</h2>}
          <ul class="link-rows">
            {invited && <InvitedRow {...invited} />}
            {viewer && clubs?.map((club) => <ClubRow key={club.id} club={club} viewer={viewer} />)}
          </ul>
        </nav>
      )}
      <StepFelt>
        {clubs ? (
          <Start clubs={clubs} />
        ) : (
          <SignInSteps player={player} nickname={words.nickname} {...words.door} />
        )}
      </StepFelt>
    </>
  );
}

function Start({ clubs }: { clubs: readonly ListedClub[] }) {
  const startClub = useStartClub();
  // A used form is replaced, so that neither a second press nor Back starts the same club again.
  const [started, setStarted] = useState<string>();

  async function start(name: string): Promise<Problem | undefined> {
    const { data, problem } = await startClub(name);
    if (problem) return problem;
    setStarted(data.id);
    location.assign(clubPath(data.id));
  }

  const full = clubs.length >= MOST_CLUBS;
  return (
    <>
      <h2>{clubs.length ? words.start.another : words.start.first}</h2>
      <p class="muted">{full ? words.start.full(MOST_CLUBS) : words.start.text}</p>
      {!full && <NameForm key={started} action={words.start.action} onSubmit={start} />}
    </>
  );
}
