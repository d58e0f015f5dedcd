import "./Finale.css";
import { useEffect, useState } from "preact/hooks";
import endWords from "../../../text/en/party-end";
import words from "../../../text/en/party-screen";
import { classes } from "../../../ui/classes";
import { throwConfetti } from "../../../ui/confetti";
import { paced } from "../../../ui/motion";
import { announce } from "../../../ui/notices";
import { play } from "../../../ui/sound";
import { awardsOf } from "../end/awards";
import { Podium } from "../end/Podium";
import { describeWinner } from "../end/result";
import { tiedForTheWin } from "../end/steps";
import type { Party, PartyPlayer } from "../party";
import { standingsOf } from "../standings/order";
import { DiceTiles } from "./DiceTiles";
import { Honour } from "./Honour";
import { Name } from "./Name";
import { Ranking } from "./Ranking";

const ON_PODIUM = 3;
const ONE_COLUMN = 15;
const ROLL_OFF_MS = 4500;
const WINNER_LANDS_MS = 1100;

/** The end: each roll of the tie-break, if there was one, and then the podium. */
export function Finale({ party }: { party: Party }) {
  const [seen, setSeen] = useState(0);
  const rolls = party.tie_breaks[seen];
  useEffect(() => {
    if (!rolls) return;
    play("roll");
    const timer = setTimeout(() => setSeen(seen + 1), paced(ROLL_OFF_MS));
    return () => clearTimeout(timer);
  }, [seen]);
  if (!rolls) return <Ceremony party={party} />;

  const hands = rolls.map(({ seat, dice }) => ({
    player: party.players[seat] as PartyPlayer,
    turn: { throws: [dice], holds: [], finished: true },
  }));
  return (
    <section class="tv-felt felt tv-finale">
      <h2 class="tv-heading">{seen ? words.tiedAgain : words.tied}</h2>
      <DiceTiles key={seen} hands={hands} />
    </section>
  );
}

function Ceremony({ party }: { party: Party }) {
  const { game, players } = party;
  const winner = players.find(({ seat }) => seat === party.winner);
  const tied = tiedForTheWin(party).length > 0;
  const placed = standingsOf(party).length;
  useEffect(() => {
    announce(describeWinner(party));
    if (!winner) return;
    play("win");
    throwConfetti(WINNER_LANDS_MS);
  }, []);

  return (
    <>
      <div class={classes("tv-column tv-ceremony", placed <= ON_PODIUM && "alone")}>
        <section class="tv-felt felt tv-finale">
          <h2 class="tv-heading">
            {winner && <Name player={winner} />} {winner ? words.winsParty : endWords.over}
          </h2>
          {tied && <p class="muted">{words.tieBroken[game]}</p>}
          <div class="tv-podium">
            <Podium party={party} />
          </div>
        </section>
        <div class="tv-honours">
          {awardsOf(party).map((award) => (
            <Honour key={award.title} {...award} />
          ))}
        </div>
      </div>
      {placed > ON_PODIUM && (
        <section class={classes("tv-card tv-rest", placed > ONE_COLUMN && "crowded")}>
          <h2 class="tv-heading">{endWords.standings}</h2>
          <Ranking party={party} brief />
        </section>
      )}
    </>
  );
}
