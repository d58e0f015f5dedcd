import { FACES, hasRoom } from "../../rules";
import words from "../../text/en/reasons";
import { contrast } from "./contrast";
import { made, some, the } from "./dice";
import { worthOf } from "./outcome";
import type { Reason } from "./reason";

/** The reason in one sentence. It says neither "you" nor "they", so it suits any reader. */
export function sentenceFor({ better, worse, fact }: Reason): string {
  if (!fact) return contrast(better, worse);
  const [good, bad] = [better.column + 1, worse.column + 1];
  const dice = fact.group ?? better.placed;
  const die = better.placed.face;
  const fills = !hasRoom(worse.own);
  switch (fact.name) {
    case "knockOut":
      return words.knockOut(good, some(dice), better.swing, worse.swing, bad);
    case "match": {
      const say = better.removed || worse.removed ? words.matchSwing : words.match;
      return say(good, made(dice), better.swing, worse.swing, bad);
    }
    case "shelter":
    case "clog":
      return words[fact.name](good, bad, die);
    case "spread":
      return words.spread(good, bad, made(dice), worthOf(dice));
    case "uncover":
    case "unblock":
    case "reach":
    case "threat":
      return words[fact.name](good, bad, the(dice));
    case "block":
      return (fills ? words.block : words.crowd)(good, bad, the(dice));
    case "grow":
      return (fills ? words.grow : words.growTriple)(good, bad, die);
    case "room":
      return (fills ? words.lastCell : words.room)(good, bad);
    case "harbour":
      return words.harbour(good, bad);
    case "hurry":
      return words.hurry(good, bad, better.lead, better.theirCells, worse.theirCells);
    case "prolong":
      return words.prolong(good, bad, better.theirCells, worse.theirCells);
    case "lastRoll":
      if (worse.fatalFaces === FACES.length) return words.lost(good, bad);
      if (better.fatalFaces === 0) return words.survive(good, bad, worse.fatalFaces);
      return words.lastRoll(good, bad, better.fatalFaces, worse.fatalFaces);
  }
}
