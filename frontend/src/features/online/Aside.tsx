import type { ComponentChildren } from "preact";
import { classes } from "../../ui/classes";
import "./Aside.css";
import { usePlayer } from "../../account/player";
import { signInPath } from "../../account/returnPath";
import words from "../../text/en/match";
import { Button } from "../../ui/Button";

/** A remark, with the button that acts on it. Without one, that is Sign in. */
export function Aside({
  text,
  panel,
  children,
}: {
  text: string;
  panel?: boolean;
  children?: ComponentChildren;
}) {
  return (
    <div class={classes("match-aside", panel && "panel")}>
      <p class="muted">{text}</p>
      {children ?? <Button href={signInPath()}>{words.guest.signIn}</Button>}
    </div>
  );
}

/** Shown to guests alone. */
export function SignInOffer({ text }: { text?: string }) {
  return usePlayer()?.guest ? <Aside text={text ?? words.guest.offer} /> : null;
}
