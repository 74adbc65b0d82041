import { DAILY_ALLOWANCE } from "../../src/club/limits.ts";
import { NO_RECORD, type PersonRecord } from "../../src/club/record.ts";
import type { Env } from "../../src/env.ts";
import type { Result } from "../../src/features/records/result.ts";
import type { TableGame } from "../../src/table/flow/game.ts";
import { withHeld } from "../../src/table/flow/turns.ts";
import { sceneFor, wakeUp } from "../../src/table/state.ts";
import { boardMessage } from "../../src/table/views/board.ts";
import { hasChart } from "../../src/table/views/chart.ts";
import { sum } from "../../src/util.ts";
import { Club } from "../../src/worker.ts";
import type { StoredObject } from "../runtime/objects.ts";
import { Disk, Storage } from "../runtime/storage.ts";
import type { ClubCall } from "./cloudflare.ts";

// All that the simulation knows of how tables and clubs store things, and of the calls between them.

export const rowOf = ({ disk }: StoredObject) => disk.keys.get("table") as string | undefined;

export const gameIn = (row: string): TableGame => JSON.parse(row).game;

/** The board that a table's row calls for. */
export function boardIn(row: string, now: number) {
  const state = wakeUp(row, now);
  const { board, awaitsPressUntil } = state.delivery;
  // Waking drops these, so they are read from the row.
  const { retired }: typeof state.delivery = JSON.parse(row).delivery;
  const { stage } = state.game;
  return {
    id: board.id,
    tokens: board.tokens.filter(({ cannotEdit }) => !cannotEdit).map(({ value }) => value),
    retiredWithoutToken: retired.filter(({ tokens }) => tokens.length === 0).map(({ id }) => id),
    awaitsPressUntil,
    /** A classic game's steps are not saved, so its board also changes with the time. */
    holdsUntil: stage.name === "showing" && stage.dueAt > now ? stage.dueAt : Infinity,
    draw: (withChart: boolean, held: number) => {
      const scene = sceneFor({ ...state, game: withHeld(state.game, held) }, {});
      return boardMessage({ ...scene, withChart: withChart && hasChart(state.game) });
    },
  };
}

export const resultIn = ({ method, args }: ClubCall) =>
  method === "recordResult" ? (args[0] as Result) : undefined;

export function startIn({ method, args }: ClubCall) {
  const [start, terms] = args as Parameters<Club["admitStart"]>;
  return method === "admitStart" ? { ...start, charge: terms.charge } : undefined;
}

/** A second instance of the club, for questions. It writes its keys and alarm to a copy. */
function copyOf({ disk, name }: StoredObject, env: Env) {
  const copy = Object.assign(
    new Disk(),
    { keys: new Map(disk.keys) },
    disk.tables.isOpen && { tables: disk.tables },
  );
  const storage = new Storage(() => copy);
  return new Club({ storage, id: { name } } as never, env);
}

/** Whether the person is refused a game that would just fit if they had been charged this much today. */
export async function isChargedOver(club: StoredObject, env: Env, person: string, rows: number) {
  const terms = { tagged: [], charge: DAILY_ALLOWANCE - rows, needsFriend: false, by: Infinity };
  const asked = copyOf(club, env).admitStart({ table: "0", channel: "0", person }, terms);
  return JSON.stringify(await asked).includes("allowance");
}

export function everythingIn({ disk: { keys, tables } }: StoredObject) {
  const names = tables.isOpen
    ? tables.exec("SELECT name FROM sqlite_master WHERE type = 'table'", []).toArray()
    : [];
  return JSON.stringify([
    [...keys],
    names.map(({ name }) => tables.exec(`SELECT * FROM ${String(name)}`, []).toArray()),
  ]);
}

function rowsOf({ disk: { tables } }: StoredObject, table: string) {
  const exists =
    tables.isOpen && tables.exec("SELECT 1 FROM sqlite_master WHERE name = ?", [table]).toArray().length > 0;
  return exists ? tables.exec(`SELECT * FROM ${table}`, []).toArray() : [];
}

export const dailyAttemptsIn = (club: StoredObject) =>
  rowsOf(club, "attempts") as { day: string; person: string; moves: string; result: string | null }[];

function recordIn(club: StoredObject, person: string) {
  const row = rowsOf(club, "people").find((one) => one.person === person);
  return row ? (JSON.parse(String(row.record)) as PersonRecord) : NO_RECORD;
}

export const gamesRecorded = (club: StoredObject, person: string) =>
  sum(recordIn(club, person).careers.map(({ games }) => games));

export const dailiesCounted = (club: StoredObject, person: string) => recordIn(club, person).daily?.days ?? 0;
