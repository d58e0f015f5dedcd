import { useLayoutEffect } from "preact/hooks";
import { AwaitingPlayer } from "../account/AwaitingPlayer";
import { PassingThrough } from "../account/PassingThrough";
import { namedAccount } from "../account/player";
import { returnAddress } from "../account/returnPath";
import { CLUBS_PATH, clubIcons } from "../features/clubs/club";
import { AfterPlay, ClubLinks } from "../features/clubs/view/ClubLinks";
import {
  type AttemptState,
  followAttempt,
  useAttemptState,
} from "../features/daily/ranked/attempt";
import { CompeteHome, useView } from "../features/daily/ranked/CompeteHome";
import { RankedTable } from "../features/daily/ranked/RankedTable";
import game from "../games/four-throws/text/en/game";
import { serverNow } from "../net/clock";
import type { Player } from "../net/types";
import type { Meta } from "../shell/Frame";
import clubs from "../text/en/clubs";
import common from "../text/en/common";
import words from "../text/en/compete";
import { Button } from "../ui/Button";
import { useToday } from "../ui/clock";
import { useFocusRescue } from "../ui/focus";
import { Icon, icons } from "../ui/Icon";

export const meta = (): Meta => words;

export default function Compete() {
  useLayoutEffect(followAttempt, []);
  const current = useAttemptState();
  if (current) {
    const next = returnAddress(location);
    if (next) return <PassingThrough player={current.player} next={next} />;
    return <Ranked key={current.player?.id} {...current} />;
  }
  return (
    <AwaitingPlayer heading="h1" title={words.heading} failed={words.failed}>
      <Button href="/">{words.playCasual}</Button>
    </AwaitingPlayer>
  );
}

function Ranked({ player, ...progress }: AttemptState & { player: Player | null }) {
  const { attempt, spentDay } = progress;
  const today = useToday(serverNow);
  const ready = namedAccount(player) !== null;
  const view = useView(ready && !attempt?.finished && spentDay !== today);
  useFocusRescue(view);
  // An attempt stays with the day it began on. An untouched table moves on at midnight.
  const day = attempt?.day ?? today;
  if (ready && view === "table") {
    const standings = <AfterPlay game="dice" day={day} />;
    return (
      <RankedTable
        key={day}
        day={day}
        {...progress}
        standings={standings}
        cards={<BeyondTheTable />}
      />
    );
  }
  return <CompeteHome player={player} {...progress} today={today} clubs={<ClubLinks />} />;
}

/** What else Compete leads to, for a player whom it seats at once. */
function BeyondTheTable() {
  const ways = [
    { title: common.nav.rating, href: "/rating", icon: icons.chart },
    { title: clubs.links.clubs, href: CLUBS_PATH, icon: clubIcons.club },
    { title: game.howToPlay, href: "/rules", icon: icons.hint },
  ];
  return (
    <nav class="today" aria-label={common.nav.compete}>
      <ul>
        {ways.map(({ title, href, icon }) => (
          <li key={href}>
            <a class="today-card" href={href}>
              <Icon path={icon} />
              <strong>{title}</strong>
            </a>
          </li>
        ))}
      </ul>
    </nav>
  );
}
