import words from "../../text/en/party";
import { Button } from "../../ui/Button";
import { icons } from "../../ui/Icon";
import { State } from "../../ui/State";
import { partyIcons } from "./icons";
import { PartyPage } from "./PartyPage";
import { NEW_PARTY_PATH, type Party } from "./party";
import { Standings } from "./standings/Standings";

export function Unknown() {
  return (
    <State heading="h1" icon={icons.warning} {...words.closed.unknown}>
      <NewPartyLink />
    </State>
  );
}

/** A party that nobody began, or that was left between two rounds. */
export function Expired({ party }: { party: Party }) {
  const { unplayed, unfinished } = words.closed;
  if (party.round === 0) {
    return (
      <State heading="h1" icon={partyIcons.party} {...unplayed}>
        <NewPartyLink />
      </State>
    );
  }
  const head = (
    <>
      <p>{unfinished.text}</p>
      <NewPartyLink />
    </>
  );
  return (
    <PartyPage party={party} title={unfinished.title} head={head}>
      <div class="panel party-board">
        <Standings party={party} />
      </div>
    </PartyPage>
  );
}

export function NewPartyLink() {
  return (
    <Button kind="primary" href={NEW_PARTY_PATH}>
      {words.newParty.title}
    </Button>
  );
}
