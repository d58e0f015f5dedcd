import "./Aside.css";
import { usePlayer } from "../../account/player";
import { signInPath } from "../../account/returnPath";
import words from "../../text/en/match";
import { Button } from "../../ui/Button";

/** Shown to guests alone. */
export function SignInOffer() {
  if (!usePlayer()?.guest) return null;
  return (
    <div class="match-aside">
      <p class="muted">{words.guest.offer}</p>
      <Button href={signInPath()}>{words.guest.signIn}</Button>
    </div>
  );
}
