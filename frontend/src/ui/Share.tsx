import type { ComponentProps } from "preact";
import { useState } from "preact/hooks";
import words from "../text/en/common";
import { Button } from "./Button";
import { icons } from "./Icon";
import { lazy } from "./lazy";
import { notify } from "./notices";

const CopyByHand = lazy(async () => (await import("./CopyByHand")).CopyByHand);

interface Props extends ComponentProps<typeof Button> {
  text: string;
  /** Goes straight to the clipboard, even where there is a share sheet. */
  copy?: boolean;
}

/** Hands text to the share sheet, or else the clipboard, or else shows it selected. */
export function ShareButton({ text, copy, children, ...button }: Props) {
  const [byHand, setByHand] = useState(false);

  async function share(): Promise<void> {
    if (!copy && (await offerToShareSheet(text))) return;
    try {
      await navigator.clipboard.writeText(text);
      notify(words.copied);
    } catch {
      setByHand(true);
    }
  }

  return (
    <>
      <Button icon={icons.share} {...button} onClick={share}>
        {children ?? words.share}
      </Button>
      {byHand && <CopyByHand text={text} onClose={() => setByHand(false)} />}
    </>
  );
}

/** Whether the sheet dealt with it. Closing the sheet is an answer too. */
async function offerToShareSheet(text: string): Promise<boolean> {
  try {
    await navigator.share({ text });
    return true;
  } catch (error) {
    return error instanceof DOMException && error.name === "AbortError";
  }
}
