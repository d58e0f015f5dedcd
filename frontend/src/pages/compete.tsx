import { useLayoutEffect, useState } from "preact/hooks";
import { AwaitingPlayer } from "../account/AwaitingPlayer";
import { namedAccount } from "../account/player";
import { returnAddress } from "../account/returnPath";
import { SignOutButton } from "../account/SignOutButton";
import { AfterPlay, ClubLinks } from "../features/clubs/view/ClubLinks";
import {
  type AttemptState,
  followAttempt,
  useAttemptState,
} from "../features/daily/ranked/attempt";
import { CompeteHome, useView } from "../features/daily/ranked/CompeteHome";
import { NextStep } from "../features/daily/ranked/NextStep";
import { RankedTable } from "../features/daily/ranked/RankedTable";
import { forgetMatches } from "../features/online/saves/notes";
import { SyncStatus } from "../features/progress/sync/view/SyncStatus";
import { NOBODY, owner } from "../lib/saves/owner";
import { useStore } from "../lib/store";
import { serverNow } from "../net/clock";
import type { Player } from "../net/types";
import type { Meta } from "../shell/Frame";
import account from "../text/en/account";
import words from "../text/en/compete";
import { Button } from "../ui/Button";
import { useToday } from "../ui/clock";
import { useFocusRescue } from "../ui/focus";
import { icons } from "../ui/Icon";
import { Loading, State } from "../ui/State";

export const meta = (): Meta => words;

export default function Compete() {
  useLayoutEffect(followAttempt, []);
  const current = useAttemptState();

  const here = useStore(owner);
  const [deleted, setDeleted] = useState<Player | null>(null);
  useFocusRescue(deleted ? "deleted" : "");
  const casual = <Button href="/">{words.playCasual}</Button>;

  function onDeleted(player: Player): void {
    if (player.guest) forgetMatches();
    setDeleted(player);
  }

  // A guest who was waiting comes back as an account goes. Anyone else is a newcomer.
  if (deleted && current?.player && (deleted.guest || !current.player.guest)) setDeleted(null);
  else if (deleted) {
    return (
      <State icon={icons.check} heading="h1" {...(deleted.guest ? account.guest : account).deleted}>
        {casual}
      </State>
    );
  }
  if (current) {
    const next = returnAddress(location);
    if (next) return <PassingThrough player={current.player} next={next} />;
    return <Ranked key={current.player?.id} {...current} onDeleted={onDeleted} />;
  }
  return (
    <AwaitingPlayer heading="h1" title={words.heading} failed={words.failed}>
      {casual}
      {here !== NOBODY && <SignOutButton key={here} account={here} />}
    </AwaitingPlayer>
  );
}

interface RankedProps extends AttemptState {
  player: Player | null;
  onDeleted: (player: Player) => void;
}

function Ranked({ player, onDeleted, ...progress }: RankedProps) {
  const { attempt, spentDay } = progress;
  const today = useToday(serverNow);
  const ready = namedAccount(player) !== null;
  const view = useView(ready && !attempt?.finished && spentDay !== today);
  useFocusRescue(view);
  // An attempt stays with the day it began on. An untouched table moves on at midnight.
  const day = attempt?.day ?? today;
  if (ready && view === "table") {
    const standings = <AfterPlay game="dice" day={day} />;
    return <RankedTable key={day} day={day} {...progress} standings={standings} />;
  }
  return (
    <CompeteHome
      player={player}
      {...progress}
      today={today}
      clubs={<ClubLinks />}
      sync={<SyncStatus />}
      onDeleted={onDeleted}
    />
  );
}

/** Signs in someone who came from another page, and sends them back to it. */
function PassingThrough({ player, next }: { player: Player | null; next: string }) {
  const today = useToday(serverNow);
  const done = namedAccount(player) !== null;
  useLayoutEffect(() => {
    if (done) location.replace(next);
  }, [done, next]);
  if (done) return <Loading />;
  return (
    <div class="page passing">
      <h1 class="unseen">{words.signIn}</h1>
      <NextStep player={player} attempt={null} today={today} passing />
      <Button kind="quiet" icon={icons.previous} href={next}>
        {words.goBack}
      </Button>
    </div>
  );
}
