import words from "../text/en/problems";
import type { Attempt, Match, Party } from "./types";

/** The server's refusals, and the page's own findings: `offline`, `unreachable`, `cookies_needed`. */
export type ProblemCode = keyof typeof words.codes;

export interface Problem {
  code: ProblemCode;
  /** Seconds until asking again can work. */
  retryAfter?: number;
  /** A gateway turned the request away, because of everyone's traffic. The server never saw it. */
  throttled?: boolean;
  /** Why a club's invitation is not found, or that the server's disk takes no more. */
  reason?: "unknown" | "replaced" | "removed" | "cannot_save";
  /** What is stored now, when a move is refused for being behind. */
  attempt?: Attempt;
  match?: Match;
  party?: Party;
}

/** Reads a refusal. A proxy's error page, or a newer server's code, is judged by its status. */
export function problemFrom(response: Response, body: unknown): Problem {
  const { code, reason, attempt, match, party } = (body ?? {}) as Partial<Problem>;
  const retryAfter = Number(response.headers.get("Retry-After")) || undefined;
  const known = code !== undefined && Object.hasOwn(words.codes, code);
  if (response.status === 429 && !code) return { code: "unavailable", retryAfter, throttled: true };
  const details = { retryAfter, reason, attempt, match, party };
  return { code: known ? code : codeOfStatus(response.status), ...details };
}

function codeOfStatus(status: number): ProblemCode {
  if (status === 429) return "slow_down";
  return status >= 400 && status < 500 ? "invalid" : "unreachable";
}

/** Whether the very same request may well succeed in a moment. */
export function isTransient({ code }: Problem): boolean {
  return ["offline", "unreachable", "unavailable", "internal"].includes(code);
}

/** A sentence for the player: what happened, and what to do. */
export function explain({ code, reason, retryAfter }: Problem): string {
  if (reason === "cannot_save") return words.cannotSave;
  if (code !== "slow_down" || !retryAfter) return words.codes[code];
  const minutes = Math.ceil(retryAfter / 60);
  return minutes > 90 ? words.waitHours(Math.ceil(minutes / 60)) : words.waitMinutes(minutes);
}
