import { count } from "../format";

export default {
  names: { dice: "Four Throws streak", puzzles: "Puzzle streak" },
  days: (days: number) => count(days, "day", "days"),
  none: "Finish one of today's dailies to start a streak.",
};
