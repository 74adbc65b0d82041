import { fork } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { join } from "node:path";

import { expect, onTestFinished, test } from "vitest";
import { DEFINITIONS } from "../../commands/list.ts";
import { commitment } from "../../src/engine/dice.ts";
import { ROOT } from "../../tools/config.ts";
import { buildWorker, forward } from "../../tools/playground/worker.ts";
import { serve } from "../../tools/serve.ts";
import type { ChatMessage } from "../../tools/standin/chat.ts";
import { newSigner } from "../../tools/standin/signer.ts";
import { StandIn } from "../../tools/standin/standin.ts";
import { type Member, PEOPLE, PLACES } from "../../tools/standin/world.ts";
import { buttonsOf, fileOf, labelsOf, must, replayed, roundsOf, tag, textOf } from "../reading.ts";

const { ana, ben } = PEOPLE;
const PATIENCE = { timeout: 100_000, interval: 50 };

async function killableDiscord() {
  const folder = mkdtempSync(join(tmpdir(), "dicecup-"));
  const signer = await newSigner();
  let host = { url: "", kill: async () => {} };
  const discord: StandIn = new StandIn({
    signer,
    now: Date.now,
    deliver: (request) => forward(request, host.url),
  });
  discord.application.commands = JSON.parse(JSON.stringify(DEFINITIONS));
  const hooks: { afterCall?: (request: Request) => Promise<void> } = {};
  const api = await serve(async (request) => {
    const response = await discord.fetch(request);
    await hooks.afterCall?.(request);
    return response;
  });
  const options = {
    ...(await buildWorker(folder, { entryPoints: [join(ROOT, "src/worker.ts")] })),
    durableObjectsPersist: join(folder, "state"),
    bindings: {
      DISCORD_PUBLIC_KEY: signer.publicKey,
      DISCORD_API_URL: `${api.url}/api`,
      ROUND_SECONDS: "0.4",
      TURN_SECONDS: "600",
    },
  };

  async function start() {
    const child = fork("test/tools/host.ts", {
      execArgv: ["--import", "tsx"],
      detached: true,
      silent: true,
    });
    child.send(options);
    const exited = once(child, "exit");
    const kill = async () => {
      if (child.signalCode === null) process.kill(-Number(child.pid), "SIGKILL");
      await exited;
    };
    host = { url: String((await once(child, "message"))[0]), kill };
  }
  onTestFinished(async () => {
    await host.kill();
    api.close();
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  });
  await start();

  /** The reply once it is whole, even where a busy machine made the Worker defer it. */
  async function press(member: Member, message: ChatMessage, label: string): Promise<ChatMessage> {
    if (["Transcript", "Verify"].includes(label) && !message.private)
      return press(member, await press(member, message, "More"), label);
    const button = must(
      buttonsOf(message).find((one) => one.label === label),
      label,
    );
    // Any sooner, and the press would be taken for a double tap.
    await sleep(650);
    const { id } = (await discord.send(discord.press(member, message, button.custom_id))).message;
    await expect.poll(() => discord.chat.find(id).thinking, PATIENCE).toBe(false);
    return discord.chat.find(id);
  }
  return { discord, hooks, start, press, kill: () => host.kill() };
}

test("a game killed in the middle of an edit carries on after a restart, with the same dice", async () => {
  const { discord, hooks, start, press, kill } = await killableDiscord();
  const seen = () => discord.chat.seen(PLACES.channel);
  const killed = new Promise<void>((resolve) => {
    hooks.afterCall = async () => {
      if (!seen().map(textOf).join().includes("Round 6")) return;
      hooks.afterCall = undefined;
      resolve(await kill());
    };
  });
  // Twenty lives in all take at least ten rounds.
  await discord.send(discord.command(ana, PLACES.channel, `/mexico 10 1 ${tag(ben)}`));
  await killed;
  const before = structuredClone(seen());
  expect(before.map(textOf).join()).not.toContain("won the game!");

  await start();
  await expect.poll(() => textOf(must(seen().at(-1))), PATIENCE).toContain("won the game!");
  const board = must(seen().at(-1));
  const transcript = fileOf(await press(ana, board, "Transcript"));
  expect(seen()).toHaveLength(1);
  expect(roundsOf(seen()).at(-1)).toBe(must(transcript.match(/^Round/gm)).length);
  const sixth = must(must(before[0]).embeds.find(({ title }) => title?.startsWith("Round 6")));
  const shown = Array.from(must(sixth.description).matchAll(/`(\d)` `(\d)`/g), ([, a, b]) => `${a} ${b}`);
  const told = must(transcript.split("\n\n").find((round) => round.startsWith("Round 6\n")));
  expect(Array.from(told.matchAll(/rolled: (\d)\D+(\d)/g), ([, a, b]) => `${a} ${b}`)).toEqual(shown);
  expect(
    seen()
      .map(textOf)
      .join("\n")
      .match(/\w+ won the game!/g),
  ).toEqual([transcript.trim().split("\n").at(-1)]);
  const [, seed = ""] = must(/--seed (\w+)/.exec(textOf(await press(ana, board, "Verify"))));
  expect(textOf(must(before[0]))).toContain(commitment(seed).slice(0, 12));

  const stats = async () =>
    textOf((await discord.send(discord.command(ben, PLACES.thread, "/dice stats"))).message);
  await expect.poll(stats, PATIENCE).toContain("Mexico · 1 game\n");
  await kill();
  await start();
  await expect.poll(stats, PATIENCE).toContain("Mexico · 1 game\n");
});

test("a live game killed between two throws keeps its dice, and is played to its end", async () => {
  const { discord, start, press, kill } = await killableDiscord();
  const board = () => must(discord.chat.seen(PLACES.channel).at(-1));
  await discord.send(discord.command(ana, PLACES.channel, "/fivedice 10 live"));
  await expect.poll(() => labelsOf(board()), PATIENCE).toContain("Start");
  await press(ana, board(), "Start");
  const thrown = labelsOf(await press(ana, board(), "Throw")).slice(0, 5);
  await kill();
  await start();

  while (!textOf(board()).includes("won the game!")) {
    await press(ana, board(), textOf(board()).includes("3 throws left") ? "Throw" : "Stand");
    await expect.poll(() => textOf(board()), PATIENCE).toMatch(/ to throw|won the game!/);
  }
  const transcript = fileOf(await press(ana, board(), "Transcript"));
  expect(transcript).toMatch(new RegExp(`^Round 1\nAna rolled: ${thrown.join(" ")}\nAna has`));
  expect(replayed(textOf(await press(ana, board(), "Verify")))).toBe(transcript);
});
