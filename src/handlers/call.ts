import type { Interaction } from "../discord/interaction.ts";
import type { Env } from "../env.ts";

/** One interaction being handled. */
export interface Call<I extends Interaction = Interaction> {
  readonly interaction: I;
  readonly env: Env;
  readonly context: ExecutionContext;
  /** When a first response must leave, to be within Discord's three seconds. */
  readonly deadline: number;
}
