import { de } from "./de.ts";
import { en } from "./en.ts";
import { es } from "./es.ts";
import { fr } from "./fr.ts";
import { nl } from "./nl.ts";
import { pt } from "./pt.ts";

/** Everything that a player reads, in one language. Names arrive escaped, and numbers arrive as numbers. */
export type Catalogue = typeof en;

type Section = Readonly<Record<string, unknown>>;

type PartOf<T> = T extends Section ? { readonly [Key in keyof T]?: PartOf<T[Key]> } : T;

/** A language's own words. It may leave out any entry or section, but add none. */
export type Translation = PartOf<Catalogue>;

function isSection(value: unknown): value is Section {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** A list, such as the lines of a help page, is one entry: it never mixes two languages. */
function filledIn(own: unknown, english: unknown): unknown {
  if (!isSection(own) || !isSection(english)) return own ?? english;
  return Object.fromEntries(Object.keys(english).map((key) => [key, filledIn(own[key], english[key])]));
}

export function withEnglishFallback(translation: Translation): Catalogue {
  return filledIn(translation, en) as Catalogue;
}

export type Language = "en" | "de" | "nl" | "fr" | "es" | "pt";

interface LanguageEntry {
  /** Its own name for itself. */
  readonly name: string;
  /** Discord's locales that get it. Any other locale gets English. */
  readonly locales: readonly string[];
  readonly catalogue: Catalogue;
}

export const LANGUAGES: Readonly<Record<Language, LanguageEntry>> = {
  en: { name: "English", locales: [], catalogue: en },
  de: { name: "Deutsch", locales: ["de"], catalogue: withEnglishFallback(de) },
  nl: { name: "Nederlands", locales: ["nl"], catalogue: withEnglishFallback(nl) },
  fr: { name: "Français", locales: ["fr"], catalogue: withEnglishFallback(fr) },
  es: { name: "Español", locales: ["es-ES", "es-419"], catalogue: withEnglishFallback(es) },
  pt: { name: "Português do Brasil", locales: ["pt-BR"], catalogue: withEnglishFallback(pt) },
};

export function isLanguage(code: string): code is Language {
  return Object.hasOwn(LANGUAGES, code);
}

export const LANGUAGE_CODES: readonly Language[] = Object.keys(LANGUAGES).filter(isLanguage);

export function languageOf(locale: string = ""): Language {
  return LANGUAGE_CODES.find((code) => LANGUAGES[code].locales.includes(locale)) ?? "en";
}

export function catalogueOf(language: Language): Catalogue {
  return LANGUAGES[language].catalogue;
}

/** Every language's, since a command is understood in all of them. English comes first. */
export const TYPED_WORDS: readonly Catalogue["words"][] = Object.values(LANGUAGES).map(
  ({ catalogue }) => catalogue.words,
);

export function labelsFor(amount: keyof Catalogue["words"]["labels"]): string[] {
  return TYPED_WORDS.flatMap(({ labels }) => labels[amount]);
}
