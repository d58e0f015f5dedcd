export { followAccount } from "./follow";
export { startKeeper } from "./keeper";
export { areAllKept, readLog } from "./log";
export { fetchAgain, sync } from "./run";
export { SyncStatus } from "./view/SyncStatus";
