import { runInDurableObject } from "cloudflare:test";
import type { ChatMessage } from "../../tools/standin/chat.ts";
import type { Member } from "../../tools/standin/world.ts";
import { labelsOf, openDiscord, PEOPLE, SECOND, textOf, type World } from "./harness.ts";

const { dev: manager } = PEOPLE;

/** Attachments are fetched from the stand-in. */
export const open = () => openDiscord({ DISCORD_API_URL: "http://127.0.0.1/api" });

export const inClub = <T>(world: World, work: (storage: DurableObjectStorage) => T) =>
  runInDurableObject(world.club(), (_, { storage }) => work(storage));

export const newDeployment = (world: World) => inClub(world, (storage) => storage.deleteAll());

export async function press(world: World, label: string, on: ChatMessage, member: Member = manager) {
  await world.wait(SECOND);
  await world.press(member, label, on);
  await world.finishWork();
  return world.lastSeenBy(member);
}

export const backUp = async (world: World) =>
  press(world, "Back up", await world.type(manager, "/dice records"));

export const eraseAll = async (world: World) =>
  press(world, "Yes, erase all", await press(world, "Erase all", await world.type(manager, "/dice records")));

export const remove = async (world: World, id: string) =>
  textOf(await press(world, "Yes, remove", await world.type(manager, `/dice records remove:${id}`)));

export function offerOf(world: World, file: string | Uint8Array | object, member: Member = manager) {
  const bytes =
    file instanceof Uint8Array
      ? file
      : new TextEncoder().encode(typeof file === "string" ? file : JSON.stringify(file));
  return world.discord.command(member, world.place, "/dice records restore:a.json", {
    name: "a.json",
    bytes,
  });
}

/** Gives the last thing that the manager is told. */
export async function restore(world: World, file: string | Uint8Array | object, member: Member = manager) {
  const question = await world.send(offerOf(world, file, member));
  return textOf(
    labelsOf(question).length > 0 ? await press(world, "Yes, restore", question, member) : question,
  );
}
