import { render } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { ladderResults } from "../../games/knucklebones/saves/ladderResults";
import { savedSeries } from "../../games/knucklebones/saves/series";
import { owner } from "../../lib/saves/owner";
import { useStore } from "../../lib/store";
import { translate } from "../../text/catalogue";
import words from "../../text/en/collection";
import { notify } from "../../ui/notices";
import { chosenLook } from "./choosing";
import { earnedBetween, lookAttribute } from "./prizes";
import { choices, collectionNotes, noteTold } from "./saves";
import { useCollection } from "./useCollection";

const offstage = document.createElement("div");

export function checkEarnedLook(tells: boolean): void {
  render(<EarnedLook tells={tells} />, offstage);
}

/** Draws nothing. Notes the look that the player may have, and `tells` of prizes not yet seen. */
function EarnedLook({ tells }: { tells: boolean }) {
  const { total, settled, ...allowed } = useCollection();
  const whose = useStore(owner);
  const { told } = useStore(collectionNotes);
  const look = lookAttribute(allowed.look);
  // Until every match is judged the count can only rise, so nothing is taken away before then.
  const isSure = settled || look === lookAttribute(chosenLook(choices.read()));
  useLayoutEffect(() => {
    if (isSure) collectionNotes.update((now) => (now.look === look ? now : { ...now, look }));
  }, [isSure, look, whose]);

  // While a match's ending is on the table, it does the telling.
  const isEnding = (useStore(savedSeries.ladder)?.id ?? "") in ladderResults.read();
  const untold = tells && settled && !isEnding ? earnedBetween(told, total).length : 0;
  useEffect(() => {
    if (untold === 0) return;
    noteTold(total);
    void translate().then(() => notify(words.news(untold)));
  }, [untold]);
  return null;
}
