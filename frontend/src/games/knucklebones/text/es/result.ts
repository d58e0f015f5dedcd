import { count } from "../../../../text/format";
import type english from "../en/result";

const points = (value: number) => count(value, "punto", "puntos");

export default {
  label: "Resultado",
  game: {
    won: "Ganas la partida",
    wonBy: (name) => `${name} gana la partida`,
    drawn: "Partida empatada",
  },
  match: {
    won: "¡Ganas el duelo!",
    wonBy: (name) => `${name} gana el duelo`,
    drawn: "Duelo empatado",
  },
  limit: "Ese fue el dado número 200.",
  youScored: (mine, other, theirs) => `Sumas ${points(mine)}, y ${other}, ${theirs}.`,
  scored: (name, score, other, theirs) => `${name} suma ${points(score)}, y ${other}, ${theirs}.`,
  standing: {
    you: (score) => `Vas ganando ${score} en partidas.`,
    other: (name, score) => `${name} va ganando ${score} en partidas.`,
    level: (score) => `Empate a ${score} en partidas.`,
  },
  final: {
    you: (score) => `Ganaste ${score} en partidas.`,
    other: (name, score) => `${name} ganó ${score} en partidas.`,
    level: (score) => `Terminó ${score} en partidas.`,
  },
  scene: {
    won: (name) => `¡Has vencido a ${name}!`,
    lost: (name) => `Esta vez gana ${name}.`,
    drawn: (name) => `Empate con ${name}.`,
    lastGame: (mine, theirs) => `Última partida: ${points(mine)} a ${theirs}.`,
    unlocked: "¡Te espera!",
    next: "Por vencer",
    top: "En la cima del torneo",
  },
  stars: {
    hinted: "Usaste una pista. Gana sin pistas para conseguir estrellas.",
    counting: "Contando tus estrellas…",
    forSecond: (accuracy, mark) =>
      `Precisión en el duelo: ${accuracy}. Gana con un ${mark} para la segunda estrella.`,
    forThird: (accuracy, mark) =>
      `Precisión en el duelo: ${accuracy}. Gana con un ${mark} para la tercera estrella.`,
    all: (accuracy) => `Precisión en el duelo: ${accuracy}. ¡Eso vale tres estrellas!`,
  },
  review: "Repaso",
  next: "Siguiente partida",
  rematch: "Revancha",
  meet: (name) => `Jugar con ${name}`,
} satisfies typeof english;
