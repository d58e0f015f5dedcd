import type { ComponentChildren } from "preact";
import type { Face } from "../../../lib/dice";
import words from "../../../text/en/party-end";
import { Section } from "../../../ui/Article";
import { Avatar } from "../../../ui/Avatar";
import { DiceRow } from "../../../ui/Die";
import { PlayerName } from "../PlayerName";
import { nameOf, type Party, type PartyPlayer } from "../party";
import { accuracyOf, formatApart } from "./awards";
import { tiedForTheWin } from "./steps";

/** How a tie for the win was broken: by rolls in Four Throws, and by skill in Knucklebones. */
export function TieBreak({ party }: { party: Party }) {
  const tied = tiedForTheWin(party);
  const [winner, second] = tied;
  if (!winner || !second) return null;
  const points = words.points(winner.total);
  return (
    <Section title={words.tie.title}>
      {party.game === "four-throws" ? (
        <>
          <p>{words.tie.rolled(points)}</p>
          <Rolls party={party} />
        </>
      ) : (
        <>
          <p>{words.tie[winner.cost === second.cost ? "seat" : "skill"](points, nameOf(winner))}</p>
          <Skills party={party} tied={tied} />
        </>
      )}
    </Section>
  );
}

function Rolls({ party: { tie_breaks, players } }: { party: Party }) {
  return (
    <>
      {tie_breaks.map((rolls, at) => (
        <div key={at}>
          {tie_breaks.length > 1 && <h3 class="eyebrow">{words.tie.roll(at + 1)}</h3>}
          <ol class="party-tie">
            {rolls
              .toSorted((a, b) => b.score - a.score)
              .map(({ seat, dice, score }) => (
                <Line key={seat} player={players[seat] as PartyPlayer}>
                  <DiceRow faces={dice as Face[]} /> <b>{words.points(score)}</b>
                </Line>
              ))}
          </ol>
        </div>
      ))}
    </>
  );
}

function Skills({ party, tied }: { party: Party; tied: PartyPlayer[] }) {
  const percents = formatApart(tied.flatMap((player) => accuracyOf(party, player) ?? []));
  return (
    <ol class="party-tie">
      {tied.map((player, at) => (
        <Line key={player.seat} player={player}>
          {/* Those who made no choice come last. */}
          <b>{percents[at] ? words.awards.accuracy(percents[at]) : words.tie.noChoice}</b>
        </Line>
      ))}
    </ol>
  );
}

function Line({ player, children }: { player: PartyPlayer; children: ComponentChildren }) {
  return (
    <li>
      <Avatar {...player} />
      <PlayerName player={player} /> {children}
    </li>
  );
}
