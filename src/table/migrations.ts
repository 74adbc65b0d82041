// Each migration describes only the fields that it changes. A released one never changes.

interface Row {
  readonly format: number;
}

interface Format1 extends Row {
  readonly next: object;
  readonly sitting: {
    readonly setup: { readonly game: string; readonly mode: string };
    readonly stage: { readonly next?: number };
    readonly shown: number;
    readonly note?: string;
  };
  readonly delivery: {
    readonly shown: boolean;
    readonly made: number;
    readonly doubts: number;
    readonly unknowns: number;
  };
}

/** Format 2 names the rule set, keeps the notice about tags as facts, and gives some fields plainer names. */
function toFormat2({ sitting, delivery, next: claims, ...row }: Format1): object {
  const {
    setup,
    stage: { next: dueAt, ...stage },
    shown: roundsShown,
    note,
    ...game
  } = sitting;
  const {
    shown: reachedChannel,
    made: messagesMade,
    doubts: unansweredPosts,
    unknowns: unknownTokenAnswers,
    ...rest
  } = delivery;
  const liveRules = setup.game === "mexico" ? "pub" : "holds";
  const rules = setup.mode === "live" ? liveRules : "classic";
  const leftOut = note?.match(/\d+/);
  const notice = leftOut ? { kind: "left out", people: Number(leftOut[0]) } : note && { kind: "not pinged" };
  return {
    ...row,
    claims,
    game: { ...game, setup: { ...setup, rules }, stage: { ...stage, dueAt }, roundsShown, notice },
    delivery: { ...rest, reachedChannel, messagesMade, unansweredPosts, unknownTokenAnswers },
  };
}

interface Format2Message {
  readonly from: number;
  readonly id?: string;
}

interface Format2 extends Row {
  readonly game: { readonly stage: { readonly name: string } };
  readonly delivery: {
    readonly tokens: readonly object[];
    readonly board: Format2Message;
    readonly closing?: Format2Message;
    readonly behindSince?: number;
    readonly failedPosts?: number;
  };
}

/** Format 3 keeps tokens and doubts for each message, and counts holds and who left a lobby. */
function toFormat3({ game, delivery, ...row }: Format2): object {
  const { tokens, board, closing, behindSince, failedPosts = 0, ...rest } = delivery;
  const posted = ({ from, id }: Format2Message, outdated: boolean): object => ({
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
    ...row,
    game: {
      ...game,
      holdPresses: 0,
      stage: game.stage.name === "lobby" ? { ...game.stage, leavers: [] } : game.stage,
    },
    delivery: {
      ...rest,
      failedPosts,
      board: posted(board, behindSince !== undefined),
      retired: closing ? [{ ...posted(closing, true), to: board.from }] : [],
    },
  };
}

interface Format3 extends Row {
  readonly presses: readonly string[];
  readonly game: {
    readonly setup: object;
    readonly pace: { readonly turn: number };
    readonly stage: { readonly name: string; readonly countdown?: number };
  };
}

/** Format 4 has slow games, players who left, and who made each press and when. */
function toFormat4({ game, presses, ...row }: Format3): object {
  const { stage, setup, pace } = game;
  const added = { lobby: { botsRemoved: 0 }, choosing: { since: (stage.countdown ?? 0) - pace.turn } }[
    stage.name
  ];
  return {
    ...row,
    presses: presses.map((id) => ({ id, by: "", at: 0 })),
    game: { ...game, setup: { ...setup, slow: false }, left: [], stage: { ...stage, ...added } },
  };
}

/** Format 5 adds only optional fields. But a running classic game's row now lags behind it, which older code would misread. */
function toFormat5(row: Row): object {
  return row;
}

/** Format 6 has parties and private games, which older code would show wrongly. Older rows need no change. */
function toFormat6(row: Row): object {
  return row;
}

/** Format 7 stores a game's language. */
function toFormat7({ game, ...row }: Row & { readonly game: object }): object {
  return { ...row, game: { ...game, language: "en" } };
}

interface Format7 extends Row {
  readonly report?: number | "done";
  readonly game: {
    readonly stage: { readonly name: string };
    readonly notice?: { readonly people?: number };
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
      leftOut: notice?.people ?? 0,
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

/** Entry n takes a row from format n + 1 to the next. */
const MIGRATIONS: readonly ((row: never) => object)[] = [
  toFormat2,
  toFormat3,
  toFormat4,
  toFormat5,
  toFormat6,
  toFormat7,
  toFormat8,
];

export const FORMAT: number = MIGRATIONS.length + 1;

/** A row in today's format. One of a later format is left untouched, never guessed at. */
export function migrated(json: string): Row {
  const stored = JSON.parse(json) as Row;
  if (!(stored.format <= FORMAT)) throw new RangeError(`Cannot open a table of format ${stored.format}`);
  const row = MIGRATIONS.slice(stored.format - 1).reduce<object>(
    (older, migrate) => migrate(older as never),
    stored,
  );
  return { ...row, format: FORMAT };
}
