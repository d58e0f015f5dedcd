import type { ComponentChildren } from "preact";
import type { Party } from "./party";
import { describeParty } from "./wording";
import "./PartyPage.css";

interface Props {
  party?: Party;
  title: string;
  /** What lies on the felt, under the title. */
  head: ComponentChildren;
  /** One or two panels. Where there is room, the first stands beside the felt and the second under it. */
  children: ComponentChildren;
}

/** The frame of a party's screens that scroll: a felt under bunting, and its panels. */
export function PartyPage({ party, title, head, children }: Props) {
  return (
    <div class="page party-column party-page">
      <header class="wood party-head">
        <div class="felt">
          <Bunting />
          {party && <p class="eyebrow">{describeParty(party)}</p>}
          <h1>{title}</h1>
          {head}
        </div>
      </header>
      {children}
    </div>
  );
}

const FLAG_COLOURS = ["#e3b24d", "#c23a2c", "#f3e8cf", "#4a86c5"];
const FLAGS_IN_SWAG = 6;

/** Two swags of flags, each a parabola 120 wide and 9 deep. */
function Bunting() {
  const flags = Array.from({ length: 2 * FLAGS_IN_SWAG }, (_, at) => {
    const along = ((at % FLAGS_IN_SWAG) + 0.5) / FLAGS_IN_SWAG;
    const place = `translate(${(at + 0.5) * 20} ${36 * along * (1 - along)}) rotate(${17 - 34 * along})`;
    return (
      <path
        key={at}
        d="M-6 0H6L0 12z"
        transform={place}
        fill={FLAG_COLOURS[at % FLAG_COLOURS.length]}
      />
    );
  });
  return (
    <svg class="bunting" viewBox="0 0 240 22" aria-hidden="true">
      {flags}
      <path d="M0 0Q60 18 120 0Q180 18 240 0" fill="none" stroke="#f3e8cf" stroke-width="0.7" />
    </svg>
  );
}
