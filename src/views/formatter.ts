import type { Formatter } from "../cards/card.ts";
import { escapeName } from "../discord/markdown.ts";
import type { Die } from "../engine/dice.ts";
import { isPerson, namesOf, type Seat } from "../flow/seats.ts";
import type { Catalogue } from "../text/catalogue.ts";
import { at } from "../util/lists.ts";

/** The six dice as application emoji, from one to six, or none. */
export type DiceEmoji = readonly string[];

/** Anything but six emoji is ignored, so a mistyped setting costs only the pictures. */
export function readDiceEmoji(setting: string = ""): DiceEmoji {
  const emoji = setting.match(/<:\w{2,8}:\d{1,20}>/g) ?? [];
  return emoji.length === 6 ? emoji : [];
}

export function showDice(dice: readonly Die[], emoji: DiceEmoji): string {
  return dice.map((die) => emoji[die - 1] ?? `\`${die}\``).join(emoji.length > 0 ? "" : " ");
}

export function formatterFor(seats: readonly Seat[], emoji: DiceEmoji, text: Catalogue): Formatter {
  const names = namesOf(seats, text).map(escapeName);
  const isHouse = (seat: number): boolean => !isPerson(at(seats, seat));
  return {
    text,
    isHouse,
    name: (seat: number): string => at(names, seat),
    label: (seat: number): string => at(names, seat) + (isHouse(seat) ? " 🤖" : ""),
    dice: (dice: readonly Die[]): string => showDice(dice, emoji),
  };
}
