import { answer } from "./opponents";
import type { Reply, Request, Task } from "./protocol";

async function perform(task: Task): Promise<unknown> {
  if ("question" in task) return answer(task.question);
  return (await import("../../oracle/oracle")).perform(task);
}

self.onmessage = async ({ data: { id, ...task } }: MessageEvent<Request>) => {
  const reply: Reply = await perform(task).then(
    (found) => ({ id, answer: found }),
    (error) => ({ id, error: String(error) }),
  );
  self.postMessage(reply);
};
