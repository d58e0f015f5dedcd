export { BoardForAccounts, needsAccount } from "./BoardForAccounts";
export { EntryFelt } from "./EntryFelt";
export { Leaderboard, Rank } from "./Leaderboard";
export { rowsWithOwn } from "./rows";
export { FIRST_PAGE, usePages } from "./usePages";
