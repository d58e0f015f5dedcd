import { count } from "../../../../text/format";

// A hold is its faces, "3 4 5", or "" for none. A chance of "" is no chance at all.
const Holding = (dice: string) => (dice ? `Holding ${dice}` : "Rolling all four");
const holding = (dice: string) => Holding(dice).toLowerCase();

export default {
  bonuses: {
    pair: "a pair",
    twoPairs: "two pairs",
    threeAlike: "three alike",
    straight: "a straight",
    fourAlike: "four alike",
  },
  odds: (times: number, outOf: number) => `${count(times, "time", "times")} in ${outOf}`,
  percent: (percent: string) => `${percent} of the time`,
  always: "every time",
  makes: (better: string, bonus: string, often: string, worse: string, seldom: string) =>
    `${Holding(better)} makes ${bonus} ${often} on the next throw; ${holding(worse)} ${seldom ? `does so only ${seldom}` : "never does"}.`,
  keeps: (better: string, bonus: string, worse: string, chance: string) =>
    `${Holding(better)} makes sure of at least ${bonus}; ${holding(worse)} ${chance ? `gets as much only ${chance}` : "can't get as much"} on the next throw.`,
  higher: (better: string, high: string, worse: string, low: string) =>
    `${Holding(better)} plays for higher dice: the next throw adds up to ${high} on average, against ${low} when ${holding(worse)}.`,
  risky: (score: number, worse: string, chance: string) =>
    `Banking keeps your ${score} points; ${holding(worse)} falls short of that ${chance} on the next throw.`,
  improves: (better: string, score: number, chance: string) =>
    `${Holding(better)} beats your ${score} points ${chance} on the next throw.`,
  free: (better: string, score: number, chance: string) =>
    `${Holding(better)} risks nothing, and beats your ${score} points ${chance} on the next throw.`,
  enough: (score: number, worse: string, low: string) =>
    `Banking keeps your ${score} points; ${holding(worse)} ends on ${low} on average, even with best play.`,
  early: (better: string, high: string, score: number) =>
    `${Holding(better)} and playing on ends on ${high} points on average, more than the ${score} you would bank.`,
  later: (better: string, rolled: number, high: string, worse: string, lure: string, low: string) =>
    `${Holding(better)} rolls ${count(rolled, "die", "dice")} and ends on ${high} points on average; ${holding(worse)} ${lure && `is likelier to make ${lure} at once, but `}ends on ${low}.`,
};
