// What other features may know of past games.

export { type PastTurn, pastTurns } from "../../../games/four-throws/history/turns";
export { forgetJudgements } from "../../../games/knucklebones/history/cache";
export type { MistakenDrop } from "../../../games/knucklebones/history/judged";
export { judgementOf, useJudging } from "../../../games/knucklebones/history/judging";
export { NotJudged } from "../../../games/knucklebones/history/NotJudged";
export { RungStars } from "../../../games/knucklebones/history/RungStars";
export { ownGames, type PastGame, usePastSeries } from "../../../games/knucklebones/history/series";
export { LevelLine } from "../level/LevelLine";
export { FAIR_GAMES, LEVEL_GAMES, type Level, levelOverTime, MARKS, rungAt } from "../level/level";
export { nameLevel } from "../level/levelWords";
export { useLevel } from "../level/useLevel";
