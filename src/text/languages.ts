import type { Catalogue } from "./catalogue.ts";
import { de } from "./de/index.ts";
import { en } from "./en/index.ts";
import { es } from "./es/index.ts";
import { fr } from "./fr/index.ts";
import { nl } from "./nl/index.ts";
import { pt } from "./pt/index.ts";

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
