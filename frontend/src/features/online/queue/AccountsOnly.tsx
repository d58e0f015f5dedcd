import { listDomains } from "../../../account/domains";
import { signInPath } from "../../../account/returnPath";
import { useGet } from "../../../net/useGet";
import words from "../../../text/en/queue";
import { Button } from "../../../ui/Button";
import { Felt } from "./Felt";

/** What a guest finds in a hall that is limited to some email domains. */
export function AccountsOnly() {
  const domains = useGet("GET /site").data?.email_domains;
  return (
    <Felt title={words.accountsOnly.title}>
      <p class="muted">
        {words.accountsOnly.text}{" "}
        {domains?.length ? words.accountsOnly.domains(listDomains(domains)) : null}
      </p>
      <div class="actions">
        <Button kind="primary" href={signInPath()}>
          {words.signIn}
        </Button>
        <Button href="/friends">{words.invite}</Button>
      </div>
    </Felt>
  );
}
