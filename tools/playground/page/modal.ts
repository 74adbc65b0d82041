import { html, nothing, render, type TemplateResult } from "lit-html";
import type { ModalForm, ModalSelect } from "../../standin/forms.ts";
import { markdown, type Reader } from "./markdown.ts";

function choiceBox({ options, placeholder, required = true }: ModalSelect): TemplateResult {
  return html`<select autofocus ?required=${required}>
    <option value="" ?hidden=${required}>${placeholder ?? "Make a selection"}</option>
    ${options.map((one) => html`<option value=${one.value} ?selected=${one.default} .text=${one.label}></option>`)}
  </select>`;
}

function partBox(part: ModalForm["components"][number], index: number, reader: Reader): TemplateResult {
  if (part.type === 10)
    return html`<div class="text" id="modal-part${index}">${markdown(part.content, reader)}</div>`;
  return html`<label>
    <b>${part.label}</b> ${part.description ? html`<small>${part.description}</small>` : nothing}
    ${choiceBox(part.component)}
  </label>`;
}

/** Takes the place of any modal that is open. As on Discord, closing it sends nothing. */
export function showModal(
  { title, components }: ModalForm,
  reader: Reader,
  submit: (value: string | undefined) => void,
): void {
  document.querySelector("dialog")?.close();
  const dialog = document.createElement("dialog");
  const texts = components.flatMap(({ type }, index) => (type === 10 ? [`modal-part${index}`] : []));
  dialog.setAttribute("aria-label", title);
  dialog.setAttribute("aria-describedby", texts.join(" "));
  dialog.addEventListener("close", () => dialog.remove());
  const submitted = (): void => submit(dialog.querySelector("select")?.value || undefined);
  render(
    html`<form method="dialog" @submit=${submitted}>
      <h2>${title}</h2>
      ${components.map((part, index) => partBox(part, index, reader))}
      <div class="actions">
        <button type="button" @click=${() => dialog.close()}>Cancel</button>
        <button class="style1">Submit</button>
      </div>
    </form>`,
    dialog,
  );
  document.body.prepend(dialog);
  dialog.showModal();
}
