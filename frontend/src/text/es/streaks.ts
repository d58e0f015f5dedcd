import type english from "../en/streaks";
import { count } from "../format";

export default {
  names: { dice: "Racha de Cuatro Tiradas", puzzles: "Racha de problemas" },
  days: (days) => count(days, "día", "días"),
  none: "Termina uno de los juegos de hoy para empezar una racha.",
} satisfies typeof english;
