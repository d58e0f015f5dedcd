/** What other features use of online play. */

export { Aside } from "./Aside";
export { GameCards } from "./lobby/GameCards";
export { SeatForm } from "./lobby/SeatForm";
