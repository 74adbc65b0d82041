import type { REST } from "@discordjs/rest";
import { type APIApplicationEmoji, type RESTGetAPIApplicationEmojisResult, Routes } from "discord.js";
import { callDiscord } from "../../commands/discord-client.ts";
import { FACE_IMAGES, type Face } from "../dice-images.ts";

export interface Uploaded {
  /** The value of `DICE_EMOJI`. */
  readonly setting: string;
  readonly added: number;
}

async function listEmoji(rest: REST, application: string): Promise<APIApplicationEmoji[]> {
  const call = rest.get(Routes.applicationEmojis(application));
  return (await callDiscord<RESTGetAPIApplicationEmojisResult>("list the emoji", call)).items;
}

function upload(rest: REST, application: string, { name, png }: Face): Promise<APIApplicationEmoji> {
  const body = { name, image: `data:image/png;base64,${Buffer.from(png).toString("base64")}` };
  return callDiscord(`upload the emoji ${name}`, rest.post(Routes.applicationEmojis(application), { body }));
}

/** Keeps any die that the application already has: replacing one would blank it in every earlier message. */
export async function uploadFaces(rest: REST, application: string): Promise<Uploaded> {
  const present = await listEmoji(rest, application);
  let setting = "";
  let added = 0;
  for (const face of FACE_IMAGES) {
    const kept = present.find(({ name }) => name === face.name);
    const { id } = kept ?? (await upload(rest, application, face));
    setting += `<:${face.name}:${id}>`;
    if (!kept) added++;
  }
  return { setting, added };
}
