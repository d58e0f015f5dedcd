import type { ComponentChildren } from "preact";
import { useStore } from "../lib/store";
import { ProblemState } from "../net/ProblemState";
import { Loading } from "../ui/State";
import { playerProblem, refreshPlayer } from "./player";

interface Props {
  /** The heading if the server does not answer. */
  failed: string;
  heading?: "h1";
  /** The page's heading meanwhile, for screen readers. */
  title?: string;
  /** More buttons beside Retry. */
  children?: ComponentChildren;
}

/** Stands in until the server has said who is here. */
export function AwaitingPlayer({ failed, title, ...state }: Props) {
  const problem = useStore(playerProblem);
  if (problem)
    return <ProblemState {...state} title={failed} problem={problem} onRetry={refreshPlayer} />;
  return (
    <>
      {title && <h1 class="unseen">{title}</h1>}
      <Loading />
    </>
  );
}
