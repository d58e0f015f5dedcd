import { namedAccount, usePlayer } from "../../account/player";
import { useGet } from "../../net/useGet";
import { useRefreshOnReturn } from "./freshness";

/** The clubs of whoever is signed in, with that player's id as `viewer`. */
export function useMyClubs() {
  const viewer = namedAccount(usePlayer())?.id;
  const { data, ...getting } = useGet("GET /me/clubs", undefined, viewer !== undefined);
  useRefreshOnReturn();
  return { ...getting, viewer, clubs: data?.clubs };
}
