import type english from "../en/days";

export default {
  today: "Hoy",
  yesterday: "Ayer",
  earlier: "Día anterior",
  later: "Día siguiente",
} satisfies typeof english;
