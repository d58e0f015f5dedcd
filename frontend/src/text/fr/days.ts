import type english from "../en/days";

export default {
  today: "Aujourd’hui",
  yesterday: "Hier",
  earlier: "Jour précédent",
  later: "Jour suivant",
} satisfies typeof english;
