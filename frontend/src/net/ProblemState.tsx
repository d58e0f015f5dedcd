import type { ComponentProps } from "preact";
import words from "../text/en/common";
import { Button } from "../ui/Button";
import { icons } from "../ui/Icon";
import { State } from "../ui/State";
import { useListener } from "../ui/useListener";
import { explain, type Problem } from "./problems";

interface Props extends Omit<ComponentProps<typeof State>, "icon" | "text"> {
  problem: Problem;
  onRetry: () => void;
}

/** Stands in for what failed to load. It tries again when asked, or when the network returns. */
export function ProblemState({ problem, onRetry, children, ...state }: Props) {
  useListener("online", onRetry);
  return (
    <State icon={icons.warning} text={explain(problem)} {...state}>
      <Button onClick={onRetry}>{words.retry}</Button>
      {children}
    </State>
  );
}
