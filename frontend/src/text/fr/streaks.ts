import type english from "../en/streaks";
import { count } from "../format";

export default {
  names: { dice: "Série à Quatre Lancers", puzzles: "Série de problèmes" },
  days: (days) => count(days, "jour", "jours"),
  none: "Terminez un des jeux du jour pour commencer une série.",
} satisfies typeof english;
