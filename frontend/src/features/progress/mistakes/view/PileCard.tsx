import words from "../../../../text/en/drills";
import { formatNumber } from "../../../../text/format";
import { Section } from "../../../../ui/Article";
import { Button } from "../../../../ui/Button";
import { icons } from "../../../../ui/Icon";
import { Loading, State } from "../../../../ui/State";
import { Tiles } from "../../../../ui/Tiles";
import type { Mistake } from "../mistakes";
import type { Pile } from "../schedule";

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
export function PileCard({ game, pile }: Props) {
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
