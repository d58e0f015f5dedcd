/** What other features use of online play. */
export { SeatForm } from "./lobby/SeatForm";
