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
export function activeButtons(components: readonly APIMessageTopLevelComponent[] = []): string[] {
  return components
    .flatMap((row): readonly object[] => ("components" in row ? row.components : []))
    .flatMap((button) =>
      "custom_id" in button && !("disabled" in button && button.disabled) ? [String(button.custom_id)] : [],
    );
}

const MOST_EMBEDS = 10;
const LONGEST_DESCRIPTION = 4096;
/** Over all the embeds of a message. */
const MOST_CHARACTERS = 6000;

function charactersIn({ title = "", description = "", footer }: APIEmbed): number {
  return title.length + description.length + (footer?.text.length ?? 0);
}

/** Whether Discord takes these as the embeds of one message. */
export function withinLimits(embeds: readonly APIEmbed[]): boolean {
  return (
    embeds.length <= MOST_EMBEDS &&
    embeds.every(({ description = "" }) => description.length <= LONGEST_DESCRIPTION) &&
    sum(embeds.map(charactersIn)) <= MOST_CHARACTERS
  );
}

/** How long the description of one more embed may be. */
export function roomLeft(embeds: readonly APIEmbed[]): number {
  return Math.min(LONGEST_DESCRIPTION, MOST_CHARACTERS - sum(embeds.map(charactersIn)));
}

export function withoutPings(message: Message): Message {
  return { ...message, allowed_mentions: { parse: [] } };
}
