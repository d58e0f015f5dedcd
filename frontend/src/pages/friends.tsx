import "../features/online/lobby/friends.css";
import { MatchList } from "../features/online/list/MatchList";
import { NewMatch } from "../features/online/lobby/NewMatch";
import { TWO_PLAYERS_LINK } from "../games/knucklebones/play/link";
import type { Meta } from "../shell/Frame";
import words from "../text/en/friends";
import { icons } from "../ui/Icon";
import { LinkRow } from "../ui/LinkRow";

export const meta = (): Meta => words;

export default function Friends() {
  const { together } = words;
  return (
    <div class="page friends-page">
      <header>
        <h1>{words.title}</h1>
      </header>
      <section class="panel stack my-matches">
        <h2>{words.mine.title}</h2>
        <MatchList />
      </section>
      <NewMatch />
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
    </div>
  );
}
