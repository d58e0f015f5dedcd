// What other features may know of past games.
export { forgetJudgements } from "./cache";
export type { MistakenDrop } from "./judged";
export { judgementOf, useJudging } from "./judging";
export { LevelLine } from "./LevelLine";
export { FAIR_GAMES, LEVEL_GAMES, type Level, levelOverTime, MARKS, rungAt } from "./level";
export { nameLevel } from "./levelWords";
export { NotJudged } from "./NotJudged";
export { RungStars } from "./RungStars";
export { ownGames, type PastGame, usePastSeries } from "./series";
export { type PastTurn, pastTurns } from "./turns";
export { useLevel } from "./useLevel";
