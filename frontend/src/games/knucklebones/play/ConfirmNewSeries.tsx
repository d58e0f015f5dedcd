import { Confirm } from "../../../ui/Dialog";
import words from "../text/en/game";

interface Props {
  kind: "game" | "match";
  onConfirm: () => void;
  onClose: () => void;
}

export function ConfirmNewSeries({ kind, ...props }: Props) {
  const { title, action, text } = words.restart[kind];
  return (
    <Confirm title={title} action={action} {...props}>
      {text}
    </Confirm>
  );
}
