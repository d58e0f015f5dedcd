import "./privacy.css";
import { explain } from "../../net/problems";
import { useGet } from "../../net/useGet";
import common from "../../text/en/common";
import words from "../../text/en/privacy";
import { Button } from "../../ui/Button";
import { ContactLink } from "../../ui/ContactLink";

/** Each kind of record, why it is kept, and for how long. */
export function Kept({ records }: { records: { what: string; why: string; until: string }[] }) {
  return (
    <dl class="kept">
      {records.map(({ what, why, until }) => (
        <div key={what}>
          <dt>{what}</dt>
          <dd class="muted">{why}</dd>
          <dd class="kept-until">{until}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Contact() {
  const { data, problem, retry } = useGet("GET /site");
  if (problem) {
    return (
      <>
        <p>{explain(problem)}</p>
        <Button onClick={retry}>{common.retry}</Button>
      </>
    );
  }
  if (!data) return <p class="muted">{common.loading}</p>;
  if (!data.contact) return <p>{words.contact.none}</p>;
  return (
    <>
      <p>{words.contact.text}</p>
      <p class="contact">
        <ContactLink contact={data.contact} />
      </p>
    </>
  );
}
