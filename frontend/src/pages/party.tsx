import { NewParty } from "../features/parties/lobby/NewParty";
import { PartyPage } from "../features/parties/PartyPage";
import type { Meta } from "../shell/Frame";
import words from "../text/en/party";

export const meta = (): Meta => words.newParty;

export default function HostParty() {
  const { title, about, how, steps } = words.newParty;
  return (
    <PartyPage title={title} head={<p class="party-pitch">{about}</p>}>
      <NewParty />
      <section class="panel stack">
        <h2>{how}</h2>
        <ol class="stack party-steps">
          {steps.map((step) => (
            <li key={step}>{step}</li>
          ))}
        </ol>
      </section>
    </PartyPage>
  );
}
