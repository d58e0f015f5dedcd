import { formatList } from "../../../../text/format";
import type english from "../en/online";

export default {
  name: "Quatre Lancers",
  pitch: "Mêmes dés, à vous de choisir.",
  about:
    "Vous avez les mêmes dés, et jusqu’à quatre lancers. Gardez les bons et validez quand vous voulez. Le meilleur score gagne.",
  sameDice:
    "Vous puisez dans les mêmes dés. Personne ne voit le tour de l’autre avant que les deux soient finis.",
  solo: "À vous d’abord",
  versus: (name) => `Contre ${name}`,
  otherDone: (name) => `${name} a fini. À vous.`,
  compare: "Lancer par lancer",
  banked: "Validé",
  held: (faces) => (faces.length ? `Gardé : ${formatList(faces)}` : "Rien de gardé"),
  parted: "Ici, vos choix divergent",
  partedForOnlooker: "Ici, leurs choix divergent",
  alike: "Les mêmes choix jusqu’au bout, donc le même score.",
  stillSecret: "Un tour n’est montré à l’adversaire que lorsque les deux sont finis.",
  reviewTurn: "Bilan de mon tour",
} satisfies typeof english;
