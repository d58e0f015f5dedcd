import "./Reactions.css";
import { useEffect, useRef, useState } from "preact/hooks";
import { useStore } from "../../../lib/store";
import { api } from "../../../net/api";
import type { MatchFeed } from "../../../net/match/feed";
import { hasCompany } from "../../../net/match/match";
import { nameOf } from "../../../net/match/standing";
import { explain } from "../../../net/problems";
import type { Match } from "../../../net/types";
import words from "../../../text/en/match";
import { Button } from "../../../ui/Button";
import { Switch } from "../../../ui/Choice";
import { Dialog } from "../../../ui/Dialog";
import { announce, notify } from "../../../ui/notices";
import { matchIcons } from "../icons";
import { reactionSettings } from "../saves/settings";

const REACTIONS = ["hello", "nice", "ouch", "thanks"] as const;
type Reaction = (typeof REACTIONS)[number];

const SHOWN_MS = 4000;

interface Props {
  match: Match;
  feed: MatchFeed;
  quiet?: boolean;
}

/** Opens the four things that a player can say, and the switch that hides the opponent's. */
export function ReactButton({ match, feed, quiet }: Props) {
  const { reactions } = words;
  const { muted } = useStore(reactionSettings);
  const [open, setOpen] = useState(false);
  if (match.kind !== "live" || match.status === "expired" || !hasCompany(match)) return null;
  // With no rematch to watch for, the opponent's page has stopped listening.
  if (match.party && match.status === "finished") return null;

  async function say(reaction: Reaction): Promise<void> {
    setOpen(false);
    const path = { id: match.id };
    const { problem } = await api("POST /matches/{id}/reactions", { path, body: { reaction } });
    if (problem) notify(problem.code === "full" ? reactions.spent : explain(problem));
    else feed.refresh();
  }

  return (
    <>
      <Button
        kind={quiet ? "quiet" : "plain"}
        icon={muted ? matchIcons.speechMuted : matchIcons.speech}
        label={reactions.title}
        onClick={() => setOpen(true)}
      />
      {open && (
        <Dialog title={reactions.title} onClose={() => setOpen(false)}>
          <div class="reaction-choices">
            {REACTIONS.map((each, at) => (
              <Button key={each} autofocus={at === 0} onClick={() => say(each)}>
                {reactions.says[each]}
              </Button>
            ))}
          </div>
          <Switch
            label={reactions.mute}
            hint={reactions.muteHint}
            on={muted}
            onChange={(on) => reactionSettings.update((saved) => ({ ...saved, muted: on }))}
          />
        </Dialog>
      )}
    </>
  );
}

/** What a seat has just said, for a few seconds. What it said before the page opened is not news. */
export function ReactionBubble({ match, seat }: { match: Match; seat: number }) {
  const { name, count = 0 } = match.seats[seat]?.reaction ?? {};
  const mine = seat === match.you;
  const hidden = useStore(reactionSettings).muted && !mine;
  const heard = useRef(count);
  const [text, setText] = useState<string | null>(null);

  useEffect(() => {
    const fresh = count > heard.current;
    heard.current = count;
    const said = fresh && !hidden ? words.reactions.says[name as Reaction] : null;
    setText(said);
    if (!said) return;
    if (!mine) announce(words.reactions.said(nameOf(match, seat), said));
    const timer = setTimeout(() => setText(null), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [count, hidden]);

  return text ? (
    <span key={count} class="reaction-bubble" aria-hidden="true">
      {text}
    </span>
  ) : null;
}
