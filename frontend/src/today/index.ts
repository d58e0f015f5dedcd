export { Today } from "./Today";
