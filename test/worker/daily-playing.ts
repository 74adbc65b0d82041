import { runInDurableObject } from "cloudflare:test";
import { expect } from "vitest";
import type { Interaction } from "../../src/discord/interaction.ts";
import { resumeAttempt } from "../../src/features/daily/attempts.ts";
import type { DailyAttempt } from "../../src/features/daily/days.ts";
import type { ChatMessage } from "../../tools/standin/chat.ts";
import type { Member } from "../../tools/standin/world.ts";
import { labelsOf, must } from "../reading.ts";
import type { World } from "./harness.ts";

export const cardOf = (message: ChatMessage) => must(message.embeds[0]?.description);
export const diceOn = (board: ChatMessage) => labelsOf(board).slice(0, 5).join(" ");
export const isResult = (message: ChatMessage) => !labelsOf(message).includes("Stand");

/** A Throw waits a moment for holds that are still on their way. */
export async function tapDaily(world: World, member: Member, label: string, on = world.lastSeenBy(member)) {
  await world.ticking(world.discord.send(world.pressOf(member, label, on)));
  await world.finishWork();
  return world.lastSeenBy(member);
}

/** Opens or resumes the daily, and presses one button until it is over. Gives each board's dice. */
export async function playDailyBy(world: World, member: Member, label = "Stand") {
  const dice: string[] = [];
  let board = await world.type(member, "/dice daily");
  while (!isResult(board)) {
    expect(dice.push(diceOn(board))).toBeLessThanOrEqual(10);
    board = await tapDaily(world, member, label);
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
