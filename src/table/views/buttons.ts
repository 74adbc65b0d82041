import type { APIButtonComponentWithCustomId } from "discord-api-types/v10";
import type { ButtonStyle } from "../../cards.ts";
import type { Row } from "../../discord/message.ts";
import type { ControlButton } from "../../games/controls.ts";
import type { Action } from "../flow/advance.ts";
import type { Sequel } from "../flow/sequel.ts";
import { stepOf } from "../flow/turns.ts";
import type { Scene } from "./scene.ts";

const QUESTIONS = ["transcript", "verify", "hint", "review", "mine", "more", "end", "cancel"] as const;

/** A button that changes no game, and is answered privately. */
export type Question = (typeof QUESTIONS)[number];

/** The buttons that every game has. */
export type TableButton = Exclude<Action["kind"], "control"> | Question | Sequel;

/** A button that its own table answers. */
export type Button = Action | { readonly kind: Question };

type SequelButton = { readonly kind: Sequel };

export function isQuestion(button: Button): button is { readonly kind: Question } {
  return QUESTIONS.some((question) => question === button.kind);
}

export function isSequel(button: Button | SequelButton): button is SequelButton {
  return button.kind === "rematch" || button.kind === "live";
}

const STYLE_CODES = { main: 1, plain: 2, go: 3, danger: 4 } as const;

const STYLES: Readonly<Record<TableButton, ButtonStyle>> = {
  skip: "plain",
  transcript: "plain",
  verify: "plain",
  rematch: "main",
  live: "go",
  join: "go",
  leave: "plain",
  bot: "plain",
  start: "main",
  cancel: "danger",
  hint: "plain",
  review: "go",
  back: "plain",
  unbot: "plain",
  playturn: "plain",
  mine: "go",
  more: "plain",
  quit: "plain",
  end: "danger",
  confirmend: "danger",
  confirmcancel: "danger",
};

function isTableButton(name: string): name is TableButton {
  return Object.hasOwn(STYLES, name);
}

/**
 * An id is `name:table`, and for a game's own button goes on with `:step` and its numbers. Released ids must keep
 * their meaning, because old messages still carry them.
 */
export function readButton(id: string): { tableId: string; button: Button | SequelButton } | undefined {
  if (!/^\w+(:\d{1,20})+$/.test(id)) return undefined;
  const [name = "", tableId = "", ...numbers] = id.split(":");
  if (isTableButton(name)) return { tableId, button: { kind: name } };
  const [step, ...values] = numbers.map(Number);
  return step === undefined ? undefined : { tableId, button: { kind: "control", name, step, values } };
}

export type DrawnButton = APIButtonComponentWithCustomId;

export function drawButton(id: string, label: string, style: ButtonStyle = "plain"): DrawnButton {
  return { type: 2, custom_id: id, label, style: STYLE_CODES[style] };
}

export function tableButton({ tableId, text }: Scene, kind: TableButton): DrawnButton {
  return drawButton(
    `${kind}:${tableId}`,
    text.buttons[kind === "confirmcancel" ? "confirmend" : kind],
    STYLES[kind],
  );
}

export function controlButton({ tableId, game }: Scene, button: ControlButton): DrawnButton {
  const { name, values, label, style = "plain", disabled } = button;
  const id = [name, tableId, stepOf(game), ...values].join(":");
  return { type: 2, custom_id: id, label, style: STYLE_CODES[style], disabled };
}

export function row(buttons: DrawnButton[]): Row {
  return { type: 1, components: buttons };
}

export function tableRow(scene: Scene, kinds: readonly TableButton[]): Row {
  return row(kinds.map((kind) => tableButton(scene, kind)));
}
