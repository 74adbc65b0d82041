import type { Command, Option } from "./forms.ts";

const SUBCOMMAND = 1;
const INTEGER = 4;
const USER = 6;
export const ATTACHMENT = 11;

interface Attached {
  readonly id: string;
  readonly name: string;
}

export interface FilledOption {
  readonly type: number;
  readonly name: string;
  readonly value?: string | number;
  readonly options?: FilledOption[];
}

/** A typed command that Discord's client would refuse to send. */
export class CommandSyntaxError extends Error {}

function firstWord(text: string): [string, string] {
  const [, word = "", rest = ""] = /^\s*(\S*)\s*([^]*)$/.exec(text) ?? [];
  return [word, rest];
}

function fillInteger(
  { name, min_value: min = -Infinity, max_value: max = Infinity }: Option,
  typed: string,
): FilledOption {
  const value = Number(typed);
  if (!/^-?\d+$/.test(typed) || value < min || value > max) {
    throw new CommandSyntaxError(`${name} takes a whole number from ${min} to ${max}.`);
  }
  return { type: INTEGER, name, value };
}

function fillAttachment({ name }: Option, typed: string, file?: Attached): FilledOption {
  if (file?.name.trim() !== typed) throw new CommandSyntaxError(`${name} takes an attached file.`);
  return { type: ATTACHMENT, name, value: file.id };
}

function fill(option: Option, typed: string, file?: Attached): FilledOption {
  const { type, name, choices } = option;
  if (type === INTEGER) return fillInteger(option, typed);
  if (type === ATTACHMENT) return fillAttachment(option, typed, file);
  const same = (text: string): boolean => text.toLowerCase() === typed.toLowerCase();
  const chosen = choices?.find((choice) =>
    [choice.name, choice.value, ...Object.values(choice.name_localizations ?? {})].some(same),
  )?.value;
  // A pasted id stands for a person too, whether or not they are in the server.
  const value =
    type === USER ? /^(?:<@!?\d+>|\d{17,20})$/.exec(typed)?.[0].replace(/\D/g, "") : choices ? chosen : typed;
  if (value === undefined) {
    const wanted = choices?.map((choice) => choice.name).join(", ") ?? "a person picked from the list";
    throw new CommandSyntaxError(`${name} takes ${wanted}.`);
  }
  return { type, name, value };
}

function fillOptions(options: readonly Option[], text: string, file?: Attached): FilledOption[] {
  if (options.some(({ type }) => type === SUBCOMMAND)) {
    const [word, rest] = firstWord(text);
    const subcommand = options.find(({ name }) => name === word);
    if (!subcommand)
      throw new CommandSyntaxError(`Choose one of: ${options.map(({ name }) => name).join(", ")}.`);
    return [{ type: SUBCOMMAND, name: word, options: fillOptions(subcommand.options ?? [], rest, file) }];
  }
  const parts = text.split(new RegExp(`(?:^|\\s)(${options.map(({ name }) => name).join("|")}):`));
  // Loose text goes into a command's only option. With several, Discord's client drops it without a word.
  const loose = parts[0]?.trim();
  if (loose && options.length > 1) {
    throw new CommandSyntaxError(
      `Name each option, as in ${options.map(({ name }) => `${name}:…`).join(" ")}`,
    );
  }
  return options.flatMap((option) => {
    // `parts` is the loose text, and then each name with the text after it.
    const named = parts.filter((_, index) => index % 2 === 0 && parts[index - 1] === option.name);
    const typed = [loose, ...named.map((part) => part.trim())].filter(Boolean).join(" ");
    return typed ? [fill(option, typed, file)] : [];
  });
}

/** Reads a typed line against the registered commands, as Discord's client does. */
export function parseCommand(
  commands: readonly Command[],
  line: string,
  file?: Attached,
): { command: Command; options: FilledOption[] } {
  const [word, rest] = firstWord(line);
  const command = commands.find(({ name }) => `/${name}` === word.toLowerCase());
  if (!command)
    throw new CommandSyntaxError(
      `Start with a command: ${commands.map(({ name }) => `/${name}`).join(", ")}.`,
    );
  return { command, options: fillOptions(command.options ?? [], rest, file) };
}

/** The command as Discord sends it while someone types into a subcommand's option, if that option has suggestions. */
export function parseUnfinished(commands: readonly Command[], line: string): object | undefined {
  const [, name, subcommand, optionName, value] = /^\/(\w+) (\w+) (?:.* )?([a-z]+):(.*)$/.exec(line) ?? [];
  const option = commands
    .find((command) => command.name === name)
    ?.options?.find((one) => one.name === subcommand)
    ?.options?.find((one) => one.name === optionName);
  if (!option?.autocomplete) return undefined;
  const focused = { type: option.type, name: optionName, value, focused: true };
  return { type: 1, name, options: [{ type: SUBCOMMAND, name: subcommand, options: [focused] }] };
}
