import { NewParty } from "../features/parties/lobby/NewParty";
import { PartyPage } from "../features/parties/PartyPage";
import type { Meta } from "../shell/Frame";
import words from "../text/en/party";

export const meta = (): Meta => words.newParty;

export default function HostParty() {
  const { title, about } = words.newParty;
  return (
    <PartyPage title={title} head={<p class="party-pitch">{about}</p>}>
      <NewParty />
    </PartyPage>
  );
}
