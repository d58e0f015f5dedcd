import "./account.css";
import { useState } from "preact/hooks";
import { explain } from "../net/problems";
import { useGet } from "../net/useGet";
import common from "../text/en/common";
import words from "../text/en/sign-in";
import { ContactLink } from "../ui/ContactLink";

/** A mail service may accept a code and then drop it, which only the operator can put right. */
export function NoMail() {
  const [open, setOpen] = useState(false);
  return (
    <details class="account-help" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{words.noMail.title}</summary>
      <p>{words.noMail.look}</p>
      {open && <WhomToAsk />}
    </details>
  );
}

function WhomToAsk() {
  const { data, problem } = useGet("GET /site");
  if (!data) return <p class="muted">{problem ? explain(problem) : common.loading}</p>;
  if (!data.contact) return <p>{words.noMail.noContact}</p>;
  return (
    <p>
      {words.noMail.contact} <ContactLink contact={data.contact} />
    </p>
  );
}
