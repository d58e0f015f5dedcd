import words from "../../../../text/en/common";
import { browserNotice } from "../../../../ui/notices";
import type { ColumnValues } from "../../oracle/search";
import type { QuickDrop } from "../../review/quick";
import type { GameRecord } from "../../review/record";
import type { Review } from "../../review/review";
import type { Position } from "../../rules";
import type { Answer, Question, Reply, Request, Task } from "./protocol";

const waiting = new Map<number, (reply: Reply) => void>();
let worker: Worker | undefined;
let lastId = 0;

function newWorker(): Worker {
  try {
    return new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  } catch (refusal) {
    browserNotice.update(() => words.noWorkers);
    throw refusal;
  }
}

function start(): Worker {
  const started = newWorker();
  started.onmessage = ({ data }: MessageEvent<Reply>) => {
    if ("error" in data) abandon(data.error);
    else waiting.get(data.id)?.(data);
  };
  started.onerror = () => abandon("The opponents' worker did not start.");
  return started;
}

/** A worker remembers a failed import, so the next question has to go to a new one. */
function abandon(error: string): void {
  worker?.terminate();
  worker = undefined;
  for (const [id, settle] of waiting) settle({ id, error });
}

export async function send<Found>(task: Task): Promise<Found> {
  const request: Request = { id: ++lastId, ...task };
  worker ??= start();
  worker.postMessage(request);
  const reply = await new Promise<Reply>((settle) => waiting.set(request.id, settle));
  waiting.delete(request.id);
  if ("error" in reply) throw new Error(reply.error);
  return reply.answer as Found;
}

/** Asks an opponent for its drop, off the main thread. Rejects if its code cannot be loaded. */
export function ask(question: Question): Promise<Answer> {
  return send({ question });
}

export function askForReview(game: GameRecord): Promise<Review> {
  return send({ game });
}

/** The mover's chance of winning after each drop, from 0 to 1. The first call fetches the Oracle. */
export async function winChances(position: Position): Promise<ColumnValues> {
  return (await ask({ opponent: "oracle", position, seed: 0 })).values;
}

/** Judges each game's drops, off the main thread. Opponents wait meanwhile, so send a few at a time. */
export function judgeGames(games: readonly GameRecord[]): Promise<QuickDrop[][]> {
  return send({ games });
}
