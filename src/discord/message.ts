import type {
  APIActionRowComponent,
  APIAllowedMentions,
  APIButtonComponentWithCustomId,
  APIEmbed,
  APIMessageTopLevelComponent,
  APIStringSelectComponent,
  APIUserSelectComponent,
} from "discord-api-types/v10";
import { sum } from "../util.ts";

export type Row = APIActionRowComponent<
  APIButtonComponentWithCustomId | APIStringSelectComponent | APIUserSelectComponent
>;

/** Always whole, because an edit keeps whatever it leaves out and forgets who may be pinged. */
export interface Message {
  readonly content: string;
  readonly embeds: APIEmbed[];
  readonly components: Row[];
  readonly allowed_mentions: APIAllowedMentions;
}

/** The ids of the buttons that can be pressed. They tell one step's board from another's. */
export function activeButtons(components: readonly APIMessageTopLevelComponent[] = []): string {
  return components
    .flatMap((row): readonly object[] => ("components" in row ? row.components : []))
    .flatMap((button) =>
      "custom_id" in button && !("disabled" in button && button.disabled) ? [button.custom_id] : [],
    )
    .join();
}

export const MOST_EMBEDS = 10;

/** Whether Discord takes these as the embeds of one message. */
export function withinLimits(embeds: readonly APIEmbed[]): boolean {
  const descriptions = embeds.map(({ description = "" }) => description.length);
  const frames = embeds.map(({ title = "", footer }) => title.length + (footer?.text.length ?? 0));
  return (
    embeds.length <= MOST_EMBEDS &&
    Math.max(...descriptions) <= 4096 &&
    sum(descriptions) + sum(frames) <= 6000
  );
}

export function withoutPings(message: Message): Message {
  return { ...message, allowed_mentions: { parse: [] } };
}
