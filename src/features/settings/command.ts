import { type Pace, paceOf } from "../../config.ts";
import { privateReply, refusalReply } from "../../discord/compose.ts";
import { managesServer } from "../../discord/interaction.ts";
import type { Reply } from "../../discord/reply.ts";
import { type Catalogue, isLanguage, LANGUAGES } from "../../text/languages.ts";
import { isRefusal, refuse, withExample } from "../../text/refusal.ts";
import { SECOND } from "../../util.ts";
import { type Choice, type Option, type Phrase, recordsClub, type Subcommand } from "../subcommand.ts";
import {
  type Allowed,
  DEFAULTS,
  DM_SETTINGS,
  RESET_ALL,
  type ServerSettings,
  SETTING_NAMES,
  type SettingName,
  SETTINGS,
  type SettingValues,
} from "./settings.ts";

type Meanings = { readonly [Name in SettingName]: (value: SettingValues[Name]) => string };

function meaningOf<Name extends SettingName>(name: Name, values: SettingValues, meanings: Meanings): string {
  return meanings[name](values[name]);
}

function settingsReply(
  isDm: boolean,
  chosen: ServerSettings,
  operator: Pace,
  justSaved: boolean,
  { settings: text, table }: Catalogue,
): Reply {
  const values: SettingValues = { ...DEFAULTS, turn: operator.turn / SECOND, ...chosen };
  const language = (code: SettingValues["language"]): string =>
    text.meanings.language(code === "auto" ? undefined : LANGUAGES[code].name);
  const lines = (isDm ? DM_SETTINGS : SETTING_NAMES).flatMap((name) => [
    text.value(name, values[name], chosen[name] === undefined),
    meaningOf(name, values, { ...text.meanings, language }),
  ]);
  return privateReply({
    content: justSaved ? text.saved : table.previewsOff,
    cards: [{ ...(isDm ? text.inDm : text.inServer), tone: "opening", lines }],
  });
}

/** A setting's values are typed words, the same in every language. A language is offered under its own name. */
function choicesOf(words: readonly string[]): Choice[] {
  return words.map((value) => ({ value, label: isLanguage(value) ? LANGUAGES[value].name : value }));
}

function optionFor(name: SettingName): Option {
  const allowed: Allowed = SETTINGS[name];
  const description: Phrase = (text) => text.settings.options[name];
  if ("suggest" in allowed) return { kind: "string", description, suggest: allowed.suggest };
  return "choices" in allowed
    ? { kind: "string", description, choices: choicesOf(allowed.choices) }
    : { kind: "integer", description, ...allowed };
}

export const settings: Subcommand<string> = {
  options: {
    ...Object.fromEntries(SETTING_NAMES.map((name) => [name, optionFor(name)])),
    reset: {
      kind: "string",
      description: (text) => text.settings.options.reset,
      choices: choicesOf([...SETTING_NAMES, RESET_ALL]),
    },
  },
  isPublic: false,
  needsServer: false,
  async run(call) {
    const { interaction, env, text, option } = call;
    const isDm = !interaction.guild_id;
    const given = [...SETTING_NAMES, "reset"].filter((name) => option(name) !== undefined);
    if (isDm && SETTING_NAMES.some((name) => given.includes(name) && !DM_SETTINGS.includes(name)))
      return refusalReply(refuse("settingsInDm"), text);
    const isChange = given.length > 0;
    if (isChange && !isDm && !managesServer(interaction))
      return refusalReply(withExample(refuse("onlyManagersChangeSettings"), "/dice settings"), text);

    const club = recordsClub(call);
    const typed = Object.fromEntries(given.map((name) => [name, option(name)]));
    const chosen = await (isChange ? club.saveSettings(typed, isDm) : club.readSettings());
    return isRefusal(chosen)
      ? refusalReply(chosen, text)
      : settingsReply(isDm, chosen, paceOf(env), isChange, text);
  },
};
