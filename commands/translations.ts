import type { APIApplicationCommandOptionChoice, LocalizationMap } from "discord.js";
import type { Choice, Phrase } from "../src/features/subcommand.ts";
import { en } from "../src/text/en.ts";
import { LANGUAGES } from "../src/text/languages.ts";

/** Discord drops a translation that equals the default, so a command sent with one would read back changed. */
export function translations(phrase: Phrase): LocalizationMap {
  return Object.fromEntries(
    Object.values(LANGUAGES)
      .filter(({ catalogue }) => phrase(catalogue) !== phrase(en))
      .flatMap(({ locales, catalogue }) => locales.map((locale) => [locale, phrase(catalogue)])),
  );
}

interface Describable<T> {
  setName(name: string): unknown;
  setDescription(description: string): unknown;
  setDescriptionLocalizations(localizations: LocalizationMap): T;
}

/** Names a command or an option, the same in every language, and describes it in each. */
export function described<T>(builder: Describable<T>, name: string, phrase: Phrase): T {
  builder.setName(name);
  builder.setDescription(phrase(en));
  return builder.setDescriptionLocalizations(translations(phrase));
}

export function choice({ value, label }: Choice): APIApplicationCommandOptionChoice<string> {
  return typeof label === "string"
    ? { name: label, value }
    : { name: label(en), value, name_localizations: translations(label) };
}
