import "./sync.css";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { NOBODY } from "../../../../lib/saves/owner";
import { useStore } from "../../../../lib/store";
import words from "../../../../text/en/sync";
import { Button } from "../../../../ui/Button";
import { notify } from "../../../../ui/notices";
import { SECTIONS } from "../../records/sections";
import { claim, countOf, type Games, gamesOf, leave, offerTo } from "../claim";
import { sync } from "../run";
import { accounts, noteAccount } from "../saves/accounts";

export function decide(account: string, keeps: boolean): void {
  noteAccount(account, { keeps });
  void sync(true);
}

export function take(account: string, games: Games): ReturnType<typeof claim> {
  const outcome = claim(account, games);
  if (outcome !== "moved") notify(words.whose[outcome]);
  return outcome;
}

/** The games that the account is to be asked about. It follows every tab's play. */
export function useOffer(account: string): Games | undefined {
  useStore(accounts);
  const [, setChanges] = useState(0);
  useLayoutEffect(() => {
    const stops = SECTIONS.map(({ save }) => save.subscribe(() => setChanges((n) => n + 1)));
    return () => {
      for (const stop of stops) stop();
    };
  }, []);
  return offerTo(account);
}

interface Place {
  /** On the sign-in screen, a question is all that there is to do. */
  alone?: boolean;
}

export function KeepQuestion({ account, alone }: Place & { account: string }) {
  return (
    <Question {...words.keep} alone={alone} onAnswer={(yes) => decide(account, yes)}>
      {words.keep.text}
    </Question>
  );
}

interface WhoseProps extends Place {
  account: string;
  games: Games;
  /** Called on an answer that could not be carried out, so that the question stays open. */
  onStuck?: () => void;
}

export function WhoseQuestion({ account, games, alone, onStuck }: WhoseProps) {
  function answer(mine: boolean): void {
    // Another tab may have answered, or played on, since this was shown.
    const current = offerTo(account);
    if (current?.from !== games.from) return;
    if (!mine) leave(account, current);
    else if (take(account, current) === "noRoom") onStuck?.();
    accounts.update((same) => ({ ...same }));
  }
  return (
    <Question {...words.whose} alone={alone} onAnswer={answer}>
      {words.whose[games.from === NOBODY ? "signedOut" : "earlier"](countOf(games))}
    </Question>
  );
}

export function GuestQuestion(props: { nickname: string; onAnswer: (mine: boolean) => void }) {
  const games = countOf(gamesOf(NOBODY));
  return (
    <Question {...words.whose} alone onAnswer={props.onAnswer}>
      {games > 0 && `${words.whose.signedOut(games)} `}
      {words.whose.guest(props.nickname)}
    </Question>
  );
}

/** The questions that follow the code, one at a time. */
export function Welcome({ account, onDone }: { account: string; onDone: () => void }) {
  const undecided = useStore(accounts)[account]?.keeps === undefined;
  const games = useOffer(account);
  const done = !undecided && !games;
  useLayoutEffect(() => {
    if (done) onDone();
  }, [done]);
  if (undecided) return <KeepQuestion account={account} alone />;
  return games ? (
    <WhoseQuestion key={games.from} account={account} games={games} alone onStuck={onDone} />
  ) : null;
}

interface QuestionProps extends Place {
  title: string;
  yes: string;
  no: string;
  onAnswer: (yes: boolean) => void;
  children: ComponentChildren;
}

function Question({ title, yes, no, alone, onAnswer, children }: QuestionProps) {
  const [box, id] = [useRef<HTMLElement>(null), useId()];
  // Not a button, where an Enter that was meant for the code would answer.
  useLayoutEffect(() => {
    if (alone) box.current?.focus();
  }, []);
  const Heading = alone ? "h2" : "h3";
  return (
    <section ref={box} class="sync-question" tabIndex={-1} aria-labelledby={id} data-alone={alone}>
      <Heading id={id}>{title}</Heading>
      <p class="muted">{children}</p>
      <div class="actions">
        <Button kind={alone ? "primary" : "plain"} onClick={() => onAnswer(true)}>
          {yes}
        </Button>
        <Button onClick={() => onAnswer(false)}>{no}</Button>
      </div>
    </section>
  );
}
