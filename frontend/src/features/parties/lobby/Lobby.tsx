import words from "../../../text/en/party";
import { Section } from "../../../ui/Article";
import type { PartyProps } from "../feed";
import { HostTools } from "../host/HostTools";
import { TelevisionButton } from "../host/Television";
import { PartyButton } from "../PartyButton";
import { PartyPage } from "../PartyPage";
import { FEWEST_PLAYERS, isSeated, present } from "../party";
import { Crowd, Faces } from "./Crowd";
import { InvitePeople } from "./InvitePeople";
import { JoinButton } from "./JoinButton";
import { Rules } from "./Rules";

/** Where everyone waits for the first round. The host sees the code first, and a guest the rules. */
export function Lobby({ party, feed }: PartyProps) {
  const { lobby } = words;
  const players = present(party);
  const seated = isSeated(party);
  // Once the host has deleted their account, any player may start.
  const starts = party.host || (seated && party.anyone_begins_at !== null);
  const enough = players.length >= FEWEST_PLAYERS;

  const head = (
    <>
      <p class="party-rule">{words.rules[party.game]}</p>
      {party.host && <Faces players={players} />}
      <div class="actions party-next">
        {!starts && seated && <p class="muted">{lobby.waiting}</p>}
        {starts && (
          <PartyButton kind="primary" disabled={!enough} request={() => feed.begin(1)}>
            {enough ? lobby.start : lobby.tooFew(FEWEST_PLAYERS)}
          </PartyButton>
        )}
        {!seated && (
          <JoinButton party={party} feed={feed} kind={party.host ? undefined : "primary"}>
            {party.host ? words.playToo : words.invitation.join}
          </JoinButton>
        )}
        <HostTools party={party} feed={feed} />
      </div>
    </>
  );
  const crowd = <Crowd key="crowd" party={party} />;
  const rules = (
    <Section key="rules" title={words.learn.title}>
      <Rules game={party.game} />
    </Section>
  );
  const panels = [
    <section key="invite" class="panel stack" aria-label={words.invite.title}>
      <InvitePeople party={party} />
      <TelevisionButton party={party} />
    </section>,
    <div key="waiting" class="stack">
      {party.host ? [crowd, rules] : [rules, crowd]}
    </div>,
  ];
  return (
    <PartyPage
      party={party}
      title={lobby.titles[party.host ? "host" : seated ? "player" : "onlooker"]}
      head={head}
    >
      {party.host ? panels : panels.toReversed()}
    </PartyPage>
  );
}
