import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Miniflare, type Request as WorkerRequest, Response as WorkerResponse } from "miniflare";
import { afterAll, beforeAll, expect, test } from "vitest";
import { DEFINITIONS } from "../../commands/list.ts";
import { DAY, MINUTE, SECOND } from "../../src/util.ts";
import { ROOT } from "../../tools/config.ts";
import { buildWorker, startWorker } from "../../tools/playground/worker.ts";
import type { ChatMessage } from "../../tools/standin/chat.ts";
import { newSigner } from "../../tools/standin/signer.ts";
import { StandIn } from "../../tools/standin/standin.ts";
import { PEOPLE, PLACES } from "../../tools/standin/world.ts";
import { buttonsOf, must, tag, textOf } from "../reading.ts";

const LAST_RELEASE = "e90c6ba";

/** A release's Worker, unchanged, on the test's clock, with a way to ring each alarm and read each object. */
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
const SERVERS = { settings: "701", usage: "702", records: "703" };
const placeOf = (guild: string) => ({ ...PLACES.channel, id: `8${guild}`, guild });
const objects = new Map(
  Object.entries(SERVERS).map(([kind, guild]) => [`a club with ${kind}`, `CLUBS/${guild}`]),
);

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

async function type(guild: string, typed: string, kind?: string) {
  const command = discord.command(dev, placeOf(guild), typed);
  if (kind) objects.set(kind, `TABLES/${command.id}`);
  return (await discord.send(command)).message;
}

async function contents() {
  const all = [...objects].map(
    async ([kind, object]) => [kind, await call<object>(object, "contents")] as const,
  );
  return new Map(await Promise.all(all));
}

let stored: Map<string, object>;
let afterRollback: Map<string, object>;
let taggedAfterRollback: ChatMessage;

beforeAll(async () => {
  const archive = execFileSync("git", ["archive", LAST_RELEASE, "src", "package.json", "tsconfig.json"], {
    cwd: ROOT,
    maxBuffer: 1e8,
  });
  execFileSync("tar", ["-x", "-C", folder], { input: archive });

  await deploy(ROOT);
  await type(SERVERS.settings, "/dice settings turn:60");
  await type(SERVERS.records, `/mexico 10 5 ${tag(ben)}`, "a finished game");
  await wait(2 * MINUTE);
  await type(SERVERS.records, `/mexico 20 1 ${tag(ben)}`, "a running game");
  // A game that Discord has never confirmed is not recorded. This one lasts at least 40 seconds.
  await wait(30 * SECOND);
  await type(SERVERS.usage, "/mexico slow", "a slow game");
  stored = await contents();
  const boards = [SERVERS.records, SERVERS.usage].flatMap((guild) => discord.chat.seen(placeOf(guild)));

  await deploy(folder);
  for (let day = 0; day < 3; day++) {
    for (const board of boards) {
      for (const { custom_id } of buttonsOf(board)) {
        now += SECOND;
        await discord.send(discord.press(dev, board, custom_id));
      }
    }

    await wait(DAY);
    for (const guild of Object.values(SERVERS))
      for (const typed of ["/mexico", "/dice stats", "/dice leaderboard", "/dice settings"])
        await type(guild, typed);
  }
  taggedAfterRollback = await type(SERVERS.records, `/mexico ${tag(ben)}`);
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
    const before = Object.entries(must(stored.get(kind)));
    expect(before).not.toEqual([]);
    // It may add the usage of the games that it starts itself.
    const after = Object.entries(must(afterRollback.get(kind))).filter(([key]) => !key.startsWith("usage:"));
    expect(after).toEqual(before);
  },
);

test("the last release starts a game where it cannot read the tag choices, and pings nobody", () => {
  expect(buttonsOf(taggedAfterRollback).map(({ label }) => label)).toContain("Skip to end");
  expect(taggedAfterRollback.pinged).toEqual([]);
});

test("this release then carries on, and in time erases what it should", async () => {
  await wait(2 * DAY);
  expect(textOf(await type(SERVERS.settings, "/dice settings"))).toContain("turn: 60");
  expect(textOf(await type(SERVERS.records, "/dice stats"))).toContain("Mexico · 2 games");
  await wait(50 * DAY);
  const left = [...(await contents())].filter(([, kept]) => Object.keys(kept).length > 0);
  expect(left.map(([kind]) => kind)).toEqual(["a club with settings", "a club with records"]);
  expect(JSON.stringify(left)).not.toMatch(/usage:|until:/);
});
