import { usePlayer } from "../../../account/player";
import { useGet } from "../../../net/useGet";

/** The server is not asked about a guest, who has no rating. */
export function useMyRating() {
  return useGet("GET /me/rating", undefined, usePlayer()?.guest === false);
}
