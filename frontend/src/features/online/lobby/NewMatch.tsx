import type { ComponentChildren } from "preact";
import { useStore } from "../../../lib/store";
import words from "../../../text/en/friends";
import { createMatch, openMatch } from "../requests";
import { matchSetup } from "../saves/settings";
import { MatchChoices, settingsOf } from "./MatchChoices";
import { SeatForm } from "./SeatForm";

/** The form that starts a match. It remembers its choices. `aside` stands beside its heading. */
export function NewMatch({ aside }: { aside: ComponentChildren }) {
  const { start } = words;
  const setup = useStore(matchSetup);
  return (
    <section class="panel stack new-match">
      <header>
        <h2>{start.title}</h2>
        {aside}
      </header>
      <MatchChoices
        setup={setup}
        hint={start.kindHints[setup.kind]}
        onChange={(choice) => matchSetup.update((last) => ({ ...last, ...choice }))}
      />
      <SeatForm action={start.action} sit={() => openMatch(createMatch(settingsOf(setup)))} />
    </section>
  );
}
