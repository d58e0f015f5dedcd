import type { ComponentProps } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import words from "../text/en/common";
import { Button } from "./Button";
import { Dialog } from "./Dialog";
import { icons } from "./Icon";
import { notify } from "./notices";

export const COPY = "M9 9h11v11H9zM15 9V4H4v11h5";

export type ButtonProps = ComponentProps<typeof Button>;

interface Props extends ButtonProps {
  text: string;
  /** Goes straight to the clipboard, even where there is a share sheet. */
  copy?: boolean;
}

export function ShareButton({ text, copy, children, ...button }: Props) {
  const { shareText, copyText, byHand } = useTextSharing(text);
  return (
    <>
      <Button icon={icons.share} {...button} onClick={copy ? copyText : shareText}>
        {children ?? words.share}
      </Button>
      {byHand}
    </>
  );
}

/** Hands text to the share sheet, or else the clipboard, or else shows it selected in `byHand`. */
export function useTextSharing(text: string, tell: (message: string) => void = notify) {
  const [refused, setRefused] = useState(false);

  async function copyText(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      tell(words.copied);
    } catch {
      setRefused(true);
    }
  }

  async function shareText(): Promise<void> {
    if (!(await offerToShareSheet({ text }))) await copyText();
  }

  const byHand = refused && <CopyByHand text={text} onClose={() => setRefused(false)} />;
  return { shareText, copyText, byHand };
}

/** Whether the sheet dealt with it. Closing the sheet is an answer too. */
export async function offerToShareSheet(data: ShareData): Promise<boolean> {
  try {
    await navigator.share(data);
    return true;
  } catch (error) {
    return error instanceof DOMException && error.name === "AbortError";
  }
}

/** Shows a text selected, where the browser allows neither a share sheet nor the clipboard. */
function CopyByHand({ text, onClose }: { text: string; onClose: () => void }) {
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

interface LinkProps {
  link: string;
  /** What goes before the link on the share sheet. */
  pitch?: string;
  words: { link: string; copy: string };
  kind?: "primary" | "plain";
}

/** A link, to copy or to hand to the share sheet where there is one. */
export function ShareLink({ link, pitch, words, kind = "primary" }: LinkProps) {
  const hasSheet = "share" in navigator;
  return (
    <>
      <input
        class="input"
        aria-label={words.link}
        readOnly
        value={link}
        onFocus={(event) => event.currentTarget.select()}
      />
      <div class="actions">
        {hasSheet && <ShareButton kind={kind} text={pitch ? `${pitch} ${link}` : link} />}
        <ShareButton kind={hasSheet ? "plain" : kind} icon={COPY} text={link} copy>
          {words.copy}
        </ShareButton>
      </div>
    </>
  );
}
