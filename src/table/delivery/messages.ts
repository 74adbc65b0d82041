import { earliest, MINUTE, SECOND } from "../../util.ts";
import { endedAt, type TableGame } from "../flow/game.ts";
import { QUIET_TIME } from "../flow/turns.ts";

// What a table knows of its messages, and when each must be written again.
//
// Discord never says whether a reply arrived, and an edit that gets no answer may still be applied. Either puts its
// message in doubt for a while, and the message is written until Discord confirms an edit sent after the doubt.

/** Discord's 15 minutes began a moment before the token reached the Worker. */
const TOKEN_LIFE = 15 * MINUTE - 5 * SECOND;
/** Discord takes a reply for three seconds, and drops it after that. */
export const REPLY_LANDS_WITHIN = 3.5 * SECOND;
/** An edit that got no answer may still be applied this much later. */
const EDIT_LANDS_WITHIN = 36 * SECOND;
/** Until then the token of a press that has just been answered is unlikely to work. */
export const NEW_TOKEN_WAIT = SECOND;

export interface Token {
  readonly value: string;
  readonly expires: number;
  /** The message is a follow-up that this token made. Otherwise it is the token's `@original`. */
  readonly madeIt?: boolean;
  readonly worked?: boolean;
  /** It came with the press that opened a menu, and is kept in case that menu changes the game. */
  readonly forMenu?: boolean;
  /** It came with a press on another message, so it can only post a new board. */
  readonly cannotEdit?: boolean;
  /** Discord has refused a new message from it, or made one private. */
  readonly cannotPost?: boolean;
}

export interface Posted {
  /** Unknown for the first reply until an edit is answered or a button is pressed. */
  readonly id?: string;
  /** Best first. With none left that can edit it, it can change only in reply to a press. */
  readonly tokens: readonly Token[];
  /** When to write it next. Missing once it is known to be right. */
  readonly writeAt?: number;
  /** Until then an earlier write may still land on it. */
  readonly doubtUntil: number;
  /** Until then an unanswered edit may land. That becomes a doubt only once the message should show something else. */
  readonly unansweredUntil?: number;
  /** The board before it could not be reached, and still has its buttons. */
  readonly isReplacement?: boolean;
  /** Discord made it private against our wish, so it is to be deleted. */
  readonly isPrivateCopy?: boolean;
}

export type JobName = "retire" | "ping" | "board" | "notice" | "report" | "chart" | "listing";

/** A job's run of failures. */
export interface Retry {
  readonly tries: number;
  /** When to try again. */
  readonly at: number;
  /** When Discord stopped answering edits. */
  readonly failingSince?: number;
  /** How many edits were answered with 10015. */
  readonly unknownTokenAnswers?: number;
}

export interface Delivery {
  readonly application: string;
  /** The message with the game's buttons. */
  readonly board: Posted;
  /** Earlier boards, each until it is known to have lost its buttons. */
  readonly retired: readonly Posted[];
  /** When one last lost them. */
  readonly retiredAt?: number;
  /** The game's first message, once the board has left it. */
  readonly firstId?: string;
  /** Discord's rate limit is used up until then. */
  readonly notBefore: number;
  readonly retries: Readonly<Partial<Record<JobName, Retry>>>;
  /** The board's last token never worked. A live game stands still until this time, as a press would bring another. */
  readonly awaitsPressUntil?: number;
  readonly noticesSent: readonly string[];
  /** Missing until the chart's edit has worked or been given up. */
  readonly chart?: "shown" | "left out";
  /** When the button that opened this table last had its board shown again. */
  readonly shownAgainAt?: number;
  /** Discord refused the board, so only a plain result is left to send. */
  readonly plain?: boolean;
}

export function tokenOf(value: string, now: number): Token {
  return { value, expires: now + TOKEN_LIFE };
}

export function issuedAt({ expires }: Token): number {
  return expires - TOKEN_LIFE;
}

export function editors({ tokens }: Posted): Token[] {
  return tokens.filter(({ cannotEdit }) => !cannotEdit);
}

export function canEdit(posted: Posted): boolean {
  return editors(posted).length > 0;
}

export function canPost({ tokens }: Posted): boolean {
  return tokens.some(({ cannotPost }) => !cannotPost);
}

/** 0 if it has no token. */
export function lastExpiry({ tokens }: Posted): number {
  return Math.max(0, ...tokens.map(({ expires }) => expires));
}

/** Some tokens never work, so the one before is kept as a spare, and so is the latest that has worked. */
export function withToken(posted: Posted, token: Token): Posted {
  if (posted.tokens.some(({ value }) => value === token.value)) return posted;
  const proven = editors(posted).find(({ worked }) => worked);
  const spares = editors(posted).filter((one, index) => index === 0 || one === proven);
  return { ...posted, tokens: [token, ...spares] };
}

export function outdated(posted: Posted): Posted {
  return { ...inDoubt(posted, posted.unansweredUntil ?? 0), writeAt: 0 };
}

export function withUnansweredEdit(posted: Posted, sentAt: number): Posted {
  return { ...posted, unansweredUntil: sentAt + EDIT_LANDS_WITHIN };
}

export function inDoubt(posted: Posted, until: number): Posted {
  return { ...posted, doubtUntil: Math.max(posted.doubtUntil, until) };
}

/**
 * The message has just been written. If it is in doubt, it is written again once nobody has pressed for a while, since
 * a press would redraw it for nothing. No press follows a result, so that waits only for the doubt to end.
 */
export function written(posted: Posted, game: TableGame, sentAt: number): Posted {
  if (sentAt >= posted.doubtUntil) return { ...posted, writeAt: undefined };
  const wait = endedAt(game) === undefined ? QUIET_TIME : Math.min(QUIET_TIME, posted.doubtUntil - sentAt);
  return { ...posted, writeAt: sentAt + wait };
}

export function repliedTo(posted: Posted, game: TableGame, now: number): Posted {
  return written(inDoubt(outdated(posted), now + REPLY_LANDS_WITHIN), game, now);
}

/** When the message next needs an edit. Nothing if it is known to be right, or is out of reach. */
export function editDue(posted: Posted): number | undefined {
  return canEdit(posted) ? posted.writeAt : undefined;
}

/** The board is known to be right, or nothing more can be done about it. */
export function isShown({ board }: Delivery): boolean {
  return editDue(board) === undefined;
}

/** The board's last edit failed, and another is to come. */
export function isFailing(delivery: Delivery): boolean {
  return delivery.retries.board !== undefined && !isShown(delivery);
}

export function withRetry(delivery: Delivery, job: JobName, retry: Retry | undefined): Delivery {
  return { ...delivery, retries: { ...delivery.retries, [job]: retry } };
}

export function withBoard(delivery: Delivery, change: (board: Posted) => Posted): Delivery {
  return { ...delivery, board: change(delivery.board) };
}

export function withEveryMessage(delivery: Delivery, change: (posted: Posted) => Posted): Delivery {
  return { ...delivery, board: change(delivery.board), retired: delivery.retired.map(change) };
}

export function moveBoard(delivery: Delivery, board: Posted): Delivery {
  const { board: old, retired, firstId = old.id } = delivery;
  return { ...delivery, board, firstId, retired: [...retired, outdated(old)] };
}

/** Drops expired tokens, and the earlier boards that need nothing more or are out of reach. */
export function pruned(delivery: Delivery, now: number): Delivery {
  const live = withEveryMessage(delivery, (posted) => ({
    ...posted,
    tokens: posted.tokens.filter(({ expires }) => expires > now),
  }));
  return { ...live, retired: live.retired.filter((posted) => editDue(posted) !== undefined) };
}

export function firstExpiry({ board, retired }: Delivery): number | undefined {
  return earliest(...[board, ...retired].flatMap(({ tokens }) => tokens.map(({ expires }) => expires)));
}
