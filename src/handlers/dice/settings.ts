import { managesServer } from "../../discord/interaction.ts";
import {
  type Allowed,
  readChange,
  RESET_ALL,
  SETTING_NAMES,
  type SettingName,
  SETTINGS,
} from "../../records/server-settings.ts";
import { isLanguage, LANGUAGES } from "../../text/languages.ts";
import { isRefusal, refuse, withExample } from "../../text/refusal.ts";
import { paceOf } from "../../util/settings.ts";
import { refusalReply } from "../../views/compose.ts";
import { settingsReply } from "../../views/dice/settings.ts";
import type { Choice, Option, Phrase, Subcommand } from "./subcommand.ts";

/** A setting's values are typed words, the same in every language. A language is offered under its own name. */
function choicesOf(words: readonly string[]): Choice[] {
  return words.map((value) => ({ value, label: isLanguage(value) ? LANGUAGES[value].name : value }));
}

function optionFor(name: SettingName): Option {
  const allowed: Allowed = SETTINGS[name];
  const description: Phrase = (text) => text.settings.options[name];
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
  needsServer: true,
  inDm: (text) => refusalReply(refuse("settingsInDm"), text),
  async run({ interaction, env, text, option }, guild) {
    const change = readChange(option, option("reset"));
    if (isRefusal(change)) return refusalReply(change, text);
    const isChange = change.reset.length + Object.keys(change.set).length > 0;
    if (isChange && !managesServer(interaction)) {
      return refusalReply(withExample(refuse("onlyManagersChangeSettings"), "/dice settings"), text);
    }

    const club = env.CLUBS.getByName(guild);
    const chosen = await (isChange ? club.changeSettings(change) : club.settings());
    return isRefusal(chosen)
      ? refusalReply(chosen, text)
      : settingsReply(chosen, paceOf(env), isChange, text);
  },
};
