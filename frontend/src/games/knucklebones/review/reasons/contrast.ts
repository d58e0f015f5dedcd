import { formatList } from "../../../../text/format";
import { type Column, countOf, hasRoom } from "../../rules";
import words from "../../text/en/reasons";
import { made, some, the } from "./dice";
import { factsFor, leadingFact } from "./facts";
import { knocked, type Outcome, roomIn } from "./outcome";

/** Where no one fact decides: what each of the two drops does that the other does not. */
export function contrast(better: Outcome, worse: Outcome): string {
  const [does, instead] = [describe(better, worse), describe(worse, better)];
  return words.contrast.both(better.column + 1, does, worse.column + 1, instead);
}

/** The game's end comes before points, and points before the rest. */
function describe(drop: Outcome, other: Outcome): string {
  if (drop.fatalFaces < other.fatalFaces) {
    return words.contrast.lastRoll(other.fatalFaces, drop.fatalFaces);
  }
  if (drop.swing > other.swing) return scoring(drop);
  const merit = meritOf(drop, other);
  const scoresAlike = drop.gained === other.gained && drop.lost === other.lost;
  if (!merit) return scoresAlike ? place(drop, other) : scoring(drop);
  if (drop.swing === other.swing) return merit;
  // Beside a merit, a pair goes unnamed: a phone has room for three lines.
  return words.contrast.and(drop.removed ? scoring(drop) : words.contrast.add(drop.gained), merit);
}

function scoring(drop: Outcome): string {
  const say = words.contrast;
  if (drop.removed) return say.knockOut(some(knocked(drop)), drop.swing);
  return drop.placed.count > 1 ? say.match(made(drop.placed), drop.gained) : say.add(drop.gained);
}

/** The most that can be said for a drop, apart from points and the last roll. */
function meritOf(drop: Outcome, other: Outcome): string | undefined {
  const say = words.contrast;
  const fact = leadingFact(factsFor(drop, other));
  const dice = fact?.group ?? drop.placed;
  const [die, there] = [drop.placed.face, other.column + 1];
  switch (fact?.name) {
    case "shelter":
    case "grow":
    case "clog":
      return say[fact.name](die);
    case "spread":
      return say.spread(made(dice));
    case "uncover":
      return say.uncover(the(dice), there);
    case "unblock":
      return say.unblock(there);
    case "block":
      return say.beside(the(dice));
    case "reach":
    case "threat":
      return say.opposite(the(dice));
    case "room":
    case "harbour":
      return (hasRoom(other.own) ? say.room : say.open)(there);
    case "hurry":
    case "prolong":
      return say[fact.name](drop.theirCells);
    case "lastRoll":
    case "knockOut":
    case "match":
    case undefined:
      return undefined;
  }
}

/** The last resort: two drops that differ at all have other dice opposite them, or beside them. */
function place(drop: Outcome, other: Outcome): string {
  const say = words.contrast;
  if (!hasRoom(other.facing) && hasRoom(drop.facing)) return say.savesShelter(other.column + 1);
  if (roomIn(drop.facing) === 1 && roomIn(other.facing) > 1) return say.facesLastCell;
  const facing = listed(drop.facing);
  if (facing !== listed(other.facing)) return facing ? say.faces(facing) : say.facesNothing;
  const beside = listed(drop.own.slice(0, -1));
  return beside ? say.joins(beside) : say.alone;
}

/** "a 3 and two 5s". */
function listed(column: Column): string {
  const faces = [...new Set(column)].sort();
  return formatList(faces.map((face) => some({ face, count: countOf(column, face) })));
}
