import { isolated } from "../text/names.ts";
import { SECOND } from "../util.ts";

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

export function codeBlock(text: string): string {
  return `\`\`\`\n${text}\n\`\`\``;
}

/** Each reader sees the date in their own time zone. */
export function localDate(time: number): string {
  return `<t:${Math.floor(time / SECOND)}:d>`;
}

export function timeOfDay(time: number): string {
  return `<t:${Math.floor(time / SECOND)}:t>`;
}

/** The date with the time of day. */
export function localTime(time: number): string {
  return `<t:${Math.floor(time / SECOND)}:f>`;
}
