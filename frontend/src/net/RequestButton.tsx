import type { ComponentProps } from "preact";
import { Button } from "../ui/Button";
import { notify } from "../ui/notices";
import { useBusy } from "../ui/useBusy";
import { explain, type Problem } from "./problems";

interface Props extends ComponentProps<typeof Button> {
  request: () => Promise<Problem | undefined>;
  /** Replaces the usual sentence for a refusal. */
  wording?: (problem: Problem) => string;
}

/** A button that makes one request at a time, and says so if it is refused. */
export function RequestButton({ request, wording = explain, ...button }: Props) {
  const [busy, run] = useBusy();
  async function send(): Promise<void> {
    const problem = await request();
    if (problem) notify(wording(problem));
  }
  return <Button {...button} disabled={busy || button.disabled} onClick={() => run(send)} />;
}
