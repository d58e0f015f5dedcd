import { count } from "../../../../text/format";
import type english from "../en/reasons";

const Garder = (dice: string) => (dice ? `Garder ${dice}` : "Tout relancer");
const garder = (dice: string) => Garder(dice).toLowerCase();

export default {
  bonuses: {
    pair: "une paire",
    twoPairs: "deux paires",
    threeAlike: "un brelan",
    straight: "une suite",
    fourAlike: "un carré",
  },
  odds: (times, outOf) => `${times} fois sur ${outOf}`,
  percent: (percent) => `dans ${percent} des cas`,
  always: "à chaque fois",
  makes: (better, bonus, often, worse, seldom) =>
    `${Garder(better)} donne ${bonus} ${often} au prochain lancer ; ${garder(worse)}, ${seldom ? `seulement ${seldom}` : "jamais"}.`,
  keeps: (better, bonus, worse, chance) =>
    `${Garder(better)} assure au moins ${bonus} ; ${garder(worse)} ${chance ? `ne fait aussi bien que ${chance}` : "ne fait jamais aussi bien"} au prochain lancer.`,
  higher: (better, high, worse, low) =>
    `${Garder(better)} vise des dés plus forts : leur somme moyenne au prochain lancer est de ${high} ; ${garder(worse)} ne donne que ${low}.`,
  risky: (score, worse, chance) =>
    `Valider assure vos ${score} points ; ${garder(worse)} fait baisser ce score ${chance} au prochain lancer.`,
  improves: (better, score, chance) =>
    `${Garder(better)} dépasse vos ${score} points ${chance} au prochain lancer.`,
  free: (better, score, chance) =>
    `${Garder(better)} ne risque rien, et dépasse vos ${score} points ${chance} au prochain lancer.`,
  enough: (score, worse, low) =>
    `Valider assure vos ${score} points ; ${garder(worse)} ne mène qu’à ${low} en moyenne, même en jouant au mieux.`,
  early: (better, high, score) =>
    `${Garder(better)} mène à ${high} points en moyenne en fin de tour ; valider n’en donne que ${score}.`,
  later: (better, rolled, high, worse, lure, low) =>
    `${Garder(better)} relance ${count(rolled, "dé", "dés")} et mène à ${high} points en moyenne ; ${garder(worse)} ${lure && `favorise ${lure} d’emblée, mais `}mène à ${low}.`,
} satisfies typeof english;
