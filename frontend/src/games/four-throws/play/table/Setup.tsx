import "./Setup.css";
import { useState } from "preact/hooks";
import * as v from "valibot";
import { MAX_NAME_LENGTH, repeatedName, tidyName } from "../../../../lib/names";
import { Article, Section } from "../../../../ui/Article";
import { Button } from "../../../../ui/Button";
import { Choice } from "../../../../ui/Choice";
import { Field } from "../../../../ui/Field";
import { icons } from "../../../../ui/Icon";
import { useDraft } from "../../../../ui/useDraft";
import { lineupFields } from "../../saves/tableGames";
import game from "../../text/en/game";
import words from "../../text/en/table";
import { DICE, LENGTHS, type Lineup, MAX_PLAYERS, MIN_PLAYERS } from "./game";

/** Who is playing, for how long, and with which dice. A name left blank is "Player 2". */
export function Setup({ last, onStart }: { last: Lineup; onStart: (lineup: Lineup) => void }) {
  const { setup } = words;
  const [draft, setDraft, forget] = useDraft<Lineup>("lineup", v.object(lineupFields), {
    ...last,
    names: last.names.map((name, n) => (name === setup.player(n + 1) ? "" : name)),
  });
  const { names: typed, rounds, dice } = draft;
  const change = (part: Partial<Lineup>) => setDraft((now) => ({ ...now, ...part }));
  const [focused, setFocused] = useState(-1);
  const [tried, setTried] = useState(false);
  const names = typed.map((name, n) => tidyName(name) || setup.player(n + 1));
  const repeated = repeatedName(names);

  function resize(next: string[], focus: number): void {
    change({ names: next });
    setFocused(focus);
  }

  function submit(event: Event): void {
    event.preventDefault();
    if (repeated < 0) {
      forget();
      onStart({ names, rounds, dice });
    }
    setTried(true);
    setFocused(repeated);
  }

  /** Enter moves down the list, so that it cannot start a game with names still to come. */
  function nextOnEnter(event: KeyboardEvent, n: number): void {
    if (event.key !== "Enter" || event.isComposing || n === typed.length - 1) return;
    event.preventDefault();
    setFocused(n + 1);
  }

  return (
    <Article eyebrow={game.name} title={words.heading} lead={words.lead}>
      <form class="table-setup" onSubmit={submit}>
        <Section title={setup.players}>
          {typed.map((name, n) => (
            <div key={n} class="table-setup-player">
              <Field
                label={setup.player(n + 1)}
                value={name}
                focused={n === focused}
                error={tried && n === repeated ? setup.repeated(names[n] as string) : null}
                onInput={(value) => change({ names: typed.with(n, value) })}
                input={{
                  placeholder: setup.player(n + 1),
                  maxLength: MAX_NAME_LENGTH,
                  autocomplete: "off",
                  autocapitalize: "words",
                  enterkeyhint: n < typed.length - 1 ? "next" : "go",
                  onKeyDown: (event: KeyboardEvent) => nextOnEnter(event, n),
                  onBlur: () => setFocused((now) => (now === n ? -1 : now)),
                }}
              />
              {typed.length > MIN_PLAYERS && (
                <Button
                  kind="quiet"
                  icon={icons.close}
                  label={setup.remove(names[n] as string)}
                  onClick={() => resize(typed.toSpliced(n, 1), -1)}
                />
              )}
            </div>
          ))}
          {typed.length < MAX_PLAYERS && (
            <Button onClick={() => resize([...typed, ""], typed.length)}>{setup.add}</Button>
          )}
        </Section>
        <div class="panel stack">
          <Choice
            label={setup.length}
            options={LENGTHS}
            name={setup.rounds}
            value={rounds}
            onChange={(rounds) => change({ rounds })}
          />
          <Choice
            label={setup.dice}
            options={DICE}
            name={(kind) => setup.kinds[kind]}
            value={dice}
            onChange={(dice) => change({ dice })}
          />
          <p class="muted">{setup.hints[dice]}</p>
          <Button kind="primary" submit>
            {setup.start}
          </Button>
        </div>
      </form>
    </Article>
  );
}
