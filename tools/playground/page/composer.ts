import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { Locale } from "../../standin/locales.ts";
import type { Setting } from "../view.ts";
import { type AttachedFile, chooseFile } from "./files.ts";
import { type Hint, hintsFor, withTags } from "./hints.ts";

/** The box in which commands and messages are typed, with its hints. */
export class Composer {
  #line = "";
  #caret = 0;
  /** Escape closes the hints until the line changes. */
  #closed = false;
  /** Missing until an arrow key is used. */
  #picked: number | undefined;
  /** It is sent with a line that names it. */
  #file: AttachedFile | undefined;
  /** The bot's suggestions, and the text before the caret that they are for. */
  #suggested: { readonly typed: string; readonly values: readonly string[] } = { typed: "", values: [] };
  readonly #send: (typed: string, file?: AttachedFile) => Promise<boolean>;
  readonly #redraw: () => void;

  constructor(send: (typed: string, file?: AttachedFile) => Promise<boolean>, redraw: () => void) {
    this.#send = send;
    this.#redraw = redraw;
  }

  write(line: string, caret: number = line.length): void {
    this.#changed(line, caret);
    const input = document.querySelector<HTMLInputElement>("form input");
    input?.focus();
    input?.setSelectionRange(caret, caret);
  }

  draw(view: Setting, locale: Locale, apps: TemplateResult): TemplateResult {
    const typed = this.#line.slice(0, this.#caret);
    const hints = this.#closed ? [] : (this.#suggestions(typed) ?? hintsFor(typed, view, locale));
    const offers = hints.filter(({ line }) => line !== undefined);
    // A half-typed command or name is completed by Enter; an optional choice only once it is picked.
    const current = offers[this.#picked ?? (typed.endsWith(" ") ? -1 : 0)];
    const hintRow = (hint: Hint): TemplateResult =>
      html`<li
        role="option"
        aria-selected=${hint === current}
        aria-disabled=${hint.line === undefined}
        @click=${() => this.#take(hint)}
      >
        <b>${hint.label}</b> <span>${hint.detail}</span>
      </li>`;
    return html`<form @submit=${(event: Event) => this.#submit(event, view)}>
      ${
        hints.length > 0
          ? html`<ul role="listbox" aria-label="Hints">
              ${hints.map(hintRow)}
            </ul>`
          : nothing
      }
      ${apps}
      <input
        aria-label="Message"
        placeholder="Chat, or type / for a command"
        autocomplete="off"
        autocapitalize="off"
        autofocus
        .value=${live(this.#line)}
        @input=${(event: Event) => this.#read(event)}
        @keyup=${(event: Event) => this.#read(event)}
        @click=${(event: Event) => this.#read(event)}
        @keydown=${(event: KeyboardEvent) => this.#key(event, offers, current)}
      />
      <button class="style1">Send</button>
    </form>`;
  }

  #changed(line: string, caret: number): void {
    this.#closed &&= line === this.#line;
    this.#line = line;
    this.#caret = caret;
    this.#picked = undefined;
    this.#redraw();
    // Without suggestions, the usual hints stay.
    this.#askBot(line.slice(0, caret)).catch(() => undefined);
  }

  async #askBot(typed: string): Promise<void> {
    if (!typed.includes(":") || typed.endsWith(" ")) return;
    const response = await fetch(`/suggestions?${new URLSearchParams({ typed }).toString()}`);
    const values = (await response.json()) as string[];
    if (typed !== this.#line.slice(0, this.#caret)) return;
    this.#suggested = { typed, values };
    this.#redraw();
  }

  #suggestions(typed: string): Hint[] | undefined {
    const { values } = this.#suggested;
    if (typed !== this.#suggested.typed || values.length === 0) return undefined;
    const before = typed.replace(/^(.* [a-z]+:).*$/, "$1");
    return values.map((value) => ({ label: value, detail: "", line: `${before}${value} ` }));
  }

  #read({ target }: Event): void {
    const { value, selectionStart } = target as HTMLInputElement;
    const caret = selectionStart ?? value.length;
    if (value !== this.#line || caret !== this.#caret) this.#changed(value, caret);
  }

  #take({ line, asksForFile }: Hint): void {
    if (line === undefined) return this.write(this.#line, this.#caret);
    if (asksForFile) {
      return chooseFile((file) => {
        this.#file = file;
        this.write(`${line}${file.name} `);
      });
    }
    this.write(line + this.#line.slice(this.#caret).trimStart(), line.length);
  }

  #key(event: KeyboardEvent, offers: readonly Hint[], current: Hint | undefined): void {
    const step = { ArrowDown: 1, ArrowUp: offers.length - 1 }[event.key];
    const isTab = event.key === "Tab" && !event.shiftKey;
    const taken = isTab ? (current ?? offers[0]) : event.key === "Enter" ? current : undefined;
    const complete = event.key === "Enter" && taken?.line?.trim().toLowerCase() === this.#line.toLowerCase();
    if (event.key === "Escape") {
      this.#closed = true;
      this.#redraw();
    } else if (step !== undefined && offers.length > 0) {
      event.preventDefault();
      this.#picked = current ? (offers.indexOf(current) + step) % offers.length : 0;
      this.#redraw();
      document.querySelector("[aria-selected=true]")?.scrollIntoView({ block: "nearest" });
    } else if (taken?.line !== undefined && !complete) {
      event.preventDefault();
      this.#take(taken);
    }
  }

  async #submit(event: Event, { people }: Setting): Promise<void> {
    event.preventDefault();
    const line = this.#line;
    if (line.trim() === "") return;
    this.write("");
    const file = this.#file && line.includes(this.#file.name) ? this.#file : undefined;
    if (!(await this.#send(withTags(line, people), file)) && this.#line === "") this.write(line);
  }
}
