import { expect, test } from "vitest";
import { type Choice, rankChoices } from "../oracle/values";
import type { Roll } from "../rules";
import { explainChoice } from "./wording";

// The checker reads the English sentence and counts all 1,296 throws, with a scorer of its own.
const DIGITS = [1, 2, 3, 4, 5, 6];
const THROWS = DIGITS.flatMap((a) =>
  DIGITS.flatMap((b) => DIGITS.flatMap((c) => DIGITS.map((d) => [a, b, c, d]))),
);
const PAYS = {
  "a pair": 5,
  "two pairs": 10,
  "three alike": 15,
  "a straight": 20,
  "four alike": 25,
};
const pays = (name) => PAYS[name];
const sumOf = (dice) => dice.reduce((a, b) => a + b, 0);
const keyOf = (dice) => dice.toSorted().join("");

function bonusOf(dice) {
  if (["1234", "2345", "3456"].includes(keyOf(dice))) return 20;
  const shape = keyOf(DIGITS.map((face) => dice.filter((die) => die === face).length));
  return { "000112": 5, "000022": 10, "000013": 15, "000004": 25 }[shape] ?? 0;
}

function remembered(work) {
  const known = new Map();
  return (held, ...rest) => {
    const key = `${keyOf(held)} ${rest}`;
    if (!known.has(key)) known.set(key, work(held, ...rest));
    return known.get(key);
  };
}

const outcomes = remembered((held) =>
  THROWS.map((thrown) => [...held, ...thrown.slice(held.length)]).map((dice) => ({
    dice,
    sum: sumOf(dice),
    bonus: bonusOf(dice),
  })),
);
const mean = (held, of) => sumOf(outcomes(held).map((next) => Number(of(next)))) / 1296;
const playedOn = remembered((held, left) => mean(held, ({ dice }) => worth(dice, left - 1)));
const worth = remembered((dice, left) => {
  const holds = Array.from({ length: left ? 15 : 0 }, (_, n) =>
    dice.filter((_, i) => n & (2 ** i)),
  );
  return Math.max(sumOf(dice) + bonusOf(dice), ...holds.map((held) => playedOn(held, left)));
});

function saysChance(text: string | undefined, chance: number) {
  if (!text) return chance === 0;
  if (text === "every time") return chance === 1;
  const [, times, outOf] = /^(\d+) times? in (\d+)$/.exec(text) ?? [];
  if (times) return Math.abs(Number(times) / Number(outOf) - chance) < 1e-12;
  return chance > 0 && chance < 1 && saysNumber(text.replace("% of the time", ""), chance * 100);
}

function saysNumber(text, value) {
  return Math.abs(Number(text) - value) <= 0.5 / 10 ** (text.split(".")[1]?.length ?? 0) + 1e-9;
}

/** Whether the sentence is true, and speaks for the better choice. `null` stands for banking. */
function holdsUp(sentence: string, roll, left, good, bad): boolean {
  const name = (held) =>
    held?.length ? `holding ${held.toSorted().join(" ")}` : "rolling all four";
  const now = sumOf(roll) + bonusOf(roll);
  const [G, B, BONUS] = [
    good ? name(good) : "-",
    bad ? name(bad) : "-",
    Object.keys(PAYS).join("|"),
  ];
  const more = (held) => mean(held, ({ sum, bonus }) => sum + bonus > now);
  const less = (held) => mean(held, ({ sum, bonus }) => sum + bonus < now);
  const exactly = (held, name) => mean(held, ({ bonus }) => bonus === pays(name));
  const atLeast = (held, name) => mean(held, ({ bonus }) => bonus >= pays(name));
  const total = (held) => mean(held, ({ sum }) => sum);
  const forms: Record<string, (...found: string[]) => boolean> = {
    [`${G} makes (${BONUS}) (.+) on the next throw; ${B} (?:does so only (.+)|never does)`]: (
      bonus,
      often,
      seldom,
    ) =>
      saysChance(often, exactly(good, bonus)) &&
      saysChance(seldom, exactly(bad, bonus)) &&
      often !== seldom &&
      exactly(good, bonus) > exactly(bad, bonus) &&
      atLeast(good, bonus) > atLeast(bad, bonus),
    [`${G} makes sure of at least (${BONUS}); ${B} (?:gets as much only (.+)|can't get as much) on the next throw`]:
      (bonus, chance) =>
        atLeast(good, bonus) === 1 &&
        atLeast(bad, bonus) < 1 &&
        saysChance(chance, atLeast(bad, bonus)),
    [`${G} plays for higher dice: the next throw adds up to (.+) on average, against (.+) when ${B}`]:
      (high, low) =>
        Number(high) === total(good) && Number(low) === total(bad) && total(good) > total(bad),
    [`banking keeps your ${now} points; ${B} falls short of that (.+) on the next throw`]: (
      chance,
    ) => !good && saysChance(chance, less(bad)) && less(bad) > more(bad),
    [`${G} (risks nothing, and )?beats your ${now} points (.+) on the next throw`]: (
      safe,
      chance,
    ) => !bad && saysChance(chance, more(good)) && more(good) > less(good) && !(safe && less(good)),
    [`banking keeps your ${now} points; ${B} ends on (.+) on average, even with best play`]: (
      low,
    ) => !good && saysNumber(low, playedOn(bad, left)) && Number(low) < now,
    [`${G} and playing on ends on (.+) points on average, more than the ${now} you would bank`]: (
      high,
    ) => !bad && saysNumber(high, playedOn(good, left)) && Number(high) > now,
    [`${G} rolls (.) (?:die|dice) and ends on (.+) points on average; ${B} is likelier to make (${BONUS}) at once, but ends on (.+)`]:
      (rolled, high, bonus, low) =>
        Number(rolled) === 4 - good.length &&
        exactly(bad, bonus) > exactly(good, bonus) &&
        saysNumber(high, playedOn(good, left)) &&
        saysNumber(low, playedOn(bad, left)) &&
        Number(high) > Number(low),
  };
  return Object.entries(forms).some(([form, check]) => {
    const found = new RegExp(`^${form}\\.$`).exec(sentence.toLowerCase());
    return found && check(...found.slice(1));
  });
}

function everyMistake() {
  const rolls = THROWS.filter((dice) => keyOf(dice) === dice.join("")) as unknown as Roll[];
  return rolls.flatMap((roll) =>
    [1, 2, 3].flatMap((left) => {
      const ranked = rankChoices(roll, left);
      const bests = ranked.filter(({ expected }) => expected === ranked[0]?.expected);
      const held = (choice: Choice) => (choice === "bank" ? null : choice.map((at) => roll[at]));
      return bests.flatMap((best) =>
        ranked.slice(bests.length).map(({ choice }) => ({
          sentence: explainChoice(roll, left, best.choice, choice),
          position: [roll, left, held(best.choice), held(choice)] as const,
        })),
      );
    }),
  );
}

test(
  "every mistake in the game has a true reason, which favours the better choice",
  { tags: ["slow"] },
  () => {
    const mistakes = everyMistake();
    const untrue = mistakes.filter(({ sentence, position }) => !holdsUp(sentence, ...position));
    const undecided = mistakes.filter(({ sentence }) => sentence.includes(" at once, "));

    expect(mistakes.length).toBeGreaterThan(3000);
    expect(untrue).toEqual([]);
    expect(undecided.length / mistakes.length).toBeLessThan(0.01);
  },
  60_000,
);

test("where no one chance decides, the reason says what each hold does", () => {
  const sentence = explainChoice([1, 1, 4, 6], 2, [3], [2, 3]);
  const isTrue = (said: string) => holdsUp(said, [1, 1, 4, 6], 2, [6], [4, 6]);

  expect(sentence).toBe(
    "Holding 6 rolls 3 dice and ends on 26.87 points on average; holding 4 6 is likelier to make a straight at once, but ends on 26.59.",
  );
  expect(isTrue(sentence)).toBe(true);
  expect(isTrue(sentence.replace("3 dice", "2 dice"))).toBe(false);
  expect(isTrue(sentence.replace("a straight", "three alike"))).toBe(false);
});

test("an open straight is explained by its odds", () => {
  const sentence = explainChoice([1, 3, 4, 5], 1, [1, 2, 3], [3]);

  expect(sentence).toBe(
    "Holding 3 4 5 makes a straight 1 time in 3 on the next throw; holding 5 does so only 1 time in 18.",
  );
  expect(holdsUp(sentence, [1, 3, 4, 5], 1, [3, 4, 5], [5])).toBe(true);
  expect(holdsUp(sentence.replace("in 3", "in 2"), [1, 3, 4, 5], 1, [3, 4, 5], [5])).toBe(false);
});
