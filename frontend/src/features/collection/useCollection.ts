import { type StarCount, useStarCount } from "../../games/knucklebones/history/starCount";
import { useStore } from "../../lib/store";
import { chosenLook } from "./choosing";
import { allowedLook, type Look } from "./prizes";
import { choices } from "./saves";

/** The player's stars, and the look that they have chosen, as far as it is earned. */
export function useCollection(): StarCount & { look: Look } {
  const count = useStarCount();
  return { ...count, look: allowedLook(chosenLook(useStore(choices)), count.total) };
}
