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
    `${Garder(better)} vise des dés plus forts : leur somme moyenne au prochain lancer est de ${high}, contre ${low} pour ${garder(worse)}.`,
  risky: (score, worse, chance) =>
    `Valider assure vos ${score} points ; ${garder(worse)} fait moins ${chance} au prochain lancer.`,
  improves: (better, score, chance) =>
    `${Garder(better)} bat vos ${score} points ${chance} au prochain lancer.`,
  free: (better, score, chance) =>
    `${Garder(better)} ne risque rien, et bat vos ${score} points ${chance} au prochain lancer.`,
  enough: (score, worse, low) =>
    `Valider assure vos ${score} points ; ${garder(worse)} finit à ${low} en moyenne, même en jouant au mieux.`,
  early: (better, high, score) =>
    `${Garder(better)} et continuer finit à ${high} points en moyenne, plus que les ${score} à valider.`,
  later: (better, high, worse, low) =>
    `Aucune chance isolée ne l’explique : ${garder(better)} finit à ${high} points en moyenne, et ${garder(worse)} à ${low}.`,
} satisfies typeof english;
