import "../features/online/lobby/friends.css";
import { useRef } from "preact/hooks";
import { usePlayer } from "../account/player";
import { MatchList } from "../features/online/list/MatchList";
import { NewMatch } from "../features/online/lobby/NewMatch";
import { RivalList } from "../features/online/rivals/RivalList";
import { OpenParties, Parties, PartyShortcut } from "../features/parties/lobby/MyParties";
import { TWO_PLAYERS_LINK } from "../games/knucklebones/play/link";
import { lastPlayer } from "../lib/saves/player";
import type { Meta } from "../shell/Frame";
import words from "../text/en/friends";
import { icons } from "../ui/Icon";
import { LinkRow } from "../ui/LinkRow";

export const meta = (): Meta => words;

export default function Friends() {
  const columns = [
    <div key="mine" class="stack">
      <OpenParties />
      <section class="panel stack my-matches">
        <h2>{words.mine.title}</h2>
        <MatchList />
      </section>
      <RivalList />
    </div>,
    <div key="new" class="stack">
      <NewMatch aside={<PartyShortcut />} />
      <Together />
      <Parties />
    </div>,
  ];
  return (
    <div class="page friends-page">
      <header>
        <h1>{words.title}</h1>
      </header>
      {useCameAsNobody() ? columns.toReversed() : columns}
    </div>
  );
}

/** A newcomer's lists are empty, so the form comes first. It stays there as they become a guest. */
function useCameAsNobody(): boolean {
  const player = usePlayer();
  const first = useRef(player);
  if (first.current === undefined) first.current = player;
  return !(first.current === undefined ? lastPlayer.read().player : first.current);
}

function Together() {
  const { together } = words;
  return (
    <section class="panel stack together">
      <h2>{together.title}</h2>
      <ul class="link-rows">
        <LinkRow
          href="/table"
          icon={icons.friends}
          title={together.table}
          about={together.tableAbout}
        />
        <LinkRow
          href={TWO_PLAYERS_LINK}
          icon={icons.knucklebones}
          title={together.knucklebones}
          about={together.knucklebonesAbout}
        />
      </ul>
    </section>
  );
}
