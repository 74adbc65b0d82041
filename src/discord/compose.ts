import type { Card, Tone } from "../cards.ts";
import type { Catalogue } from "../text/languages.ts";
import { explain, type Refusal } from "../text/refusal.ts";
import { escapeText } from "./markdown.ts";
import { type Message, roomLeft, type Row, withinLimits } from "./message.ts";
import type { Reply, Upload } from "./reply.ts";

// Turns cards and rows into a Discord message.

const COLOURS: Readonly<Record<Tone, number>> = {
  opening: 0x5865f2,
  plain: 0x4aa3df,
  quiet: 0x80848e,
  lucky: 0xff7a1a,
  out: 0xed4245,
  won: 0xf5c518,
  turn: 0x23a55a,
};

/** Discord's limit on the text of a message. */
const MOST_CONTENT = 2000;

function pictureOf({ name, description }: NonNullable<Card["image"]>): { url: string; description: string } {
  return { url: `attachment://${name}`, description };
}

function embedOf({ title, lines, tone, footer, image }: Card): Message["embeds"][number] {
  return {
    title,
    description: lines.join("\n"),
    color: COLOURS[tone],
    image: image && pictureOf(image),
    footer: footer ? { text: footer } : undefined,
  };
}

export function fits(cards: readonly Card[]): boolean {
  return withinLimits(cards.map(embedOf));
}

/** How many characters one more card may hold. */
export function roomBeside(cards: readonly Card[]): number {
  return roomLeft(cards.map(embedOf));
}

export interface Parts {
  readonly content?: string;
  readonly cards?: readonly Card[];
  readonly rows?: readonly Row[];
  readonly pings?: readonly string[];
}

export function compose({ content = "", cards = [], rows = [], pings = [] }: Parts): Message {
  return {
    content,
    embeds: cards.map(embedOf),
    components: [...rows],
    allowed_mentions: pings.length > 0 ? { parse: [], users: [...pings] } : { parse: [] },
  };
}

export function privateReply(parts: Parts, file?: Upload): Reply {
  return { kind: "private", message: compose(parts), file };
}

export function refusalReply(refusal: Refusal, text: Catalogue): Reply {
  const cause = escapeText(explain(refusal, text));
  const { example } = refusal;
  if (!example) return privateReply({ content: cause });
  // In code, a tag shows as its id.
  const hint = example.includes("<@") ? [`-# ${text.table.pasteCommand}`] : [];
  const lines = [text.table.tryCommand(example), ...hint];
  const content = [cause, ...lines].join("\n");
  // The tags of a large party fit only on a card.
  return privateReply(
    content.length <= MOST_CONTENT ? { content } : { content: cause, cards: [{ lines, tone: "quiet" }] },
  );
}
