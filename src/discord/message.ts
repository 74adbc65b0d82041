import type {
  APIActionRowComponent,
  APIAllowedMentions,
  APIButtonComponentWithCustomId,
  APIEmbed,
} from "discord-api-types/v10";
import { sum } from "../engine/lists.ts";
import type { Card, Tone } from "../games/game.ts";

export type Row = APIActionRowComponent<APIButtonComponentWithCustomId>;

/** Always whole, because an edit keeps whatever it leaves out and forgets who may be pinged. */
export interface Message {
  readonly content: string;
  readonly embeds: APIEmbed[];
  readonly components: Row[];
  readonly allowed_mentions: APIAllowedMentions;
}

export const MOST_EMBEDS = 10;

const COLOURS: Readonly<Record<Tone, number>> = {
  opening: 0x5865f2,
  plain: 0x4aa3df,
  quiet: 0x80848e,
  lucky: 0xff7a1a,
  out: 0xed4245,
  won: 0xf5c518,
  turn: 0x23a55a,
};

function embedOf({ title, lines, tone, footer }: Card): APIEmbed {
  return {
    title,
    description: lines.join("\n"),
    color: COLOURS[tone],
    footer: footer ? { text: footer } : undefined,
  };
}

/** Whether Discord takes these cards as the embeds of one message. */
export function fits(cards: readonly Card[]): boolean {
  const texts = cards.map(({ lines }) => lines.join("\n").length);
  const frames = cards.map(({ title = "", footer = "" }) => title.length + footer.length);
  return cards.length <= MOST_EMBEDS && Math.max(...texts) <= 4096 && sum(texts) + sum(frames) <= 6000;
}

export interface Parts {
  readonly content?: string;
  readonly cards?: readonly Card[];
  readonly rows?: readonly Row[];
  readonly pings?: readonly string[];
}

export function message({ content = "", cards = [], rows = [], pings = [] }: Parts): Message {
  return {
    content,
    embeds: cards.map(embedOf),
    components: [...rows],
    allowed_mentions: pings.length > 0 ? { parse: [], users: [...pings] } : { parse: [] },
  };
}
