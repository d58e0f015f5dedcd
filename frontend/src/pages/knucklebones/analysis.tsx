import { Analysis } from "../../games/knucklebones/review/view/Analysis";
import words from "../../games/knucklebones/text/en/analysis";
import type { Meta } from "../../shell/Frame";
import { useArrival } from "../../ui/useHash";

export const meta = (): Meta => ({ ...words, card: "knucklebones" });

export default function AnalysisPage() {
  const { hash, count } = useArrival();
  return <Analysis key={count} fragment={hash.slice(1)} />;
}
