import partyWords from "../../../text/en/party";
import { type Party, present } from "../party";
import { DiceTiles } from "./DiceTiles";
import { admitsNewcomers, JoinCode } from "./JoinCode";
import { Ranking } from "./Ranking";
import { TopTables } from "./TopTables";

/** A round as it is played, with the top of the standings beside it. */
export function Play({ party }: { party: Party }) {
  const open = admitsNewcomers(party);
  return (
    <>
      {party.game === "knucklebones" ? (
        <TopTables party={party} />
      ) : (
        <div class="tv-felt felt">
          <DiceTiles hands={present(party).map((player) => ({ player, turn: player.turn }))} />
        </div>
      )}
      <div class="tv-column tv-rail">
        <section class="tv-card tv-column">
          <h2 class="tv-heading">{partyWords.standings.title}</h2>
          <Ranking party={party} most={open ? 7 : 14} brief />
        </section>
        {open && <JoinCode party={party} />}
      </div>
    </>
  );
}
