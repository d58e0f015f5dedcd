export { RequestButton } from "../../net/RequestButton";
export { setWatched } from "./clocked";
export { keepSocketSignedIn } from "./list/listening";
export { openMatch } from "./open";
export { ANYONE_AGAIN_PATH, ANYONE_PATH } from "./paths";
