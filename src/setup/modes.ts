import type { Mode } from "../engine/rules.ts";
import type { Setup } from "./setup.ts";

/** A short new message for people who may not be watching. An edit notifies nobody. */
export type Notice = "first join" | "result" | "champion";

/** What differs between the ways to play. Other code asks for one of these properties, never for the mode's name. */
export interface ModeRules {
  /** People take turns on one board, which a ping moves down the channel. Otherwise rounds fill pages. */
  readonly takesTurns: boolean;
  /** The game waits for days, with no token and no turn clock. A ping is then all that brings a player back. */
  readonly overDays: boolean;
  /** The notice that is sent on reaching a stage. */
  readonly notices: { readonly lobby?: Notice; readonly finished?: Notice };
}

const MODE_RULES: Readonly<Record<Mode | "slow", ModeRules>> = {
  classic: { takesTurns: false, overDays: false, notices: {} },
  live: { takesTurns: true, overDays: false, notices: {} },
  slow: { takesTurns: true, overDays: true, notices: { lobby: "first join", finished: "result" } },
  party: { takesTurns: false, overDays: false, notices: { finished: "champion" } },
};

export function modeOf({ setup }: { readonly setup: Setup }): ModeRules {
  return MODE_RULES[setup.slow ? "slow" : setup.mode];
}
