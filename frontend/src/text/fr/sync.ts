import type english from "../en/sync";
import { count, formatNumber } from "../format";

export default {
  title: "Votre progression",
  offer: {
    title: "Votre progression sera conservée avec votre compte.",
    text: "Elle vous suit sur tout appareil.",
    joins: "Jouer y ajoute les parties d’ici.",
    agree: "La conserver",
    decline: "Pas sur cet appareil",
    declined:
      "Ce que vous jouez ici reste sur cet appareil. Vous pouvez changer d’avis dans Statistiques.",
  },
  joined: "Votre progression est maintenant conservée avec votre compte.",
  lapsed: "Votre session a pris fin. Connectez-vous pour retrouver votre progression.",
  signedOut:
    "Connectez-vous pour conserver votre progression et la retrouver sur tous vos appareils.",
  signIn: "Se connecter",
  off: "Ce que vous jouez ici reste sur cet appareil, à l’écart de votre compte.",
  turnOn: "Conserver avec mon compte",
  upToDate: "Votre progression est à jour.",
  restUpToDate: "Le reste de votre progression est à jour.",
  about:
    "Elle est conservée avec votre compte. Une déconnexion la retire de cet appareil jusqu’à votre retour.",
  working: "Mise à jour de votre progression…",
  moving: (done, total) =>
    `Mise à jour : ${formatNumber(done)} sur ${count(total, "partie", "parties")}`,
  waiting: (games) =>
    `${count(games, "partie jouée ici n’a", "parties jouées ici n’ont")} pas encore rejoint votre compte.`,
  checkNow: "Vérifier",
  stop: {
    action: "Arrêter ici",
    title: "Arrêter sur cet appareil ?",
    text: "Les parties déjà sur votre compte quitteront cet appareil, et resteront sur le compte. Ce que vous jouerez ici restera ici. Vous pourrez reprendre à tout moment.",
    confirm: "Arrêter",
  },
  hitches: {
    offline: "Vous êtes hors ligne. Votre progression sera mise à jour au retour du réseau.",
    failed:
      "Votre compte est injoignable. Votre progression est gardée ici, et sera mise à jour plus tard.",
    noRoom:
      "Ce navigateur manque de place pour le reste de votre progression. Faites de la place dans Statistiques.",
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
