import "./Sections.css";
import common from "../../../text/en/common";
import { classes } from "../../../ui/classes";
import { TWO_PLAYERS_LINK } from "./link";

/** All that the Knucklebones tab leads to. Once play has `begun`, a short screen drops it. */
export function Sections({ atLadder, begun }: { atLadder?: boolean; begun?: boolean }) {
  const { nav } = common;
  const links = [
    [nav.puzzles, "/knucklebones/puzzles"],
    [nav.rated, "/anyone"],
    atLadder ? [nav.twoPlayers, TWO_PLAYERS_LINK] : [nav.ladder, "/knucklebones"],
    [nav.rules, "/knucklebones/help"],
    [nav.analyse, "/knucklebones/analysis"],
  ];
  return (
    <nav class={classes("sections", begun && "begun")} aria-label={nav.knucklebones}>
      {links.map(([name, href], place) => (
        <a key={place} href={href}>
          <span>{name}</span>
        </a>
      ))}
    </nav>
  );
}
