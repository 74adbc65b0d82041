import { SEED_BYTES, toHex } from "../../engine/dice.ts";

export function seedOf(sql: SqlStorage, day: string): string | undefined {
  return sql.exec<{ seed: string }>("SELECT seed FROM dailySeeds WHERE day = ?", day).toArray()[0]?.seed;
}

/** Gives the day its seed, unless it has one. */
export function openDay(sql: SqlStorage, day: string): void {
  if (seedOf(sql, day) !== undefined) return;
  const seed = toHex(crypto.getRandomValues(new Uint8Array(SEED_BYTES)));
  sql.exec("INSERT INTO dailySeeds VALUES (?, ?)", day, seed);
}

/** From oldest to newest. The sweep leaves only the last few. */
export function storedDays(sql: SqlStorage): string[] {
  return Array.from(sql.exec<{ day: string }>("SELECT day FROM dailySeeds ORDER BY day"), ({ day }) => day);
}
