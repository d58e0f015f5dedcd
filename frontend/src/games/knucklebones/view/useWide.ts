import { useState } from "preact/hooks";
import { prerendering } from "../../../lib/prerendering";
import { useListener } from "../../../ui/useListener";

const isWide = () => prerendering || matchMedia("(width >= 60rem)").matches;

/** Whether `TableScreen.css` may show panels beside the board. A phone is spared the ladder. */
export function useWide(): boolean {
  const [wide, setWide] = useState(isWide);
  useListener("resize", () => setWide(isWide));
  return wide;
}
