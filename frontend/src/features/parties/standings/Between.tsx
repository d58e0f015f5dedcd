import { useEffect } from "preact/hooks";
import { serverNow } from "../../../net/clock";
import words from "../../../text/en/party";
import endWords from "../../../text/en/party-end";
import { formatCountdown } from "../../../text/format";
import { useNow } from "../../../ui/clock";
import { announce } from "../../../ui/notices";
import type { PartyProps } from "../feed";
import { HostTools } from "../host/HostTools";
import { JoinButton } from "../lobby/JoinButton";
import { RulesButton } from "../lobby/Rules";
import { PartyButton } from "../PartyButton";
import { PartyPage } from "../PartyPage";
import { barrierOf, FEWEST_PLAYERS, isSeated, mySeat, type Party, present } from "../party";
import { listNames } from "../wording";
import { bestOfRound, biggestClimb, standingsOf } from "./order";
import { Moved, Standings } from "./Standings";
import "./Between.css";

/** Only a pause that has grown long shows when anyone may end it. */
const COUNTDOWN_MS = 90_000;

/** The pause after a round: how it went, and who begins the next. */
export function Between({ party, feed }: PartyProps) {
  const title = words.standing.between(party.round, party.rounds);
  const standings = standingsOf(party);
  const mine = standings.find(
    ({ player }) => player.seat === party.you && player.since <= party.round,
  );
  const place = mine && words.between.place(mine.rank, standings.length);
  const shared = standings.filter(({ rank }) => rank === mine?.rank).length > 1;
  useEffect(() => announce(place ? `${title}. ${place}` : title), [party.round]);

  const head = (
    <>
      {mine && (
        <p class="party-place">
          {place}
          {shared && <small> {words.between.shared}</small>}
          <Moved places={mine.moved} />
        </p>
      )}
      <Absence party={party} feed={feed} />
      <Feats party={party} />
      <div class="actions party-next">
        <NextRound party={party} feed={feed} />
        <HostTools party={party} feed={feed} />
      </div>
    </>
  );
  return (
    <PartyPage party={party} title={title} head={head}>
      <div class="panel party-board">
        <Standings party={party} />
      </div>
    </PartyPage>
  );
}

/** The round's best, and whoever climbed furthest. */
function Feats({ party }: { party: Party }) {
  const { between } = words;
  const best = bestOfRound(party);
  const { climbers, climb } = biggestClimb(party);
  const score = best[0]?.scores[party.round - 1];
  if (!score) return null;
  const inPoints = party.tables.length === 0;
  return (
    <dl class="party-feats">
      <div>
        <dt>{inPoints || score < 1 ? between.best : between.won}</dt>
        <dd translate={false}>{listNames(best)}</dd>
        {inPoints && <dd class="muted">{endWords.points(score)}</dd>}
      </div>
      {climbers.length > 0 && (
        <div>
          <dt>{between.climb}</dt>
          <dd translate={false}>{listNames(climbers)}</dd>
          <dd class="muted">{words.standings.up(climb)}</dd>
        </div>
      )}
    </dl>
  );
}

/** Tells someone who is not fully in the party how they stand, with the one tap that mends it. */
function Absence({ party, feed }: PartyProps) {
  const { between } = words;
  const me = mySeat(party);
  const barrier = barrierOf(party);
  if (!me || me.removed) {
    return (
      <JoinButton party={party} feed={feed} kind={party.host ? "quiet" : "primary"}>
        {party.host ? words.playToo : words.invitation.join}
      </JoinButton>
    );
  }
  if (me.left || me.idle) {
    return (
      <div class="party-note">
        <p role="status">
          {barrier ? words.closed[barrier].text : between[me.left ? "left" : "idle"]}
        </p>
        <JoinButton party={party} feed={feed} kind={party.host ? undefined : "primary"}>
          {between.back}
        </JoinButton>
      </div>
    );
  }
  if (me.since <= party.round) return null;
  return (
    <div class="party-note">
      <p>
        {between.late(me.since)} {me.total > 0 && between.awarded}
      </p>
      <RulesButton game={party.game} />
    </div>
  );
}

/** The host begins a round. So that a dead phone stops nobody, any player may after a while. */
function NextRound({ party, feed }: PartyProps) {
  const { between } = words;
  const wait = Date.parse(party.anyone_begins_at ?? "") - useNow(serverNow);
  const playing = isSeated(party);
  const next = party.round + 1;
  const enough = present(party).length >= FEWEST_PLAYERS;
  if (!party.host && !(playing && wait <= 0)) {
    return (
      <p class="muted">
        {between.waiting(next)}{" "}
        {playing && wait < COUNTDOWN_MS && (
          <span role="timer">{between.anyoneIn(formatCountdown(wait))}</span>
        )}
      </p>
    );
  }
  return (
    <>
      {!party.host && (
        <p class="muted party-anyone" role="status">
          {between.anyone}
        </p>
      )}
      <PartyButton kind="primary" disabled={!enough} request={() => feed.begin(next)}>
        {!enough
          ? words.lobby.tooFew(FEWEST_PLAYERS)
          : next === party.rounds
            ? between.last
            : between.next}
      </PartyButton>
    </>
  );
}
