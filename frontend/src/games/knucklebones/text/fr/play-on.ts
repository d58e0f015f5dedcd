import type english from "../en/play-on";

export default {
  toPuzzles: "Problèmes",
  badLink: {
    title: "Ce lien n’ouvre aucune partie",
    position: "Sa position est incomplète, ou impossible à atteindre en jouant.",
    rival: "Il désigne un adversaire inconnu ici.",
    back: "Aller au tournoi",
  },
} satisfies typeof english;
