import type {
  APIComponentInMessageActionRow,
  APIMessage,
  APISelectMenuOption,
  APIUserSelectComponent,
  ComponentType,
  SelectMenuDefaultValueType,
} from "discord-api-types/v10";
import { compose } from "../../discord/compose.ts";
import type { Friend } from "../../discord/interaction.ts";
import { mention } from "../../discord/markdown.ts";
import type { Message, Row } from "../../discord/message.ts";
import type { Game } from "../../games/game.ts";
import { GAMES } from "../../games/list.ts";
import { MODES } from "../../setup/modes.ts";
import { type Way, waysToPlay } from "../../setup/setup.ts";
import { drawButton, row } from "../../table/views/buttons.ts";
import type { Catalogue } from "../../text/languages.ts";
import { cleanName, isolated } from "../../text/names.ts";
import { at } from "../../util.ts";
import { STRING_SELECT } from "../../discord/modal.ts";
import { PLAY as PLAY_DAILY } from "../daily/view.ts";
import { chosenRules, type ServerSettings } from "../settings/settings.ts";
import { pickedWay, type Picks } from "./picks.ts";

// The panel of `/dice play`. Its message is its whole state, so this file both writes and reads it.

const IDS = { game: "play:game", way: "play:way", friends: "play:friends", start: "play:start" } as const;

const ACTION_ROW: ComponentType.ActionRow = 1;
const USER_SELECT: ComponentType.UserSelect = 5;
const USER = "user" as SelectMenuDefaultValueType.User;
/** Discord's own limit. A table's is left to the refusal that a typed command gets. */
const MOST_PICKED = 25;

const MARKS = { person: "👤", bot: "🤖" } as const;
/** An em space, which `cleanName` leaves in no name. */
const BETWEEN_NAMES = "\u2003";

/** A press on a button brings no names. They are kept in the footer, where Discord shows text as it is. */
function footerOf(friends: readonly Friend[]): string {
  return friends
    .map(({ name, isBot }) => `${isBot ? MARKS.bot : MARKS.person}\u00a0${isolated(name)}`)
    .join(BETWEEN_NAMES);
}

function friendsIn(footer: string, ids: readonly string[]): Friend[] {
  const entries = footer.split(BETWEEN_NAMES);
  return ids.map((id, index) => {
    const [mark, ...name] = entries[index] ?? "";
    return { id, name: cleanName(name.join("")), isBot: mark === MARKS.bot };
  });
}

function optionOfWay(
  { id, mode, variantWord }: Way,
  { play }: Catalogue,
): Required<Pick<APISelectMenuOption, "value" | "label" | "description">> {
  const { name, line } = play.modes[mode];
  if (!variantWord) return { value: id, label: name, description: line };
  const lines: Readonly<Record<string, string>> = play.variants;
  return { value: id, label: `${name} · ${variantWord}`, description: lines[variantWord] ?? line };
}

function stringSelect(
  id: string,
  placeholder: string,
  options: readonly APISelectMenuOption[],
  chosen: string,
): Row {
  const marked = options.map((option) => ({ ...option, default: option.value === chosen }));
  return {
    type: ACTION_ROW,
    components: [{ type: STRING_SELECT, custom_id: id, placeholder, options: marked }],
  };
}

function friendSelect(placeholder: string, friends: readonly Friend[]): Row {
  const select: APIUserSelectComponent = {
    type: USER_SELECT,
    custom_id: IDS.friends,
    placeholder,
    min_values: 0,
    max_values: MOST_PICKED,
    default_values: friends.map(({ id }) => ({ id, type: USER })),
  };
  return { type: ACTION_ROW, components: [select] };
}

/** The panel always names the rules, so a way that leaves them open becomes the server's. */
function listedWay(game: Game, { mode, variantWord }: Way, settings: ServerSettings): Way {
  const ways = waysToPlay(game).filter((way) => way.mode === mode);
  const rules = variantWord ?? chosenRules(settings, game.name);
  return ways.find((way) => way.variantWord === rules) ?? at(ways, 0);
}

/** A line for each mode, with the rules under the chosen one. */
function modeLines(game: Game, chosen: Way, text: Catalogue): string[] {
  const { label, description } = optionOfWay(chosen, text);
  return [...new Set(waysToPlay(game).map(({ mode }) => mode))].flatMap((mode) => {
    const { name, line } = text.play.modes[mode];
    if (mode !== chosen.mode) return [`▫️ **${name}** · ${line}`];
    return [`✅ **${label}** · ${line}`, ...(description === line ? [] : [`-# ${description}`])];
  });
}

export function playPanel(picks: Picks, settings: ServerSettings, text: Catalogue): Message {
  const { friends } = picks;
  const { game, way: picked } = pickedWay(picks);
  const way = listedWay(game, picked, settings);
  const { title, description } = game.view.text(text);
  const games = GAMES.map(({ name, view }) => ({ value: name, label: view.text(text).title }));
  const ways = waysToPlay(game).map((one) => optionOfWay(one, text));
  const daily = `📅 ${text.dailyRecords.title}`;
  const command = [`\`/${[game.name, ...way.words].join(" ")}\``, ...friends.map(({ id }) => mention(id))];
  const housePlays = MODES[way.mode].lobby?.hasBots ?? true;
  return compose({
    content: text.play.nextTime(command.join(" ")),
    cards: [
      {
        tone: "opening",
        lines: [
          `### ${daily}`,
          text.commands.subcommands.daily.description,
          `### 🎲 ${title}`,
          description,
          ...modeLines(game, way, text),
        ],
        footer: footerOf(friends),
      },
    ],
    rows: [
      row([drawButton(PLAY_DAILY, daily, "go")]),
      stringSelect(IDS.game, text.play.game, games, game.name),
      stringSelect(IDS.way, text.play.way, ways, way.id),
      friendSelect(housePlays ? text.play.friends : text.play.guests, friends),
      row([drawButton(IDS.start, text.buttons.start, "main")]),
    ],
  });
}

export function picksOn({ components = [], embeds }: APIMessage): Picks {
  const parts = components.flatMap((one): readonly APIComponentInMessageActionRow[] =>
    one.type === ACTION_ROW ? one.components : [],
  );
  const chosenIn = (id: string): string[] =>
    parts.flatMap((part) => {
      if (!("custom_id" in part) || part.custom_id !== id) return [];
      if (part.type === USER_SELECT) return (part.default_values ?? []).map((user) => user.id);
      return part.type === STRING_SELECT
        ? part.options.filter((option) => option.default).map(({ value }) => value)
        : [];
    });
  return {
    game: chosenIn(IDS.game).join(),
    way: chosenIn(IDS.way).join(),
    friends: friendsIn(embeds[0]?.footer?.text ?? "", chosenIn(IDS.friends)),
  };
}
