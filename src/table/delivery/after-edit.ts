import type { SendResult } from "../../discord/webhook.ts";
import { SECOND } from "../../util.ts";
import { outlivesTokens, type TableGame } from "../flow/game.ts";
import {
  canEdit,
  issuedAt,
  outdate,
  type Posted,
  withoutToken,
  withTokenChanged,
  withUnansweredEdit,
} from "./posted.ts";
import { backoff, inLongOutage, LONG_OUTAGE, LONGEST_BACKOFF, type Retry } from "./retry.ts";
import type { Edit } from "./send.ts";
import { type Delivery, withEveryMessage, withRetry } from "./state.ts";

// What Discord's answer to an edit, or the lack of one, means for that message.

/** After each 10015. A token that is only early works within about ten seconds; more tries earn a restriction. */
const UNKNOWN_TOKEN_WAITS: readonly number[] = [2 * SECOND, 4 * SECOND, 8 * SECOND];
const TOKEN_WORKS_WITHIN = 14 * SECOND;
const BACKOFF_IN_LONG_OUTAGE = 30 * SECOND;

/** The edited message as it now stands, and when to try again if the edit failed. */
interface Outcome {
  readonly posted: Posted;
  readonly retry?: Retry;
}

interface Limits {
  /** There is no plainer form of the message to fall back on. */
  readonly isPlainest: boolean;
  /** A refusal that we do not know is waited out for as long as the token lasts. */
  readonly isPatient: boolean;
}

function confirmed(posted: Posted, { token, digest, sentAt }: Edit, id: string): Posted {
  // A new token that was too early gets its place back, or the game would end with the old one.
  const tokens = withTokenChanged(posted, token, { worked: true }).tokens.toSorted(
    (a, b) => b.expires - a.expires,
  );
  return { ...posted, id, tokens, outdated: false, confirmedDigest: digest, confirmedAt: sentAt };
}

function backOff(retry: Retry | undefined, sentAt: number, wait: number): Retry {
  const { tries = 0, failingSince = sentAt } = retry ?? {};
  const now = Date.now();
  // One try falls just as the outage becomes a long one, so that an outage that ended before then is noticed.
  const at = inLongOutage(retry, sentAt)
    ? now + backoff(tries, BACKOFF_IN_LONG_OUTAGE)
    : Math.min(now + backoff(tries, LONGEST_BACKOFF), failingSince + LONG_OUTAGE);
  return { ...retry, tries: tries + 1, failingSince, at: Math.max(at, now + wait) };
}

function afterUnknownToken(posted: Posted, retry: Retry | undefined, { token, target }: Edit): Outcome {
  const { tries = 0, unknownTokenAnswers = 0 } = retry ?? {};
  const now = Date.now();
  const others = withoutToken(posted, token);
  const hasSpare = canEdit(withoutToken(target, token));
  const wait = UNKNOWN_TOKEN_WAITS[unknownTokenAnswers];
  if (wait === undefined || (hasSpare && now > issuedAt(token) + TOKEN_WORKS_WITHIN))
    return { posted: others };
  // A spare token goes first, and at once; this one may yet work.
  const at = hasSpare && unknownTokenAnswers === 0 ? now : now + wait;
  return {
    posted: { ...others, tokens: [...others.tokens, token] },
    retry: { tries, at, unknownTokenAnswers: unknownTokenAnswers + 1 },
  };
}

function outcomeOf(
  posted: Posted,
  retry: Retry | undefined,
  edit: Edit,
  result: SendResult,
  { isPlainest, isPatient }: Limits,
): Outcome {
  const { token, sentAt } = edit;
  const outOfReach = { posted: { ...posted, tokens: posted.tokens.filter(({ cannotEdit }) => cannotEdit) } };
  switch (result.trouble) {
    case undefined:
      if (!edit.message) return outOfReach;
      // The token's own reply turned out to be a private message, so it cannot reach this one.
      if (result.isPrivate && result.id !== (posted.id ?? result.id))
        return { posted: withoutToken(posted, token) };
      return { posted: confirmed(posted, edit, result.id) };
    case "limited":
      return { posted, retry: backOff(retry, sentAt, result.wait) };
    case "unanswered":
      return { posted: withUnansweredEdit(posted, sentAt), retry: backOff(retry, sentAt, result.wait) };
    case "unknown code":
      return inLongOutage(retry, sentAt) && !isPatient
        ? outOfReach
        : { posted, retry: backOff(retry, sentAt, result.wait) };
    case "unknown token":
      return afterUnknownToken(posted, retry, edit);
    case "dead token":
      return { posted: withoutToken(posted, token) };
    case "rejected":
      return isPlainest ? outOfReach : { posted };
    case "no more messages":
    case "message gone":
    case "access gone":
      return outOfReach;
  }
}

export function afterEdit(
  { game, delivery }: { game: TableGame; delivery: Delivery },
  job: "board" | "retire",
  edit: Edit,
  result: SendResult,
): Delivery {
  // A press can have moved the board while the edit was on its way.
  const target = [delivery.board, ...delivery.retired].find(({ id }) => id === (edit.target.id ?? id));
  if (!target) return delivery;
  const limits = {
    isPlainest: job === "retire" || delivery.plain === true,
    isPatient: outlivesTokens(game),
  };
  const { posted, retry } = outcomeOf(target, delivery.retries[job], edit, result, limits);
  // The board is drawn once more after an edit, and is up to date if that gives the same digest.
  const checked = job === "board" && !result.trouble ? { ...posted, outdated: true } : posted;
  const isOvertaken = job === "board" && delivery.editing === "overtaken";
  const changed = isOvertaken ? { ...outdate(checked), confirmedDigest: undefined } : checked;
  return {
    ...withRetry(
      withEveryMessage(delivery, (one) => (one === target ? changed : one)),
      job,
      retry,
    ),
    reachedChannel: delivery.reachedChannel || !result.trouble,
  };
}
