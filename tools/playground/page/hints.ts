import type { Command, Option } from "../../standin/forms.ts";
import type { Locale } from "../../standin/locales.ts";
import { ATTACHMENT } from "../../standin/parse-command.ts";
import type { PersonView, Setting } from "../view.ts";

export interface Hint {
  readonly label: string;
  readonly detail: string;
  /** The text before the caret once this hint is taken. A hint without it only explains. */
  readonly line?: string;
  /** Taking this hint asks for a file, whose name then follows `line`. */
  readonly asksForFile?: boolean;
}

interface Usage {
  readonly name: string;
  readonly description: string;
  readonly options: readonly Option[];
}

const SUBCOMMAND = 1;

function describe(part: Command | Option, locale: Locale): string {
  return part.description_localizations?.[locale] ?? part.description;
}

function usagesOf(command: Command, locale: Locale): Usage[] {
  const { name, options = [] } = command;
  const subcommands = options.filter(({ type }) => type === SUBCOMMAND);
  if (subcommands.length === 0)
    return [{ name: `/${name}`, description: describe(command, locale), options }];
  return subcommands.map((one) => ({
    name: `/${name} ${one.name}`,
    description: describe(one, locale),
    options: one.options ?? [],
  }));
}

function optionHints(option: Option, line: string, locale: Locale): Hint[] {
  const { name, choices } = option;
  if (option.type === ATTACHMENT && line.endsWith(" ") && !line.includes(`${name}:`))
    return [
      { label: `📎 ${name}`, detail: describe(option, locale), line: `${line}${name}:`, asksForFile: true },
    ];
  if (option.type === ATTACHMENT && line.endsWith(`${name}:`))
    return [{ label: `📎 ${name}`, detail: describe(option, locale), line, asksForFile: true }];
  if (!choices) return [{ label: name, detail: describe(option, locale) }];
  if (line.includes(`${name}:`) || !line.endsWith(" ")) return [];
  return choices
    .map((choice) => choice.name_localizations?.[locale] ?? choice.name)
    .map((shown) => ({ label: `${name}: ${shown}`, detail: "", line: `${line}${name}:${shown} ` }));
}

function namesOf({ name, username }: PersonView): string[] {
  return [name.toLowerCase(), username];
}

/** What to offer for the text before the caret: people after an @, else commands, else the command's options. */
export function hintsFor(line: string, { people, commands }: Setting, locale: Locale): Hint[] {
  const [, before, partial] = /^(.*)@([^\s@]*)$/.exec(line) ?? [];
  if (partial !== undefined) {
    return people
      .filter(
        (person) => person.present && namesOf(person).some((name) => name.startsWith(partial.toLowerCase())),
      )
      .map(({ name, username, moderator, bot }) => ({
        label: `@${name}`,
        detail: [username, moderator && "moderator", bot && "bot"].filter(Boolean).join(" · "),
        line: `${before}@${name} `,
      }));
  }
  const usages = commands.flatMap((command) => usagesOf(command, locale));
  const chosen = usages.find(({ name }) => `${line} `.startsWith(`${name} `));
  if (chosen) return chosen.options.flatMap((option) => optionHints(option, line, locale));
  return usages
    .filter(({ name }) => line !== "" && name.startsWith(line.toLowerCase()))
    .map(({ name, description }) => ({ label: name, detail: description, line: `${name} ` }));
}

/** Turns each whole @name into a tag. Any other @word stays text, as it would in Discord. */
export function withTags(line: string, people: readonly PersonView[]): string {
  return line.replace(/(?<!<)@(\w+)/g, (text, word: string) => {
    const person = people.find((one) => namesOf(one).includes(word.toLowerCase()));
    return person ? `<@${person.id}>` : text;
  });
}
