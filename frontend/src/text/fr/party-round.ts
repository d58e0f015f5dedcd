import type english from "../en/party-round";
import { count } from "../format";

export default {
  timeLeft: "Temps restant",
  over: "La manche est terminée",
  standings: "Voir le classement",
  turn: {
    about:
      "Tout le monde lance en même temps, chacun avec ses dés. À la fin du temps, vos dés sont validés tels quels.",
    warning: (seconds) => `Plus que ${count(seconds, "seconde", "secondes")} dans cette manche.`,
    notAwaited: "Vous avez manqué une manche : lancez pour que celle-ci vous attende.",
    tooLate: "Ce lancer est arrivé trop tard : les dés d’avant ont été validés.",
    timedOut: "Temps écoulé : vos dés ont été validés tels quels.",
    untouched: "La manche a fini sans vous : votre premier lancer a été validé.",
    others: "Voir les autres",
    scored: (points) => `Vous marquez ${count(points, "point", "points")}`,
    everyone: "Les dés des joueurs",
    waitingFor: (names) => `On attend ${names}`,
    atThrow: (number) => `Points après le lancer ${number} :`,
    banked: "Points validés :",
  },
  games: {
    over: "Votre partie est terminée",
    halves: "Elle n’a pas pu se terminer : un demi-point chacun.",
    others: "Voir les autres tables",
    all: "Les tables",
    stillOn: (games) => `${count(games, "partie", "parties")} en cours`,
    table: (number) => `Table ${number}`,
    watch: "Regarder",
    finished: "Terminée",
    won: "a gagné",
    drew: "égalité",
  },
  why: {
    host: { title: "La manche est en cours", text: "Vous êtes l’hôte, sans jouer." },
    onlooker: { title: "La manche est en cours", text: "Vous regardez, sans avoir de place." },
    removed: { title: "Vous regardez", text: "L’hôte a choisi de vous exclure de cette fête." },
    left: "Vous ne jouez pas cette manche",
    bye: {
      title: "Vous êtes exempt de cette manche",
      text: "Les joueurs sont en nombre impair. Vous marquez un point, comme pour une victoire.",
    },
    tooLate: {
      title: "La manche est en cours",
      text: "Cette dernière manche a commencé sans vous. Vos scores comptent toujours.",
    },
    next: "Vous jouez dès la prochaine manche",
  },
} satisfies typeof english;
