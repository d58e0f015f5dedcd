import type english from "../en/collection";
import { count } from "../format";

export default {
  title: "Tables et dés",
  description:
    "Les étoiles du tournoi de Knucklebones donnent des tables et des dés, pour les deux jeux. Seul le décor change.",
  earning: "Les étoiles",
  how: (second, third) =>
    `Gagnez un match sans indice pour une étoile. Une précision de ${second} en donne deux, et de ${third}, trois. Votre meilleur match contre chaque adversaire compte.`,
  play: "Gagner des étoiles",
  parts: { table: "Tables", dice: "Dés" },
  names: {
    baize: "Table de la maison",
    harbour: "Table du port",
    tavern: "Table de taverne",
    teahouse: "Table à thé",
    palace: "Table du palais",
    observatory: "Table des astres",
    ivory: "Dés d’ivoire",
    cherry: "Dés cerise",
    jade: "Dés de jade",
    ebony: "Dés d’ébène",
    amethyst: "Dés d’améthyste",
    opal: "Dés d’opale",
  },
  takes: (stars) => count(stars, "étoile", "étoiles"),
  toGo: (stars) => `Encore ${count(stars, "étoile", "étoiles")}`,
  complete: "Tout est gagné",
  earned: "Vous gagnez",
  fresh: "Nouveau !",
  yours: "À vous",
  use: "Utiliser",
  inUse: "En jeu",
  news: (prizes) => `${count(prizes, "prix gagné", "prix gagnés")} ! Ouvrez l’onglet Moi.`,
} satisfies typeof english;
