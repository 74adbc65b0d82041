import { runInDurableObject } from "cloudflare:test";
import { vi } from "vitest";
import type { Member } from "../../tools/standin/world.ts";
import { labelsOf, openDiscord, PEOPLE, PLACES, tag, textOf, type World } from "./harness.ts";

/** All that a club had stored, as the statements and keys that make it again. */
export interface SavedClub {
  savedAt: number;
  sql: string[];
  keys: Record<string, unknown>;
}

export const inClub = <T>(world: World, work: (storage: DurableObjectStorage) => T) =>
  runInDurableObject(world.club(), (_, { storage }) => work(storage));

/** A server or a DM whose club holds this, and has not been used since. */
export async function openSavedClub({ savedAt, sql, keys }: SavedClub) {
  const world = await openDiscord();
  vi.setSystemTime(savedAt);
  const id = crypto.randomUUID();
  world.place = "dmKeptUntil" in keys ? { ...PLACES.pair, id } : { ...world.place, guild: id };
  await inClub(world, (storage) => {
    for (const statement of sql) storage.sql.exec(statement);
    for (const [key, value] of Object.entries(keys)) storage.kv.put(key, value);
  });
  return world;
}

const literal = (value: SqlStorageValue) =>
  typeof value === "string" ? `'${value.replaceAll("'", "''")}'` : JSON.stringify(value);

export function saveClub(world: World): Promise<SavedClub> {
  return inClub(world, ({ sql, kv }) => {
    const schema = "SELECT type, name, sql FROM sqlite_master WHERE name NOT GLOB '_*' AND sql NOTNULL";
    const statements = sql
      .exec<Record<"type" | "name" | "sql", string>>(schema)
      .toArray()
      .flatMap(({ type, name, sql: create }) => {
        const rows = type === "table" ? [...sql.exec(`SELECT * FROM ${name}`).raw()] : [];
        const inserts = rows.map((row) => `INSERT INTO ${name} VALUES (${row.map(literal).join(", ")})`);
        return [create.replace(/\s+/g, " "), ...inserts];
      });
    return { savedAt: Date.now(), keys: Object.fromEntries(kv.list()), sql: statements };
  });
}

const { ana, ben } = PEOPLE;

export const MEMBERS: Member[] = [
  ...Object.values(PEOPLE),
  { id: "1400000000000000106", username: "eve", displayName: "Eve" },
  { id: "1400000000000000107", username: "finn", displayName: "Finn" },
];

const BOARDS = ["", " game:mexico", " game:fivedice"].flatMap((game) =>
  ["month", "all"].map((period) => `leaderboard${game} period:${period}`),
);

/** Every screen that shows a record, by who typed what. The dailies come last, since opening one starts it. */
export async function screensOf(world: World) {
  const members = MEMBERS.filter(({ id }) => world.place.members?.includes(id) ?? true);
  const asked = [
    ...[...BOARDS, "champions", "settings"].map((typed) => [ana, typed] as const),
    ...members.flatMap((member) =>
      ["stats", `stats ${tag(member === ben ? ana : ben)}`, "privacy"].map(
        (typed) => [member, typed] as const,
      ),
    ),
    ...members.map((member) => [member, "daily"] as const),
  ];
  const screens: Record<string, string> = {};
  for (const [member, typed] of asked) {
    const message = await world.type(member, `/dice ${typed}`);
    screens[`${member.username}: ${typed}`] = [textOf(message), ...labelsOf(message)].join("\n");
  }
  return screens;
}
