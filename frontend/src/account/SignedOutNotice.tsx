import { useListener } from "../ui/useListener";
import "./account.css";
import { lastPlayer } from "../lib/saves/player";
import { useStore } from "../lib/store";
import words from "../text/en/sign-in";
import { Button } from "../ui/Button";
import { signInPath } from "./returnPath";

interface Props {
  /** Replaces the words for an account that is still there. */
  lapsed?: string;
  /** Adds a way back in, for a page that shows none. */
  offerSignIn?: boolean;
}

/** Tells a player whose sign-in ended unasked, even if it was another page that found out. */
export function SignedOutNotice({ lapsed, offerSignIn }: Props) {
  const { ended } = useStore(lastPlayer);
  useListener(
    "pagehide",
    () => ended && lastPlayer.update((last) => ({ ...last, ended: undefined })),
  );
  if (!ended) return null;
  return (
    <>
      <p class="account-note" role="alert">
        {(ended === "lapsed" && lapsed) || words.ended[ended]}
      </p>
      {offerSignIn && ended === "lapsed" && <Button href={signInPath()}>{words.signIn}</Button>}
    </>
  );
}
