export { FIRST_PAGE, usePages } from "../../../net/usePages";
export { BoardForAccounts, needsAccount } from "../../../ui/BoardForAccounts";
export { EntryFelt } from "../../../ui/EntryFelt";
export { Leaderboard, Rank } from "../../../ui/Leaderboard";
export { rowsWithOwn } from "../../../ui/leaderboardRows";
