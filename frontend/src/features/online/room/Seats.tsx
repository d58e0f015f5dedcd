import "./Seats.css";
import type { ComponentChildren } from "preact";
import { nameOf, sidesOf } from "../../../net/match/standing";
import type { Match } from "../../../net/types";
import words from "../../../text/en/match";
import rated from "../../../text/en/rated";
import { formatHalves } from "../../../text/format";
import { classes } from "../../../ui/classes";
import { Die } from "../../../ui/Die";
import { describeSettings } from "../describeSettings";
import { ReactionBubble } from "./Reactions";

interface Props {
  match: Match;
  title: string;
  /** By seat, shown in place of the players' dice. */
  tally?: (number | null)[];
  children?: ComponentChildren;
}

/** The felt that heads a match's pages: what is played, and who sits on each side. */
export function Seats({ match, title, tally, children }: Props) {
  const joinable = match.you === null && match.status === "waiting";
  const inGames = (match.best_of ?? 1) > 1;
  return (
    <header class="wood match-seats">
      <div class="felt">
        <p class="eyebrow">{describeSettings(match)}</p>
        <h1>{title}</h1>
        <ul>
          {sidesOf(match).map((seat) => (
            <li key={seat} class={classes(match.winner === seat && "winner")}>
              {tally ? (
                <strong class="count">
                  {typeof tally[seat] === "number" ? formatHalves(tally[seat]) : "–"}
                </strong>
              ) : match.seats[seat] ? (
                <Die face={5} toss={1} />
              ) : (
                <span class="free-seat" aria-hidden="true" />
              )}
              <span class="seat-name">
                {match.seats[seat] || !joinable ? nameOf(match, seat) : words.you}
              </span>
              {seat === match.you && <small class="seat-mine">{words.you}</small>}
              {match.rated && match.seats[seat]?.guest && (
                <small class="muted">{rated.guest}</small>
              )}
              <ReactionBubble match={match} seat={seat} />
            </li>
          ))}
        </ul>
        {tally && <p class="eyebrow">{words.result[inGames ? "inGames" : "inPoints"]}</p>}
        {children}
      </div>
    </header>
  );
}
