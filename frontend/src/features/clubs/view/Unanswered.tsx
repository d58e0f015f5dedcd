import { playerProblem, refreshPlayer } from "../../../account/player";
import { useStore } from "../../../lib/store";
import { ProblemState } from "../../../net/ProblemState";
import words from "../../../text/en/clubs";
import { Loading } from "../../../ui/State";

/** Stands in until the server has said who is here. */
export function Unanswered({ heading }: { heading?: "h1" | "h2" }) {
  const problem = useStore(playerProblem);
  if (!problem) return <Loading />;
  return (
    <ProblemState
      heading={heading}
      title={words.failed}
      problem={problem}
      onRetry={refreshPlayer}
    />
  );
}
