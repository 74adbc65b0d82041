import type { Env } from "../../src/env.ts";
import { DAY, MINUTE, SECOND } from "../../src/util.ts";
import { Club, Table } from "../../src/worker.ts";
import { Namespace, type StoredObject } from "../runtime/objects.ts";
import { ALARM_RETRIES, QUOTA_SPENT } from "../runtime/quota.ts";
import { MENDED_WITHIN } from "./discord.ts";
import { type Act, type Context, DAILY, type FaultRates, type World } from "./world.ts";

const MEMORY_LASTS = 10 * SECOND;
type Kind = "table" | "club";

const DELAYS = { table: [400, 1250, 4000], club: [1500, 4000, 9000, 40_000] };

/** What the platform keeps of an object. */
interface Hosted {
  readonly kind: Kind;
  life: number;
  lastUsed: number;
  armedFor: number | null;
  timer?: unknown;
  isRinging: boolean;
  failedAlarms: number;
}

/** A call to a club, as the rules see it. */
export interface ClubCall {
  readonly method: string;
  readonly args: unknown[];
  readonly act?: Act;
  readonly at: number;
  succeeded: boolean;
}

/** Cloudflare's part: it hosts the real tables and clubs, and fails on purpose. */
export class ModelCloudflare {
  readonly env: Env;
  readonly tables: Namespace;
  readonly clubs: Namespace;
  readonly clubCalls: ClubCall[] = [];
  /** Crashes and lost answers of tables, and refused writes. */
  tableFaults = 0;
  quotaSpentUntil = 0;
  readonly #world: World;
  readonly #rates: FaultRates;
  readonly #hosted = new Map<StoredObject, Hosted>();
  #clubTrouble = { until: 0, kind: "" };

  constructor(world: World, rates: FaultRates, settings: object) {
    this.#world = world;
    this.#rates = rates;
    const env = { ...settings };
    const access = (kind: string) => {
      if (kind === "read" || world.now >= this.quotaSpentUntil) return;
      this.tableFaults++;
      world.reach(`the quota refuses: ${kind}`);
      throw new Error(QUOTA_SPENT);
    };
    const namespace = (Class: typeof Table | typeof Club, kind: Kind) =>
      new Namespace(Class, env, { access, carry: (...call) => this.#carry(kind, ...call) });
    this.tables = namespace(Table, "table");
    this.clubs = namespace(Club, "club");
    this.env = Object.assign(env, { TABLES: this.tables, CLUBS: this.clubs }) as unknown as Env;
  }

  /** Until 00:00 UTC, or for some minutes. */
  spendQuota(longest = DAY) {
    const world = this.#world;
    const restOfDay = DAY - (world.now % DAY);
    const span = Math.min(
      longest,
      restOfDay,
      world.random.pick([DAY, world.between(5 * MINUTE, 20 * MINUTE)]),
    );
    this.quotaSpentUntil = world.now + span;
    world.beyondRepair.add("spent quota");
    world.fault("the quota is spent", `until ${world.clock(this.quotaSpentUntil)}`);
    world.after(span, () => world.note("storage works again"));
  }

  /** Follows the alarms that the last event set. */
  afterEvent() {
    for (const [object, hosted] of this.#hosted) {
      if (object.disk.alarm !== hosted.armedFor && !hosted.isRinging) this.#arm(object, hosted);
    }
  }

  close() {
    this.tables.close();
    this.clubs.close();
  }

  #host(object: StoredObject, kind: Kind) {
    const fresh = { kind, life: 0, lastUsed: 0, armedFor: null, isRinging: false, failedAlarms: 0 };
    const hosted: Hosted = this.#hosted.get(object) ?? fresh;
    this.#hosted.set(object, hosted);
    return hosted;
  }

  #restart(object: StoredObject, hosted: Hosted) {
    hosted.life++;
    object.restart();
  }

  /** Makes what runs next this object's code. */
  #enter(object: StoredObject, hosted: Hosted, act?: Act) {
    const world = this.#world;
    if (!object.isBusy && world.now > hosted.lastUsed + MEMORY_LASTS) this.#restart(object, hosted);
    hosted.lastUsed = world.now;
    const { life, kind } = hosted;
    world.context = {
      act,
      table: kind === "table" ? object.name : undefined,
      isAlive: () => hosted.life === life,
    };
    if (kind !== "table" || !world.random.chance(this.#rates.machine)) return;
    world.after(world.between(0, 600), () => {
      this.tableFaults++;
      world.fault("a table crashes", object.name, 2 * SECOND + MENDED_WITHIN);
      this.#restart(object, hosted);
    });
  }

  /** A club's trouble strikes one call, or every call for a while. */
  #troubleOf(kind: Kind, act?: Act) {
    const world = this.#world;
    const { chance, pick } = world.random;
    if (kind === "table" && act?.opensTable && chance(this.#rates.slowStarts)) return "is slow";
    if (kind === "table") return chance(this.#rates.machine) ? "loses its answer" : undefined;
    if (world.now < this.#clubTrouble.until) return this.#clubTrouble.kind;
    if (!world.context.table && act?.opensTable !== true && act?.table !== DAILY) return undefined;
    if (!chance(world.context.table ? this.#rates.calls + this.#rates.club : this.#rates.club))
      return undefined;
    const until = world.now + pick([0, 0, 0, 3 * SECOND, 40 * SECOND]);
    this.#clubTrouble = { until, kind: pick(["is slow", "fails", "loses its answer"]) };
    return this.#clubTrouble.kind;
  }

  #carry(kind: Kind, call: () => Promise<unknown>, object: StoredObject, method: string, args: unknown[]) {
    const world = this.#world;
    const caller: Context = world.context;
    const hosted = this.#host(object, kind);
    const { act } = caller;
    // The rules take a choice about tags as made before the game, so it is never held up.
    const trouble = method === "allowTags" ? undefined : this.#troubleOf(kind, act);
    const delay = trouble === "is slow" ? world.random.pick(DELAYS[kind]) : 2;
    if (trouble) {
      // A table sends nothing while it waits for its club.
      const excuse = caller.table
        ? Math.min(delay, 5 * SECOND) + MENDED_WITHIN
        : MENDED_WITHIN + (kind === "table" ? delay : 0);
      world.fault(`a ${kind} ${trouble}`, `${method}${delay > 2 ? `, ${delay} ms` : ""}`, excuse);
      if (kind === "table") this.tableFaults++;
    }
    const seen = { method, args, act: caller.act, at: world.now, succeeded: false };
    if (kind === "club") this.clubCalls.push(seen);

    return new Promise((resolve, reject) => {
      const back = (settle: () => void) => void world.after(2, settle, caller);
      const lose = () =>
        back(() => reject(Object.assign(new Error("Network connection lost."), { retryable: true })));
      if (trouble === "fails") return lose();
      world.after(delay, () => {
        this.#enter(object, hosted, act);
        call().then(
          (answer) => {
            seen.succeeded = true;
            if (kind === "club") world.note(`the club answers ${method}: ${JSON.stringify(answer)}`);
            return trouble === "loses its answer" ? lose() : back(() => resolve(answer));
          },
          (error: unknown) => back(() => reject(error)),
        );
      });
    });
  }

  #arm(object: StoredObject, hosted: Hosted) {
    const world = this.#world;
    const time = (hosted.armedFor = object.disk.alarm);
    world.cancel(hosted.timer);
    if (time === null) return;
    world.check(
      time !== world.now || hosted.kind === "club",
      "An alarm was set to a time that has come",
      object.name,
    );
    hosted.timer = world.after(Math.max(0, time - world.now), () => {
      if (!world.random.chance(this.#rates.machine)) return this.#ring(object, hosted);
      const lateness = world.between(100, 20_000);
      world.fault(
        "an alarm is late, and rings twice",
        `${object.name} by ${lateness} ms`,
        lateness + MENDED_WITHIN,
      );
      hosted.timer = world.after(lateness, () => this.#ring(object, hosted));
      world.after(lateness + world.between(0, 3000), () => this.#ring(object, hosted));
    });
  }

  #ring(object: StoredObject, hosted: Hosted) {
    const world = this.#world;
    const { disk } = object;
    // An alarm that falls due while another runs is armed again afterwards.
    if (hosted.isRinging) return void (hosted.armedFor = null);
    if ((disk.alarm ?? Infinity) <= world.now) {
      world.cancel(hosted.timer);
      disk.alarm = hosted.armedFor = null;
    }
    this.#enter(object, hosted);
    hosted.isRinging = true;
    const retry = (error: unknown) => {
      const isCrash = String(error).includes("reset");
      world.check(isCrash || String(error).includes(QUOTA_SPENT), "An alarm threw", String(error));
      const wait = ALARM_RETRIES[isCrash ? 0 : hosted.failedAlarms++];
      if (wait !== undefined) return void (disk.alarm = Math.min(disk.alarm ?? Infinity, world.now + wait));
      hosted.failedAlarms = 0;
      world.fault(`a ${hosted.kind}'s alarm is dropped`, object.name);
    };
    void object
      .run((instance) => instance.alarm?.())
      .then(() => (hosted.failedAlarms = 0), retry)
      .then(() => {
        hosted.isRinging = false;
        hosted.lastUsed = world.now;
      });
  }
}
