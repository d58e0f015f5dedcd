import type { Meta } from "../shell/Frame";
import common from "../text/en/common";
import words from "../text/en/not-found";
import { Button } from "../ui/Button";
import { icons } from "../ui/Icon";
import { State } from "../ui/State";

export const meta = (): Meta => ({ ...words, unlisted: true });

export default function NotFound() {
  return (
    <State heading="h1" icon={icons.warning} title={words.title} text={words.description}>
      <Button kind="primary" href="/">
        {common.nav.fourThrows}
      </Button>
      <Button href="/knucklebones">{common.nav.knucklebones}</Button>
    </State>
  );
}
