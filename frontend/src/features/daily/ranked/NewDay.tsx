import { refreshPlayer } from "../../../account/player";
import game from "../../../games/four-throws/text/en/game";
import { explain } from "../../../net/problems";
import { Button } from "../../../ui/Button";
import { notify } from "../../../ui/notices";
import { useBusy } from "../../../ui/useBusy";

/** Leaves yesterday's attempt for today's, which may already have begun on another device. */
export function NewDay() {
  const [, run] = useBusy();

  async function open(): Promise<void> {
    const { problem } = await refreshPlayer();
    if (problem) notify(explain(problem));
    else location.hash = "#table";
  }

  return (
    <Button kind="primary" onClick={() => run(open)}>
      {game.newDay}
    </Button>
  );
}
