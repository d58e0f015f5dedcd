import { useState } from "preact/hooks";
import { useListener } from "./useListener";

/** Whether the tab is in view. */
export function useVisible(): boolean {
  const [visible, setVisible] = useState(!document.hidden);
  useListener("visibilitychange", () => setVisible(!document.hidden));
  return visible;
}
