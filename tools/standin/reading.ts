import type { ChatMessage } from "./chat.ts";
import type { Button, ModalForm, ModalSelect, Select } from "./forms.ts";

export function textOf({ content, embeds }: ChatMessage): string {
  return [content, ...embeds.flatMap(({ title, description, footer }) => [title, description, footer?.text])]
    .filter(Boolean)
    .join("\n");
}

export function buttonsOf({ components }: ChatMessage): Button[] {
  return components.flatMap((row) => row.components).filter((one) => one.type === 2);
}

export function optionsOf({ components }: ModalForm): ModalSelect["options"] {
  return components.flatMap((part) => (part.type === 18 ? part.component.options : []));
}

export function selectsOf({ components }: ChatMessage): Select[] {
  return components.flatMap((row) => row.components).filter((one) => one.type !== 2);
}
