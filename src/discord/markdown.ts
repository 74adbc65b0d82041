import type { Die } from "../engine/dice.ts";
import { at } from "../engine/lists.ts";
import type { Look } from "../games/game.ts";
import { isolated } from "../games/names.ts";
import { isPerson, namesOf, type Seat } from "../sitting/seats.ts";
import { SECOND } from "../sitting/time.ts";

/** The six dice as application emoji, from one to six, or none. */
export type Faces = readonly string[];

/** For text in the middle of a line: it can then open no format, link, mention or emoji. */
export function escapeText(text: string): string {
  // A backslash stops neither a mention nor an invite such as `discord.gg/x`; a zero-width space does.
  return text.replace(/[\\*_~`|<>[\]#]|:(?=\S)/g, "\\$&").replace(/@|\.(?=[a-z]+\/)/gi, "$&\u200b");
}

export function escapeName(name: string): string {
  return isolated(escapeText(name));
}

export function mention(id: string): string {
  return `<@${id}>`;
}

/** Discord's own countdown, which ticks on each reader's screen. */
export function countdown(time: number): string {
  return `<t:${Math.ceil(time / SECOND)}:R>`;
}

/** Anything but six emoji is ignored, so a mistyped setting costs only the pictures. */
export function readFaces(setting: string = ""): Faces {
  const faces = setting.match(/<:\w{2,8}:\d{1,20}>/g) ?? [];
  return faces.length === 6 ? faces : [];
}

export function showDice(dice: readonly Die[], faces: Faces): string {
  return dice.map((die) => faces[die - 1] ?? `\`${die}\``).join(faces.length > 0 ? "" : " ");
}

export function lookOf(seats: readonly Seat[], faces: Faces): Look {
  const names = namesOf(seats).map(escapeName);
  return {
    name: (seat: number): string => at(names, seat),
    label: (seat: number): string => at(names, seat) + (isPerson(at(seats, seat)) ? "" : " 🤖"),
    dice: (dice: readonly Die[]): string => showDice(dice, faces),
  };
}
