import type { APIButtonComponentWithCustomId } from "discord-api-types/v10";
import type { Action } from "../sitting/apply.ts";
import type { Sequel } from "../sitting/series.ts";
import type { Row } from "./message.ts";

/** Something private that a table can be asked for. */
export type Question = { readonly kind: "transcript" | "verify" | "hint" };
export type Button = Action | Question | { readonly kind: Sequel };

export type Drawn = APIButtonComponentWithCustomId;

const STYLES = { main: 1, plain: 2, go: 3, danger: 4 } as const;
export type Style = keyof typeof STYLES;

const FACES: Readonly<Record<Button["kind"], readonly [label: string, style?: Style]>> = {
  skip: ["Skip to end"],
  transcript: ["Transcript"],
  verify: ["Verify"],
  rematch: ["Rematch", "main"],
  live: ["Play live", "go"],
  join: ["Join", "go"],
  leave: ["Leave"],
  bot: ["Add bot"],
  start: ["Start", "main"],
  cancel: ["Cancel", "danger"],
  throw: ["Throw", "main"],
  stand: ["Stand", "go"],
  hold: [""],
  release: ["", "main"],
  hint: ["Hint"],
  back: ["I'm back"],
  end: ["End game"],
};

function isKind(kind: string): kind is Button["kind"] {
  return Object.hasOwn(FACES, kind);
}

/** An id is `kind:table[:step[:die]]`. Released ids must keep their meaning: old messages still carry them. */
export function readButton(id: string): { table: string; button: Button } | undefined {
  const [, kind = "", table = "", step, die] = /^(\w+):(\d{1,20})(?::(\d+))?(?::(\d))?$/.exec(id) ?? [];
  if (!isKind(kind)) return undefined;
  if (kind === "throw" || kind === "stand") return { table, button: { kind, step: Number(step) } };
  if (kind === "hold" || kind === "release")
    return { table, button: { kind, step: Number(step), die: Number(die) } };
  return { table, button: { kind } };
}

export function drawButton(id: string, label: string, style: Style = "plain"): Drawn {
  return { type: 2, custom_id: id, label, style: STYLES[style] };
}

export function tableButton(table: string, button: Button): Drawn {
  const id = [
    button.kind,
    table,
    ...("step" in button ? [button.step] : []),
    ...("die" in button ? [button.die] : []),
  ];
  return drawButton(id.join(":"), ...FACES[button.kind]);
}

export function row(buttons: Drawn[]): Row {
  return { type: 1, components: buttons };
}

export function tableRow(table: string, kinds: readonly Exclude<Button, { step: number }>["kind"][]): Row {
  return row(kinds.map((kind) => tableButton(table, { kind })));
}
