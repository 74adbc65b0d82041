import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Miniflare, type Request as WorkerRequest, Response as WorkerResponse } from "miniflare";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { DEFINITIONS } from "../../commands/list.ts";
import { clubOfDms } from "../../src/club/limits.ts";
import { DAY, MINUTE, SECOND } from "../../src/util.ts";
import { ROOT } from "../../tools/config.ts";
import { buildWorker, startWorker } from "../../tools/playground/worker.ts";
import type { ChatMessage } from "../../tools/standin/chat.ts";
import { newSigner } from "../../tools/standin/signer.ts";
import { StandIn } from "../../tools/standin/standin.ts";
import { PEOPLE, type Place, PLACES } from "../../tools/standin/world.ts";
import { buttonsOf, must, tag, textOf } from "../reading.ts";

const LAST_RELEASE = "14c13cd";

/** A release's Worker on the test's clock, with a way to ring each alarm and read each object. */
const ENTRY = `
import worker, * as real from "./src/worker.ts";
let now;
Date.now = () => now;
const opened = (Real) => class extends Real {
  alarmTime() { return this.ctx.storage.getAlarm(); }
  async ring() { await this.ctx.storage.deleteAlarm(); await this.alarm(); }
  contents() {
    const { sql, kv } = this.ctx.storage;
    const tables = sql.exec("SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT GLOB '_*'").toArray();
    return Object.fromEntries([...kv.list(), ...tables.map(({ name }) => [name, sql.exec("SELECT * FROM " + name).toArray()])]);
  }
};
export const Table = opened(real.Table), Club = opened(real.Club);
export default {
  async fetch(request, env, context) {
    now = Number(request.headers.get("now"));
    const [, binding, name, method] = new URL(request.url).pathname.split("/");
    if (!binding) return worker.fetch(request, env, context);
    return Response.json((await env[binding].getByName(name)[method]()) ?? null);
  },
};`;

const folder = mkdtempSync(join(tmpdir(), "dicecup-rollback-"));
const signer = await newSigner();
// Far enough ahead that no alarm rings by itself.
let now = Date.UTC(2090, 0, 3, 12);
let running: Miniflare | undefined;

const discord = new StandIn({
  signer,
  now: () => now,
  async deliver(request) {
    const headers = { ...Object.fromEntries(request.headers), now: `${now}` };
    const answer = await must(running).dispatchFetch(request.url, {
      method: "POST",
      headers,
      body: await request.text(),
    });
    return new Response(await answer.arrayBuffer(), { status: answer.status, headers: [...answer.headers] });
  },
});
discord.application.commands = JSON.parse(JSON.stringify(DEFINITIONS));

async function deploy(sources: string) {
  await running?.dispose();
  const built = await buildWorker(folder, {
    stdin: { contents: ENTRY, resolveDir: sources },
    nodePaths: [join(ROOT, "node_modules")],
  });
  const options = {
    ...built,
    durableObjectsPersist: join(folder, "state"),
    async outboundService(request: WorkerRequest) {
      const { url, method, headers } = request;
      const body = request.body && (await request.arrayBuffer());
      const answer = await discord.fetch(new Request(url, { method, headers: [...headers], body }));
      return new WorkerResponse(answer.body && (await answer.arrayBuffer()), {
        status: answer.status,
        headers: [...answer.headers],
      });
    },
  };
  running = startWorker(options, {
    DISCORD_PUBLIC_KEY: signer.publicKey,
    DISCORD_API_URL: "http://127.0.0.1/api",
  });
  await running.ready;
}

async function call<T>(object: string, method: string) {
  const answer = await must(running).dispatchFetch(`http://127.0.0.1/${object}/${method}`, {
    headers: { now: `${now}` },
  });
  return (await answer.json()) as T;
}

const { ben, dev } = PEOPLE;
const server = (guild: string): Place => ({ ...PLACES.channel, id: `8${guild}`, guild });
const AT = {
  settings: server("700000000000000001"),
  usage: server("700000000000000002"),
  records: server("700000000000000003"),
  "a DM's records": { ...PLACES.pair, members: [ben.id, dev.id] } as Place,
};
const DM = AT["a DM's records"];
const objects = new Map([
  ...Object.entries(AT).map(
    ([kind, { guild, id }]) => [`a club with ${kind}`, `CLUBS/${guild ?? id}`] as const,
  ),
  ["a club with a person's limits in DMs", `CLUBS/${clubOfDms(dev.id)}`],
]);

/** Moves the clock on, ringing each alarm at its time. */
async function wait(span: number) {
  const end = now + span;
  for (;;) {
    const alarms = await Promise.all(
      [...objects.values()].map(async (object) => ({
        object,
        at: (await call<number | null>(object, "alarmTime")) ?? Infinity,
      })),
    );
    const next = must(alarms.toSorted((a, b) => a.at - b.at)[0]);
    now = Math.max(now, Math.min(end, next.at));
    if (next.at > end) return;
    await call(next.object, "ring");
  }
}

async function type(place: Place, typed: string, kind?: string) {
  const command = discord.command(dev, place, typed);
  if (kind) objects.set(kind, `TABLES/${command.id}`);
  return (await discord.send(command)).message;
}

async function press(message: ChatMessage, label: string) {
  now += SECOND;
  const button = must(
    buttonsOf(message).find((one) => one.label === label),
    label,
  );
  return (await discord.send(discord.press(dev, message, button.custom_id))).message;
}

const BY_ID = `/dice privacy server:${AT.records.guild}`;

/** This release shows each of these, and the last release answers the final press. */
const BUTTONS: [Place, typed: string, label: string, confirm?: string][] = [
  [AT.records, "/dice privacy", "Delete my records", "Yes, delete"],
  [DM, "/dice privacy", "Delete my records", "Yes, delete"],
  [DM, BY_ID, "Delete my records", "Yes, delete"],
  [AT.records, "/dice records", "Erase all", "Yes, erase all"],
  [AT.records, "/dice records", "Back up"],
  [AT.records, "/dice privacy", "Download my data"],
  [DM, "/dice privacy", "Download my data"],
];

const COMMANDS: [Place, typed: string][] = [
  [AT.records, "/dice stats"],
  [DM, "/dice leaderboard"],
  [DM, BY_ID],
  [AT.records, `/dice records remove:${tag(ben)}`],
  [AT.records, `/mexico ${tag(ben)}`],
  [AT.usage, "/mexico"],
];

async function contents() {
  const all = [...objects].map(
    async ([kind, object]) => [kind, await call<object>(object, "contents")] as const,
  );
  return new Map(await Promise.all(all));
}

let stored: Map<string, object>;
let afterRollback: Map<string, object>;
let startedElsewhere: ChatMessage;
const answers: string[] = [];

beforeAll(async () => {
  const archive = execFileSync(
    "git",
    ["archive", LAST_RELEASE, "src", "docs", "package.json", "tsconfig.json"],
    {
      cwd: ROOT,
      maxBuffer: 1e8,
    },
  );
  execFileSync("tar", ["-x", "-C", folder], { input: archive });
  // Its one change: it would pause for five seconds in all before giving up on each failed call.
  const failures = join(folder, "src/handlers/failures.ts");
  writeFileSync(failures, readFileSync(failures, "utf8").replace("await sleep(wait)", "await sleep(0)"));

  await deploy(ROOT);
  await type(AT.settings, "/dice settings turn:60");
  await type(AT.records, `/mexico 10 5 ${tag(ben)}`, "a finished game");
  await type(DM, `/mexico 10 5 ${tag(ben)}`, "a finished game in a DM");
  await type(AT.records, "/dice daily");
  await wait(2 * MINUTE);
  await type(AT.records, `/mexico 20 1 ${tag(ben)}`, "a running game");
  // A game that Discord has never confirmed is not recorded. This one lasts at least 40 seconds.
  await wait(30 * SECOND);
  await type(AT.usage, "/mexico slow", "a slow game");
  const buttons: [Place, ChatMessage, string][] = [];
  for (const [place, typed, label, confirm] of BUTTONS) {
    const panel = await type(place, typed);
    buttons.push(confirm ? [place, await press(panel, label), confirm] : [place, panel, label]);
  }
  stored = await contents();
  const boards = [AT.records, AT.usage].flatMap((place) => discord.chat.seen(place));

  await deploy(folder);
  for (const [place, message, label] of buttons) {
    const newest = () => must(discord.chat.seen(place, dev).at(-1));
    const before = newest().id;
    await press(message, label);
    // An apology is a new message, where a success would replace the pressed one.
    await vi.waitUntil(() => newest().id !== before, 20 * SECOND);
    expect(textOf(discord.chat.find(message.id))).toBe(textOf(message));
    answers.push(`${label}: ${textOf(newest())}`);
  }
  for (const [place, typed] of COMMANDS) answers.push(`${typed}: ${textOf(await type(place, typed))}`);

  for (let day = 0; day < 2; day++) {
    for (const board of boards) {
      for (const { custom_id } of buttonsOf(board)) {
        now += SECOND;
        await discord.send(discord.press(dev, board, custom_id));
      }
    }

    await wait(DAY);
    for (const place of Object.values(AT))
      for (const typed of ["/mexico", "/dice stats", "/dice leaderboard", "/dice settings", "/dice daily"])
        await type(place, typed);
  }
  startedElsewhere = await type(server("700000000000000004"), `/mexico ${tag(ben)}`);
  afterRollback = await contents();
  await deploy(ROOT);
});

afterAll(async () => {
  await running?.dispose();
  rmSync(folder, { recursive: true });
});

test.each([...objects.keys(), "a finished game", "a running game", "a slow game"])(
  "the last release erases and changes nothing of %s",
  (kind) => {
    expect(must(stored.get(kind))).not.toEqual({});
    expect(afterRollback.get(kind)).toEqual(stored.get(kind));
  },
);

test("the last release apologises, and never says that what it cannot read is deleted, erased or empty", () => {
  const apologies = [...BUTTONS, ...COMMANDS].map(() =>
    expect.stringMatching(/Something went wrong|nothing was started/),
  );
  expect(answers).toEqual(apologies);
});

test("the last release starts a game in a server that this one never stored anything for", () => {
  expect(buttonsOf(startedElsewhere).map(({ label }) => label)).toContain("Skip to end");
});

test("this release then carries on, and in time erases what it should", async () => {
  await wait(2 * DAY);
  expect(textOf(await type(AT.settings, "/dice settings"))).toContain("turn: 60");
  expect(textOf(await type(AT.records, "/dice stats"))).toContain("Mexico · 2 games");
  expect(textOf(await type(DM, "/dice stats"))).toContain("Mexico · 1 game");
  await wait(60 * DAY);
  const left = [...(await contents())].filter(([, kept]) => Object.keys(kept).length > 0);
  expect(left.map(([kind]) => kind)).toEqual(["a club with settings", "a club with records"]);
  expect(JSON.stringify(left)).not.toMatch(/usage:|until:/);
});
