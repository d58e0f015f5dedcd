import type english from "../en/sync";
import { count, formatNumber } from "../format";

export default {
  keep: {
    title: "Conserver vos parties avec votre compte ?",
    text: "Vos séries, votre tournoi et votre historique vous suivent alors sur tout appareil. Vous pourrez changer d’avis dans l’onglet Moi.",
    yes: "Les conserver",
    no: "Sur cet appareil seulement",
  },
  whose: {
    title: "À qui sont ces parties ?",
    signedOut: (games) =>
      `${count(games, "partie a été jouée", "parties ont été jouées")} dans ce navigateur sans connexion à un compte.`,
    earlier: (games) =>
      `Ce navigateur garde ${count(games, "partie", "parties")} d’un ancien compte à votre adresse.`,
    guest: (nickname) =>
      `Votre réponse vaut pour les matchs en ligne joués ici sous le nom \u2068${nickname}\u2069.`,
    yes: "Elles sont à moi",
    no: "Pas à moi",
    tableTaken: "Une partie est restée à part, car vous avez la vôtre à cette table.",
    noRoom:
      "Ce navigateur n’a pas pu enregistrer toutes ces parties à votre nom. Les autres attendent dans l’onglet Moi.",
    apart: (games) =>
      `${count(games, "partie de ce navigateur reste", "parties de ce navigateur restent")} à l’écart des vôtres.`,
    askAgain: "Me redemander",
  },
  leaving: {
    title: "Se déconnecter ?",
    text: "Vos parties restent sur cet appareil, masquées jusqu’à votre retour.",
    signOut: "Se déconnecter",
    orRemove: "Si cet appareil n’est pas le vôtre, vous pouvez plutôt les en retirer.",
    checking: "Vérification de votre compte…",
    allKept: "Votre compte les a toutes.",
    onlyHere: (games) =>
      `${count(games, "partie n’existe nulle part ailleurs, et serait perdue", "parties n’existent nulle part ailleurs, et seraient perdues")}.`,
    unreached: (games) =>
      `Votre compte est injoignable : ${count(games, "partie n’existe", "parties n’existent")} peut-être nulle part ailleurs.`,
    remove: "Les retirer et se déconnecter",
  },
  lapsed: "Votre session a pris fin. Connectez-vous pour retrouver votre progression.",
  signedOut:
    "Connectez-vous pour conserver votre progression et la retrouver sur tous vos appareils.",
  signIn: "Se connecter",
  off: "Ce que vous jouez ici reste sur cet appareil, à l’écart de votre compte.",
  turnOn: "Conserver avec mon compte",
  upToDate: "Votre progression est à jour.",
  restUpToDate: "Le reste de votre progression est à jour.",
  about: "Elle est conservée avec votre compte.",
  checkedAt: (time) => `Dernière vérification auprès de votre compte à ${time}.`,
  working: "Mise à jour de votre progression…",
  moving: (done, total) =>
    `Mise à jour : ${formatNumber(done)} sur ${count(total, "partie", "parties")}`,
  waiting: (games) =>
    `${count(games, "partie jouée ici n’a", "parties jouées ici n’ont")} pas encore rejoint votre compte.`,
  checkNow: "Vérifier",
  stop: "Arrêter sur cet appareil",
  failures: {
    offline: "Vous êtes hors ligne. Votre progression sera mise à jour au retour du réseau.",
    failed:
      "Votre compte est injoignable. Votre progression est gardée ici, et sera mise à jour plus tard.",
    limited:
      "Votre compte ne peut plus recevoir de parties pour l’instant. Elles sont gardées ici, et partiront plus tard.",
    hallFull:
      "Le serveur ne peut pas enregistrer de parties pour l’instant. Elles sont gardées ici, et partiront plus tard.",
    noRoom:
      "Vos parties ont rejoint votre compte, mais ce navigateur manque de place pour les garder toutes. Faites de la place dans Statistiques.",
    damaged:
      "Votre progression ne peut pas être mise à jour : une sauvegarde de ce navigateur est illisible.",
  },
  refused: {
    invalid: (games) =>
      `Votre compte a refusé ${count(games, "partie abîmée, qui reste", "parties abîmées, qui restent")} sur cet appareil :`,
    full: (games) =>
      `Votre compte est plein, donc ${count(games, "partie reste", "parties restent")} sur cet appareil :`,
  },
} satisfies typeof english;
