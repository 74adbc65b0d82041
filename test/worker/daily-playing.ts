import { runInDurableObject } from "cloudflare:test";
import { expect } from "vitest";
import type { Interaction } from "../../src/discord/interaction.ts";
import { type DailyAttempt, resumeAttempt } from "../../src/features/daily/attempts.ts";
import type { ChatMessage } from "../../tools/standin/chat.ts";
import type { Member } from "../../tools/standin/world.ts";
import { labelsOf, must, textOf } from "../reading.ts";
import type { World } from "./harness.ts";

export const cardOf = (message: ChatMessage) => must(message.embeds[0]?.description);
export const diceOn = (board: ChatMessage) =>
  labelsOf(board)
    .filter((label) => /^\d$/.test(label))
    .join(" ");
export const isResult = (message: ChatMessage) => !labelsOf(message).includes("Throw");
/** In place of a label, it stands for the first open box. */
export const A_BOX = "a box";

/** With no throw left, Throw fills a box instead. A Throw waits a moment for holds that are still on their way. */
export async function tapDaily(world: World, member: Member, label: string, on = world.lastSeenBy(member)) {
  const isSpent = label === "Throw" && textOf(on).includes("No throws left");
  const pressed = label === A_BOX || isSpent ? must(labelsOf(on)[0]) : label;
  await world.ticking(world.discord.send(world.pressOf(member, pressed, on)));
  await world.finishWork();
  return world.lastSeenBy(member);
}

/** Opens or resumes the daily, and presses one button until it is over. Gives each board's dice. */
export async function playDailyBy(world: World, member: Member, label = A_BOX) {
  const dice: string[] = [];
  let board = await world.type(member, "/dice daily");
  const { id } = board;
  await world.finishWork();
  while (!isResult(board)) {
    expect(dice.push(diceOn(board))).toBeLessThanOrEqual(14);
    await tapDaily(world, member, label, board);
    board = world.discord.chat.find(id);
  }
  return dice;
}

/** Asks the club directly, which is quicker. Gives the attempt as it is stored. */
export async function startDaily(world: World, { id, name }: { id: string; name: string }) {
  const { json } = world.discord.command({ id, username: name }, world.place, "/dice daily");
  await world.club().openDaily(json as Interaction);
  return runInDurableObject(
    world.club(),
    (_, { storage }) => resumeAttempt(storage.sql, id, Date.now()) as DailyAttempt,
  );
}
