import { explain, type Problem } from "../../../net/problems";
import words from "../../../text/en/clubs";
import { NamingForm, type NamingProps } from "../../../ui/NamingForm";
import { LONGEST_NAME, SHORTEST_NAME } from "../limits";

export function NameForm({ onSubmit, ...shown }: NamingProps<Problem>) {
  return (
    <NamingForm
      {...shown}
      shortest={SHORTEST_NAME}
      longest={LONGEST_NAME}
      words={words.name}
      input={{ name: "club", autocomplete: "off" }}
      onSubmit={async (name) => {
        const problem = await onSubmit(name);
        return problem && explainName(problem);
      }}
    />
  );
}

function explainName(problem: Problem): string {
  if (problem.code === "invalid") return words.name.unusable;
  return problem.code === "nickname_forbidden" ? words.name.forbidden : explain(problem);
}
