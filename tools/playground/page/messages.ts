import { html, nothing, type TemplateResult } from "lit-html";
import { classMap } from "lit-html/directives/class-map.js";
import { styleMap } from "lit-html/directives/style-map.js";
import type { Button, Embed } from "../../standin/forms.ts";
import type { MessageView } from "../view.ts";
import { markdown, type Reader } from "./markdown.ts";
import { selectBox } from "./selects.ts";

export interface MessageContext extends Reader {
  press(message: string, button: string): void;
  find(message: string): MessageView | undefined;
  select(message: string, select: string, values: string[]): void;
  remove(message: string): void;
  fileUrl(message: string, name: string): string;
}

function shows({ image }: Embed, fileName: string): boolean {
  return image?.url === `attachment://${fileName}`;
}

function embedBox(embed: Embed, { id, files }: MessageView, context: MessageContext): TemplateResult {
  const { title, description, color, footer } = embed;
  const image = files.find(({ name }) => shows(embed, name));
  const borderColor = color === undefined ? undefined : `#${color.toString(16).padStart(6, "0")}`;
  return html`<section class="embed" style=${styleMap({ borderColor })}>
    ${title ? html`<h2>${markdown(title, context)}</h2>` : nothing}
    ${description ? html`<div class="text">${markdown(description, context)}</div>` : nothing}
    ${image ? html`<img class="picture" src=${context.fileUrl(id, image.name)} alt=${image.description ?? "Image"} />` : nothing}
    ${footer ? html`<footer>${footer.text}</footer>` : nothing}
  </section>`;
}

function buttonBox(button: Button, message: string, context: MessageContext): TemplateResult {
  const press = (): void => context.press(message, button.custom_id);
  const { emoji, label } = button;
  const picture = emoji?.id
    ? html`<img class="emoji" src="/emoji/${emoji.id}" alt=":${emoji.name}:" />`
    : emoji?.name;
  return html`<button
    class="style${button.style}"
    value=${button.custom_id}
    ?disabled=${button.disabled}
    @click=${press}
  >
    ${picture} ${label}
  </button>`;
}

function causeLine(
  { by, typed, said }: MessageView,
  { people }: MessageContext,
): TemplateResult | typeof nothing {
  const nameOf = (id: string | undefined): string => people.find((one) => one.id === id)?.name ?? "?";
  if (!by || said) return nothing;
  const command = typed?.replace(/<@!?(\d+)>/g, (_, id: string) => `@${nameOf(id)}`);
  return html`<p class="cause">
    <b>${nameOf(by)}</b> ${command ? html`used <span class="mention">${command}</span>` : "pressed a button"}
  </p>`;
}

/** Discord heads a follow-up with the start of its token's first message. */
function replyLine(repliesTo: string, context: MessageContext): TemplateResult {
  const original = context.find(repliesTo);
  if (!original) return html`<p class="cause reply"><i>Original message was deleted</i></p>`;
  const [firstLine = ""] = original.content.split("\n");
  const excerpt = markdown(firstLine.replace(/^-?#+ /, ""), context);
  return html`<p class="cause reply">
    <b>Dice Cup</b> ${firstLine ? excerpt : html`<i>Click to see message</i>`}
  </p>`;
}

function timeOf(at: number, { now, locale }: Reader): string {
  const today = new Date(at).toDateString() === new Date(now).toDateString();
  const day = today ? {} : ({ month: "short", day: "numeric" } as const);
  return new Date(at).toLocaleString(locale, { ...day, hour: "numeric", minute: "2-digit" });
}

function heading(message: MessageView, context: MessageContext): TemplateResult {
  const author = message.said ? context.people.find(({ id }) => id === message.by) : undefined;
  const background = author && `hsl(${context.people.indexOf(author) * 67 + 10} 45% 42%)`;
  const remove = html`<button
    class="delete"
    aria-label="Delete message"
    @click=${() => context.remove(message.id)}
  >
    🗑️
  </button>`;
  return html`<span class="avatar" aria-hidden="true" style=${styleMap({ background })}
      >${author?.name[0] ?? "🎲"}</span
    >
    <header>
      <b>${author?.name ?? "Dice Cup"}</b> ${author ? nothing : html`<span class="app">APP</span>`}
      <time>${timeOf(message.at, context)}</time>
      ${message.pingedMe ? html`<span class="ping">Pinged you</span>` : nothing}
      ${message.deletable && !message.private ? remove : nothing}
    </header>`;
}

export function messageBox(message: MessageView, context: MessageContext): TemplateResult {
  const { id, content, embeds, components, files } = message;
  // As on Discord, a file that an embed shows is not listed again.
  const downloads = files.filter(({ name }) => !embeds.some((embed) => shows(embed, name)));
  const kinds = { said: message.said, private: message.private, mentions: message.mentionsMe };
  return html`<article class="message ${classMap(kinds)}" data-id=${id} tabindex="-1">
    ${message.repliesTo ? replyLine(message.repliesTo, context) : causeLine(message, context)}
    ${heading(message, context)}
    ${message.thinking ? html`<p class="note">Dice Cup is thinking…</p>` : nothing}
    ${content ? html`<div class="text content">${markdown(content, context)}</div>` : nothing}
    ${downloads.map(
      ({ name, size }) =>
        html`<a class="file" href=${context.fileUrl(id, name)} download=${name}>
          📄 ${name} <small>${(size / 1024).toFixed(1)} KB</small>
        </a>`,
    )}
    ${embeds.map((embed) => embedBox(embed, message, context))}
    ${components.map((row) => html`<div class="row">${row.components.map((one) => (one.type === 2 ? buttonBox(one, id, context) : selectBox(one, id, context.people, (values) => context.select(id, one.custom_id, values))))}</div>`)}
    ${
      message.private
        ? html`<p class="note">
            Only you can see this ·
            <button class="link" @click=${() => context.remove(id)}>Dismiss message</button>
          </p>`
        : nothing
    }
  </article>`;
}
