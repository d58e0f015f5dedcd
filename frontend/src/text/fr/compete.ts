import type english from "../en/compete";
import { count, formatNumber } from "../format";

export default {
  title: "Jouez le tirage classé du jour",
  description:
    "Un essai par jour à Quatre Lancers, avec les mêmes dés secrets pour tous, un classement du jour et un sur sept jours.",
  heading: "Tirage classé",
  lead: "Les mêmes dés secrets pour tous, et un essai par jour.",
  failed: "La compétition est injoignable",
  playCasual: "Jouer le tirage libre",
  signIn: "Se connecter",
  goBack: "Retour",
  reasons: {
    visitor: "Recevez un code par e-mail, et votre score entre au classement.",
    guest: "Recevez un code par e-mail. Vos matchs joués sans compte vous suivent.",
  },
  lapsed: "Votre session a pris fin. Vos lancers sont conservés : reconnectez-vous pour continuer.",
  nickname: {
    heading: "Choisissez un pseudo",
    text: "Tout le monde le voit dans les classements. Vous pourrez le changer.",
    action: "Enregistrer le pseudo",
  },
  ready: { heading: "Les dés du jour vous attendent", action: "Jouer le tirage classé" },
  resume: { heading: "Votre tour est en cours", action: "Retour à la table" },
  scored: (score) => `Vous avez marqué ${score}`,
  placing: (rank, players) =>
    `Rang ${formatNumber(rank)} sur ${count(players, "joueur", "joueurs")}`,
  table: {
    about:
      "Tout le monde a les mêmes dés secrets aujourd’hui. Chaque lancer est conservé : finissez sur l’appareil de votre choix.",
    oneGo: "Un essai par jour. Votre score sera classé.",
    boards: "Classement",
    seeBoards: "Classements",
    kept: "Vos lancers sont conservés.",
    caughtUp: "Votre tour avait déjà avancé. Voici vos dés actuels.",
    deadline: (left) => `Minuit UTC est passé. Il vous reste ${left}.`,
    closed: {
      title: "Cette journée est close",
      text: "Le tour n’était pas fini à 0 h 10 UTC, il n’est donc pas classé. Les dés du jour vous attendent.",
    },
    used: {
      title: "Vous avez déjà joué aujourd’hui",
      text: "Cette adresse a joué les dés du jour avec un compte supprimé depuis. Nouveaux dés à minuit UTC.",
    },
  },
} satisfies typeof english;
