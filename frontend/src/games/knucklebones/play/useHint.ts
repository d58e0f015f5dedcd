import { useLayoutEffect, useState } from "preact/hooks";
import { translate } from "../../../text/catalogue";
import common from "../../../text/en/common";
import { announce, notify } from "../../../ui/notices";
import type { Position } from "../rules";
import type { Hint } from "./hint";

/** The hint for this turn, if it has been asked for, and the way to ask. */
export function useHint(
  key: string,
  position: Position | null,
  onShown: () => void,
): [Hint | null, () => void] {
  const [wanted, setWanted] = useState<{ key: string } | null>(null);
  const [given, setGiven] = useState<{ key: string; hint: Hint } | null>(null);

  useLayoutEffect(() => {
    if (!position || wanted?.key !== key) return;
    let current = true;
    function show(hint: Hint): void {
      if (!current) return;
      onShown();
      setGiven({ key, hint });
      announce(hint.spoken);
    }
    import("./hint")
      .then(async ({ advise }) => {
        await translate();
        await advise(position, show);
      })
      .catch(() => notify(common.loadFailed));
    return () => {
      current = false;
    };
  }, [wanted, key]);

  return [position && given?.key === key ? given.hint : null, () => setWanted({ key })];
}
