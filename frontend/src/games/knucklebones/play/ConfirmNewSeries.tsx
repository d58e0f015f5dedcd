import { Confirm } from "../../../ui/Dialog";
import game from "../text/en/game";
import words from "../text/en/restart";

interface Props {
  kind: "game" | "match";
  onConfirm: () => void;
  onClose: () => void;
}

export function ConfirmNewSeries({ kind, ...props }: Props) {
  const { title, text } = words[kind];
  return (
    <Confirm title={title} action={game.restart[kind].action} {...props}>
      {text}
    </Confirm>
  );
}
