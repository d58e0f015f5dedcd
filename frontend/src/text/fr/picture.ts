import type english from "../en/picture";

export default {
  title: "Partager votre image",
  drawing: "Votre image se dessine…",
  save: "Enregistrer l’image",
  saved: "L’image est dans vos téléchargements.",
  shareText: "Partager le texte",
  copyText: "Copier le texte",
  points: "points",
  solved: "résolus",
  right: "résolu",
  wrong: "manqué",
  motto: "À vous de lancer",
} satisfies typeof english;
