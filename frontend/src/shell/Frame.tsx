import type { ComponentChildren, ComponentType } from "preact";
import { useState } from "preact/hooks";
import emblem from "../../public/icons/icon.svg?raw";
import { storageProblem } from "../lib/saves/save";
import { createStore, type Store, useStore } from "../lib/store";
import words from "../text/en/common";
import { Button } from "../ui/Button";
import { Icon, icons } from "../ui/Icon";
import { announcement, browserNotice, type Message, toast } from "../ui/notices";
import { changeSettings, settings } from "../ui/settings";
import { Menu, Tabs } from "./Navigation";

/** What calls the player to a match whose clock is running on another page. */
export const matchAlert = createStore<ComponentChildren>(null);

/** A page's question, asked in the place of the hall's name so that it moves nothing. */
export const headerPrompt = createStore<ComponentChildren>(null);

/** What surrounds every page: the beam with its links, and the places for notices. */
export function Frame({ path, children }: { path: string; children: ComponentChildren }) {
  const problem = useStore(storageProblem);
  return (
    <>
      <header class="beam">
        {/* biome-ignore lint/a11y/useValidAnchor: it is a true link, and works without script */}
        <a class="skip button primary" href="#content" onClick={skipToContent}>
          {words.skipToContent}
        </a>
        <a class="brand" href="/" aria-label={words.nav.home}>
          {/* As an image it would cost a request, a document of its own and another frame. */}
          <i class="emblem" aria-hidden="true" dangerouslySetInnerHTML={{ __html: emblem }} />
          <span>Dicehall</span>
        </a>
        {useStore(headerPrompt)}
        <LiveRegion class="toast" messages={toast} />
        <Tabs path={path} />
        <SoundButton />
        <Menu path={path} />
      </header>
      {useStore(matchAlert)}
      <Notice text={problem && words.storageProblem[problem]} />
      <Notice text={useStore(browserNotice)} />
      <main id="content" tabIndex={-1}>
        {children}
      </main>
      <LiveRegion class="unseen" id="announcer" messages={announcement} />
    </>
  );
}

/** Following the link would replace the fragment, where some pages keep their game. */
function skipToContent(event: Event): void {
  event.preventDefault();
  document.getElementById("content")?.focus();
}

export function SoundButton() {
  const { sound } = useStore(settings);
  return (
    <Button
      kind="quiet"
      icon={sound ? icons.soundOn : icons.soundOff}
      label={words.sound}
      pressed={sound}
      onClick={() => changeSettings({ sound: !sound })}
    />
  );
}

function Notice({ text }: { text: string | null }) {
  const [dismissed, setDismissed] = useState(false);
  if (!text || dismissed) return null;
  return (
    <div class="notice" role="alert">
      <Icon path={icons.warning} />
      <p>{text}</p>
      <Button
        kind="quiet"
        icon={icons.close}
        label={words.close}
        onClick={() => setDismissed(true)}
      />
    </div>
  );
}

function LiveRegion({
  messages,
  ...props
}: {
  messages: Store<Message>;
  class: string;
  id?: string;
}) {
  const message = useStore(messages);
  return (
    <div aria-live="polite" {...props}>
      {message && <p key={message}>{message.text}</p>}
    </div>
  );
}

export interface Meta {
  title: string;
  description: string;
  /** The link preview's picture, from `public/cards`. */
  card?: "hall" | "knucklebones" | "invitation" | "puzzles";
  /** Keeps the page out of search engines. */
  unlisted?: boolean;
  /** A roomful opens it at once on one network, so it does not fetch the site for offline use. */
  crowded?: boolean;
  /** Its first frame uses no formatter, and so should not wait for the locale data. */
  quickStart?: boolean;
  /** It starts just as it was prerendered, so those elements can stay without moving. */
  asPrerendered?: boolean;
}

/** What a file in `pages/` exports. */
export interface Page {
  default: ComponentType;
  meta(): Meta;
}

export function fullTitle(title: string): string {
  return `${title} · Dicehall`;
}
