import { prerendering } from "../lib/prerendering";

export const LANGUAGES = ["en", "fr", "es"] as const;
export type Language = (typeof LANGUAGES)[number];

type Loaders = Partial<Record<Language, () => Promise<{ default: object }>>>;

/** Chosen in `earlyLanguageAndTheme.ts`, from the settings and the browser's languages. */
export const wantedLanguage = (prerendering ? "en" : document.documentElement.lang) as Language;

/** What the page is in: the wanted language, or English if that could not be fetched. */
export let language = wantedLanguage;

/** The visitor's own variety of the page's language, such as en-GB, where they have one. */
export let locale = localeOf(language);

const untranslated = new Map<object, Loaders>();

function localeOf(language: Language): string {
  const tags = prerendering ? [] : navigator.languages;
  return tags.find((tag) => /^\w\w-[A-Z]{2}$/.test(tag) && tag.startsWith(language)) ?? language;
}

/**
 * Registers one English section; the build adds the call. For other languages, `translate` fills
 * the same object before anything is shown, so read it while rendering and never at import.
 */
export function section(english: object, translations: Loaders): object {
  untranslated.set(english, translations);
  return english;
}

/** Translates all the sections loaded so far, or none of them, and says whether it could. */
export async function translate(): Promise<boolean> {
  const sections = [...untranslated];
  const fetching = Promise.all(sections.map(([, loaders]) => loaders[language]?.()));
  const files = await fetching.catch(() => null);
  if (!files) return false;
  for (const [at, [words]] of sections.entries()) {
    Object.assign(words, files[at]?.default);
    untranslated.delete(words);
  }
  return true;
}

/** Keeps a page that could not be translated wholly in English, its numbers and dates too. */
export function stayInEnglish(): void {
  language = document.documentElement.lang = "en";
  locale = localeOf(language);
}
