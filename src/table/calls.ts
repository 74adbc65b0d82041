import type { Settings } from "../config.ts";
import type { Reply } from "../discord/reply.ts";
import type { Language } from "../text/languages.ts";
import type { Actor } from "./flow/game.ts";
import type { TableState } from "./state.ts";

// What the Worker sends a table, and what the table's synchronous code gives back.

/** The interaction that opens a table. */
export interface Opening {
  readonly table: string;
  readonly application: string;
  readonly token: string;
  /** After this time the Worker has answered with a placeholder, which the table must replace. */
  readonly replyBy: number;
  /** The placeholder's id, where it is a follow-up and not the reply. */
  readonly followUp?: string;
}

/** A pressed message as Discord holds it. All times are Discord's own. */
interface PressedMessage {
  readonly id: string;
  /** The ids of its active buttons. */
  readonly buttons: string;
  readonly isPrivate: boolean;
  readonly madeAt: number;
  readonly changedAt: number;
}

export interface TablePress {
  readonly id: string;
  readonly token: string;
  readonly by: Actor;
  /** The presser's own, for private answers. */
  readonly language: Language;
  readonly at: number;
  readonly message: PressedMessage;
}

export interface TableReply {
  readonly reply: Reply;
  /** How long the Worker is to wait before it calls the table back, if it is to. */
  readonly callBackIn?: number;
}

export interface Surroundings {
  readonly now: number;
  readonly settings: Settings;
}

export interface Answered<T> {
  readonly answer: T;
  /** Missing where the table does not exist. */
  readonly state?: TableState;
  /** Unless this is set, the state may stay in memory: losing it costs no more than a repeated edit. */
  readonly save?: boolean;
}
