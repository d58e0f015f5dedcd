export { checkProof } from "./proof";
export { useOwnTurn } from "./useOwnTurn";
