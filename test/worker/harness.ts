import { runInDurableObject } from "cloudflare:test";
import { env as bindings } from "cloudflare:workers";
import { inject, vi } from "vitest";
import type { Settings } from "../../src/config.ts";
import type { Env } from "../../src/env.ts";
import type { TableState } from "../../src/table/state.ts";
import type { ChatMessage } from "../../tools/standin/chat.ts";
import type { Modal } from "../../tools/standin/modals.ts";
import { optionsOf } from "../../tools/standin/reading.ts";
import { newSigner } from "../../tools/standin/signer.ts";
import { type Interaction, StandIn } from "../../tools/standin/standin.ts";
import { type Member, type Place, PLACES } from "../../tools/standin/world.ts";
import { buttonsOf, labelsOf, must, textOf } from "../reading.ts";
import { Quota } from "./quota.ts";
import { seededRandom } from "./random.ts";
import worker from "../../src/worker.ts";

export * from "../reading.ts";
export { PEOPLE, PLACES } from "../../tools/standin/world.ts";
export const [SECOND, MINUTE, DAY] = [1000, 60_000, 86_400_000];

/** Stands between the Worker and the stand-in. `pass` lets the request through. */
export type Fault = (request: Request, pass: () => Promise<Response>) => Promise<Response> | Response;

export const failing = (status: number, code: number) => Response.json({ message: "No", code }, { status });

/** A namespace in which every call to an object goes through `around`. */
export function intercepted<T extends Rpc.DurableObjectBranded>(
  namespace: DurableObjectNamespace<T>,
  around: (call: () => unknown, name: string) => Promise<unknown>,
) {
  const methodOf =
    (name: string, method: string) =>
    (...args: unknown[]) =>
      around(
        () => Reflect.apply(Reflect.get(namespace.getByName(name), method) as () => unknown, undefined, args),
        name,
      );
  const getByName = (name: string) => new Proxy({}, { get: (_, method: string) => methodOf(name, method) });
  return { getByName } as DurableObjectNamespace<T>;
}

/** A namespace whose objects take this long to get each call. */
export function slowed<T extends Rpc.DurableObjectBranded>(
  namespace: DurableObjectNamespace<T>,
  delay: number,
) {
  return intercepted(namespace, async (call) => {
    await new Promise((resolve) => setTimeout(resolve, delay));
    return call();
  });
}

// Far enough ahead that no alarm fires by itself, and a different day for each test.
const FIRST_START = Date.UTC(2090, 0, 3);
let nextStart = FIRST_START;
export const restartCalendar = () => void (nextStart = FIRST_START);

/** The real Worker and its Durable Objects behind the stand-in, on a clock that the test moves. */
export async function openDiscord(settings: Settings = {}) {
  Object.assign(
    bindings,
    { ROUND_SECONDS: undefined, TURN_SECONDS: undefined, DICE_EMOJI: undefined, DISCORD_API_URL: undefined },
    settings,
  );
  vi.useFakeTimers({ now: (nextStart += 61 * DAY), toFake: ["Date", "setTimeout", "clearTimeout"] });
  const signer = await newSigner();
  const { TABLES, CLUBS } = bindings as Env;
  /** What the Worker goes on doing after its responses. */
  const background = { unfinished: new Set<unknown>(), failures: [] as unknown[] };
  const waitUntil = (work: Promise<unknown>) => {
    background.unfinished.add(work);
    void work
      .catch((error) => background.failures.push(error))
      .then(() => background.unfinished.delete(work));
  };
  const objectCalls = { begun: 0, ended: 0 };
  async function counted(call: () => unknown) {
    objectCalls.begun++;
    try {
      return await call();
    } finally {
      objectCalls.ended++;
    }
  }
  /** Waits until the Worker has stopped calling its objects, or one of them seems to wait on a timer itself. */
  async function untilIdle() {
    for (let looks = 0; looks < 150; looks++) {
      const { ended } = objectCalls;
      await scheduler.wait(10);
      if (objectCalls.begun === ended) return;
    }
  }
  /** The objects that the Worker or the test has reached, by name. */
  const called = { tables: new Set<string>(), clubs: new Set<string>() };
  const noting = (names: Set<string>) => (call: () => unknown, name: string) => {
    names.add(name);
    return counted(call);
  };
  const env = {
    ...(bindings as Env),
    TABLES: intercepted(TABLES, noting(called.tables)),
    CLUBS: intercepted(CLUBS, noting(called.clubs)),
    DISCORD_PUBLIC_KEY: signer.publicKey,
  };
  const deliver = (request: Request) => worker.fetch(request, env, { waitUntil } as ExecutionContext);
  const discord = new StandIn({ signer, now: () => Date.now(), deliver });
  discord.application.commands = inject("commands");

  // A press's time is in its id. Unless a test is about double taps, each is dated well after the one before.
  let lastPressAt = 0;
  const dated =
    <Args extends unknown[]>(pressNow: (...args: Args) => Interaction) =>
    (...args: Args) => {
      if (world.doubleTaps) return pressNow(...args);
      const now = Date.now();
      vi.setSystemTime((lastPressAt = Math.max(now, lastPressAt) + 700));
      const press = pressNow(...args);
      vi.setSystemTime(now);
      return press;
    };
  discord.press = dated(discord.press.bind(discord));
  discord.submit = dated(discord.submit.bind(discord));

  const logs: Record<string, unknown>[] = [];
  vi.spyOn(console, "log").mockImplementation((line: string) => void logs.push(JSON.parse(line)));
  const calls: { method: string; url: string; at: number; status?: number }[] = [];
  vi.stubGlobal("fetch", async (url: string, init: RequestInit) => {
    const request = new Request(url, init);
    const call: (typeof calls)[number] = { method: request.method, url, at: Date.now() };
    calls.push(call);
    const pass = () => discord.fetch(request);
    const response = await (world.fault ? world.fault(request, pass) : pass());
    call.status = response.status;
    return response;
  });

  // The jitter of retries is the same in every run too.
  vi.spyOn(Math, "random").mockImplementation(seededRandom(1).next);
  let seeds = 0;
  const random = crypto.getRandomValues.bind(crypto);
  vi.spyOn(crypto, "getRandomValues").mockImplementation((bytes) => {
    if (!(bytes instanceof Uint8Array) || bytes.length !== 32) return random(bytes);
    new DataView(bytes.buffer).setUint32(28, world.seed + seeds++);
    return bytes;
  });

  const tables = new Set<string>();
  const stub = (table: string) => TABLES.getByName(table);
  const alarmIn = (object: DurableObjectStub) =>
    runInDurableObject(object, (_, { storage }) => storage.getAlarm());
  const alarmOf = (table: string) => alarmIn(stub(table));
  const guild = discord.chat.newId();
  function club() {
    const name = world.place.guild ?? world.place.id;
    called.clubs.add(name);
    return CLUBS.get(CLUBS.idFromName(name));
  }
  const everyObject = (): DurableObjectStub[] => [
    ...Array.from(new Set([...tables, ...called.tables]), stub),
    ...Array.from(called.clubs, (name) => CLUBS.get(CLUBS.idFromName(name))),
  ];
  const quota = new Quota();

  const world = {
    called,
    objectCalls,
    discord,
    signer,
    env,
    deliver,
    calls,
    logs,
    tables,
    stub,
    club,
    alarmOf,
    fault: undefined as Fault | undefined,
    /** Games get this seed, then the next ones up, so that every run throws the same dice. */
    seed: 1,
    doubleTaps: false,
    alarmsFired: 0,
    place: { ...PLACES.channel, guild } as Place,

    async send(interaction: Interaction) {
      // A Throw waits a moment for holds that are still on their way.
      const waits = /"throw:\d+:\d+:/.test(JSON.stringify(Reflect.get(interaction.json, "data")));
      const { message } = await (waits
        ? world.ticking(discord.send(interaction))
        : discord.send(interaction));
      if (!message.private && message.id !== interaction.pressed) tables.add(interaction.id);
      return message;
    },
    /** Sends an interaction once more, to an answer that Discord throws away. */
    repeat: async ({ json }: Interaction) =>
      (await deliver(await signer.request("http://127.0.0.1/", JSON.stringify(json), Date.now()))).json(),
    type: (member: Member, typed: string): Promise<ChatMessage> =>
      world.send(discord.command(member, world.place, typed)),
    pressOf(member: Member, label: string, message?: ChatMessage): Interaction {
      const on = message ?? world.board();
      const button = must(
        buttonsOf(on).find((one) => one.label === label),
        `a button called ${label}`,
      );
      return discord.press(member, on, button.custom_id);
    },
    /** A button that is not on the message is looked for behind More. */
    async press(member: Member, label: string, on: ChatMessage = world.board()): Promise<ChatMessage> {
      const labels = labelsOf(on);
      if (labels.includes(label) || !labels.includes("More"))
        return world.send(world.pressOf(member, label, on));
      await world.press(member, "More", on);
      await world.finishWork();
      return world.press(member, label, world.lastSeenBy(member));
    },
    modalOf: (member: Member): Modal => must(discord.modals.last(member), `a modal for ${member.username}`),
    /** Submits their last modal with the first option whose label starts so, or else with its default. */
    submit(member: Member, label?: string): Promise<ChatMessage> {
      const modal = world.modalOf(member);
      const option =
        label === undefined
          ? undefined
          : must(
              optionsOf(modal).find((one) => one.label.startsWith(label)),
              `an option called ${label}`,
            );
      return world.send(discord.submit(member, modal, option?.value));
    },
    lastSeenBy: (member: Member): ChatMessage => must(discord.chat.seen(world.place, member).at(-1)),

    messages: (): ChatMessage[] => discord.chat.seen(world.place),
    board: (): ChatMessage => must(world.messages().at(-1), "a message"),
    text: (): string => world.messages().map(textOf).join("\n"),
    table: (): string => must([...tables].at(-1), "a table"),
    stored: (table?: string): Promise<TableState | undefined> =>
      runInDurableObject(
        stub(table ?? world.table()),
        (_, { storage }) => JSON.parse(storage.kv.get("table") ?? "null") ?? undefined,
      ),

    /** Waits for work that waits on timers. The clock moves only while one is set. */
    async ticking<T>(work: Promise<T>): Promise<T> {
      const pause = Symbol();
      for (;;) {
        const result = await Promise.race([work, untilIdle().then(() => pause)]);
        if (result !== pause) return work;
        await vi.advanceTimersToNextTimerAsync();
      }
    },
    /** Lets what was left running after a response finish. */
    async finishWork() {
      for (await untilIdle(); background.unfinished.size > 0; await untilIdle())
        await vi.advanceTimersToNextTimerAsync();
      if (background.failures.length > 0) throw background.failures[0];
    },

    /** For so long, or else until 00:00 UTC, every write, delete and `setAlarm` of every object throws. */
    spendQuota: (span = DAY - (Date.now() % DAY)): Promise<void> =>
      quota.spend(Date.now() + span, stub("quota")),

    /** Moves the clock on, firing each alarm at its time. */
    async wait(span: number, done = () => false) {
      const end = Date.now() + span;
      for (let fired = 0; !done(); fired++) {
        if (fired > 2000) throw new Error("Alarms are firing without end");
        const alarms = await Promise.all(
          everyObject().map(async (object) => ({
            fire: () => quota.fireAlarm(object),
            at: (await alarmIn(object)) ?? Infinity,
          })),
        );
        const next = alarms.toSorted((a, b) => a.at - b.at)[0];
        vi.setSystemTime(Math.max(Date.now(), Math.min(end, next?.at ?? end)));
        if (!next || next.at > end) return;
        world.alarmsFired++;
        await next.fire();
      }
    },
    /** Until the newest message shows a result. */
    playOut: (): Promise<void> =>
      world.wait(20 * MINUTE, () => textOf(world.board()).includes("won the game!")),
  };
  return world;
}

export type World = Awaited<ReturnType<typeof openDiscord>>;

declare module "vitest" {
  interface ProvidedContext {
    commands: StandIn["application"]["commands"];
    storm: { classic: number; live: number };
  }
}
