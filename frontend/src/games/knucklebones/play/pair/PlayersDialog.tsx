import "./PlayersDialog.css";
import { useState } from "preact/hooks";
import { MAX_NAME_LENGTH, repeatedName, tidyName } from "../../../../lib/names";
import { Button } from "../../../../ui/Button";
import { Switch } from "../../../../ui/Choice";
import { Dialog } from "../../../../ui/Dialog";
import { Field, Form } from "../../../../ui/Field";
import { SEATS } from "../../rules";
import type { SavedSeries } from "../../saves/series";
import game from "../../text/en/game";
import words from "../../text/en/pair";
import { namesAgainst } from "../narration";
import { changePair, isSamePair, rename, resetScore, runningScore } from "./pair";

interface Props {
  saved: SavedSeries;
  faceToFace: boolean;
  onClose: () => void;
}

/** Who the two players are, how they sit, and their running score. */
export function PlayersDialog({ saved, faceToFace, onClose }: Props) {
  const [typed, setTyped] = useState<readonly string[]>(saved.names ?? ["", ""]);
  const [tried, setTried] = useState(false);
  const names = SEATS.map((seat) => tidyName(typed[seat] ?? "")) as [string, string];
  const repeated = repeatedName(namesAgainst("local", names));
  const [first, second] = runningScore(saved);
  const shown = namesAgainst("local", saved.names);

  function save(): void {
    setTried(true);
    if (repeated >= 0) return;
    rename(names);
    onClose();
  }

  return (
    <Dialog title={words.title} onClose={onClose}>
      <Form onSubmit={save}>
        <div class="pair-names">
          {SEATS.map((seat) => (
            <Field
              key={seat}
              label={game.seats[seat]}
              value={typed[seat] ?? ""}
              error={tried && seat === repeated ? words.repeated : null}
              onInput={(name) => setTyped(typed.with(seat, name))}
              input={{
                placeholder: words.optional,
                maxLength: MAX_NAME_LENGTH,
                autocomplete: "off",
                autocapitalize: "words",
                dir: "auto",
              }}
            />
          ))}
        </div>
        {first + second > 0 && (
          <div class="pair-score">
            <p aria-live="polite">
              {isSamePair(saved.names, names)
                ? words.score(shown[0], first, shown[1], second)
                : words.newScore}
            </p>
            <Button onClick={resetScore}>{words.reset}</Button>
          </div>
        )}
        <Switch
          label={words.faceToFace}
          hint={words.faceToFaceHint}
          on={faceToFace}
          onChange={(on) => changePair({ faceToFace: on })}
        />
        <div class="actions">
          <Button href="/knucklebones">{words.ladder}</Button>
          <Button kind="primary" submit>
            {words.save}
          </Button>
        </div>
      </Form>
    </Dialog>
  );
}
