import type { ChatMessage } from "../tools/standin/chat.ts";
import type { Member } from "../tools/standin/world.ts";

export const upTo = (count: number) => Array.from({ length: count }, (_, index) => index + 1);
export const tag = ({ id }: Member) => `<@${id}>`;
export const buttonsOf = (message: ChatMessage) => message.components.flatMap((row) => row.components);
export const labelsOf = (message: ChatMessage) => buttonsOf(message).map(({ label }) => label);
export const textOf = ({ content, embeds }: ChatMessage) =>
  [content, ...embeds.flatMap((embed) => [embed.title, embed.description, embed.footer?.text])]
    .filter(Boolean)
    .join("\n");
export const roundsOf = (messages: ChatMessage[]) =>
  messages.flatMap(({ embeds }) =>
    embeds.flatMap(({ title }) => /^Round (\d+)/.exec(title ?? "")?.[1] ?? []).map(Number),
  );
export const fileOf = (message: ChatMessage) => new TextDecoder().decode(message.files[0]?.bytes);

export function must<T>(value: T | undefined | null, what = "a value"): T {
  if (value === undefined || value === null) throw new Error(`Expected ${what}`);
  return value;
}
