import type { Command, Option } from "../../standin/forms.ts";
import type { PersonView, View } from "../view.ts";

export interface Hint {
  readonly label: string;
  readonly detail: string;
  /** The line once this hint is taken. A hint without it only explains. */
  readonly line?: string;
}

interface Usage {
  readonly name: string;
  readonly description: string;
  readonly options: readonly Option[];
}

const SUBCOMMAND = 1;

function usagesOf({ name, description, options = [] }: Command): Usage[] {
  const subcommands = options.filter(({ type }) => type === SUBCOMMAND);
  if (subcommands.length === 0) return [{ name: `/${name}`, description, options }];
  return subcommands.map((one) => ({ ...one, name: `/${name} ${one.name}`, options: one.options ?? [] }));
}

function optionHints({ name, description, choices }: Option, line: string): Hint[] {
  if (!choices) return [{ label: name, detail: description }];
  if (line.includes(`${name}:`) || !line.endsWith(" ")) return [];
  return choices.map((choice) => ({
    label: `${name}: ${choice.name}`,
    detail: "",
    line: `${line}${name}:${choice.name} `,
  }));
}

/** What to offer under a half-typed line: people after an @, else commands, else the command's options. */
export function hintsFor(line: string, { people, commands }: View): Hint[] {
  const [, before, partial] = /^(.*)@([^\s@]*)$/.exec(line) ?? [];
  if (partial !== undefined) {
    return people
      .filter(({ name }) => name.toLowerCase().startsWith(partial.toLowerCase()))
      .map(({ name, moderator }) => ({
        label: `@${name}`,
        detail: moderator ? "moderator" : "",
        line: `${before}@${name} `,
      }));
  }
  const usages = commands.flatMap(usagesOf);
  const chosen = usages.find(({ name }) => `${line} `.startsWith(`${name} `));
  if (chosen) return chosen.options.flatMap((option) => optionHints(option, line));
  return usages
    .filter(({ name }) => line !== "" && name.startsWith(line.toLowerCase()))
    .map(({ name, description }) => ({ label: name, detail: description, line: `${name} ` }));
}

/** Turns each whole @name into a tag. Any other @word stays text, as it would in Discord. */
export function withTags(line: string, people: readonly PersonView[]): string {
  return line.replace(/(?<!<)@(\w+)/g, (text, word: string) => {
    const person = people.find(({ name }) => name.toLowerCase() === word.toLowerCase());
    return person ? `<@${person.id}>` : text;
  });
}
