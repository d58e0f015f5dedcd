import "./Trouble.css";
import words from "../text/en/match";
import { Icon, icons } from "../ui/Icon";
import type { Problem } from "./problems";

/** Says that a feed has lost the server, and whether a move is waiting to be sent. */
export function Trouble({ failure, pending }: { failure: Problem | null; pending: object | null }) {
  return (
    <div class="match-trouble" role="status">
      {failure && (
        <p>
          <Icon path={icons.warning} />
          {pending ? words.resending : words.reconnecting}
        </p>
      )}
    </div>
  );
}
