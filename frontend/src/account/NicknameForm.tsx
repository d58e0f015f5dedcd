import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { charactersOf } from "../lib/characters";
import { explain, type Problem } from "../net/problems";
import words from "../text/en/nickname";
import { Button } from "../ui/Button";
import { Field } from "../ui/Field";
import { Form } from "../ui/Form";
import { useBusy } from "../ui/useBusy";

const MIN_LENGTH = 2;
const MAX_LENGTH = 20;

interface Props {
  initial?: string | null;
  /** What the button says. */
  action: string;
  /** Who will see the nickname. */
  hint?: string;
  focused?: boolean;
  /** Sends the nickname, and gives back the problem if there was one. */
  onSubmit: (nickname: string) => Promise<Problem | undefined>;
  /** More controls, between the box and the button. */
  children?: ComponentChildren;
}

export function NicknameForm({ initial, action, hint, focused, onSubmit, children }: Props) {
  const [text, setText] = useState(initial ?? "");
  const [error, setError] = useState<string | null>(null);
  const [busy, run] = useBusy();

  async function submit(): Promise<void> {
    const nickname = text.trim().normalize();
    const length = charactersOf(nickname).length;
    if (length < MIN_LENGTH) return setError(words.tooShort(MIN_LENGTH));
    if (length > MAX_LENGTH) return setError(words.tooLong(length, MAX_LENGTH));
    setError(null);
    const problem = await onSubmit(nickname);
    if (problem) setError(problem.code === "invalid" ? words.unusable : explain(problem));
  }

  return (
    <Form onSubmit={() => run(submit)}>
      <Field
        label={words.label}
        value={text}
        onInput={(value) => {
          setText(value);
          setError(null);
        }}
        hint={hint ?? words.hint(MIN_LENGTH, MAX_LENGTH)}
        error={error}
        focused={focused}
        input={{ name: "nickname", autocomplete: "nickname", dir: "auto", spellcheck: false }}
      />
      {children}
      <Button kind="primary" submit disabled={busy}>
        {action}
      </Button>
    </Form>
  );
}
