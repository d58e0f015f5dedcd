import { count } from "../../../../text/format";
import type english from "../en/reasons";

const Guardar = (dice: string) => (dice ? `Guardar ${dice}` : "Tirar los cuatro");
const guardar = (dice: string) => Guardar(dice).toLowerCase();

export default {
  bonuses: {
    pair: "una pareja",
    twoPairs: "doble pareja",
    threeAlike: "un trío",
    straight: "una escalera",
    fourAlike: "un póker",
  },
  odds: (times, outOf) => `${times} de cada ${outOf} veces`,
  percent: (percent) => `el ${percent} de las veces`,
  always: "siempre",
  makes: (better, bonus, often, worse, seldom) =>
    `${Guardar(better)} da ${bonus} ${often} en la próxima tirada; ${guardar(worse)}, ${seldom ? `solo ${seldom}` : "nunca"}.`,
  keeps: (better, bonus, worse, chance) =>
    `${Guardar(better)} asegura al menos ${bonus}; ${guardar(worse)} ${chance ? `solo lo consigue ${chance}` : "no puede conseguirlo"} en la próxima tirada.`,
  higher: (better, high, worse, low) =>
    `${Guardar(better)} busca dados más altos: la próxima tirada suma ${high} de media, frente a ${low} al ${guardar(worse)}.`,
  risky: (score, worse, chance) =>
    `Anotar asegura tus ${score} puntos; ${guardar(worse)} empeora ese resultado ${chance} en la próxima tirada.`,
  improves: (better, score, chance) =>
    `${Guardar(better)} supera tus ${score} puntos ${chance} en la próxima tirada.`,
  free: (better, score, chance) =>
    `${Guardar(better)} no arriesga nada, y supera tus ${score} puntos ${chance} en la próxima tirada.`,
  enough: (score, worse, low) =>
    `Anotar asegura tus ${score} puntos; ${guardar(worse)} acaba en ${low} de media, aun jugando a la perfección.`,
  early: (better, high, score) =>
    `${Guardar(better)} y seguir acaba en ${high} puntos de media, más que los ${score} que anotarías.`,
  later: (better, rolled, high, worse, lure, low) =>
    `${Guardar(better)} tira ${count(rolled, "dado", "dados")} y acaba en ${high} puntos de media; ${guardar(worse)} ${lure && `facilita ${lure} a la primera, pero `}acaba en ${low}.`,
} satisfies typeof english;
