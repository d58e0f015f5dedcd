export { setWatched } from "./clocked";
export { keepSocketSignedIn } from "./listening";
export { openMatch } from "./open";
export { ANYONE_AGAIN_PATH, ANYONE_PATH } from "./paths";
export { RequestButton } from "./RequestButton";
