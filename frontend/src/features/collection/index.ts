export { choose, chosenLook, standingChoices } from "./choosing";
export { type Choices, choices } from "./saves";
