import { useState } from "preact/hooks";
import { usePlayer } from "../../../account/player";
import { ProblemState } from "../../../net/ProblemState";
import type { Data } from "../../../net/types";
import { useGet } from "../../../net/useGet";
import friends from "../../../text/en/friends";
import words from "../../../text/en/party";
import { formatter } from "../../../text/format";
import { Button } from "../../../ui/Button";
import { LinkRow } from "../../../ui/LinkRow";
import { useListener } from "../../../ui/useListener";
import { partyIcons } from "../icons";
import { isOver, NEW_PARTY_PATH, partyPath } from "../party";
import { describeParty, describeStatus } from "../wording";

type Listed = Data<"GET /me/parties">["parties"][number];

/** How many parties that are over show before the list is opened. */
const FIRST_ENDED = 2;

function useMyParties() {
  const someone = Boolean(usePlayer());
  const query = useGet("GET /me/parties", undefined, someone);
  // Back may show the page as it was, before a party was opened or played.
  useListener("pageshow", ({ persisted }) => persisted && someone && query.retry());
  return query;
}

/** The way back to a party that is going on, for someone who closed its tab. */
export function OpenParties() {
  const open = useMyParties().data?.parties.filter((party) => !isOver(party)) ?? [];
  if (open.length === 0) return null;
  return (
    <section class="panel stack">
      <h2>{words.mine.open}</h2>
      <ul class="link-rows">{open.map(rowOf)}</ul>
    </section>
  );
}

/** A short way to a new party, for where there is little room. */
export function PartyShortcut() {
  return (
    <Button kind="quiet" icon={partyIcons.party} href={NEW_PARTY_PATH}>
      {words.mine.shortcut}
    </Button>
  );
}

/** The way to a new party, and to those that are over. */
export function Parties() {
  const { mine, newParty } = words;
  const { data, problem, retry } = useMyParties();
  const [all, setAll] = useState(false);
  const ended = data?.parties.filter((party) => isOver(party) && party.round > 0) ?? [];
  const shown = all ? ended : ended.slice(0, FIRST_ENDED);
  return (
    <section class="panel stack">
      <h2>{mine.title}</h2>
      <ul class="link-rows">
        <LinkRow
          href={NEW_PARTY_PATH}
          icon={partyIcons.invite}
          title={newParty.title}
          about={newParty.about}
        />
        {shown.map(rowOf)}
      </ul>
      {shown.length < ended.length && (
        <Button kind="quiet" onClick={() => setAll(true)}>
          {friends.mine.showAll(ended.length)}
        </Button>
      )}
      {problem && (
        <ProblemState heading="h3" title={mine.failed} problem={problem} onRetry={retry} />
      )}
    </section>
  );
}

function rowOf(party: Listed) {
  const day = formatter(Intl.DateTimeFormat, { day: "numeric", month: "short" } as const);
  const about = [day.format(Date.parse(party.created_at)), words.players(party.players)];
  if (party.host || party.left) about.push(party.host ? words.host : words.away);
  return (
    <LinkRow
      key={party.id}
      href={partyPath(party.id)}
      icon={partyIcons.party}
      title={describeParty(party)}
      about={about.join(" · ")}
    >
      {party.status !== "finished" && describeStatus(party)}
    </LinkRow>
  );
}
