import { reviewLink as turnReview } from "../../../games/four-throws/review/link";
import { latestRoll, servedTurn, type Turn, turnScore } from "../../../games/four-throws/rules";
import { seriesOf } from "../../../games/knucklebones/online/series";
import { reviewLink as gameReview, withNames } from "../../../games/knucklebones/review/link";
import { scores } from "../../../games/knucklebones/rules";
import { sidesOf } from "../../../net/match/standing";
import type { Match } from "../../../net/types";
import { formatAccuracy } from "../../../text/accuracy";
import matchWords from "../../../text/en/match";
import words from "../../../text/en/party-end";
import { Section } from "../../../ui/Article";
import { Avatar } from "../../../ui/Avatar";
import { DiceRow } from "../../../ui/Die";
import { LinkRow } from "../../../ui/LinkRow";
import { nameOf, type Party, type PartyPlayer } from "../party";
import { accuracyOf } from "./awards";
import type { Played } from "./played";

interface Props {
  party: Party;
  me: PartyPlayer;
  played: Played;
}

/** The player's own turns or games, each a link to its review. */
export function Reviews({ party, me, played }: Props) {
  const rows = played.rounds.flatMap((plays, at) => {
    const mine = plays.find(({ seat }) => seat === me.seat);
    const round = at + 1;
    if (mine?.turn) return <TurnRow key={at} round={round} turn={servedTurn(mine.turn)} />;
    const match = played.matches.find(({ id }) => id === mine?.match);
    const theirs = plays.find((play) => play !== mine && play.match === match?.id);
    const opponent = theirs && party.players[theirs.seat];
    return match && opponent ? <GameRow key={at} {...{ round, match, me, opponent }} /> : [];
  });
  if (rows.length === 0) return null;
  const accuracy = accuracyOf(party, me);
  return (
    <Section title={words.reviews.title[party.game]}>
      {accuracy !== null && <p>{words.reviews.accuracy(formatAccuracy(accuracy))}</p>}
      <ul class="link-rows">{rows}</ul>
    </Section>
  );
}

function TurnRow({ round, turn }: { round: number; turn: Turn }) {
  return (
    <LinkRow
      href={turnReview(turn)}
      face={<DiceRow faces={latestRoll(turn)} />}
      title={words.reviews.round(round)}
      about={words.points(turnScore(turn))}
    />
  );
}

interface GameProps {
  round: number;
  match: Match;
  me: PartyPlayer;
  opponent: PartyPlayer;
}

/** Names come from the party, which knows whom the host has removed. */
function GameRow({ round, match, me, opponent }: GameProps) {
  const { finished, current } = seriesOf(match);
  const game = finished[0] ?? current;
  const [near, far] = sidesOf(match);
  const names = [nameOf(me), nameOf(opponent)] as const;
  const points = me.scores[round - 1];
  const outcome = words.reviews[points === 1 ? "won" : points ? "drawn" : "lost"];
  const totals = finished[0] && scores(finished[0]);
  const forfeit = points === 0.5 ? "" : ` · ${matchWords.forfeit.title}`;
  return (
    <LinkRow
      // A game that hardly began has no review, and its match says what happened.
      href={
        game && game.moves.length > 1
          ? withNames(gameReview(game, near), { names })
          : `/m/${match.id}`
      }
      face={<Avatar {...opponent} />}
      title={words.reviews.against(nameOf(opponent))}
      about={`${words.reviews.round(round)} · ${outcome}${totals ? ` ${totals[near]}–${totals[far]}` : forfeit}`}
    />
  );
}
