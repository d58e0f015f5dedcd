import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { digitsOf } from "../lib/characters";
import { useStore } from "../lib/store";
import { serverNow } from "../net/clock";
import { explain, type Problem } from "../net/problems";
import { useGet } from "../net/useGet";
import common from "../text/en/common";
import problems from "../text/en/problems";
import words from "../text/en/sign-in";
import { Button } from "../ui/Button";
import { ContactLink } from "../ui/ContactLink";
import { useNow } from "../ui/clock";
import { Field, Form } from "../ui/Field";
import { notify } from "../ui/notices";
import { useBusy } from "../ui/useBusy";
import { askForCode, CODE_LENGTH, explainSignIn, signIn, welcome } from "./codes";
import { currentPlayer, welcomed } from "./player";
import { type CodeRequest, codeRequests, dropExpiredRequests } from "./saves";
import { loadSyncHooks, type SyncHooks } from "./syncHooks";
import "./account.css";

interface Props {
  heading: string;
  /** Why one would sign in. */
  reason: string;
}

/** An address, the code that was sent to it, and then whose the games in this browser are. */
export function SignIn(props: Props) {
  const [player, account, hooks] = [useStore(currentPlayer), useStore(welcomed), useStore(welcome)];
  if (!hooks || player?.id !== account) return <AddressAndCode {...props} />;
  return <hooks.Welcome account={account} onDone={() => welcomed.update(() => null)} />;
}

function AddressAndCode({ heading, reason }: Props) {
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
      <EmailForm initial={shown?.email} kind="primary" onSubmit={askForCode}>
        <p class="account-small muted">
          {words.noPassword} <a href="/privacy">{words.privacy}</a>
        </p>
      </EmailForm>
    </>
  );
}

interface EmailProps {
  initial?: string;
  focused?: boolean;
  kind?: "primary";
  /** Asks for a code, and gives back the problem if there was one. */
  onSubmit: (email: string) => Promise<Problem | undefined>;
  children?: ComponentChildren;
}

export function EmailForm({ initial, focused, kind, onSubmit, children }: EmailProps) {
  const [text, setText] = useState(initial ?? "");
  const [error, setError] = useState<string | null>(null);
  const [busy, run] = useBusy();

  async function submit(): Promise<void> {
    const email = text.trim();
    if (!/.@./.test(email)) return setError(words.badAddress);
    setError(null);
    const problem = await onSubmit(email);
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
        focused={focused || initial !== undefined}
        input={{
          name: "email",
          inputMode: "email",
          autocomplete: "email",
          autocapitalize: "none",
          spellcheck: false,
        }}
      />
      <Button kind={kind} submit disabled={busy}>
        {busy ? words.sending : words.send}
      </Button>
      {children}
    </Form>
  );
}

function describe({ email, delayed, accountsOnly }: CodeRequest): string {
  if (accountsOnly) return problems.accountsOnly(email);
  return delayed ? words.delayed(email) : words.sentTo(email);
}

function CodeForm({ request, onChange }: { request: CodeRequest; onChange: () => void }) {
  const [text, setText] = useState("");
  const [error, setError] = useState<string | null>(null);
  const [refused, setRefused] = useState<string | null>(null);
  const [checking, check] = useBusy();
  const [sending, send] = useBusy();
  const player = useStore(currentPlayer);
  const [asking, setAsking] = useState<SyncHooks>();
  const [answered, setAnswered] = useState<boolean>();

  async function submit(code: string, guestIsMine = answered): Promise<void> {
    if (code.length !== CODE_LENGTH) return setError(words.sixDigits);
    // Guesses are few, so none is spent on a code that has just been refused.
    if (code === refused) return setError(explain({ code: "bad_code" }));
    const hooks = await loadSyncHooks();
    if (player?.guest && guestIsMine === undefined) {
      return hooks ? setAsking(hooks) : setError(common.loadFailed);
    }
    const problem = await signIn(code, hooks, guestIsMine);
    setAsking(undefined);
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

  if (asking && player?.guest) {
    const answer = (mine: boolean) =>
      check(() => {
        setAnswered(mine);
        return submit(digitsOf(text), mine);
      });
    return <asking.GuestQuestion nickname={player.nickname ?? ""} onAnswer={answer} />;
  }
  return (
    <>
      <h2>{words.checkMail}</h2>
      <p class="muted">{describe(request)}</p>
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

/** A mail service may accept a code and then drop it, which only the operator can put right. */
function NoMail() {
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
