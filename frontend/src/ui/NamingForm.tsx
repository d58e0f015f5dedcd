import type { ComponentProps } from "preact";
import { useState } from "preact/hooks";
import * as v from "valibot";
import { charactersOf } from "../lib/characters";
import { Button } from "./Button";
import { Field, Form } from "./Field";
import { useBusy } from "./useBusy";
import { useDraft } from "./useDraft";

/** What any form for a name is given. */
export interface NamingProps<Wrong> {
  initial?: string | null;
  /** What the button says. */
  action: string;
  /** Replaces the hint about the length. */
  hint?: string;
  focused?: boolean;
  /** Sends the name, and gives back what was wrong with it, if anything. */
  onSubmit: (name: string) => Promise<Wrong | undefined>;
}

interface Props extends NamingProps<string> {
  shortest: number;
  longest: number;
  words: {
    label: string;
    hint: (least: number, most: number) => string;
    tooShort: (least: number) => string;
    tooLong: (length: number, most: number) => string;
  };
  input: ComponentProps<"input"> & { name: string };
}

/** Asks for a name, and sends it only if its length is allowed. */
export function NamingForm(props: Props) {
  const { initial, action, shortest, longest, words, hint, focused, input, onSubmit } = props;
  // A change of name that was given up must not come back in place of the real one.
  const [text, setText, forget] = useDraft(initial ? null : input.name, v.string(), initial ?? "");
  const [error, setError] = useState<string | null>(null);
  const [busy, run] = useBusy();

  async function submit(): Promise<void> {
    const name = text.trim().normalize();
    const length = charactersOf(name).length;
    if (length < shortest) return setError(words.tooShort(shortest));
    if (length > longest) return setError(words.tooLong(length, longest));
    setError(null);
    // A name that is taken up may replace this form, or the page, before the answer is back here.
    forget();
    const wrong = await onSubmit(name);
    if (!wrong) return;
    setError(wrong);
    setText((stillADraft) => stillADraft);
  }

  return (
    <Form onSubmit={() => run(submit)}>
      <Field
        label={words.label}
        value={text}
        onInput={(value) => {
          setText(() => value);
          setError(null);
        }}
        hint={hint ?? words.hint(shortest, longest)}
        error={error}
        focused={focused}
        input={{ dir: "auto", ...input }}
      />

      <Button kind="primary" submit disabled={busy}>
        {action}
      </Button>
    </Form>
  );
}
