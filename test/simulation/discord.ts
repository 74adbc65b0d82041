import type { Message } from "../../src/discord/message.ts";
import type { Modal } from "../../src/discord/modal.ts";
import { EPHEMERAL, type Reply } from "../../src/discord/reply.ts";
import { MINUTE, SECOND, sum } from "../../src/util.ts";
import { type Act, DAILY, type FaultRates, type World } from "./world.ts";

export interface Shown {
  readonly id: string;
  /** Its name in the trace. */
  readonly name: string;
  readonly table: string;
  /** The one person who sees it, if it is private. */
  readonly onlyFor?: string;
  /** A follow-up is headed as a reply to its token's message. */
  readonly replyTo?: string;
  message: Message;
  editedAt?: number;
  isLoading?: boolean;
  /** The table never heard that it was made, or had no token left for it. */
  stray?: boolean;
}

interface Grant {
  readonly act: Act;
  readonly original: string;
  readonly followUps: string[];
  dead?: boolean;
  posts?: "private" | "refused";
}

interface Call {
  readonly token: string;
  readonly edit?: string;
  readonly body?: Partial<Message> & { flags?: number };
  /** The table that makes it. A handler's call has none. */
  readonly table?: string;
}

type Answer = readonly [status: number, body?: { code?: number; [field: string]: unknown }];
const refusal = (status: number, code: number): Answer => [status, { code }];

/** A board is right this long after a late write lands, or after a reply is lost. */
export const MENDED_WITHIN = 15 * SECOND;
/** The longest wait before a failed call is made again. */
const AFTER_FAILURE = 16 * SECOND;
/** Without a fault, the channel follows the game within this time. */
export const SHOWN_WITHIN = 5 * SECOND;
export const TOKEN_LIFE = 15 * MINUTE;
const DISCORD_EPOCH = Date.UTC(2015, 0, 1);
const BLANK: Message = { content: "", embeds: [], components: [], allowed_mentions: {} };
const NO_HEADERS = new Headers();

export const buttonsOn = ({ components }: Message) => components.flatMap((row) => row.components);
export const hasButtons = ({ message }: Shown) => message.components.length > 0;

export const heldOn = ({ message }: Shown) =>
  sum(buttonsOn(message).map(({ custom_id }, die) => (custom_id.startsWith("release") ? 1 << die : 0)));

/** The step that a board offers to play. */
export const stepOn = (message: Message) =>
  buttonsOn(message).find(({ custom_id }) => custom_id.startsWith("hint"))?.disabled === false
    ? buttonsOn(message)
        .find(({ custom_id }) => /^(stand|lift)/.test(custom_id))
        ?.custom_id.split(":")[2]
    : undefined;

export function describe(message: Message) {
  const last = message.embeds.at(-1);
  const words = `${last?.title ?? last?.description?.split("\n")[0] ?? ""} ${message.content}`.trim();
  const step = stepOn(message);
  return `${JSON.stringify(words.slice(0, 90))}${step ? ` step ${step}` : ""}${message.components.length > 0 ? "" : " (no buttons)"}`;
}

/** One channel, and the tokens that reach it. Writes land late, out of order or never. */
export class ModelDiscord {
  readonly messages = new Map<string, Shown>();
  /** Their reply never arrived, so they never work. */
  readonly lostTokens = new Set<string>();
  /** By table, when Discord last would not post in public with one of its tokens. */
  readonly postRefusedAt = new Map<string, number>();
  /** The tables that have had a post refused with 10008 or made private. */
  readonly spoiledPosts = new Set<string>();
  /** What each id is called in the trace. */
  readonly names = new Map<string, string>();
  onPing = (_person: string, _shown: Shown) => {};
  onModal = (_act: Act, _modal: Modal, _pressed?: string) => {};
  callsByTables = 0;
  readonly #grants = new Map<string, Grant>();
  readonly #deletedByBot = new Set<string>();
  readonly #world: World;
  readonly #rates: FaultRates;
  readonly #followUpLimit: number;
  #outage: { until: number; only?: "refused" | "limited" } = { until: 0 };
  readonly #failingSince = new Map<string | undefined, number>();
  #ids = 0;
  #made = 0;

  constructor(world: World, rates: FaultRates) {
    this.#world = world;
    this.#rates = rates;
    this.#followUpLimit = world.random.chance(0.2) ? 5 : Infinity;
  }

  newId = () => String((BigInt(this.#world.now - DISCORD_EPOCH) << 22n) + BigInt(++this.#ids));

  channel = () =>
    [...this.messages.values()].filter(({ onlyFor, table }) => onlyFor === undefined && table !== DAILY);

  /** A private menu, or a modal whose board has moved, has no board to edit. It reaches the channel only if it may post. */
  isShutOut(token: string) {
    const grant = this.#grants.get(token);
    const pressed = grant?.posts && this.messages.get(grant.original);
    return pressed ? pressed.onlyFor !== undefined || !hasButtons(pressed) : false;
  }

  /** A short outage, or a minute of 429s, just as a slow game's turn passes. */
  maybeFailAtTurn() {
    const world = this.#world;
    if (!this.#mayBeginOutage(this.#rates.turnOutages)) return;
    const only = world.random.pick(["refused", "limited"] as const);
    const length = only === "refused" ? world.between(3000, 10_000) : 55 * SECOND;
    this.#outage = { until: world.now + length, only };
    world.fault(`calls ${only} as a turn passes`, `for ${length} ms`);
  }

  maybeDelete(board: Shown) {
    if (!this.#world.random.chance(this.#rates.deletedBoards)) return;
    this.messages.delete(board.id);
    this.#world.beyondRepair.add("deleted board");
    this.#world.fault("a moderator deletes the board", board.name);
  }

  /** The first response to an interaction. `pressed` is missing for a command, whose reply always arrives. */
  reply(act: Act, reply: Reply, pressed?: string) {
    const world = this.#world;
    const { token } = act;
    world.reach(`reply: ${reply.kind}`);
    world.check(world.now - act.at < 3 * SECOND, "An interaction was not answered in three seconds", token);
    const troubled = world.random.chance(this.#rates.replies);
    if (troubled && pressed && world.random.chance(0.2)) {
      this.lostTokens.add(token);
      return world.fault("a reply is lost", token, MENDED_WITHIN);
    }
    const timeLeft = Math.max(20, act.at + 3 * SECOND - world.now);
    const delay = Math.min(timeLeft, troubled ? world.between(500, 3000) : world.between(20, 200));
    // A modal's token reaches nothing.
    if (reply.kind === "modal") return void world.after(delay, () => this.onModal(act, reply.modal, pressed));
    if (troubled) world.fault("a reply is late", `${token} by ${delay} ms`, delay + MENDED_WITHIN);
    world.after(delay, () => {
      const message = "message" in reply ? reply.message : BLANK;
      const edited = this.messages.get(pressed ?? "");
      let original = pressed ?? "";
      if (reply.kind === "board" || reply.kind === "panel") {
        // A reply that another write has overtaken is late too.
        if ((edited?.editedAt ?? 0) >= world.now - delay) world.excuse(MENDED_WITHIN);
        if (edited) this.#edit(edited, message, `the reply to ${token}`);
      } else if (reply.kind !== "noted") {
        const shown = this.#create(act, message, reply.kind === "private" || reply.kind === "thinking");
        shown.isLoading = message === BLANK;
        original = shown.id;
      } else world.note(`${token} is acknowledged`);
      this.#grants.set(token, { act, original, followUps: [] });
    });
  }

  /** What the Worker's `fetch` does. */
  fetch(url: string, { body, signal }: RequestInit) {
    const world = this.#world;
    const { context } = world;
    const [, token = "", edit] = /\/webhooks\/\d+\/([^/?]+)(?:\/messages\/([^?]+))?/.exec(url) ?? [];
    const json = body instanceof FormData ? body.get("payload_json") : body;
    if (body instanceof FormData && context.table) world.reach("a chart is sent");
    if (context.table) this.callsByTables++;
    const call = {
      token,
      edit,
      body: typeof json === "string" ? JSON.parse(json) : undefined,
      table: context.table,
    };
    return new Promise((resolve, reject) => {
      signal?.addEventListener("abort", () => reject(new Error("Aborted")));
      const heard = () => context.isAlive?.() !== false;
      this.#call(call, heard, (delay, [status, answer]) => {
        const text = async () => JSON.stringify(answer) ?? "";
        world.after(delay, () => resolve({ status, headers: NO_HEADERS, text }), context);
      });
    });
  }

  #create(act: Act, message: Message, isPrivate: boolean, replyTo?: string, stray?: boolean) {
    const name = `m${++this.#made}`;
    const onlyFor = isPrivate ? act.by : undefined;
    const shown: Shown = { id: this.newId(), name, table: act.table, onlyFor, replyTo, message, stray };
    this.messages.set(shown.id, shown);
    this.names.set(shown.id, name);
    const mentioned = message.allowed_mentions.users ?? [];
    const pinged = isPrivate ? [] : mentioned.filter((id) => message.content.includes(`<@${id}>`));
    const how = `${isPrivate ? "privately " : ""}${replyTo ? "posted with" : "made as the reply to"} ${act.token}`;
    this.#world.note(`${name} is ${how}${pinged.length > 0 ? ", and pings" : ""}: ${describe(message)}`);
    for (const person of pinged) this.onPing(person, shown);
    return shown;
  }

  #edit(shown: Shown, change: Partial<Message>, by: string) {
    shown.message = { ...shown.message, ...change };
    shown.editedAt = this.#world.now;
    shown.isLoading = false;
    this.#world.note(`${shown.name} is edited by ${by}: ${describe(shown.message)}`);
  }

  /** The bot has a while to delete the follow-up too. */
  #checkRepliesTo(id: string) {
    this.#world.after(2 * MINUTE, () => {
      const orphan = this.channel().find(({ replyTo }) => replyTo === id);
      this.#world.check(
        !orphan,
        "A follow-up replies to a deleted message",
        `${orphan?.name} replies to ${id}`,
      );
    });
  }

  #post(grant: Grant, { body, table }: Call, answered: boolean): Answer {
    const world = this.#world;
    const { act, original, followUps } = grant;
    const asksPrivate = ((body?.flags ?? 0) & EPHEMERAL) !== 0;
    if (table && !asksPrivate && followUps.length === 0 && !grant.posts) {
      if (world.random.chance(this.#rates.privatePosts)) grant.posts = "private";
      else if (world.random.chance(this.#rates.refusedPosts)) grant.posts = "refused";
    }
    const isFull = followUps.length >= this.#followUpLimit;
    if (isFull || grant.posts) this.postRefusedAt.set(act.table, world.now);
    if (isFull) return refusal(400, 40094);
    if (grant.posts && !asksPrivate) {
      this.spoiledPosts.add(act.table);
      world.fault(`a post is ${grant.posts}`, act.token, AFTER_FAILURE);
      if (grant.posts === "refused") return refusal(404, 10008);
    }
    // The first follow-up to a deferred reply only fills it in.
    const loading = this.messages.get(original);
    if (loading?.isLoading) {
      this.#edit(loading, { ...body }, act.token);
      return this.#answerWith(loading);
    }
    const isPrivate = asksPrivate || grant.posts === "private";
    const shown = this.#create(act, { ...BLANK, ...body }, isPrivate, original, !answered);
    followUps.push(shown.id);
    if (this.#deletedByBot.has(original)) this.#checkRepliesTo(original);
    return this.#answerWith(shown);
  }

  #answerWith = ({ id, onlyFor }: Shown): Answer => [200, { id, flags: onlyFor ? EPHEMERAL : 0 }];

  #apply(call: Call, answered: boolean): Answer {
    const world = this.#world;
    const { token, edit, body, table } = call;
    const grant = this.#grants.get(token);
    if (!grant) return refusal(404, 10015);
    if (grant.dead || world.now >= grant.act.at + TOKEN_LIFE) return refusal(401, 50027);
    if (!edit) return this.#post(grant, call, answered);

    const id =
      edit === "@original" || edit === grant.original
        ? grant.original
        : grant.followUps.find((one) => one === edit);
    const shown = this.messages.get(id ?? "");
    if (!shown) return refusal(404, 10008);
    if (!body) {
      this.messages.delete(shown.id);
      this.#deletedByBot.add(shown.id);
      this.#checkRepliesTo(shown.id);
      world.note(`${shown.name} is deleted by ${token}`);
      return [204];
    }
    this.#edit(shown, body, token);
    world.check(
      !(table && shown.onlyFor && hasButtons(shown)),
      "The game moved into a private message",
      shown.name,
    );
    return this.#answerWith(shown);
  }

  /** Outages are kept apart, so that two short ones do not add up to a long one. */
  #mayBeginOutage(rate: number) {
    return this.#world.now > this.#outage.until + 2 * MINUTE && this.#world.random.chance(rate);
  }

  #troubleNow(token: string) {
    const world = this.#world;
    const { chance, pick } = world.random;
    if (this.#mayBeginOutage(this.#rates.outages)) {
      const length = chance(0.8) ? world.between(5000, 59_000) : world.between(70_000, 200_000);
      this.#outage = { until: world.now + length };
      world.fault("an outage begins", `${length} ms`);
    }
    const grant = this.#grants.get(token);
    if (grant && chance(this.#rates.deadTokens)) {
      grant.dead = true;
      world.beyondRepair.add("dead token");
      world.fault("a token dies", token);
    }
    const { until, only } = this.#outage;
    if (world.now < until) return only ?? pick(["refused", "refused", "unknown code", "hangs"] as const);
    if (world.now < until + 30 * SECOND || !chance(this.#rates.calls)) return undefined;
    return pick([
      "refused",
      "unknown code",
      "limited",
      "hangs",
      "lands late",
      "lands late",
      "answer lost",
      "slow",
    ] as const);
  }

  /** `heard` says whether the caller is still there to take the answer. */
  #call(call: Call, heard: () => boolean, answer: (delay: number, answer: Answer) => void) {
    const world = this.#world;
    const what = `${call.edit ? (call.body ? "an edit" : "a deletion") : "a post"} with ${call.token}`;
    const trouble = this.#troubleNow(call.token);
    const failing = trouble !== undefined && trouble !== "slow";
    if (failing && !this.#failingSince.has(call.table)) this.#failingSince.set(call.table, world.now);
    const longOutage = call.table && world.now >= (this.#failingSince.get(call.table) ?? Infinity) + MINUTE;
    if (longOutage && failing) world.beyondRepair.add("long outage");
    const fail = (delay: number, result?: Answer) => {
      world.fault(`a call: ${trouble}`, what, delay + AFTER_FAILURE * (longOutage ? 2 : 1));
      if (result) answer(100, result);
    };
    switch (trouble) {
      case "refused":
        return fail(100, [503]);
      case "unknown code":
        return fail(100, refusal(400, 99_999));
      case "limited": {
        const wait = Math.max(this.#outage.until - world.now, world.between(0, 4000));
        return fail(100 + wait, [429, { retry_after: wait / SECOND }]);
      }
      case "hangs":
        return fail(5000);
      case "answer lost":
      case "lands late":
        world.after(trouble === "lands late" ? world.between(5000, 30_000) : 100, () => {
          world.excuse(MENDED_WITHIN);
          this.#apply(call, false);
        });
        return fail(5000);
      default: {
        const delay = trouble === "slow" ? world.between(500, 4000) : world.between(30, 300);
        if (trouble) world.fault("a call: slow", `${what} takes ${delay} ms`, delay + MENDED_WITHIN);
        world.after(delay, () => {
          const result = this.#apply(call, heard());
          if (result[0] < 300) this.#failingSince.delete(call.table);
          else world.fault(`Discord answers ${result[1]?.code}`, what, AFTER_FAILURE);
          if (!heard()) world.excuse(MENDED_WITHIN);
          answer(0, result);
        });
      }
    }
  }
}
