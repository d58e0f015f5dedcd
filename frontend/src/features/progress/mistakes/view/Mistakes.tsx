import "./Mistakes.css";
import { NotJudged } from "../../../../games/knucklebones/history/judging";
import { owner } from "../../../../lib/owner";
import { useStore } from "../../../../lib/store";
import words from "../../../../text/en/drills";
import { Article, Section } from "../../../../ui/Article";
import { useFocusRescue } from "../../../../ui/focus";
import { useHash } from "../../../../ui/useHash";
import { REST_DAYS } from "../schedule";
import { GAMES_SEARCHED, useDropPile, useHoldPile } from "../usePiles";
import { Dealer } from "./Dealer";
import { DropDrill } from "./DropDrill";
import { HoldDrill } from "./HoldDrill";
import { PileCard } from "./PileCard";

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
      <p class="muted drill-rules">{words.rules(GAMES_SEARCHED, REST_DAYS)}</p>
    </Article>
  );
  if (hash === "#knucklebones") {
    return (
      <Dealer key={whose + hash} pile={drops.pile} Drill={DropDrill}>
        {piles}
      </Dealer>
    );
  }
  if (hash !== "#four-throws") return piles;
  return (
    <Dealer key={whose + hash} pile={holds} Drill={HoldDrill}>
      {piles}
    </Dealer>
  );
}
