import { type Day, startOf } from "../lib/days";
import { locale } from "./catalogue";

export { locale };

const formatters = new Map<string, unknown>();

/** An `Intl` formatter for the page's language. Making one costs far more than using it. */
export function formatter<Options, Made>(
  Kind: new (locale: string, options?: Options) => Made,
  options?: Options,
): Made {
  const key = JSON.stringify([Kind.name, locale, options]);
  if (!formatters.has(key)) formatters.set(key, new Kind(locale, options));
  return formatters.get(key) as Made;
}

export function formatNumber(value: number, decimals = 0): string {
  // Every language here writes these alike, and a game's first frame needs no others.
  if (!decimals && /^\d{1,3}$/.test(String(value))) return String(value);
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  return formatter(Intl.NumberFormat, digits).format(value);
}

/** A share from 0 to 1, as a percentage. */
export function formatPercent(share: number, decimals = 0): string {
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  return formatter(Intl.NumberFormat, { style: "percent", ...digits } as const).format(share);
}

export function formatDay(
  day: Day,
  parts: Intl.DateTimeFormatOptions = { day: "numeric", month: "long" },
): string {
  return formatter(Intl.DateTimeFormat, { ...parts, timeZone: "UTC" }).format(startOf(day));
}

/** Time left as `7:05:09`, or as `5:09` under an hour. */
export function formatCountdown(milliseconds: number): string {
  const seconds = Math.max(0, Math.ceil(milliseconds / 1000));
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
  return parts
    .slice(parts[0] ? 0 : 1)
    .map((part, at) => String(part).padStart(at ? 2 : 1, "0"))
    .join(":");
}

export function formatList(items: readonly (string | number)[]): string {
  return formatter(Intl.ListFormat).format(items.map(String));
}

/** `count(2, "throw", "throws")` is "2 throws". */
export function count(value: number, one: string, other: string): string {
  const form = formatter(Intl.PluralRules).select(value) === "one" ? one : other;
  return `${formatNumber(value)} ${form}`;
}

/** A match's points, where a draw is a half: `0`, `½`, `1`, `1½`. */
export function formatHalves(value: number): string {
  return value % 1 ? `${Math.floor(value) || ""}½` : String(value);
}

/** A change with its sign, and a true minus. */
export function formatSigned(value: number, minimumFractionDigits = 0): string {
  const digits = { minimumFractionDigits, signDisplay: "exceptZero" } as const;
  return formatter(Intl.NumberFormat, digits).format(value).replace("-", "−");
}
