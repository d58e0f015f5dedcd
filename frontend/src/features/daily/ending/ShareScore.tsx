import type { Turn } from "../../../games/four-throws/rules";
import type { Day } from "../../../lib/days";
import { ShareButton } from "../../../ui/Share";
import { shareText } from "./share";

interface Props {
  daily: string;
  day: Day;
  turn: Turn;
  path: string;
  kind?: "primary" | "plain";
}

export function ShareScore({ daily, day, turn, path, kind }: Props) {
  const text = `${shareText(daily, day, turn)}\n${location.origin}${path}`;
  return <ShareButton kind={kind} text={text} />;
}
