import "./TopTables.css";
import { useMemo } from "preact/hooks";
import { seriesOf } from "../../../games/knucklebones/online/series";
import { newGame, type Seat } from "../../../games/knucklebones/rules";
import { Table } from "../../../games/knucklebones/view/Table";
import type { Face } from "../../../lib/dice";
import { forfeitedBy } from "../../../net/match/match";
import words from "../../../text/en/party-screen";
import { Avatar } from "../../../ui/Avatar";
import { classes } from "../../../ui/classes";
import { formatScore, nameOf, type Party, type PartyPlayer, present } from "../party";
import { FittedList } from "./FittedList";
import { Name } from "./Name";
import { useCueOnRise } from "./useCommentary";
import { useLiveMatch } from "./useLiveMatch";

const LIVE_TABLES = 3;
const CARD = { width: 7.8, height: 2.7 };
const CARDS_A_ROW = 6;

type Pair = [PartyPlayer, PartyPlayer];

/** A round of Knucklebones: the top tables drop by drop, and the others' results as they come. */
export function TopTables({ party }: { party: Party }) {
  const { round, players } = party;
  const tables = party.tables.map(({ seats, ...table }) => ({
    ...table,
    pair: seats.map((seat) => players[seat]) as Pair,
  }));
  const byes = present(party).filter(({ match, scores }) => !match && scores[round - 1] === 1);
  const cards = [
    ...tables.slice(LIVE_TABLES).map(({ match, pair, finished }) => (
      <li key={match} class={classes(finished && "over")}>
        {pair.map((player) => (
          <Side key={player.seat} player={player} round={round} />
        ))}
      </li>
    )),
    ...byes.map((player) => (
      <li key={player.seat} class="over">
        <Side player={player} round={round} />
        <span class="muted">{words.bye}</span>
      </li>
    )),
  ];
  return (
    <div class="tv-felt felt tv-tables">
      <div class="tv-live">
        {tables.slice(0, LIVE_TABLES).map(({ match, pair, finished }, at) => (
          <LiveTable key={match} id={match} number={at + 1} {...{ pair, round, finished }} />
        ))}
      </div>
      {cards.length > 0 && (
        <div class="tv-results" style={{ "--rows": Math.ceil(cards.length / CARDS_A_ROW) }}>
          <FittedList label={words.otherTables} class="tv-cards" tile={CARD} largest={1.3}>
            {cards}
          </FittedList>
        </div>
      )}
    </div>
  );
}

/** A player, and what they took from the round once that is known. */
function Side({ player, round }: { player: PartyPlayer; round: number }) {
  const score = player.scores[round - 1] ?? null;
  return (
    <span class={classes("tv-side", score === 1 && "won")}>
      <Name player={player} />
      {score !== null && <b>{formatScore(score)}</b>}
    </span>
  );
}

interface LiveProps {
  id: string;
  number: number;
  pair: Pair;
  round: number;
  finished: boolean;
}

function LiveTable({ id, number, pair, round, finished }: LiveProps) {
  const match = useLiveMatch(id);
  const game = useMemo(() => {
    const series = match && seriesOf(match);
    return series?.finished.at(-1) ?? series?.current ?? newGame(0);
  }, [match]);
  useCueOnRise(number === 1 ? game.moves.length : 0, "drop");

  // The names are the party's, which a removal clears at once.
  const playerAt = (seat: Seat) => ({
    name: nameOf(pair[seat]),
    face: <Avatar {...pair[seat]} />,
  });
  const forfeit =
    match &&
    forfeitedBy(match) !== null &&
    (match.resigned === null ? words.outOfTime : words.resigned);
  const winner = pair.find(({ scores }) => scores[round - 1] === 1);
  return (
    <section class="tv-table" aria-label={words.table(number)}>
      <Name player={pair[1]} />
      <div>
        <Table
          game={game}
          die={finished ? null : ((match?.table?.die ?? null) as Face | null)}
          players={[playerAt(0), playerAt(1)]}
          quiet
        />
        {finished && (
          <p class="tv-verdict">
            {winner && <Name player={winner} />}
            <b>{winner ? words.wins : words.draw}</b>
            {forfeit && <small>{forfeit}</small>}
          </p>
        )}
      </div>
      <Name player={pair[0]} />
    </section>
  );
}
