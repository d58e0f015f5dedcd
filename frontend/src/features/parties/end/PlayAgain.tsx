import type { ComponentChildren } from "preact";
import { GAME_NAMES, GAMES } from "../../../games/list";
import words from "../../../text/en/party-end";
import { Button } from "../../../ui/Button";
import { PartyButton } from "../PartyButton";
import { JOIN_HASH, mySeat, NEW_PARTY_PATH, type Party, partyPath } from "../party";
import { openParty, settingsAfter } from "../requests";

/** The way to the next party, with `children` beside it. The host opens it, and the others follow. */
export function PlayAgain({ party, children }: { party: Party; children: ComponentChildren }) {
  const { host, next } = party;
  const plays = mySeat(party)?.removed === false;
  const open = (game: Party["game"]) => openParty(settingsAfter(party, game), plays);

  function mainButton() {
    if (next) {
      return (
        <Button kind="primary" href={partyPath(next) + (plays ? JOIN_HASH : "")}>
          {plays && !host ? words.again.join : words.again.go}
        </Button>
      );
    }
    if (!host && !plays) return <Button href={NEW_PARTY_PATH}>{words.again.own}</Button>;
    return (
      <PartyButton kind={host ? "primary" : "plain"} request={() => open(party.game)}>
        {host ? words.again.play : words.again.own}
      </PartyButton>
    );
  }

  const otherGames = host ? GAME_NAMES.filter((game) => game !== party.game) : [];
  return (
    <div class="party-again">
      {!host && <p role="status">{next ? words.again.ready : words.again.wait}</p>}
      <div class="actions">
        {mainButton()}
        <div class="actions">{children}</div>
      </div>
      {otherGames.map((game) => (
        <PartyButton key={game} kind="quiet" request={() => open(game)}>
          {words.again.other(GAMES[game].words.name)}
        </PartyButton>
      ))}
    </div>
  );
}
