import { de } from "./de.ts";
import { en } from "./en.ts";
import { es } from "./es.ts";
import { fr } from "./fr.ts";
import { nl } from "./nl.ts";
import { pt } from "./pt.ts";

/** Everything that a player reads, in one language. Names arrive escaped, and numbers arrive as numbers. */
export type Catalogue = typeof en;

/** Words in lower case that a command understands, whatever the language of the person who types them. */
export interface TypedWords {
  readonly help: readonly string[];
  /** These make a command read like a sentence, and change nothing. */
  readonly joining: readonly string[];
  /** Other words for a way to play, such as the one in its title. */
  readonly modes: Readonly<Record<"classic" | "live" | "slow" | "party", readonly string[]>>;
  /** These say what the number beside them is. */
  readonly labels: Readonly<Record<"buyIn" | "bet" | "lives" | "target", readonly string[]>>;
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
  de: { name: "Deutsch", locales: ["de"], catalogue: de },
  nl: { name: "Nederlands", locales: ["nl"], catalogue: nl },
  fr: { name: "Français", locales: ["fr"], catalogue: fr },
  es: { name: "Español", locales: ["es-ES", "es-419"], catalogue: es },
  pt: { name: "Português do Brasil", locales: ["pt-BR"], catalogue: pt },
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
export const TYPED_WORDS: readonly TypedWords[] = Object.values(LANGUAGES).map(
  ({ catalogue }) => catalogue.words,
);

export function labelsFor(amount: keyof TypedWords["labels"]): string[] {
  return TYPED_WORDS.flatMap(({ labels }) => labels[amount]);
}
