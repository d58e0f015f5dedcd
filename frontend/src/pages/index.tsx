import { DayInHand } from "../features/daily/casual";
import { soloTurns } from "../games/four-throws/saves/solo";
import words from "../games/four-throws/text/en/solo";
import { owner } from "../lib/saves/owner";
import { useStore } from "../lib/store";
import type { Meta } from "../shell/Frame";

export const meta = (): Meta => ({
  ...words.daily,
  quickStart: true,
  asPrerendered: !soloTurns.casual.read(),
});

export default function Home() {
  return <DayInHand key={useStore(owner)} />;
}
