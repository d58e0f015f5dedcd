import { useEffect, useState } from "preact/hooks";
import * as v from "valibot";
import { GAME_NAMES, type GameName } from "../../../games/list";
import words from "../../../text/en/party";
import { Choice } from "../../../ui/Choice";
import { useDraft } from "../../../ui/useDraft";
import { GameCards, SeatForm } from "../../online";
import { openParty } from "../requests";

const ROUNDS = [3, 5] as const;
const ROLES = ["plays", "runs"] as const;
const USUAL_ROUNDS: Record<GameName, 3 | 5> = { "four-throws": 5, knucklebones: 3 };
/** The QR code has the page's address, and a host is known only at the address where they began. */
const LOCAL_HOSTS = ["localhost", "127.0.0.1", "0.0.0.0", "[::1]"];

const schema = v.object({
  game: v.picklist(GAME_NAMES),
  /** Until it is chosen, it follows the game. */
  rounds: v.optional(v.picklist(ROUNDS)),
  role: v.picklist(ROLES),
});
type Setup = v.InferOutput<typeof schema>;

/** The form that opens a party. */
export function NewParty() {
  const { newParty } = words;
  const [setup, change] = useDraft<Setup>("party", schema, { game: "four-throws", role: "plays" });
  const { game, role, rounds = USUAL_ROUNDS[game] } = setup;
  const choose = (choice: Partial<Setup>) => change((last) => ({ ...last, ...choice }));
  const [local, setLocal] = useState(false);
  useEffect(() => setLocal(LOCAL_HOSTS.includes(location.hostname)), []);
  return (
    <section class="panel stack">
      <GameCards
        value={game}
        pitches={newParty.pitches}
        onChange={(each) => choose({ game: each })}
      />
      <Choice
        label={newParty.rounds}
        bare
        hint={game === "knucklebones" && rounds > 3 ? newParty.fewRounds : undefined}
        options={ROUNDS}
        name={words.rounds}
        value={rounds}
        onChange={(each) => choose({ rounds: each })}
      />
      <Choice
        label={newParty.role}
        bare
        options={ROLES}
        name={(each) => newParty.roles[each]}
        value={role}
        onChange={(each) => choose({ role: each })}
      />
      <SeatForm
        action={newParty.action}
        hint={role === "runs" ? newParty.unseenName : undefined}
        sit={() => openParty({ game, rounds }, role === "plays")}
      />
      {local && <p role="note">{newParty.localOnly}</p>}
    </section>
  );
}
