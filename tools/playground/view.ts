import type { Command, Embed, Row } from "../standin/forms.ts";
import { DEFAULT_LOCALE, type Locale } from "../standin/locales.ts";

/** The languages that a reader can choose, each under its own name. */
export const LANGUAGES: readonly { readonly locale: Locale; readonly name: string }[] = [
  { locale: "en-US", name: "English" },
  { locale: "de", name: "Deutsch" },
  { locale: "es-ES", name: "Español" },
  { locale: "es-419", name: "Español (Latinoamérica)" },
  { locale: "fr", name: "Français" },
  { locale: "nl", name: "Nederlands" },
  { locale: "pt-BR", name: "Português do Brasil" },
];

export function offeredLocale(asked: string | null | undefined): Locale {
  return LANGUAGES.find(({ locale }) => locale === asked)?.locale ?? DEFAULT_LOCALE;
}

/** The ways to skip ahead, in ms. */
export const SKIPS: Readonly<Record<string, number>> = {
  "1 minute": 60_000,
  "16 minutes": 16 * 60_000,
  "1 day": 86_400_000,
  "15 days": 15 * 86_400_000,
};

/** How many of the crowd can be sent to a lobby. With its starter, each makes a round number. */
export const CROWD_SIZES: readonly number[] = [9, 29, 59, 99];

/** Who is looking, where, and what they can type there. It does not change while they stay. */
export interface Setting {
  readonly me: string;
  readonly place: string;
  readonly people: readonly PersonView[];
  readonly places: readonly { readonly id: string; readonly name: string }[];
  readonly commands: readonly Command[];
  readonly userCommands: readonly Command[];
}

/** What has changed in one person's view of one place. */
export interface Update {
  /** Sent back to ask for the next update. */
  readonly cursor: string;
  /** How far the playground's clock is ahead of the real one, in ms. */
  readonly ahead: number;
  /** Those who were pinged here and have done nothing since. */
  readonly pinged: readonly string[];
  /** Only in a first update, which replaces all that the page had. */
  readonly setting?: Setting;
  readonly changed: readonly MessageView[];
  readonly gone: readonly string[];
}

export interface PersonView {
  readonly id: string;
  readonly name: string;
  readonly username: string;
  readonly moderator: boolean;
  readonly managesServer: boolean;
  readonly bot: boolean;
  /** Whether they can be tagged here and, unless a bot, played. */
  readonly present: boolean;
}

export interface MessageView {
  readonly id: string;
  readonly at: number;
  /** Who caused it, unless it follows up an earlier message. */
  readonly by?: string;
  readonly typed?: string;
  /** For a follow-up, the first message of its token. */
  readonly repliesTo?: string;
  readonly private: boolean;
  readonly thinking: boolean;
  /** Written by the person in `by`, not by the bot. */
  readonly said: boolean;
  readonly deletable: boolean;
  /** Follows edits, unlike the ping. */
  readonly mentionsMe: boolean;
  readonly pingedMe: boolean;
  readonly content: string;
  readonly embeds: readonly Embed[];
  readonly components: readonly Row[];
  readonly files: readonly { readonly name: string; readonly size: number; readonly description?: string }[];
}
