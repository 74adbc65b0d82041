/** Why something was not done. A value, because an error loses its fields between Durable Objects. */
export interface Refusal {
  /** Plain text, which may quote what was typed. */
  readonly refused: string;
  /** A command that would work. */
  readonly example?: string;
}

export function refuse(refused: string, example?: string): Refusal {
  return example === undefined ? { refused } : { refused, example };
}

export function isRefusal(value: object): value is Refusal {
  return "refused" in value && typeof value.refused === "string";
}
