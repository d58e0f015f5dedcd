import partyWords from "../../../text/en/party";
import endWords from "../../../text/en/party-end";
import words from "../../../text/en/party-screen";
import type { Party } from "../party";
import { bestOfRound, biggestClimb } from "../standings/order";
import { Honour } from "./Honour";
import { admitsNewcomers, JoinCode } from "./JoinCode";
import { Ranking } from "./Ranking";

/** Between rounds: the standings as they move, and who did most in the round. */
export function Interval({ party }: { party: Party }) {
  const { climbers, climb } = biggestClimb(party);
  return (
    <>
      <div class="tv-felt felt">
        <Ranking party={party} />
      </div>
      <div class="tv-column tv-rail">
        {party.game === "knucklebones" ? (
          // Half of the room has won, so the leaders say more.
          <Honour
            title={words.leading}
            players={party.players.filter(({ rank }) => rank === 1)}
            figure={({ total }) => endWords.points(total)}
          />
        ) : (
          <Honour
            title={partyWords.between.best}
            players={bestOfRound(party)}
            figure={({ scores }) => endWords.points(scores[party.round - 1] ?? 0)}
          />
        )}
        <Honour
          title={partyWords.between.climb}
          players={climbers}
          figure={() => partyWords.standings.up(climb)}
        />
        {admitsNewcomers(party) && <JoinCode party={party} />}
      </div>
    </>
  );
}
