import { nameOf, type PartyPlayer } from "./party";

/** A player's name where it stands alone, kept as it was typed. */
export function PlayerName({ player }: { player: PartyPlayer }) {
  return <bdi translate={player.nickname === null}>{nameOf(player)}</bdi>;
}
