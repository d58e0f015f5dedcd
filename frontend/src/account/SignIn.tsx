import "./account.css";
import { useEffect, useState } from "preact/hooks";
import { digitsOf } from "../lib/characters";
import { useStore } from "../lib/store";
import { serverNow } from "../net/clock";
import { explain } from "../net/problems";
import words from "../text/en/sign-in";
import { Button } from "../ui/Button";
import { useNow } from "../ui/clock";
import { Field } from "../ui/Field";
import { Form } from "../ui/Form";
import { notify } from "../ui/notices";
import { useBusy } from "../ui/useBusy";
import { askForCode, CODE_LENGTH, signIn } from "./codes";
import { explainSignIn } from "./domains";
import { NoMail } from "./NoMail";
import { type CodeRequest, codeRequests, dropExpiredRequests } from "./saves/signIn";

/** An address, then the code that was sent to it. `reason` says why one would sign in. */
export function SignIn({ heading, reason }: { heading: string; reason: string }) {
  const [latest] = useStore(codeRequests);
  const [shown, setShown] = useState(latest);
  const [changing, setChanging] = useState(false);
  if (latest && latest.id !== shown?.id) {
    setShown(latest);
    setChanging(false);
  }
  const now = useNow(serverNow);
  useEffect(() => dropExpiredRequests(now), [now]);

  if (latest && !changing) return <CodeForm request={latest} onChange={() => setChanging(true)} />;
  return (
    <>
      <h2>{heading}</h2>
      {shown && !changing ? <p role="alert">{words.expired}</p> : <p class="muted">{reason}</p>}
      <EmailForm initial={shown?.email} />
    </>
  );
}

function EmailForm({ initial }: { initial?: string }) {
  const [text, setText] = useState(initial ?? "");
  const [error, setError] = useState<string | null>(null);
  const [busy, run] = useBusy();

  async function submit(): Promise<void> {
    const email = text.trim();
    if (!/.@./.test(email)) return setError(words.badAddress);
    setError(null);
    const problem = await askForCode(email);
    if (problem)
      setError(problem.code === "invalid" ? words.badAddress : await explainSignIn(problem));
  }

  return (
    <Form onSubmit={() => run(submit)}>
      <Field
        label={words.email}
        value={text}
        onInput={setText}
        error={error}
        focused={initial !== undefined}
        input={{
          name: "email",
          inputMode: "email",
          autocomplete: "email",
          autocapitalize: "none",
          spellcheck: false,
        }}
      />
      <Button kind="primary" submit disabled={busy}>
        {busy ? words.sending : words.send}
      </Button>
      <p class="account-small muted">
        {words.noPassword} <a href="/privacy">{words.privacy}</a>
      </p>
    </Form>
  );
}

function CodeForm({ request, onChange }: { request: CodeRequest; onChange: () => void }) {
  const [text, setText] = useState("");
  const [error, setError] = useState<string | null>(null);
  const [refused, setRefused] = useState<string | null>(null);
  const [checking, check] = useBusy();
  const [sending, send] = useBusy();

  async function submit(code: string): Promise<void> {
    if (code.length !== CODE_LENGTH) return setError(words.sixDigits);
    // Guesses are few, so none is spent on a code that has just been refused.
    if (code === refused) return setError(explain({ code: "bad_code" }));
    const problem = await signIn(code);
    if (problem?.code === "bad_code") setRefused(code);
    if (problem) setError(await explainSignIn(problem));
  }

  function type(typed: string): void {
    // Digits typed on after a refused code begin the next one.
    const goesOn = digitsOf(text) === refused && typed.startsWith(text);
    const value = goesOn ? typed.slice(text.length) : typed;
    setText(value);
    setError(null);
    if (digitsOf(value).length === CODE_LENGTH) check(() => submit(digitsOf(value)));
  }

  async function resend(): Promise<void> {
    const problem = await askForCode(request.email);
    setError(problem ? await explainSignIn(problem) : null);
    if (problem) return;
    setText("");
    notify(codeRequests.read()[0]?.delayed ? words.askedAgain : words.sentAgain);
  }

  return (
    <>
      <h2>{words.checkMail}</h2>
      <p class="muted">{(request.delayed ? words.delayed : words.sentTo)(request.email)}</p>
      {request.localMailbox && <p class="account-note">{words.localMailbox}</p>}
      <Form onSubmit={() => check(() => submit(digitsOf(text)))}>
        <Field
          label={words.code}
          value={text}
          onInput={type}
          error={error}
          focused
          input={{
            class: "input account-code",
            name: "code",
            inputMode: "numeric",
            autocomplete: "one-time-code",
          }}
        />
        <Button kind="primary" submit disabled={checking}>
          {checking ? words.checking : words.signIn}
        </Button>
      </Form>
      <div class="actions account-small">
        <Button kind="quiet" disabled={sending} onClick={() => send(resend)}>
          {words.resend}
        </Button>
        <Button kind="quiet" onClick={onChange}>
          {words.otherAddress}
        </Button>
      </div>
      {!request.localMailbox && <NoMail />}
    </>
  );
}
