import type { APIModalInteractionResponseCallbackData, ComponentType } from "discord-api-types/v10";
import type { Prompt } from "../games/variant.ts";
import type { Submit } from "./interaction.ts";

export type Modal = APIModalInteractionResponseCallbackData;

export const STRING_SELECT: ComponentType.StringSelect = 3;
const TEXT: ComponentType.TextDisplay = 10;
const LABEL: ComponentType.Label = 18;

/** Phones show the first contents that they saw under an id, so `id` must be new each time. */
export function modalOf(id: string, { title, lines, question, options, preselected }: Prompt): Modal {
  const choices = options.map(({ value, label }) => ({
    value: String(value),
    label,
    default: value === preselected,
  }));
  return {
    custom_id: id,
    title,
    components: [
      { type: TEXT, content: lines.join("\n") },
      {
        type: LABEL,
        label: question,
        component: { type: STRING_SELECT, custom_id: "choice", options: choices },
      },
    ],
  };
}

export function chosenIn({ data }: Submit): number[] {
  return data.components.flatMap((part) =>
    part.type === LABEL && part.component.type === STRING_SELECT ? part.component.values.map(Number) : [],
  );
}
