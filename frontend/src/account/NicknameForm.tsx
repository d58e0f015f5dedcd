import type { ComponentChildren } from "preact";
import { explain, type Problem } from "../net/problems";
import words from "../text/en/nickname";
import { NamingForm } from "../ui/NamingForm";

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

export function NicknameForm({ onSubmit, ...shown }: Props) {
  return (
    <NamingForm
      {...shown}
      shortest={MIN_LENGTH}
      longest={MAX_LENGTH}
      words={words}
      input={{ name: "nickname", autocomplete: "nickname", spellcheck: false }}
      onSubmit={async (nickname) => {
        const problem = await onSubmit(nickname);
        return problem && (problem.code === "invalid" ? words.unusable : explain(problem));
      }}
    />
  );
}
