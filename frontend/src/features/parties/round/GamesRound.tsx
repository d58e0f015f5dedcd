import "./GamesRound.css";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import resultWords from "../../../games/knucklebones/text/en/result";
import { isForPresentPlayer } from "../../../net/match/feed";
import { forfeitedBy, isOver } from "../../../net/match/match";
import { describeEnding, opponentOf, sidesOf } from "../../../net/match/standing";
import { ProblemState } from "../../../net/ProblemState";
import { Trouble } from "../../../net/Trouble";
import type { Match } from "../../../net/types";
import matchWords from "../../../text/en/match";
import partyWords from "../../../text/en/party";
import words from "../../../text/en/party-round";
import { Button } from "../../../ui/Button";
import { useFocusRescue } from "../../../ui/focus";
import { icons } from "../../../ui/Icon";
import { announce } from "../../../ui/notices";
import { Loading, State } from "../../../ui/State";
import { GameTable, watchIfClocked } from "../../online";
import { HostTools } from "../host/HostTools";
import { isAtPlay, mySeat, type Party } from "../party";
import type { RoundProps } from "./RoundPage";
import { type Outcome, RoundPage } from "./RoundPage";
import { recordGame } from "./recordParty";
import { Tables, useWatchedTable } from "./Tables";
import { type FollowedMatch, useMatch } from "./useMatch";

/** A round of Knucklebones: the player's own game, and then the other tables. */
export function GamesRound({ party, feed, onLeave }: RoundProps) {
  const me = mySeat(party);
  const ownId = (me && !me.removed && me.match) || null;
  const own = useMatch(party, feed, ownId);
  const ownGame = own?.named;
  const playing = party.status === "playing";
  const [leftTable, setLeftTable] = useState(() => !isAtPlay(party));
  if (isAtPlay(party) && leftTable && !(ownGame && isOver(ownGame))) setLeftTable(false);
  const cutShort = ownGame && wasCutShort(ownGame);
  const atTable = ownId !== null && !me?.left && !leftTable && !cutShort;
  const [watchedId, stopWatching] = useWatchedTable(party, atTable);
  const watched = useMatch(party, feed, watchedId);
  const outcome = outcomeOf(party, ownGame);

  useOwnGame(party, own);
  useEffect(() => {
    // The table tells only of a game that was played out.
    if (cutShort && outcome) announce(`${outcome.title}. ${outcome.text ?? ""}`);
  }, [cutShort]);
  useFocusRescue([atTable, watchedId].join());

  function wayOn(label: string, leave: () => void) {
    return (
      <Button kind="primary" onClick={playing ? leave : onLeave}>
        {playing ? label : words.standings}
      </Button>
    );
  }

  if (atTable) {
    return (
      <Game
        key={ownId}
        followed={own}
        extra={
          <>
            <p class="round-number">{partyWords.standing.playing(party.round, party.rounds)}</p>
            <HostTools party={party} feed={feed} />
          </>
        }
        wayOn={wayOn(words.games.others, () => setLeftTable(true))}
      />
    );
  }
  if (watchedId) {
    const back = (
      <Button icon={icons.previous} onClick={stopWatching}>
        {words.games.all}
      </Button>
    );
    return (
      <Game
        key={watchedId}
        followed={watched}
        extra={back}
        wayOn={wayOn(words.games.all, stopWatching)}
      />
    );
  }
  const open = party.tables.filter(({ finished }) => !finished).length;
  return (
    <RoundPage
      party={party}
      feed={feed}
      onLeave={onLeave}
      outcome={outcome}
      progress={open > 0 ? words.games.stillOn(open) : words.over}
    >
      <Tables party={party} />
    </RoundPage>
  );
}

/** A game that was not played out has no last drop to show. */
function wasCutShort(match: Match): boolean {
  return match.status === "expired" || forfeitedBy(match) !== null;
}

interface GameProps {
  followed: FollowedMatch | undefined;
  extra: ComponentChildren;
  wayOn: ComponentChildren;
}

function Game({ followed, extra, wayOn }: GameProps) {
  if (!followed) return <Loading />;
  const { named, pending, failure, feed } = followed;
  if (!named) {
    if (!failure || failure.code === "not_found") return <Loading />;
    const title = matchWords.closed.failedTitle;
    return <ProblemState heading="h1" title={title} problem={failure} onRetry={feed.refresh} />;
  }
  if (wasCutShort(named)) {
    return (
      <State heading="h1" icon={icons.knucklebones} {...describeEnding(named)}>
        {wayOn}
      </State>
    );
  }
  return (
    <>
      <GameTable
        match={named}
        pending={pending}
        feed={feed}
        extra={extra}
        wayOn={wayOn}
        onLeave={() => {}}
      />
      <Trouble failure={failure} pending={pending} />
    </>
  );
}

/** Has other pages call the player back to their table, and keeps the finished game. */
function useOwnGame(party: Party, own: FollowedMatch | undefined): void {
  useLayoutEffect(() => {
    if (own?.match && isForPresentPlayer(own)) {
      watchIfClocked(own.match);
      recordGame(party, own.match);
    }
  }, [own?.match, own?.readFor]);
}

function outcomeOf(party: Party, match: Match | null | undefined): Outcome | undefined {
  const me = mySeat(party);
  if (!me?.match || me.removed) return undefined;
  if (!match || !isOver(match)) return me.left ? undefined : { title: words.games.over };
  const ending = describeEnding(match);
  if (match.status === "expired") return { title: ending.title, text: words.games.halves };
  const [mine, theirs] = sidesOf(match).map((seat) => match.table?.games[0]?.scores[seat]);
  if (mine === undefined || theirs === undefined) return ending;
  return { ...ending, text: resultWords.youScored(mine, opponentOf(match), theirs) };
}
