import "./fairness.css";
import { classes } from "../../../ui/classes";
import { Icon, icons } from "../../../ui/Icon";

/** One finding, told apart by its icon and words as well as its colour. */
export function Check({ passed, text }: { passed: boolean; text: string }) {
  return (
    <p class={classes("check", !passed && "failed")} role={passed ? undefined : "alert"}>
      <Icon path={passed ? icons.check : icons.warning} />
      {text}
    </p>
  );
}
