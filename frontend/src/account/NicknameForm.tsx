import { explain, type Problem } from "../net/problems";
import words from "../text/en/nickname";
import { NamingForm, type NamingProps } from "../ui/NamingForm";

const MIN_LENGTH = 2;
const MAX_LENGTH = 20;

export function NicknameForm({ onSubmit, ...shown }: NamingProps<Problem>) {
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
