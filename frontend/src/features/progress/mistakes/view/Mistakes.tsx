import { NotJudged } from "../../../../games/knucklebones/history/judging";
import { owner } from "../../../../lib/saves/owner";
import { useStore } from "../../../../lib/store";
import words from "../../../../text/en/drills";
import { formatNumber } from "../../../../text/format";
import { Article, Section } from "../../../../ui/Article";
import { Button } from "../../../../ui/Button";
import { useFocusRescue } from "../../../../ui/focus";
import { icons } from "../../../../ui/Icon";
import { Loading, State } from "../../../../ui/State";
import { Tiles } from "../../../../ui/Tiles";
import { useHash } from "../../../../ui/useHash";
import type { Mistake } from "../mistakes";
import { GAMES_SEARCHED } from "../mistakes";
import { DAYS_AFTER_SOLUTION, type Pile } from "../schedule";
import { useDropPile, useHoldPile } from "../usePiles";
import { Drills } from "./Drills";
import { DropDrill } from "./DropDrill";
import { HoldDrill } from "./HoldDrill";
import "./Mistakes.css";

/** Both games' piles, or the one that the address names, dealt until it is empty. */
export function Mistakes() {
  const hash = useHash();
  const whose = useStore(owner);
  const drops = useDropPile();
  const holds = useHoldPile();
  useFocusRescue(hash);
  const piles = (
    <Article title={words.title} lead={words.description}>
      {drops.failed ? (
        <Section title={words.games.knucklebones.name}>
          <NotJudged retry={drops.retry} />
        </Section>
      ) : (
        <PileCard game="knucklebones" pile={drops.pile} />
      )}
      <PileCard game="fourThrows" pile={holds} />
      <p class="muted drill-rules">{words.rules(GAMES_SEARCHED, DAYS_AFTER_SOLUTION)}</p>
    </Article>
  );
  if (hash === "#knucklebones") {
    return (
      <Drills key={whose + hash} pile={drops.pile} Drill={DropDrill}>
        {piles}
      </Drills>
    );
  }
  if (hash !== "#four-throws") return piles;
  return (
    <Drills key={whose + hash} pile={holds} Drill={HoldDrill}>
      {piles}
    </Drills>
  );
}

const LINKS = {
  knucklebones: { retry: "/mistakes#knucklebones", play: "/knucklebones" },
  fourThrows: { retry: "/mistakes#four-throws", play: "/practice" },
};

interface Props {
  game: keyof typeof LINKS;
  /** Undefined while games are judged. */
  pile: Pile<Mistake> | undefined;
}

/** One game's mistakes: how many are where, and the way to them or to another game. */
function PileCard({ game, pile }: Props) {
  return (
    <Section title={words.games[game].name}>
      {pile ? <Counts game={game} pile={pile} /> : <Loading />}
    </Section>
  );
}

function Counts({ game, pile: { waiting, resting, retired } }: Props & { pile: Pile<Mistake> }) {
  const own = words.games[game];
  const play = <Button href={LINKS[game].play}>{own.play}</Button>;
  if (waiting.length + resting.length + retired === 0) {
    return (
      <State heading="h3" icon={icons.hint} title={words.none} text={own.empty}>
        {play}
      </State>
    );
  }
  const [nextDay] = resting.map(({ due }) => due).sort();
  return (
    <>
      <Tiles
        figures={[
          [words.piles.waiting, formatNumber(waiting.length)],
          [words.piles.resting, formatNumber(resting.length)],
          [words.piles.retired, formatNumber(retired)],
        ]}
      />
      {waiting.length > 0 ? (
        <Button kind="primary" href={LINKS[game].retry}>
          {own.start}
        </Button>
      ) : (
        <>
          <p>
            {words.done} {nextDay && words.comesBack(nextDay)}
          </p>
          {play}
        </>
      )}
    </>
  );
}
