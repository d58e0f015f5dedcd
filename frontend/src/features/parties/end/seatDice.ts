import { hash as sha256 } from "@stablelib/sha256";
import { type Turn, turnScore } from "../../../games/four-throws/rules";
import { isDealtBy } from "../../../games/four-throws/rules/checks";
import { stream } from "../../../lib/stream";
import type { Party } from "../party";
import type { Plays } from "./played";

/** The seed of one seat's own dice in one round of Four Throws. */
export function seatSeed(seed: Uint8Array, round: number, seat: number): Uint8Array {
  return sha256(Uint8Array.of(...seed, ...new TextEncoder().encode(`/${round}/${seat}`)));
}

/** Whether every throw and tie-break roll comes from its stream, and every score from its dice. */
export function fitsSeed(party: Party, rounds: readonly Plays[], seed: Uint8Array): boolean {
  function fits(round: number, seat: number, shown: unknown, score?: number | null): boolean {
    const turn = shown as Turn | null | undefined;
    if (!turn) return score === null;
    return isDealtBy(stream(seatSeed(seed, round, seat)), turn) && turnScore(turn) === score;
  }
  const turnsFit = party.players.every(({ seat, since, scores }) =>
    rounds.every((plays, at) => {
      const turn = plays.find((play) => play.seat === seat)?.turn;
      const awarded = at + 1 < since;
      return awarded || fits(at + 1, seat, turn, scores[at]);
    }),
  );
  const rollsFit = party.tie_breaks.every((rolls, at) =>
    rolls.every(({ seat, dice, score }) =>
      fits(party.rounds + 1 + at, seat, { throws: [dice], holds: [] }, score),
    ),
  );
  return turnsFit && rollsFit;
}
