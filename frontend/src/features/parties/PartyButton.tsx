import type { ComponentProps } from "preact";
import { RequestButton } from "../../net/RequestButton";
import { explainForParty } from "./requests";

/** A button that asks one thing of a party, and says so if it is refused. */
export function PartyButton(props: ComponentProps<typeof RequestButton>) {
  return <RequestButton {...props} wording={explainForParty} />;
}
