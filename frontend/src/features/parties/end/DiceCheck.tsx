import { useEffect, useMemo } from "preact/hooks";
import words from "../../../text/en/party-end";
import { checkMatch, checkSeed, matchNotes, noteMatch, SeedChecks } from "../../online";
import type { Party } from "../party";
import type { Played } from "./played";
import { fitsSeed } from "./seatDice";

/** Keeps the commitment as a player first sees it, which is what the seed must later fit. */
export function useNotedCommitment(party: Party): void {
  const takesPart = party.you !== null || party.host;
  useEffect(() => {
    if (takesPart) noteMatch(party);
  }, [party.id, takesPart]);
}

/** Checks everyone's dice in Four Throws, and in Knucklebones the matches that were read. */
export function DiceCheck({ party, played }: { party: Party; played: Played }) {
  const { matches, rounds } = played;
  const checks = useMemo(() => {
    if (party.game === "knucklebones") return matches.map(checkMatch);
    const { commitment } = matchNotes.read()[party.id] ?? party;
    const verdict = checkSeed(party.seed, commitment, (seed) => fitsSeed(party, rounds, seed));
    return [{ commitment, seed: party.seed, verdict }];
  }, [played]);
  const whose = matches[0]?.you === null ? "top" : "mine";
  const passed = words.fairness.fair[party.game === "knucklebones" ? whose : "everyone"];
  return checks.length > 0 ? <SeedChecks checks={checks} passed={passed} /> : null;
}
