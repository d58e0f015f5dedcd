// For tests. It reads an English reason back and tries it against rules of its own, so it must
// import nothing: it shares only the notation with the code that wrote the sentence.

const COUNTS: Record<string, number> = { a: 1, the: 1, two: 2, pair: 2, three: 3, triple: 3 };

const count = (column: string, face: string) => column.split(face).length - 1;
const score = (dice: string) => [..."123456"].reduce((sum, f) => sum + +f * count(dice, f) ** 2, 0);
const total = (tray: string[]) => tray.reduce((sum, column) => sum + score(column), 0);
const free = (...columns: string[]) => 3 * columns.length - columns.join("").length;

function tried(notation: string, number: number) {
  const [near = "", far = "", die = ""] = notation.replaceAll("0", "").split(" ");
  const [mine, theirs, at] = [near.split("-"), far.split("-"), number - 1];
  const [own = "", facing = ""] = [mine[at], theirs[at]];
  const leadBefore = total(mine) - total(theirs);
  const left = facing.replaceAll(die, "");
  mine[at] = own + die;
  theirs[at] = left;
  const last = theirs.findIndex((column) => column.length < 3);
  const winsWith = (face: string) =>
    total(theirs.map((column, i) => (i === last ? column + face : column))) >
    total(mine.map((column, i) => (i === last ? column.replaceAll(face, "") : column)));
  return {
    number,
    die,
    own,
    facing,
    left,
    leadBefore,
    lead: total(mine) - total(theirs),
    swing: total(mine) - total(theirs) - leadBefore,
    gain: score(own + die) - score(own),
    cells: free(...theirs),
    wins: free(...theirs) === 1 ? [..."123456"].filter(winsWith).length : 0,
    isReopened: free(facing) === 0 && free(left) > 0,
  };
}

type Drop = ReturnType<typeof tried>;

/** What a sentence said: its figures in order, and whether a column holds just the dice it names. */
interface Said {
  figures: number[];
  names: (column: string) => boolean;
  lists: (column: string) => boolean;
}

type Claim = (one: Drop, other: Drop, said: Said) => boolean;

const same = (said: number[], ...found: number[]) => said.join() === found.join();
const swings = (good: Drop, bad: Drop, { figures }: Said) =>
  same(figures, good.swing, bad.swing) && good.swing > bad.swing;
const makes = ({ own, die }: Drop, names: Said["names"]) =>
  own.includes(die) && names(die.repeat(count(own, die) + 1));

/** In a pattern, GOOD and BAD are the columns, DICE names some dice, and # is a figure. */
const CLAIMS: Record<string, Claim> = {
  "Column GOOD knocks out DICE: a swing of # points, against # in column BAD": (good, bad, said) =>
    said.names(good.die.repeat(count(good.facing, good.die))) && swings(good, bad, said),
  "Column GOOD makes DICE: a swing of # points, against # in column BAD": (good, bad, said) =>
    good.own.includes(good.die) && said.names(good.own + good.die) && swings(good, bad, said),
  "Column GOOD makes DICE: it adds # points, against # in column BAD": (good, bad, said) =>
    good.own.includes(good.die) &&
    said.names(good.own + good.die) &&
    same(said.figures, good.gain, bad.gain) &&
    swings(good, bad, said),
  "Column GOOD faces a full column, so the # is safe there for now; in column BAD it could be knocked out":
    (good, bad, { figures }) =>
      same(figures, +good.die) && free(good.left) === 0 && free(bad.left) > 0,
  "Column GOOD spreads the risk: DICE in column BAD could lose all # points to one knock-out": (
    good,
    bad,
    { names, figures },
  ) =>
    names(bad.own + bad.die) &&
    same(figures, +bad.die * (count(bad.own, bad.die) + 1) ** 2) &&
    free(bad.left) > 0 &&
    bad.own.includes(bad.die) &&
    !good.own.includes(good.die),
  "Playing column GOOD keeps DICE in column BAD safe: a knock-out there would reopen the full column opposite":
    (_, bad, { names }) => names(bad.own) && bad.isReopened,
  "Playing column GOOD leaves the opponent's column BAD full: a knock-out there would give them room to match DICE":
    (_, bad, { names }) => names(bad.left) && bad.isReopened,
  "Playing column GOOD leaves the # clogging the opponent's column BAD: knocking it out would free a cell for a better die":
    (good, bad, { figures }) =>
      same(figures, +bad.die) &&
      +bad.die < 3 &&
      count(bad.facing, bad.die) === 1 &&
      good.left === good.facing,
  "Playing column GOOD saves the last cell of column BAD for matching DICE there": (_, bad, said) =>
    free(bad.own) === 1 && said.names(bad.own) && said.names(bad.own + bad.die),
  "Playing column GOOD saves both free cells of column BAD for matching DICE there": (
    _,
    bad,
    said,
  ) => free(bad.own) === 2 && said.names(bad.own) && said.names(bad.own + bad.die),
  "Playing column GOOD saves the last cell of column BAD for knocking out DICE opposite": (
    _,
    bad,
    { names },
  ) => free(bad.own) === 1 && names(bad.left),
  "Playing column GOOD saves both free cells of column BAD, for a better chance to knock out DICE opposite":
    (_, bad, { names }) => free(bad.own) === 2 && names(bad.left),
  "Playing column GOOD keeps column BAD open: filling it would give the opponent a safe column to build in":
    (good, bad) => free(bad.own) === 1 && free(bad.left) > 0 && free(good.own) > 1,
  "Playing the empty column GOOD saves both free cells of column BAD for later rolls": (
    good,
    bad,
  ) => free(good.own) === 3 && free(bad.own) === 2,
  "Playing column GOOD saves the last cell of column BAD for a later roll": (good, bad) =>
    free(good.own) > 1 && free(bad.own) === 1,
  "Column GOOD leaves room for another # to join this one, while column BAD would be full": (
    good,
    bad,
    { figures },
  ) => same(figures, +good.die) && free(good.own) > 1 && free(bad.own) === 1,
  "Column GOOD leaves room for two more #s, and column BAD for only one": (
    good,
    bad,
    { figures },
  ) => same(figures, +good.die) && free(good.own) === 3 && free(bad.own) === 2,
  "Column GOOD hurries the end while # points? ahead: it leaves the opponent # free cells?, against # after column BAD":
    (good, bad, { figures }) =>
      same(figures, good.lead, good.cells, bad.cells) && good.lead > 0 && good.cells < bad.cells,
  "Column GOOD buys time to catch up: its knock-out leaves the opponent # free cells, against # after column BAD":
    (good, bad, { figures }) =>
      same(figures, good.cells, bad.cells) && good.leadBefore < 0 && good.cells > bad.cells,
  "After column GOOD, the opponent's next roll wins the game # times? in 6, against # in 6 after column BAD":
    (good, bad, { figures }) => same(figures, good.wins, bad.wins) && good.wins < bad.wins,
  "After column GOOD, the opponent's next roll can't win the game; after column BAD, it wins # times? in 6":
    (good, bad, { figures }) => same(figures, bad.wins) && good.wins === 0 && bad.wins > 0,
  "Column GOOD keeps the game alive: after column BAD, the opponent wins with any roll": (
    good,
    bad,
  ) => bad.wins === 6 && good.wins < 6,
};

/** What one drop does. THERE is the other's column, and LIST names all the dice of a column. */
const DEEDS: Record<string, Claim> = {
  "adds # points?": (it, _, { figures }) => same(figures, it.gain) && it.swing === it.gain,
  "adds # points with DICE": (it, _, { figures, names }) =>
    same(figures, it.gain) && it.swing === it.gain && makes(it, names),
  "knocks out DICE for a swing of # points": (it, _, { figures, names }) =>
    same(figures, it.swing) && names(it.die.repeat(count(it.facing, it.die))),
  "shelters the # opposite a full column": (it, other, { figures }) =>
    same(figures, +it.die) && free(it.left) === 0 && free(other.left) > 0,
  "avoids exposing DICE": (it, other, { names }) =>
    makes(other, names) && free(other.left) > 0 && !it.own.includes(it.die),
  "keeps DICE in column THERE safe": (_, other, { names }) => names(other.own) && other.isReopened,
  "leaves the opponent's column THERE full": (_, other) => other.isReopened,
  "saves a cell beside DICE": (_, other, { names }) =>
    names(other.own) && names(other.own + other.die),
  "saves a cell opposite DICE": (_, other, { names }) => names(other.left),
  "leaves more room for #s": (it, other, { figures }) =>
    same(figures, +it.die) && free(it.own) > free(other.own),
  "keeps two cells free in column THERE": (_, other) => free(other.own) === 2,
  "keeps column THERE open": (_, other) => free(other.own) === 1,
  "leaves the opponent stuck with a #": (it, other, { figures }) =>
    same(figures, +it.die) && +it.die < 3 && count(other.facing, it.die) === 1,
  "leaves the opponent only # free cells?": (it, other, { figures }) =>
    same(figures, it.cells) && it.cells < other.cells,
  "gives the opponent # cells to fill": (it, other, { figures }) =>
    same(figures, it.cells) && it.cells > other.cells,
  "cuts the opponent's winning rolls from # to #": (it, other, { figures }) =>
    same(figures, other.wins, it.wins) && it.wins < other.wins,
  "saves a sheltered cell in column THERE": (_, other) => free(other.left) === 0,
  "faces a column with only one free cell": (it) => free(it.left) === 1,
  "faces LIST": (it, _, { lists }) => lists(it.left),
  "faces an empty column": (it) => it.left === "",
  "already holds LIST": (it, _, { lists }) => lists(it.own),
  "is still empty": (it) => it.own === "",
};

const SOME = "(?:a|two|three) [1-6]s?";
const PARTS = {
  DICE: "(?:a |the )?(?<size>a|the|two|three|pair|triple)(?: of)? (?<face>[1-6])s?",
  LIST: `(?<list>${SOME}(?:(?:,|,? and) ${SOME})*)`,
};

/** Whether the text has the form of one of these claims, and that claim holds. */
function holds(claims: Record<string, Claim>, text: string, one: Drop, other: Drop): boolean {
  return Object.entries(claims).some(([pattern, isTrue]) => {
    const source = pattern
      .replace("GOOD", String(one.number))
      .replace(/BAD|THERE/, String(other.number))
      .replaceAll("#", "(\\d+)")
      .replace("DICE", PARTS.DICE)
      .replace("LIST", PARTS.LIST);
    const found = new RegExp(`^${source}$`).exec(text);
    if (!found) return false;
    const { size = "", face = "", list = "" } = found.groups ?? {};
    const named = found.indexOf(size, 1);
    const figures = found.filter(
      (_, at) => at > 0 && (!size || (at !== named && at !== named + 1)),
    );
    const listed = [...list.matchAll(/(\w+) (\d)/g)].map(([, many = "", die = ""]) =>
      die.repeat(COUNTS[many] ?? 0),
    );
    return isTrue(one, other, {
      figures: figures.map(Number),
      names: (column) => count(column, face) === COUNTS[size],
      lists: (column) => [...column].sort().join("") === listed.join(""),
    });
  });
}

/** One deed, or two joined by "and". */
function does(text: string, it: Drop, other: Drop): boolean {
  if (holds(DEEDS, text, it, other)) return true;
  const deeds = text.split(" and ");
  return deeds.length === 2 && deeds.every((deed) => holds(DEEDS, deed, it, other));
}

/**
 * Whether a sentence is true of the two columns, numbered from 1. It must give a fact that favours
 * the first, or say what each of them does.
 */
export function isTrueOf(sentence: string, notation: string, good: number, bad: number): boolean {
  const [better, worse] = [tried(notation, good), tried(notation, bad)];
  const form = `^On balance column ${good} is better: it (.+), while column ${bad} (.+)\\.$`;
  const [, first, second] = new RegExp(form).exec(sentence) ?? [];
  if (first && second) return does(first, better, worse) && does(second, worse, better);
  return sentence.endsWith(".") && holds(CLAIMS, sentence.slice(0, -1), better, worse);
}

/** Whether a sentence says no more of one column than of the other, and so gives no reason. */
export function saysNothing(sentence: string): boolean {
  return /: it (.+), while column \d \1\.$/.test(sentence);
}
