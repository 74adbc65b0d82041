import type { APIButtonComponentWithCustomId } from "discord-api-types/v10";
import type { Action } from "../sitting/apply.ts";
import type { Row } from "./message.ts";

/** Something private that anyone may ask a table for. */
export type Question = { readonly kind: "transcript" | "verify" };
/** A press that opens the next table. */
export type Sequel = { readonly kind: "rematch" };
export type Button = Action | Question | Sequel;

type Drawn = APIButtonComponentWithCustomId;

const STYLES = { main: 1, plain: 2, go: 3, danger: 4 } as const;

/** A button's id is `kind:table`. Released ids must keep their meaning: old messages still carry them. */
export function readButton(id: string): { table: string; button: Button } | undefined {
  const [kind, table = ""] = id.split(":");
  if (!/^\d{1,20}$/.test(table)) return undefined;
  switch (kind) {
    case "skip":
    case "transcript":
    case "verify":
    case "rematch":
      return { table, button: { kind } };
    default:
      return undefined;
  }
}

export function drawButton(id: string, label: string, style: keyof typeof STYLES = "plain"): Drawn {
  return { type: 2, custom_id: id, label, style: STYLES[style] };
}

export function row(...buttons: Drawn[]): Row {
  return { type: 1, components: buttons };
}

export function tableButton(
  table: string,
  button: Button,
  label: string,
  style?: keyof typeof STYLES,
): Drawn {
  return drawButton(`${button.kind}:${table}`, label, style);
}

export function checkButtons(table: string): Drawn[] {
  return [
    tableButton(table, { kind: "transcript" }, "Transcript"),
    tableButton(table, { kind: "verify" }, "Verify"),
  ];
}

export function showingRows(table: string): Row[] {
  return [row(tableButton(table, { kind: "skip" }, "Skip to end"), ...checkButtons(table))];
}

/** Rematch is never where Skip was, so a late Skip cannot start a game. */
export function finishedRows(table: string): Row[] {
  return [row(...checkButtons(table), tableButton(table, { kind: "rematch" }, "Rematch", "main"))];
}
