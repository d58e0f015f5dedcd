import { count } from "../format";

export default {
  timeLeft: "Time left",
  over: "The round is over",
  standings: "See the standings",
  turn: {
    about:
      "Everyone throws at once, each with their own dice. When time is up, your dice are banked as they lie.",
    warning: (seconds: number) => `${count(seconds, "second", "seconds")} left in this round.`,
    notAwaited: "You missed a round, so this one won't wait until you roll or bank.",
    tooLate: "That throw came too late, so the dice before it were banked.",
    timedOut: "Time ran out, so your dice were banked as they lay.",
    untouched: "The round ended without you, so your first throw was banked.",
    others: "See the others",
    scored: (points: number) => `You scored ${count(points, "point", "points")}`,
    everyone: "The players' dice",
    waitingFor: (names: string) => `Waiting for ${names}`,
    atThrow: (number: number) => `Points after throw ${number}:`,
    banked: "Points banked:",
  },
  games: {
    over: "Your game is over",
    halves: "It could not be finished, so you each get half a point.",
    others: "See the other tables",
    all: "All tables",
    stillOn: (games: number) => `${count(games, "game is", "games are")} still on`,
    table: (number: number) => `Table ${number}`,
    watch: "Watch",
    finished: "Finished",
    won: "won",
    drew: "drew",
  },
  why: {
    host: { title: "The round is on", text: "You're hosting without playing." },
    onlooker: { title: "The round is on", text: "You're watching, and have no seat." },
    removed: { title: "You're watching", text: "The host has removed you from this party." },
    left: "You're not in this round",
    bye: {
      title: "You sit this round out",
      text: "There is an odd number of players. You get a point, as for a win.",
    },
    tooLate: {
      title: "The round is on",
      text: "This last round began without you. Your scores still count.",
    },
    next: "You play from the next round",
  },
};
