import type { PartyProps } from "../feed";

export interface RoundProps extends PartyProps {
  /** Ends the last look at a round that is over. */
  onLeave: () => void;
}
