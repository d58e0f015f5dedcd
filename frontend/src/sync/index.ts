export { followAccount } from "./follow";
export { fetchAgain, sync } from "./run";
export { SyncStatus } from "./view/SyncStatus";
export { areAllKept, fetchIfLacking } from "./whole";
