import { DeleteByCode } from "../features/privacy/DeleteByCode";
import { Contact, Kept } from "../features/privacy/sections";
import type { Meta } from "../shell/Frame";
import words from "../text/en/privacy";
import { Article, Points, Section } from "../ui/Article";

export const meta = (): Meta => words;

export default function Privacy() {
  return (
    <Article title={words.title} lead={words.lead}>
      <Section title={words.device}>
        <Points items={words.deviceList} />
      </Section>
      <Section title={words.server}>
        <p>{words.serverText}</p>
        <Kept records={words.records} />
        <p class="muted">{words.afterwards}</p>
      </Section>
      <Section title={words.seen}>
        <Points items={words.seenList} />
      </Section>
      <Section title={words.erase}>
        <Points items={words.eraseList} />
        <a href="/me">{words.toAccount}</a>
      </Section>
      <DeleteByCode />
      <Section title={words.contact.title}>
        <Contact />
      </Section>
    </Article>
  );
}
