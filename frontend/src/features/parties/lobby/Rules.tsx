import type { VNode } from "preact";
import { useState } from "preact/hooks";
import words from "../../../text/en/party";
import { Button } from "../../../ui/Button";
import { clockIcon } from "../../../ui/clockIcon";
import { Dialog } from "../../../ui/Dialog";
import { Die } from "../../../ui/Die";
import { Icon, icons } from "../../../ui/Icon";
import { partyIcons } from "../icons";
import type { Party } from "../party";
import "./Rules.css";

/** A picture for each of a game's lessons, in their order. */
const PICTURES: Record<Party["game"], VNode[]> = {
  "four-throws": [
    <>
      <Die face={6} />
      <Icon path={icons.lock} />
    </>,
    <>
      <Die face={5} />
      <Die face={5} />
    </>,
    <Icon key="bank" path={icons.check} />,
    <Icon key="clock" path={clockIcon} />,
  ],
  knucklebones: [
    <>
      <Die face={3} />
      <Icon path={partyIcons.down} />
    </>,
    <>
      <Die face={5} tone="gold" />
      <Die face={5} tone="gold" />
    </>,
    <>
      <Die face={4} />
      <Die face={4} class="knocked-out" />
    </>,
    <Icon key="end" path={icons.knucklebones} />,
    <Icon key="clock" path={clockIcon} />,
  ],
};

/** Enough to play a first round. It is on the party's page, since whoever left it would miss the start. */
export function Rules({ game }: Pick<Party, "game">) {
  return (
    <ol class="party-lessons">
      {words.learn.lessons[game].map((lesson, at) => (
        <li key={lesson}>
          <span>{PICTURES[game][at]}</span>
          {lesson}
        </li>
      ))}
    </ol>
  );
}

/** For a latecomer, who never saw the lobby. */
export function RulesButton({ game }: Pick<Party, "game">) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon={icons.hint} onClick={() => setOpen(true)}>
        {words.learn.title}
      </Button>
      {open && (
        <Dialog title={words.learn.title} onClose={() => setOpen(false)}>
          <Rules game={game} />
        </Dialog>
      )}
    </>
  );
}
