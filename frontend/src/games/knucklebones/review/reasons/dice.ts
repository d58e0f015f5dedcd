import words from "../../text/en/reasons";
import type { Group } from "./outcome";

const SIZES = ["one", "two", "three"] as const;

const sizeOf = ({ count }: Group) => SIZES[count - 1] ?? "three";
/** "a 5", "two 5s". */
export const some = (group: Group) => words.some[sizeOf(group)](group.face);
/** "the 5", "the pair of 5s". */
export const the = (group: Group) => words.the[sizeOf(group)](group.face);
/** "a pair of 5s". */
export const made = ({ count, face }: Group) => words.made[count > 2 ? "three" : "two"](face);
