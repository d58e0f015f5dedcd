import "./Prizes.css";
import { useEffect } from "preact/hooks";
import words from "../../../text/en/collection";
import { Button } from "../../../ui/Button";
import { Icon, icons } from "../../../ui/Icon";
import { choose } from "../choosing";
import { followLook } from "../follow";
import { earnedBetween, lookWith, nextPrize } from "../prizes";
import { collectionNotes, noteTold } from "../saves";
import { useCollection } from "../useCollection";
import { Preview } from "./Preview";

/** What a ladder match has earned, to use at a press; or else what more stars would. */
export function Prizes({ match }: { match: string }) {
  const { look, total, totalWithout, settled, failed } = useCollection();
  const before = totalWithout(match);
  const earned = earnedBetween(before, total);
  useEffect(followLook, []);
  useEffect(() => {
    const isAllTold = earnedBetween(collectionNotes.read().told, before).length === 0;
    if (settled && isAllTold) noteTold(total);
  }, [settled, total]);
  if (!settled && !failed) return null;

  if (earned.length === 0) {
    const next = nextPrize(total);
    return (
      <a class="prizes" href="/collection">
        <Preview look={lookWith(look, next ? [next] : [])} />
        <p>
          <span class="eyebrow">{next ? words.toGo(next.stars - total) : words.complete}</span>{" "}
          <b>{next ? words.names[next.name] : words.title}</b>
        </p>
        <Icon path={icons.next} />
      </a>
    );
  }
  const inUse = earned.every(({ part, name }) => look[part] === name);
  return (
    <div class="prizes fresh" role="status">
      <Preview look={lookWith(look, earned)} />
      <p>
        <span class="eyebrow">{words.earned}</span>
        {earned.map(({ name }) => (
          <b key={name}>{words.names[name]} </b>
        ))}
      </p>
      <Button disabled={inUse} onClick={() => earned.forEach(choose)}>
        {inUse ? words.inUse : words.use}
      </Button>
    </div>
  );
}
