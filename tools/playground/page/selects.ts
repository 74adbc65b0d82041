import { html, nothing, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import type { Select } from "../../standin/forms.ts";
import type { Locale } from "../../standin/locales.ts";
import type { PersonView, Setting } from "../view.ts";

interface Entry {
  readonly value: string;
  readonly label: string;
  readonly description?: string;
  readonly default?: boolean;
}

function entriesOf(select: Select, people: readonly PersonView[]): Entry[] {
  if (select.type === 3) return select.options;
  const chosen = (select.default_values ?? []).map(({ id }) => id);
  return people
    .filter(({ id, present }) => present || chosen.includes(id))
    .map(({ id, name, bot }) => ({
      value: id,
      label: name,
      description: bot ? "bot" : undefined,
      default: chosen.includes(id),
    }));
}

function closeSelects({ target }: Event): void {
  for (const menu of document.querySelectorAll<HTMLDetailsElement>(".select[open]"))
    if (!menu.contains(target as Node)) menu.open = false;
}
document.addEventListener("pointerdown", closeSelects);
document.addEventListener("focusin", closeSelects);

/** As on Discord, a select sends its choice when it closes, and one that takes a single choice closes by itself. */
export function selectBox(
  select: Select,
  message: string,
  people: readonly PersonView[],
  send: (values: string[]) => void,
): TemplateResult {
  const entries = entriesOf(select, people);
  const chosen = entries.filter((entry) => entry.default);
  const before = chosen.map(({ value }) => value).join();
  const group = `${message}:${select.custom_id}`;
  const isSingle = (select.max_values ?? 1) === 1;
  const toggled = ({ currentTarget }: Event): void => {
    const menu = currentTarget as HTMLDetailsElement;
    const values = Array.from(menu.querySelectorAll<HTMLInputElement>(":checked"), ({ value }) => value);
    if (!menu.open && values.join() !== before) send(values);
  };
  const clicked = ({ currentTarget }: Event): void => {
    const menu = (currentTarget as HTMLElement).closest("details");
    if (menu && isSingle) menu.open = false;
  };
  const entryBox = ({ value, label, description, default: isChosen }: Entry): TemplateResult =>
    html`<label>
      <input
        type=${isSingle ? "radio" : "checkbox"}
        name=${group}
        value=${value}
        ?checked=${isChosen}
        @click=${clicked}
      />
      <span>${label} ${description ? html`<small>${description}</small>` : nothing}</span>
    </label>`;
  return html`<details class="select" aria-label=${select.placeholder ?? nothing} @toggle=${toggled}>
    <summary class=${chosen.length > 0 ? "" : "empty"}>
      ${chosen.map(({ label }) => label).join(", ") || select.placeholder}
    </summary>
    ${keyed(before, html`<div>${entries.map(entryBox)}</div>`)}
  </details>`;
}

/** Stands in for the Apps menu that Discord has on each person. */
export function appsMenu(
  { userCommands, people }: Setting,
  locale: Locale,
  send: (command: string, target: string) => void,
): TemplateResult {
  const chosen = ({ target }: Event): void => {
    const select = target as HTMLSelectElement;
    send(select.selectedOptions[0]?.dataset["command"] ?? "", select.value);
    select.value = "";
  };
  return html`<select class="apps" aria-label="Apps" title="Use a command on a person" @change=${chosen}>
    <option value="" hidden>Apps</option>
    ${userCommands.map(
      ({ name, name_localizations: names }) =>
        html`<optgroup label=${names?.[locale] ?? name}>
          ${people.filter(({ present }) => present).map((person) => html`<option value=${person.id} data-command=${name}>${person.name}</option>`)}
        </optgroup>`,
    )}
  </select>`;
}
