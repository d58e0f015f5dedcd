import type { ApiResult } from "./api";
import { isTransient, type Problem } from "./problems";

const AGAIN_MS = 1000;
/** A browser has six connections to a site, so tries that hang must soon give theirs back. */
const BESIDE_LIMIT_MS = 3000;

export function isUnanswered(problem: Problem): boolean {
  return isTransient(problem) || problem.code === "slow_down";
}

/**
 * For a request that is harmless to repeat. While it is urgent, it is sent every second, beside
 * any try that hangs, and the first answer counts. A try that is alone has the usual time limit,
 * so that a network which is merely slow still gets through.
 */
export function resendUntilAnswered<T>(
  tryOnce: (limitMs?: number) => Promise<ApiResult<T>>,
  isUrgent: () => boolean,
): Promise<ApiResult<T>> {
  return new Promise((resolve) => {
    let hanging = 0;
    let failure: ApiResult<T> | undefined;

    function finish(answer: ApiResult<T>): void {
      clearInterval(timer);
      resolve(answer);
    }

    async function send(): Promise<void> {
      const answer = await tryOnce(hanging++ ? BESIDE_LIMIT_MS : undefined);
      hanging--;
      if (!answer.problem || !isUnanswered(answer.problem)) return finish(answer);
      failure = answer;
      if (!hanging && !isUrgent()) finish(answer);
    }

    const timer = setInterval(() => {
      if (isUrgent()) void send();
      else if (failure && !hanging) finish(failure);
    }, AGAIN_MS);
    void send();
  });
}
