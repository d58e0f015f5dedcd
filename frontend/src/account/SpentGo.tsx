import words from "../text/en/spent";
import { Button } from "../ui/Button";
import { icons } from "../ui/Icon";
import { State } from "../ui/State";
import { signInPath } from "./returnPath";

/** Stands in for a daily whose signed-out go has moved to an account. */
export function SpentGo({ heading }: { heading?: "h1" }) {
  return (
    <State icon={icons.check} heading={heading} title={words.title} text={words.text}>
      <Button kind="primary" href={signInPath()}>
        {words.signIn}
      </Button>
      <Button href="/practice">{words.practise}</Button>
    </State>
  );
}
