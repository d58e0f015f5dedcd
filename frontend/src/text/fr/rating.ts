import type english from "../en/rating";
import { count, formatNumber } from "../format";

export default {
  title: "Cotes",
  description:
    "Une cote de Knucklebones que les dés ne font pas bouger : elle suit la qualité de vos choix.",
  lead: "Elles suivent vos coups, pas vos dés.",
  line: {
    title: "Cote de Knucklebones",
    figure: (rating) => `Cote de Knucklebones : ${rating}`,
    about: "Elle suit vos coups, pas vos dés",
    guest: "Connectez-vous pour en avoir une",
    none: "Un match coté suffit à la lancer",
    rank: (rank, players) => `Rang ${formatNumber(rank)} sur ${formatNumber(players)}`,
    provisional: (matches) => `Provisoire, après ${count(matches, "match", "matchs")}`,
    matches: (matches) => `Après ${count(matches, "match", "matchs")}`,
  },
  mine: {
    title: "Votre cote",
    rating: "Cote",
    matches: "Matchs cotés",
    rank: "Rang",
    guest:
      "Connectez-vous, et vos matchs vous vaudront une cote, une courbe et une place au classement.",
    provisional: (matches) =>
      `Cote provisoire. Encore au moins ${count(matches, "match coté", "matchs cotés")} pour entrer au classement.`,
    tooLight:
      "Cote provisoire. Vos matchs ont eu peu d’enjeu : jouez-en quelques-uns jusqu’au bout pour entrer au classement.",
    unlisted: "Le classement réunit ceux qui ont joué un match coté ces 30 derniers jours.",
    failed: "Votre cote n’a pas pu se charger",
    play: "Trouver un adversaire",
    playComputer: "Affronter l’ordinateur",
    signIn: "Se connecter",
  },
  chart: {
    ago: (matches) => `Il y a ${count(matches, "match", "matchs")}`,
    now: "Maintenant",
    told: (matches, from, to, least, most) =>
      `En ${count(matches, "match", "matchs")}, votre cote est passée de ${from} à ${to}. Au plus bas ${least}, au plus haut ${most}.`,
  },
  board: {
    title: "Le classement",
    caption: (players) => `${count(players, "joueur", "joueurs")} ces 30 derniers jours`,
    empty: {
      title: "Personne pour l’instant",
      text: "La première personne à finir dix matchs cotés prend la tête.",
    },
  },
  how: {
    title: "Comment ça marche",
    points: [
      "Les matchs contre un adversaire trouvé ici sont cotés, ainsi que leurs revanches. Tout le monde part de 1500.",
      "S’il n’y a personne, vous pouvez affronter l’ordinateur, qui joue à peu près à votre cote. Ce match compte comme un autre.",
      "Votre cote se rapproche du niveau de vos coups. Toujours choisir la meilleure colonne vaut 2000, et choisir au hasard, moins de 1200.",
      "Un match compte à la mesure de l’enjeu de vos choix. S’il est écourté, ou vite décidé, il compte peu.",
      "Ni le résultat ni la cote adverse ne jouent de rôle. Vous pouvez monter après une défaite et baisser après une victoire, et un match contre un invité compte aussi.",
      "Abandonner ou dépasser son temps, c’est céder toutes les chances de victoire qui restaient, et cela ne fait jamais monter la cote.",
    ],
  },
} satisfies typeof english;
