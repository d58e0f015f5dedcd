import { useState } from "preact/hooks";
import { CODE_LENGTH } from "../../account/codes";
import { EmailForm } from "../../account/SignIn";
import { digitsOf } from "../../lib/characters";
import { api } from "../../net/api";
import { explain, type Problem } from "../../net/problems";
import { useGet } from "../../net/useGet";
import { language } from "../../text/catalogue";
import account from "../../text/en/account";
import privacy from "../../text/en/privacy";
import signIn from "../../text/en/sign-in";
import { Section } from "../../ui/Article";
import { Button } from "../../ui/Button";
import { Field, Form } from "../../ui/Field";
import { useBusy } from "../../ui/useBusy";
import { useHash } from "../../ui/useHash";
import "./privacy.css";

interface Asked {
  email: string;
  /** Newest first. A code works only with its own, and any of the emails may be the one that came. */
  requests: string[];
}

/** In a company's hall, how someone who may no longer sign in deletes their account. */
export function DeleteByCode() {
  const limited = useGet("GET /site").data?.email_domains?.length;
  const [step, setStep] = useState<"address" | "code" | "deleted">("address");
  const [asked, setAsked] = useState<Asked>();
  const linkedTo = useHash() === "#delete";
  if (!limited) return null;

  async function ask(email: string): Promise<Problem | undefined> {
    const { data, problem } = await api("POST /auth/deletion-code", { body: { email, language } });
    if (problem) return problem;
    setAsked({
      email,
      requests: [data.request, ...(asked?.email === email ? asked.requests : [])],
    });
    setStep("code");
  }

  return (
    <Section title={privacy.byCode.title}>
      {step === "address" && (
        <>
          <p>{privacy.byCode.text}</p>
          <EmailForm initial={asked?.email} focused={linkedTo} onSubmit={ask} />
        </>
      )}
      {step === "code" && asked && (
        <CodeForm {...asked} onBack={() => setStep("address")} onDone={() => setStep("deleted")} />
      )}
      {step === "deleted" && (
        <p role="status" tabIndex={-1} ref={(told) => told?.focus()}>
          {privacy.byCode.deleted}
        </p>
      )}
    </Section>
  );
}

function CodeForm(props: Asked & { onBack: () => void; onDone: () => void }) {
  const [text, setText] = useState("");
  const [error, setError] = useState<string | null>(null);
  const [busy, run] = useBusy();

  async function submit(): Promise<void> {
    const code = digitsOf(text);
    if (code.length !== CODE_LENGTH) return setError(signIn.sixDigits);
    setError(null);
    for (const request of props.requests) {
      const { problem } = await api("POST /auth/deletion", {
        body: { request, code },
        retry: true,
      });
      if (!problem) return props.onDone();
      if (problem.code !== "bad_code") return setError(explain(problem));
    }
    setError(explain({ code: "bad_code" }));
  }

  return (
    <Form onSubmit={() => run(submit)}>
      <p class="asked">{privacy.byCode.sent(props.email)}</p>
      <Field
        label={signIn.code}
        value={text}
        onInput={setText}
        hint={privacy.byCode.final}
        error={error}
        focused
        input={{ inputMode: "numeric", autocomplete: "one-time-code" }}
      />
      <div class="actions">
        <Button kind="danger" submit disabled={busy}>
          {busy ? account.deleting : account.deleteAction}
        </Button>
        <Button kind="quiet" onClick={props.onBack}>
          {privacy.byCode.again}
        </Button>
      </div>
    </Form>
  );
}
