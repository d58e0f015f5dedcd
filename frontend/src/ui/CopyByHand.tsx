import { useLayoutEffect, useRef } from "preact/hooks";
import words from "../text/en/common";
import { Dialog } from "./Dialog";

/** Shows a text selected, where the browser allows neither a share sheet nor the clipboard. */
export function CopyByHand({ text, onClose }: { text: string; onClose: () => void }) {
  const field = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => {
    field.current?.focus();
    field.current?.select();
  }, []);
  return (
    <Dialog title={words.copyByHand} onClose={onClose}>
      <p class="muted">{words.noClipboard}</p>
      <textarea
        ref={field}
        class="input"
        aria-label={words.copyByHand}
        rows={4}
        readOnly
        value={text}
      />
    </Dialog>
  );
}
