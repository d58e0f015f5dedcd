import "../../../ui/forms.css";
import "./Collection.css";
import { useEffect, useId, useState } from "preact/hooks";
import { NotJudged } from "../../../games/knucklebones/history/judging";
import { MAX_STARS, markFor, Stars } from "../../../games/knucklebones/history/Stars";
import { LADDER } from "../../../games/knucklebones/play/computer/ladder";
import { NAMES } from "../../../games/knucklebones/view/characters";
import { Portrait } from "../../../games/knucklebones/view/Portrait";
import { formatAccuracy } from "../../../text/accuracy";
import words from "../../../text/en/collection";
import level from "../../../text/en/level";
import { Section } from "../../../ui/Article";
import { Button } from "../../../ui/Button";
import { Icon, icons } from "../../../ui/Icon";
import { choose } from "../choosing";
import { followLook } from "../follow";
import { type Look, lookWith, PARTS, type Part, PRIZES } from "../prizes";
import { collectionNotes, noteTold } from "../saves";
import { useCollection } from "../useCollection";
import { Preview } from "./Preview";

/** The player's stars, and every table and set of dice, to choose from or to aim for. */
export function Collection() {
  const { look, total, byRung, failed, retry } = useCollection();
  const [told] = useState(collectionNotes.read().told);
  useEffect(followLook, []);
  useEffect(() => noteTold(total), [total]);
  return (
    <>
      <Section title={level.stars(total, LADDER.length * MAX_STARS)}>
        <ul class="collection-stars">
          {LADDER.map((rung) => (
            <li key={rung}>
              <Portrait rung={rung} />
              <span translate={false}>{NAMES[rung]}</span>
              <Stars earned={byRung[rung]} />
            </li>
          ))}
        </ul>
        {failed && <NotJudged retry={retry} />}
      </Section>
      {PARTS.map((part) => (
        <Shelf key={part} part={part} look={look} total={total} told={told} />
      ))}
      <Section title={words.earning}>
        <p>{words.how(formatAccuracy(markFor(2)), formatAccuracy(markFor(3)))}</p>
        <Button kind="primary" href="/knucklebones">
          {words.play}
        </Button>
      </Section>
    </>
  );
}

interface ShelfProps {
  part: Part;
  look: Look;
  total: number;
  /** What took more stars than this is new to the player. */
  told: number;
}

function Shelf({ part, look, total, told }: ShelfProps) {
  const group = useId();
  return (
    <Section title={words.parts[part]}>
      <div class="collection-shelf" role="radiogroup" aria-label={words.parts[part]}>
        {PRIZES.filter((prize) => prize.part === part).map((prize) => {
          const { name, stars } = prize;
          const [locked, inUse] = [stars > total, look[part] === name];
          const status = inUse ? words.inUse : stars > told ? words.fresh : words.yours;
          return (
            <label key={name}>
              <input
                type="radio"
                name={group}
                checked={inUse}
                disabled={locked}
                onChange={() => choose(prize)}
              />
              <Preview look={lookWith(look, [prize])} part={part} />
              <b>{words.names[name]}</b>
              <small>
                {(locked || inUse) && <Icon path={locked ? icons.lock : icons.check} />}
                {locked ? words.takes(stars) : status}
              </small>
            </label>
          );
        })}
      </div>
    </Section>
  );
}
