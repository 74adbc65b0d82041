import type { Catalogue } from "./languages.ts";

type Sentences = Catalogue["refusals"];
type Code = keyof Sentences;

/** Why something was not done. A value, because an error loses its fields between Durable Objects. */
export interface Refusal {
  readonly refusalCode: Code;
  /** The arguments of the code's sentence. They may quote what was typed. */
  readonly facts: readonly unknown[];
  /** A command that would work. */
  readonly example?: string;
}

export function refuse<C extends Code>(refusalCode: C, ...facts: Parameters<Sentences[C]>): Refusal {
  return { refusalCode, facts };
}

export function withExample({ refusalCode, facts }: Refusal, example: string | undefined): Refusal {
  return { refusalCode, facts, example };
}

export function isRefusal(value: object): value is Refusal {
  return "refusalCode" in value;
}

/** The cause as plain text. `refuse` has checked the facts against the sentence's parameters. */
export function explain({ refusalCode, facts }: Refusal, text: Catalogue): string {
  return String(Reflect.apply(text.refusals[refusalCode], undefined, facts));
}
