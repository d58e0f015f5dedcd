export { type Records, SECTIONS, type Section } from "./sections";
