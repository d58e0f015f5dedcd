export { canonical, fingerprint } from "./fingerprint";
export { isGame, merge, type Progress } from "./merge";
export { type Records, SECTIONS, type Section } from "./sections";
export { isAllStored, progressOf, store } from "./store";
