import { type Column, columnScore, hasRoom } from "../../rules";
import type { MistakeKind } from "./kinds";
import { type Group, knocked, type Outcome, roomIn, topGroup, worthOf } from "./outcome";

/** One of the four columns that the two drops concern. */
interface Place {
  readonly side: "mine" | "theirs";
  readonly at: "better" | "worse";
}

/** How much a fact tells for the better drop, on a scale of its own, and what it speaks of. */
interface Finding {
  readonly size: number;
  readonly place: Place;
  /** Without it, the fact is about the whole column. */
  readonly group?: Group;
}

interface Fact {
  readonly kind: MistakeKind;
  /** What one unit of its size is worth, in points of swing. */
  readonly rate: number;
  /** It names a use for the cells that `room` only counts. */
  readonly usesRoom?: true;
  /** Whatever it finds is true of the two drops, and favours the better one. */
  readonly find: (better: Outcome, worse: Outcome) => Finding | null;
}

const about = (size: number, group: Group, side: Place["side"], at: Place["at"]): Finding => ({
  size,
  place: { side, at },
  group,
});

/** A die this low is worth no more than the cell that it takes. */
const LOW = 2;

/** What one more die of its face would score beyond its own pips. */
const matchBonus = ({ face, count }: Group) => 2 * count * face;

/** A match is worth more where it cannot be knocked out. */
const safety = ({ facing }: Outcome) => (hasRoom(facing) ? 1 : 2);

/** The match that a drop stands in the way of. A drop that leaves a cell only lessens its chances. */
function blocked(outcome: Outcome): number {
  const group = topGroup(outcome.own, outcome.placed.face);
  return group ? (matchBonus(group) * safety(outcome)) / (hasRoom(outcome.own) ? 3 : 1) : 0;
}

function topWorth(column: Column): number {
  const group = topGroup(column);
  return group ? worthOf(group) : 0;
}

/** The points opposite that a drop puts out of reach, by filling its column. */
const spared = ({ own, facing }: Outcome) => (hasRoom(own) ? 0 : topWorth(facing));

/** The match that the dropped die could still make. */
const prospect = ({ own, placed }: Outcome) => roomIn(own) * placed.face * placed.count;

const reopens = ({ facing, removed }: Outcome) => removed > 0 && roomIn(facing) === removed;

/** The fewer drops a game has left, the more each one matters. */
const urgency = ({ theirCells }: Outcome) => 1 / theirCells;

// The rates were set from a fit to exact values; bench/reasons.ts checks them after any change.
const TABLE = {
  knockOut: {
    kind: "missedKnockOut",
    rate: 1.2,
    find(better, worse) {
      const size = Math.min(better.swing - worse.swing, better.lost - worse.lost);
      return about(size, knocked(better), "theirs", "better");
    },
  },
  match: {
    kind: "missedMatch",
    rate: 1,
    find(better, worse) {
      const size = Math.min(better.swing - worse.swing, better.gained - worse.gained);
      return about(size, better.placed, "mine", "better");
    },
  },
  shelter: {
    kind: "exposedDice",
    rate: 0.7,
    find(better, worse) {
      if (hasRoom(better.facing) || !hasRoom(worse.facing)) return null;
      return { size: worse.gained - LOW, place: { side: "theirs", at: "better" } };
    },
  },
  spread: {
    kind: "exposedDice",
    rate: 1,
    find(better, worse) {
      if (!hasRoom(better.facing) || !hasRoom(worse.facing) || better.placed.count > 1) return null;
      return about(worse.gained - better.gained, worse.placed, "mine", "worse");
    },
  },
  uncover: {
    kind: "helpfulKnockOut",
    rate: 1,
    find(better, worse) {
      const group = topGroup(worse.own, worse.placed.face);
      if (!group || !reopens(worse)) return null;
      const likewise = reopens(better) ? columnScore(better.own) : 0;
      return about(worthOf(group) - likewise, group, "mine", "worse");
    },
  },
  unblock: {
    kind: "helpfulKnockOut",
    rate: 0.25,
    find(better, worse) {
      const group = topGroup(worse.facing);
      if (!group || !reopens(worse) || reopens(better)) return null;
      return about(matchBonus(group), group, "theirs", "worse");
    },
  },
  block: {
    kind: "wastedRoom",
    rate: 0.16,
    usesRoom: true,
    find(better, worse) {
      const group = topGroup(worse.own, worse.placed.face);
      return group ? about(blocked(worse) - blocked(better), group, "mine", "worse") : null;
    },
  },
  grow: {
    kind: "wastedRoom",
    rate: 0.13,
    usesRoom: true,
    find(better, worse) {
      if (roomIn(better.own) <= roomIn(worse.own) || better.placed.face < 4) return null;
      return about(prospect(better) - prospect(worse), better.placed, "mine", "better");
    },
  },
  harbour: {
    kind: "lostThreat",
    rate: 0.5,
    usesRoom: true,
    find(better, worse) {
      const shelters = ({ own, facing }: Outcome) => (hasRoom(own) ? 0 : roomIn(facing));
      return hasRoom(better.own)
        ? { size: shelters(worse), place: { side: "mine", at: "worse" } }
        : null;
    },
  },
  room: {
    kind: "wastedRoom",
    rate: 2.5,
    find: (better, worse) => ({
      size: roomIn(better.own) - roomIn(worse.own),
      place: { side: "mine", at: "worse" },
    }),
  },
  reach: {
    kind: "lostThreat",
    rate: 0.3,
    usesRoom: true,
    find(better, worse) {
      const group = topGroup(worse.facing);
      if (!group || roomIn(worse.own) !== 1 || roomIn(better.own) === 0) return null;
      const likewise = roomIn(better.own) === 1 ? topWorth(better.facing) : 0;
      return about(worthOf(group) - likewise, group, "theirs", "worse");
    },
  },
  clog: {
    kind: "helpfulKnockOut",
    rate: 1.7,
    find(better, worse) {
      if (better.removed > 0 || worse.removed !== 1) return null;
      return about(LOW + 1 - worse.placed.face, knocked(worse), "theirs", "worse");
    },
  },
  threat: {
    kind: "lostThreat",
    rate: 0.4,
    usesRoom: true,
    find(better, worse) {
      const group = topGroup(worse.facing);
      return group ? about(spared(worse) - spared(better), group, "theirs", "worse") : null;
    },
  },
  hurry: {
    kind: "wrongPace",
    rate: 10,
    find(better, worse) {
      if (better.lead <= 0 || better.removed > 0 || better.theirCells > better.myCells + 1)
        return null;
      return about(urgency(better) - urgency(worse), knocked(worse), "theirs", "worse");
    },
  },
  prolong: {
    kind: "wrongPace",
    rate: 65,
    find(better, worse) {
      if (worse.lead >= 0 || worse.theirCells > worse.myCells) return null;
      return about(urgency(worse) - urgency(better), knocked(better), "theirs", "better");
    },
  },
  lastRoll: {
    kind: "wrongPace",
    rate: 5,
    find: (better, worse) =>
      about(worse.fatalFaces - better.fatalFaces, knocked(better), "theirs", "better"),
  },
} satisfies Record<string, Fact>;

export type FactName = keyof typeof TABLE;
export const FACTS: Record<FactName, Fact> = TABLE;

export interface Weighed extends Finding {
  readonly name: FactName;
  /** In points of swing. */
  readonly weight: number;
}

/** Every fact that favours the first drop over the second, the weightiest first. */
export function factsFor(better: Outcome, worse: Outcome): Weighed[] {
  return (Object.entries(FACTS) as [FactName, Fact][])
    .flatMap(([name, { rate, find }]) => {
      const found = find(better, worse);
      return found && found.size > 0 ? { ...found, name, weight: rate * found.size } : [];
    })
    .sort((a, b) => b.weight - a.weight);
}

/** The first of these facts, except that to say what a cell is for teaches more than to count it. */
export function leadingFact(facts: readonly Weighed[]): Weighed | undefined {
  const [first] = facts;
  return (first?.name === "room" && facts.find(({ name }) => FACTS[name].usesRoom)) || first;
}
