import words from "../text/en/boards";
import { icons } from "../ui/Icon";
import { State } from "../ui/State";
import type { Problem } from "./problems";

/** Whether a board was refused because this is a company's hall, and no account of it is here. */
export function needsAccount(problem: Problem | undefined): boolean {
  return problem?.code === "signed_out" || problem?.code === "account_needed";
}

/** Stands in for such a board. Each page that has one also has a way to sign in. */
export function BoardForAccounts() {
  return <State icon={icons.lock} heading="h3" {...words.accountsOnly} />;
}
