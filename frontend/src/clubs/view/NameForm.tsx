import { useState } from "preact/hooks";
import { charactersOf } from "../../lib/characters";
import { explain, type Problem } from "../../net/problems";
import words from "../../text/en/clubs";
import { Button } from "../../ui/Button";
import { Field } from "../../ui/Field";
import { Form } from "../../ui/Form";
import { useBusy } from "../../ui/useBusy";
import { LONGEST_NAME, SHORTEST_NAME } from "../limits";

interface Props {
  initial?: string;
  /** What the button says. */
  action: string;
  focused?: boolean;
  /** Sends the name, and gives back the problem if there was one. */
  onSubmit: (name: string) => Promise<Problem | undefined>;
}

export function NameForm({ initial, action, focused, onSubmit }: Props) {
  const [text, setText] = useState(initial ?? "");
  const [error, setError] = useState<string | null>(null);
  const [busy, run] = useBusy();

  async function submit(): Promise<void> {
    const name = text.trim().normalize();
    const length = charactersOf(name).length;
    if (length < SHORTEST_NAME) return setError(words.name.tooShort(SHORTEST_NAME));
    if (length > LONGEST_NAME) return setError(words.name.tooLong(length, LONGEST_NAME));
    setError(null);
    const problem = await onSubmit(name);
    if (problem) setError(explainName(problem));
  }

  return (
    <Form onSubmit={() => run(submit)}>
      <Field
        label={words.name.label}
        value={text}
        onInput={(value) => {
          setText(value);
          setError(null);
        }}
        hint={words.name.hint(SHORTEST_NAME, LONGEST_NAME)}
        error={error}
        focused={focused}
        input={{ name: "club", autocomplete: "off", dir: "auto" }}
      />
      <Button kind="primary" submit disabled={busy}>
        {action}
      </Button>
    </Form>
  );
}

function explainName(problem: Problem): string {
  if (problem.code === "invalid") return words.name.unusable;
  return problem.code === "nickname_forbidden" ? words.name.forbidden : explain(problem);
}
