import "./Dialog.css";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import words from "../text/en/common";
import { Button } from "./Button";
import { classes } from "./classes";
import { icons } from "./Icon";

interface DialogProps {
  title: string;
  class?: string;
  onClose: () => void;
  children: ComponentChildren;
}

/** A modal sheet, open for as long as it is rendered. */
export function Dialog({ title, onClose, children, ...props }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  /** Selecting text can end on the backdrop, and is no wish to leave. */
  const pressedOutside = useRef(false);
  const titleId = useId();
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    dialog.current?.showModal();
    return () => queueMicrotask(() => opener?.focus());
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes a modal dialog by itself
    <dialog
      ref={dialog}
      class={classes("dialog panel", props.class)}
      aria-labelledby={titleId}
      onClose={onClose}
      onPointerDown={(event) => {
        pressedOutside.current = isOnBackdrop(event);
      }}
      onClick={(event) => pressedOutside.current && isOnBackdrop(event) && onClose()}
    >
      <header>
        <h2 id={titleId}>{title}</h2>
        <Button kind="quiet" icon={icons.close} label={words.close} onClick={onClose} />
      </header>
      {children}
    </dialog>
  );
}

/** Safari has no `closedby`, and a click on the backdrop comes as one on the dialog. */
function isOnBackdrop({ target, currentTarget, x, y }: MouseEvent): boolean {
  const { left, right, top, bottom } = (currentTarget as Element).getBoundingClientRect();
  return target === currentTarget && (x < left || x > right || y < top || y > bottom);
}

interface ConfirmProps extends DialogProps {
  /** What the button that goes ahead says. */
  action: string;
  danger?: boolean;
  onConfirm: () => void;
}

/** Enter goes ahead, unless that is dangerous. */
export function Confirm({ action, danger, onConfirm, children, ...dialog }: ConfirmProps) {
  return (
    <Dialog {...dialog}>
      <p>{children}</p>
      <div class="actions">
        <Button autofocus={danger} onClick={dialog.onClose}>
          {words.cancel}
        </Button>
        <Button kind={danger ? "danger" : "primary"} autofocus={!danger} onClick={onConfirm}>
          {action}
        </Button>
      </div>
    </Dialog>
  );
}
