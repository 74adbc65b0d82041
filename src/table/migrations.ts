import { DAY } from "../util.ts";

// Each migration describes only the fields that it changes. A released one never changes.

interface Row {
  readonly format: number;
}

interface Format1Message {
  readonly from: number;
  readonly id?: string;
}

interface Format1 extends Row {
  readonly next: object;
  readonly presses: readonly string[];
  readonly sitting: {
    readonly setup: { readonly game: string; readonly mode: string };
    readonly pace: { readonly turn: number };
    readonly stage: { readonly name: string; readonly next?: number; readonly countdown?: number };
    readonly shown: number;
    readonly note?: string;
  };
  readonly delivery: {
    readonly tokens: readonly object[];
    readonly board: Format1Message;
    readonly closing?: Format1Message;
    readonly behindSince?: number;
    readonly failedPosts?: number;
    readonly shown: boolean;
    readonly made: number;
    readonly doubts: number;
    readonly unknowns: number;
  };
}

function gameToFormat7({ setup, stage: oldStage, shown, note, ...game }: Format1["sitting"]): object {
  const { next: dueAt, ...stage } = oldStage;
  const addedToStage = {
    lobby: { leavers: [], botsRemoved: 0 },
    choosing: { since: (stage.countdown ?? 0) - game.pace.turn },
  }[stage.name];
  const liveRules = setup.game === "mexico" ? "pub" : "holds";
  const leftOut = note?.match(/\d+/);
  return {
    ...game,
    setup: { ...setup, rules: setup.mode === "live" ? liveRules : "classic", slow: false },
    stage: { ...stage, dueAt, ...addedToStage },
    roundsShown: shown,
    notice: leftOut ? { kind: "left out", people: Number(leftOut[0]) } : note && { kind: "not pinged" },
    holdPresses: 0,
    left: [],
    language: "en",
  };
}

/** Format 1 kept one list of tokens for all of a game's messages. */
function deliveryToFormat7(delivery: Format1["delivery"]): object {
  const { tokens, board, closing, behindSince, shown, made, doubts, unknowns, ...rest } = delivery;
  const posted = ({ from, id }: Format1Message, outdated: boolean): object => ({
    from,
    id,
    outdated,
    tokens: tokens.map((token) => ({ ...token, madeIt: from > 0 })),
    confirmedAt: 0,
    repliesLandBy: 0,
    editsLandBy: 0,
    oldEditsLandBy: 0,
  });
  return {
    ...rest,
    reachedChannel: shown,
    messagesMade: made,
    unansweredPosts: doubts,
    unknownTokenAnswers: unknowns,
    failedPosts: rest.failedPosts ?? 0,
    board: posted(board, behindSince !== undefined),
    retired: closing ? [{ ...posted(closing, true), to: board.from }] : [],
  };
}

function toFormat7({ sitting, delivery, next, presses, ...row }: Format1): object {
  return {
    ...row,
    claims: next,
    presses: presses.map((id) => ({ id, by: "", at: 0 })),
    game: gameToFormat7(sitting),
    delivery: deliveryToFormat7(delivery),
  };
}

interface Format7 extends Row {
  readonly report?: number | "done";
  readonly game: {
    readonly stage: { readonly name: string };
    readonly notice?: { readonly people?: number };
    readonly setup: { readonly mode: string; readonly slow: boolean };
  };
  readonly delivery: {
    readonly reachedChannel: boolean;
    readonly failures: number;
    readonly chartTries?: number;
    readonly championPinged?: boolean;
  };
}

function without(record: object, ...keys: readonly string[]): object {
  return Object.fromEntries(Object.entries(record).filter(([key]) => !keys.includes(key)));
}

/** Format 8 keeps one retry record a job, and which notices have been sent. No game starts unchecked. */
function toFormat8({ game, delivery, report, ...row }: Format7): object {
  const { stage, notice } = game;
  return {
    ...row,
    reported: report === "done",
    game: {
      ...without(game, "notice", "unchecked"),
      setup: { ...without(game.setup, "slow"), mode: game.setup.slow ? "slow" : game.setup.mode },
      leftOut: notice?.people ?? 0,
      // A party that had begun was decided by its seed, which is what this move says.
      ...(game.setup.mode === "party" && ["showing", "finished"].includes(stage.name) && { moves: "X" }),
      // Format 7 did not tell a person's moves from those that the house made for them, so none is reviewed.
      madeBy: "",
      stage: stage.name === "lobby" ? { ...stage, leftOut: [], declined: [] } : stage,
    },
    delivery: {
      ...without(
        delivery,
        "failures",
        "failingSince",
        "unknownTokenAnswers",
        "championPinged",
        "championTries",
        "chartTries",
      ),
      retries: {},
      // Format 7 did not tell a game that was never shown from one that had not been saved since.
      reachedChannel: delivery.reachedChannel || (delivery.failures > 0 ? false : undefined),
      noticesSent: [
        ...(stage.name === "finished" ? ["result"] : []),
        ...(delivery.championPinged ? ["champion"] : []),
      ],
      chart: delivery.chartTries === 3 ? "shown" : undefined,
    },
  };
}

interface Format8Message {
  readonly id?: string;
  readonly isPrivateCopy?: boolean;
  readonly tokens: readonly object[];
  readonly outdated: boolean;
  readonly confirmedAt: number;
  readonly repliesLandBy: number;
  readonly editsLandBy: number;
}

interface Format8 extends Row {
  readonly reported?: boolean;
  readonly game: {
    readonly opened: number;
    readonly starter: { readonly id: string };
    readonly setup: { readonly mode: string };
    readonly stage: {
      readonly name: string;
      readonly since: number;
      readonly heldAt?: number;
      readonly countdown?: number;
      readonly dueAt?: number;
    };
  };
  readonly delivery: {
    readonly board: Format8Message;
    readonly retired: readonly Format8Message[];
    readonly noticesSent: readonly string[];
    readonly reachedChannel?: boolean;
  };
}

/** Format 9 has no pages, and one time each for a message's next write, for its doubt, and for the end of a turn. */
function toFormat9({ game, delivery, reported, ...row }: Format8): object {
  const { stage, setup, opened } = game;
  const message = ({
    id,
    isPrivateCopy,
    tokens,
    outdated,
    confirmedAt,
    ...landing
  }: Format8Message): object => {
    const doubtUntil = Math.max(landing.repliesLandBy, landing.editsLandBy);
    const writeAt = outdated || doubtUntil > confirmedAt ? 0 : undefined;
    return {
      id,
      isPrivateCopy,
      tokens: tokens.map((token) => without(token, "unknownPosts")),
      writeAt,
      doubtUntil,
    };
  };
  const abandonedAt = Math.min((stage.heldAt ?? stage.since) + 14 * DAY, opened + 90 * DAY);
  const dueAt = setup.mode === "slow" ? abandonedAt : (stage.dueAt ?? stage.countdown);
  const pages = ["messagesMade", "unansweredPosts", "failedPosts"];
  return {
    ...row,
    // Format 8 left a game that never reached its channel unreported for good.
    reported: reported || (stage.name === "finished" && delivery.reachedChannel === false),
    game: {
      ...without(game, "holdPresses", "skippedAt"),
      stage: stage.name === "choosing" ? { ...without(stage, "heldAt", "countdown"), dueAt } : stage,
    },
    delivery: {
      ...without(delivery, ...pages, "endShownAt", "editing", "reachedChannel"),
      noticesSent: [
        ...delivery.noticesSent.map((name) => (name === "first join" ? `${name} ${game.starter.id}` : name)),
        ...(stage.name === "cancelled" ? ["result"] : []),
      ],
      board: message(delivery.board),
      retired: delivery.retired.map(message),
    },
  };
}

/** Each takes a row from its format to the next in the list. Formats 2 to 6 were never released. */
const MIGRATIONS: readonly { readonly from: number; readonly migrate: (row: never) => object }[] = [
  { from: 1, migrate: toFormat7 },
  { from: 7, migrate: toFormat8 },
  { from: 8, migrate: toFormat9 },
];

export const FORMAT = 9;

/** A row in today's format. One of an unknown format is left untouched, never guessed at. */
export function migrated(json: string): Row {
  const stored = JSON.parse(json) as Row;
  if (stored.format === FORMAT) return stored;
  const first = MIGRATIONS.findIndex(({ from }) => from === stored.format);
  if (first < 0) throw new RangeError(`Cannot open a table of format ${stored.format}`);
  const row = MIGRATIONS.slice(first).reduce<object>((older, { migrate }) => migrate(older as never), stored);
  return { ...row, format: FORMAT };
}
