import { at, MINUTE, SECOND } from "../../util.ts";

// What is known of one message in the channel, and when it must be written again.

/** Discord's 15 minutes began a moment before the token reached the Worker. */
const TOKEN_LIFE = 15 * MINUTE - 5 * SECOND;
/** Discord never says whether a reply arrived. It takes one for three seconds, and drops it after that. */
export const REPLY_LANDS_WITHIN = 3.5 * SECOND;
/** Until then the token of a press that has just been answered is unlikely to work. */
export const NEW_TOKEN_WAIT = SECOND;
/** An edit that got no answer may still be applied this much later. */
const EDIT_LANDS_WITHIN = 36 * SECOND;
/** The longest that an old edit may stay on show before it is written over. */
const RECHECK_EVERY = 15 * SECOND;

export interface Token {
  readonly value: string;
  readonly expires: number;
  /** The message is a follow-up that this token made. Otherwise it is the token's `@original`. */
  readonly madeIt?: boolean;
  readonly worked?: boolean;
  /** It came with More, and waits for what the menu may do. */
  readonly forMenu?: boolean;
  /** It came with a press on another message, so it can only post a new board. */
  readonly cannotEdit?: boolean;
  /** Discord has refused a new message from it, or made one private. */
  readonly cannotPost?: boolean;
  /** How many of its posts were answered with 10015. It may yet work, but a spare is tried first. */
  readonly unknownPosts?: number;
}

export interface Posted {
  /** The index of its first round. The first reply has 0. */
  readonly from: number;
  /** Where the next page begins, once there is one. */
  readonly to?: number;
  /** Unknown for the first reply until an edit is answered or a button is pressed. */
  readonly id?: string;
  /** Discord made it private against our wish, so it is to be deleted. */
  readonly isPrivateCopy?: boolean;
  /** Best first. With none left that can edit it, it can change only in reply to a press. */
  readonly tokens: readonly Token[];
  /** The game has changed since this message was last written. */
  readonly outdated: boolean;
  /** The last edit that Discord confirmed, unless something else has been written since. */
  readonly confirmedDigest?: string;
  /** When the last confirmed edit was sent. */
  readonly confirmedAt: number;
  readonly repliesLandBy: number;
  /** Until then an unanswered edit may land. That does no harm until the game changes. */
  readonly editsLandBy: number;
  /**
   * Until then an unanswered edit may land that shows the game as it no longer is. One time for both would be as safe,
   * but would double the calls to Discord.
   */
  readonly oldEditsLandBy: number;
}

export function tokenOf(value: string, now: number): Token {
  return { value, expires: now + TOKEN_LIFE };
}

export function issuedAt({ expires }: Token): number {
  return expires - TOKEN_LIFE;
}

export function canEdit({ tokens }: Posted): boolean {
  return tokens.some(({ cannotEdit }) => !cannotEdit);
}

export function canPost({ tokens }: Posted): boolean {
  return tokens.some(({ cannotPost }) => !cannotPost);
}

/** 0 if it has no token. */
export function lastExpiry({ tokens }: Posted): number {
  return Math.max(0, ...tokens.map(({ expires }) => expires));
}

export function newPosted(from: number, token: Token): Posted {
  return {
    from,
    tokens: [token],
    outdated: false,
    confirmedAt: 0,
    repliesLandBy: 0,
    editsLandBy: 0,
    oldEditsLandBy: 0,
  };
}

export function outdate(posted: Posted): Posted {
  return { ...posted, outdated: true, oldEditsLandBy: posted.editsLandBy };
}

/** A reply carries the message as it should be. An edit follows once that reply can no longer land. */
export function repliedTo(posted: Posted, now: number): Posted {
  return {
    ...outdate(posted),
    outdated: false,
    confirmedDigest: undefined,
    repliesLandBy: now + REPLY_LANDS_WITHIN,
  };
}

export function withUnansweredEdit(posted: Posted, sentAt: number): Posted {
  return { ...posted, confirmedDigest: undefined, editsLandBy: sentAt + EDIT_LANDS_WITHIN };
}

/** When to write the message again although nothing has changed, in case something older has landed on it. */
export function recheckAt({ confirmedAt, repliesLandBy, oldEditsLandBy }: Posted): number | undefined {
  // A reply on its way writes the message too, so it stands in for a recheck.
  if (repliesLandBy > confirmedAt) return repliesLandBy;
  return oldEditsLandBy > confirmedAt ? Math.min(oldEditsLandBy, confirmedAt + RECHECK_EVERY) : undefined;
}

/** When the message next needs an edit. Nothing if it is known to be right, or is out of reach. */
export function editDue(posted: Posted): number | undefined {
  if (!canEdit(posted)) return undefined;
  return posted.outdated ? 0 : recheckAt(posted);
}

/** Some tokens never work, so the one before is kept as a spare, and so is the latest that has worked. */
export function withToken(posted: Posted, token: Token): Posted {
  if (posted.tokens.some(({ value }) => value === token.value)) return posted;
  const editing = posted.tokens.filter(({ cannotEdit }) => !cannotEdit);
  const proven = editing.find(({ worked }) => worked);
  return { ...posted, tokens: [token, ...editing.filter((one, index) => index === 0 || one === proven)] };
}

export function withoutToken(posted: Posted, { value }: Token): Posted {
  return { ...posted, tokens: posted.tokens.filter((token) => token.value !== value) };
}

export function withTokenChanged(posted: Posted, { value }: Token, change: Partial<Token>): Posted {
  return {
    ...posted,
    tokens: posted.tokens.map((token) => (token.value === value ? { ...token, ...change } : token)),
  };
}

/** A token works only once its interaction's reply has landed, so a very new one is the last choice. */
export function bestToken(tokens: readonly Token[], now: number): Token {
  const ready = (token: Token): boolean =>
    token.worked === true || now >= issuedAt(token) + REPLY_LANDS_WITHIN;
  return tokens.find(ready) ?? at(tokens, 0);
}
