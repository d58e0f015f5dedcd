import { serverNow } from "../../../net/clock";
import words from "../../../text/en/party-round";
import { Countdown } from "../../../ui/Countdown";
import { useNow } from "../../../ui/clock";
import type { Party } from "../party";

const WARNING_SECONDS = 10;

/** The time left in a round of Four Throws, by the server's clock. */
export function RoundClock({ party, hurries }: { party: Party; hurries?: boolean }) {
  const now = useNow(serverNow);
  if (!party.deadline) return null;
  return (
    <Countdown
      seconds={Math.max(0, Math.ceil((Date.parse(party.deadline) - now) / 1000))}
      running
      warnsAt={WARNING_SECONDS}
      warning={hurries ? words.turn.warning : undefined}
    >
      <span class="unseen">{words.timeLeft}</span>
    </Countdown>
  );
}
