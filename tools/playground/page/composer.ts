import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { View } from "../view.ts";
import { type Hint, hintsFor, withTags } from "./hints.ts";

/** The box in which commands are typed, with its hints. */
export class Composer {
  #line = "";
  /** Missing until an arrow key is used. */
  #picked: number | undefined;
  readonly #send: (typed: string) => Promise<boolean>;
  readonly #redraw: () => void;

  constructor(send: (typed: string) => Promise<boolean>, redraw: () => void) {
    this.#send = send;
    this.#redraw = redraw;
  }

  write(line: string): void {
    this.#line = line;
    this.#picked = undefined;
    this.#redraw();
    document.querySelector("input")?.focus();
  }

  draw(view: View): TemplateResult {
    const hints = hintsFor(this.#line, view);
    const offers = hints.filter(({ line }) => line !== undefined);
    // A half-typed command or name is completed by Enter; an optional choice only once it is picked.
    const current = offers[this.#picked ?? (this.#line.endsWith(" ") ? -1 : 0)];
    const hintRow = (hint: Hint): TemplateResult =>
      html`<li
        role="option"
        aria-selected=${hint === current}
        aria-disabled=${hint.line === undefined}
        @click=${() => this.write(hint.line ?? this.#line)}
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
      <input
        aria-label="Message"
        placeholder="Type / for a command"
        autocomplete="off"
        autocapitalize="off"
        autofocus
        .value=${live(this.#line)}
        @input=${(event: InputEvent) => this.write((event.target as HTMLInputElement).value)}
        @keydown=${(event: KeyboardEvent) => this.#key(event, offers, current)}
      />
      <button class="style1">Send</button>
    </form>`;
  }

  #key(event: KeyboardEvent, offers: readonly Hint[], current: Hint | undefined): void {
    const step = { ArrowDown: 1, ArrowUp: offers.length - 1 }[event.key];
    const taken = event.key === "Tab" ? (current ?? offers[0]) : event.key === "Enter" ? current : undefined;
    const complete = event.key === "Enter" && taken?.line?.trim().toLowerCase() === this.#line.toLowerCase();
    if (step !== undefined && offers.length > 0) {
      event.preventDefault();
      this.#picked = current ? (offers.indexOf(current) + step) % offers.length : 0;
      this.#redraw();
    } else if (taken?.line !== undefined && !complete) {
      event.preventDefault();
      this.write(taken.line);
    }
  }

  async #submit(event: Event, { people }: View): Promise<void> {
    event.preventDefault();
    const line = this.#line;
    if (line.trim() === "") return;
    this.write("");
    if (!(await this.#send(withTags(line, people))) && this.#line === "") this.write(line);
  }
}
