import { explain } from "../../net/problems";
import { useGet } from "../../net/useGet";
import common from "../../text/en/common";
import words from "../../text/en/privacy";
import { Button } from "../../ui/Button";
import { ContactLink } from "../../ui/ContactLink";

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
