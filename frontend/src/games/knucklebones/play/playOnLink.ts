import { makePosition, type Position } from "../rules";
import type { Rung } from "./computer/ladder";

/**
 * Opens one game from this position, with the visitor to move, against an opponent or a second
 * player at the device. It counts for nothing, and leaves the series in play as it is.
 * `back` is the address on this site that the game offers to return to.
 */
export function playOnLink(
  position: Position,
  rival: Rung | "local" = "master",
  back?: string,
): string {
  const link = `/knucklebones#from=${makePosition(position).replaceAll(" ", "_")}&rival=${rival}`;
  return back ? `${link}&back=${encodeURIComponent(back)}` : link;
}
