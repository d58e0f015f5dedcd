import { GAMES } from "../../../games/list";
import common from "../../../text/en/common";
import words from "../../../text/en/party-end";
import { SharePicture } from "../../../ui/picture/SharePicture";
import { mySeat, NEW_PARTY_PATH, nameOf, type Party } from "../party";
import { describeWinner } from "./result";
import { ranked, stepsOf } from "./steps";

const MEDALS = { 1: "🥇", 2: "🥈", 3: "🥉" };

/** Shares the podium and the player's own place, with the way to open a party. */
export function ShareParty({ party }: { party: Party }) {
  const rank = mySeat(party)?.rank;
  const players = ranked(party).length;
  const mine = rank === 1 ? words.share.iWon(players) : rank && words.share.iCame(rank, players);
  const title = mine || describeWinner(party);
  const eyebrow = words.share.eyebrow(GAMES[party.game].words.name);
  const steps = stepsOf(party);
  const lines = (label: (rank: 1 | 2 | 3) => string) =>
    steps.flatMap(({ rank, players }) =>
      players.map((player) => `${label(rank)} ${nameOf(player)} · ${words.points(player.total)}`),
    );
  const medals = lines((rank) => MEDALS[rank]);
  return (
    <SharePicture
      label={common.share}
      text={[`Dicehall · ${eyebrow}`, title, ...medals, `${location.origin}${NEW_PARTY_PATH}`].join(
        "\n",
      )}
      alt={`${title} ${lines((rank) => `${words.place(rank)},`).join(". ")}`}
      draw={async () => (await import("./podiumPicture")).drawPodium({ eyebrow, title, steps })}
    />
  );
}
