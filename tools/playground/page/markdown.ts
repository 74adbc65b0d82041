import { parse } from "discord-markdown-parser";
import { html, type TemplateResult } from "lit-html";
import type { PersonView } from "../view.ts";

interface Node {
  readonly type: string;
  readonly content?: string | Node[];
  readonly id?: string;
  readonly name?: string;
  readonly level?: number;
  readonly timestamp?: string;
  readonly format?: string;
}

export interface Reader {
  readonly people: readonly PersonView[];
  /** By the playground's clock. */
  readonly now: number;
  readonly locale: string;
}

type Drawn = TemplateResult | string | Drawn[];

const UNITS: readonly (readonly [Intl.RelativeTimeFormatUnit, number])[] = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
];

function timeText({ timestamp, format }: Node, { now, locale }: Reader): string {
  const time = Number(timestamp) * 1000;
  if (format === "d") return new Date(time).toLocaleDateString(locale);
  if (format === "t") return new Date(time).toLocaleTimeString(locale, { timeStyle: "short" });
  if (format !== "R") return new Date(time).toLocaleString(locale, { dateStyle: "long", timeStyle: "short" });
  const seconds = Math.round((time - now) / 1000);
  const [unit, length] = UNITS.find(([, each]) => Math.abs(seconds) >= each) ?? ["second", 1];
  return new Intl.RelativeTimeFormat(locale).format(Math.round(seconds / length), unit);
}

function draw(node: Node, reader: Reader, isFirst: boolean = false): Drawn {
  const { people } = reader;
  const { content = "" } = node;
  const inner = typeof content === "string" ? content : content.map((child) => draw(child, reader));
  switch (node.type) {
    case "strong":
      return html`<strong>${inner}</strong>`;
    case "em":
      return html`<em>${inner}</em>`;
    case "underline":
      return html`<u>${inner}</u>`;
    case "strikethrough":
      return html`<s>${inner}</s>`;
    case "inlineCode":
      return html`<code>${inner}</code>`;
    case "codeBlock":
      return html`<pre>${inner}</pre>`;
    case "heading":
      return html`<span class="heading level${node.level} ${isFirst ? "first" : ""}">${inner}</span>`;
    case "subtext":
      return html`<small>${inner}</small>`;
    case "url":
    case "link":
    case "autolink":
    case "spoiler":
    case "blockQuote":
      return html`<span class=${node.type}>${inner}</span>`;
    case "br":
    case "newline":
      return "\n";
    case "user":
      return html`<span class="mention">@${people.find(({ id }) => id === node.id)?.name ?? node.id}</span>`;
    case "role":
    case "everyone":
    case "here":
      return html`<span class="mention">@${node.type}</span>`;
    case "emoji":
      return html`<img class="emoji" src="/emoji/${node.id}" alt=":${node.name}:" />`;
    case "twemoji":
      return node.name ?? "";
    case "timestamp":
      return html`<time>${timeText(node, reader)}</time>`;
    default:
      return inner;
  }
}

/** lit-html sets every value as text, so nothing in a message can become markup. */
export function markdown(text: string, reader: Reader): Drawn {
  return (parse(text, "extended") as Node[]).map((node, index) => draw(node, reader, index === 0));
}
