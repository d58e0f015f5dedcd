import { owner } from "../../../lib/saves/owner";
import { notesOn } from "./saves/accounts";

/** Nothing leaves the browser until the account that is in it has agreed. */
export function maySync(account: string): boolean {
  return owner.read() === account && notesOn(account).keeps === true;
}
