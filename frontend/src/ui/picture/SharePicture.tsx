import "./SharePicture.css";
import { useEffect, useState } from "preact/hooks";
import { download } from "../../lib/download";
import common from "../../text/en/common";
import words from "../../text/en/picture";
import { Button } from "../Button";
import { Dialog } from "../Dialog";
import { icons } from "../Icon";
import { type ButtonProps, COPY, offerToShareSheet, useTextSharing } from "../Share";
import { useBusy } from "../useBusy";
import type { Picture } from "./frame";

const SAVE = "M12 4v11M8 11.5l4 4 4-4M5 16v4h14v-4";

interface Content {
  /** What goes with the picture, or alone if there can be none. */
  text: string;
  /** What the picture shows, in words. */
  alt: string;
  /** Fetches the code that draws the picture, and runs it. */
  draw: () => Promise<Picture>;
}

/** A Share button that shows a picture first. Where none can be drawn, it shares the text. */
export function SharePicture({ text, alt, draw, ...button }: Content & ButtonProps) {
  const [open, setOpen] = useState(false);
  const { shareText, byHand } = useTextSharing(text);

  function fallBackToText(): void {
    setOpen(false);
    void shareText();
  }

  return (
    <>
      <Button icon={icons.share} {...button} onClick={() => setOpen(true)}>
        {!button.label && common.share}
      </Button>
      {open && (
        <Preview {...{ text, alt, draw }} onFail={fallBackToText} onClose={() => setOpen(false)} />
      )}
      {byHand}
    </>
  );
}

interface PreviewProps extends Content {
  onFail: () => void;
  onClose: () => void;
}

/** The file is ready before the press that shares it: Safari opens no sheet after a wait. */
function Preview({ text, alt, draw, onFail, onClose }: PreviewProps) {
  const [picture, setPicture] = useState<Picture>();
  const [done, setDone] = useState("");
  const [, run] = useBusy();
  const { shareText, copyText, byHand } = useTextSharing(text, setDone);
  const hasSheet = "share" in navigator;
  const takesFiles = navigator.canShare?.({
    files: [picture?.file ?? new File([], "picture.png", { type: "image/png" })],
  });

  useEffect(() => {
    let wanted = true;
    draw().then(
      (drawn) => wanted && setPicture(drawn),
      () => wanted && onFail(),
    );
    return () => {
      wanted = false;
    };
  }, [alt]);

  function save(): void {
    if (picture) download(picture.file);
    setDone(words.saved);
  }

  async function share(): Promise<void> {
    if (picture && !(await offerToShareSheet({ text, files: [picture.file] }))) save();
  }

  const main = { kind: "primary", autofocus: true, disabled: !picture } as const;
  return (
    <>
      <Dialog title={words.title} class="picture-dialog" onClose={onClose}>
        {picture ? (
          <img class="shared-picture" src={picture.url} alt={alt} />
        ) : (
          <p class="shared-picture felt">{words.drawing}</p>
        )}
        <div class="actions">
          {takesFiles && (
            <Button {...main} icon={icons.share} onClick={() => run(share)}>
              {common.share}
            </Button>
          )}
          <Button {...(takesFiles ? { disabled: !picture } : main)} icon={SAVE} onClick={save}>
            {words.save}
          </Button>
          {hasSheet && !takesFiles && (
            <Button icon={icons.share} onClick={() => run(shareText)}>
              {words.shareText}
            </Button>
          )}
          <Button icon={COPY} onClick={copyText}>
            {words.copyText}
          </Button>
          <p role="status">{done}</p>
        </div>
      </Dialog>
      {byHand}
    </>
  );
}
