import type { Reply } from "../../discord/response.ts";
import {
  DEFAULTS,
  type ServerSettings,
  SETTING_NAMES,
  type SettingName,
  type SettingValues,
} from "../../records/server-settings.ts";
import type { Catalogue } from "../../text/catalogue.ts";
import { LANGUAGES } from "../../text/languages.ts";
import type { Pace } from "../../util/settings.ts";
import { SECOND } from "../../util/time.ts";
import { privateReply } from "../compose.ts";

type Meanings = { readonly [Name in SettingName]: (value: SettingValues[Name]) => string };

function meaningOf<Name extends SettingName>(name: Name, values: SettingValues, meanings: Meanings): string {
  return meanings[name](values[name]);
}

export function settingsReply(
  chosen: ServerSettings,
  operator: Pace,
  justSaved: boolean,
  { settings: text, table }: Catalogue,
): Reply {
  const values: SettingValues = { ...DEFAULTS, turn: operator.turn / SECOND, ...chosen };
  const language = (code: SettingValues["language"]): string =>
    text.meanings.language(code === "auto" ? undefined : LANGUAGES[code].name);
  const lines = SETTING_NAMES.flatMap((name) => [
    text.value(name, values[name], chosen[name] === undefined),
    meaningOf(name, values, { ...text.meanings, language }),
  ]);
  return privateReply({
    content: justSaved ? text.saved : table.previewsOff,
    cards: [{ title: text.title, tone: "opening", lines, footer: text.footer }],
  });
}
