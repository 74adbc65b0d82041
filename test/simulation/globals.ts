import { createHash } from "node:crypto";
import type { ModelDiscord } from "./discord.ts";
import type { World } from "./world.ts";

/** Gives the Worker the run's clock, luck, network and log. Returns what puts the real ones back. */
export function replaceGlobals(world: World, discord: ModelDiscord, seed: number) {
  let games = 0;
  const replacements: [object, string, unknown][] = [
    [Date, "now", () => world.now],
    [Math, "random", world.random.next],
    [globalThis, "setTimeout", (run: () => void, delay = 0) => world.after(delay, run, world.context)],
    [globalThis, "clearTimeout", (timer: unknown) => world.cancel(timer)],
    [globalThis, "fetch", (url: string, init: RequestInit) => discord.fetch(url, init)],
    [
      crypto,
      "getRandomValues",
      (bytes: Uint8Array) => {
        bytes.set(createHash("sha256").update(`${seed} ${games++}`).digest().subarray(0, bytes.length));
        return bytes;
      },
    ],
    [
      console,
      "log",
      (line: string) => {
        const { event, during, end } = JSON.parse(line);
        world.reach(`log: ${event} ${during ?? end}`);
        world.note(`log ${line}`);
        world.check(!line.includes("token-"), "A token was logged", line);
      },
    ],
  ];
  const real = replacements.map(([owner, key]) => [owner, key, Reflect.get(owner, key)] as const);
  for (const [owner, key, value] of replacements) Reflect.set(owner, key, value);
  return () => real.forEach(([owner, key, value]) => Reflect.set(owner, key, value));
}
