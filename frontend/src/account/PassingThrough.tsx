import { useLayoutEffect } from "preact/hooks";
import type { Player } from "../net/types";
import words from "../text/en/compete";
import { Button } from "../ui/Button";
import { icons } from "../ui/Icon";
import { Loading } from "../ui/State";
import { StepFelt } from "../ui/StepFelt";
import { namedAccount } from "./player";
import { SignInSteps } from "./SignInSteps";

/** Signs in someone who came from another page, and sends them back to it. */
export function PassingThrough({ player, next }: { player: Player | null; next: string }) {
  const done = namedAccount(player) !== null;
  useLayoutEffect(() => {
    if (done) location.replace(next);
  }, [done, next]);
  if (done) return <Loading />;
  return (
    <div class="page passing">
      <h1 class="unseen">{words.signIn}</h1>
      <StepFelt>
        <SignInSteps
          player={player}
          heading={words.signIn}
          reason={words.reasons.guest}
          nickname={words.nickname}
        />
      </StepFelt>
      <Button kind="quiet" icon={icons.previous} href={next}>
        {words.goBack}
      </Button>
    </div>
  );
}
