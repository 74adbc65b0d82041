import type { Outcome, Trouble } from "../discord/rest.ts";
import { SECOND } from "../sitting/time.ts";
import { type Delivery, type Errand, noMoreMessages } from "./delivery.ts";

/** After each 10015. A token that is only early works within about ten seconds; more tries earn a restriction. */
const UNKNOWN_TOKEN_WAITS: readonly number[] = [2 * SECOND, 4 * SECOND, 8 * SECOND];
const LONGEST_BACKOFF = 30 * SECOND;

/** Saved before a post, so that one cut off by a restart is counted too. */
export function beforePost(delivery: Delivery): Delivery {
  return { ...delivery, made: delivery.made + 1, doubts: delivery.doubts + 1 };
}

function succeeded(
  delivery: Delivery,
  { purpose, from, digest }: Errand,
  token: string,
  id: string,
): Delivery {
  const tokens = delivery.tokens.map((one) => (one.value === token ? { ...one, worked: true } : one));
  const well = { ...delivery, tokens, failures: 0, unknowns: 0, shown: true };
  if (purpose === "close") return { ...well, closing: undefined };
  const board = { from, id, confirmed: digest };
  return purpose === "post"
    ? { ...well, board, closing: delivery.board, doubts: 0, failedPosts: 0 }
    : { ...well, board };
}

function waiting(delivery: Delivery, until: number): Delivery {
  return { ...delivery, notBefore: Math.max(delivery.notBefore, Math.ceil(until)) };
}

function failed(delivery: Delivery, errand: Errand, token: string, trouble: Trouble, now: number): Delivery {
  const others = delivery.tokens.filter(({ value }) => value !== token);
  switch (trouble) {
    case "limited":
    case "unanswered": {
      // Edits can work while posts fail, and must not reset the wait between those.
      const inARow = errand.purpose === "post" ? (delivery.failedPosts ?? 0) : delivery.failures;
      const backoff = Math.min(LONGEST_BACKOFF, SECOND * 2 ** inARow);
      return waiting(
        { ...delivery, failures: delivery.failures + 1 },
        now + backoff * (0.5 + Math.random() / 2),
      );
    }
    case "unknown token": {
      const wait = UNKNOWN_TOKEN_WAITS[delivery.unknowns];
      if (wait === undefined) return { ...delivery, tokens: others, unknowns: 0 };
      // A spare token goes first, and at once; this one may yet work.
      const tokens = [...others, ...delivery.tokens.filter(({ value }) => value === token)];
      const spare = others.length > 0 && delivery.unknowns === 0;
      return waiting({ ...delivery, tokens, unknowns: delivery.unknowns + 1 }, spare ? now : now + wait);
    }
    case "dead token":
      return { ...delivery, tokens: others };
    case "no more messages":
      return errand.purpose === "post" ? noMoreMessages(delivery) : { ...delivery, tokens: [] };
    case "message gone":
      return errand.purpose === "close" ? { ...delivery, closing: undefined } : { ...delivery, tokens: [] };
    case "rejected":
      return delivery.plain ? { ...delivery, tokens: [] } : { ...delivery, plain: true };
    case "access gone":
      return { ...delivery, tokens: [] };
  }
}

/** What an answer from Discord, or the lack of one, means for the delivery as it now stands. */
export function settle(
  delivery: Delivery,
  errand: Errand,
  token: string,
  outcome: Outcome,
  now: number,
): Delivery {
  const paced = waiting(delivery, now + outcome.wait);
  if (!outcome.trouble) return succeeded(paced, errand, token, outcome.id);

  const surelyNotMade = errand.purpose === "post" && outcome.trouble !== "unanswered";
  const counts = surelyNotMade ? { made: paced.made - 1, doubts: paced.doubts - 1 } : {};
  const posts = errand.purpose === "post" ? { failedPosts: (paced.failedPosts ?? 0) + 1 } : {};
  const doubted = { ...paced, ...counts, ...posts, board: { ...paced.board, confirmed: undefined } };
  return failed(doubted, errand, token, outcome.trouble, now);
}
