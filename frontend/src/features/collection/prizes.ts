// What stars earn. None of it is stored: it follows from the ladder's results.

export const PARTS = ["table", "dice"] as const;
export type Part = (typeof PARTS)[number];

/** In the order earned. Tables and dice take turns, so one match earns at most one of each. */
export const PRIZES = [
  { part: "table", name: "baize", stars: 0 },
  { part: "dice", name: "ivory", stars: 0 },
  { part: "table", name: "harbour", stars: 1 },
  { part: "dice", name: "cherry", stars: 2 },
  { part: "table", name: "tavern", stars: 4 },
  { part: "dice", name: "jade", stars: 6 },
  { part: "table", name: "teahouse", stars: 8 },
  { part: "dice", name: "ebony", stars: 10 },
  { part: "table", name: "palace", stars: 12 },
  { part: "dice", name: "amethyst", stars: 14 },
  { part: "table", name: "observatory", stars: 16 },
  { part: "dice", name: "opal", stars: 17 },
] as const;

export type Prize = (typeof PRIZES)[number];

/** A table and a set of dice, by their names. */
export type Look = Record<Part, string>;

export const HOUSE_LOOK: Look = { table: "baize", dice: "ivory" };

export function earnedBetween(before: number, after: number): Prize[] {
  return PRIZES.filter(({ stars }) => stars > before && stars <= after);
}

export function nextPrize(stars: number): Prize | undefined {
  return PRIZES.find((prize) => prize.stars > stars);
}

/** The house's own stands in for whatever is not earned, or not known to this version. */
export function allowedLook(chosen: Look, stars: number): Look {
  function allowed(part: Part): string {
    const prize = PRIZES.find((each) => each.part === part && each.name === chosen[part]);
    return prize && prize.stars <= stars ? prize.name : HOUSE_LOOK[part];
  }
  return { table: allowed("table"), dice: allowed("dice") };
}

export function lookWith(look: Look, prizes: readonly Prize[]): Look {
  return { ...look, ...Object.fromEntries(prizes.map(({ part, name }) => [part, name])) };
}

/** As `data-look` has it, for looks.css: the names of the parts that are not the house's own. */
export function lookAttribute(look: Look): string {
  return PARTS.flatMap((part) => (look[part] === HOUSE_LOOK[part] ? [] : look[part])).join(" ");
}
