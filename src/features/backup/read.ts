import { toDotPath } from "zod/v4/core";
import { apiUrl, type Settings } from "../../config.ts";
import { FACES } from "../../engine/dice.ts";
import { gameNamed } from "../../games/list.ts";
import { isRefusal, type Refusal, refuse } from "../../text/refusal.ts";
import { HOUR, SECOND, sum } from "../../util.ts";
import { firstOpenDay, monthOfDay } from "../daily/days.ts";
import type { RankedMode, Score } from "../records/figures.ts";
import { readValue, SETTING_NAMES } from "../settings/settings.ts";
import {
  type Backup,
  BACKUP_VERSION,
  backupSchema,
  hasTooManyValues,
  headerSchema,
  MOST_ROWS,
  type SavedCareer,
  type SavedPlayer,
  type SavedWinner,
} from "./format.ts";
import { rowsToRestore } from "./tables.ts";

/** A file that someone has attached to a command, as the signed interaction describes it. */
export interface Attachment {
  readonly url: string;
  readonly size: number;
}

const CDN_ORIGINS: readonly string[] = ["https://cdn.discordapp.com", "https://media.discordapp.net"];
const DOWNLOAD_TIMEOUT = 8 * SECOND;

async function readExactly(body: ReadableStream<Uint8Array>, size: number): Promise<Uint8Array | undefined> {
  const bytes = new Uint8Array(size);
  let filled = 0;
  for await (const chunk of body) {
    if (filled + chunk.length > size) return undefined;
    bytes.set(chunk, filled);
    filled += chunk.length;
  }
  return filled === size ? bytes : undefined;
}

/** Nothing unless Discord itself gives a file of the stated size. The caller checks that size first. */
export async function download(
  { url, size }: Attachment,
  settings: Settings,
): Promise<Uint8Array | undefined> {
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(), DOWNLOAD_TIMEOUT);
  try {
    if (![...CDN_ORIGINS, new URL(apiUrl(settings)).origin].includes(new URL(url).origin)) return undefined;
    const { ok, body } = await fetch(url, { redirect: "manual", signal: timeout.signal });
    if (ok && body) return await readExactly(body as ReadableStream<Uint8Array>, size);
    await body?.cancel();
    return undefined;
  } catch {
    // The error can quote the address, which opens the file to anyone, so it goes no further.
    return undefined;
  } finally {
    clearTimeout(timer);
  }
}

// What a file of the right shape can still get wrong. Each check yields the places that cannot be right.

type Places = Generator<string, void>;

/** Sums of fractions can be over by this much. */
const ROUNDING = 1e-3;

function* failing(place: string, checks: Readonly<Record<string, boolean>>): Places {
  for (const [field, holds] of Object.entries(checks)) if (!holds) yield `${place}.${field}`;
}

function* each<T>(
  place: string,
  items: readonly T[],
  keyOf: (item: T) => string,
  check: (item: T, place: string) => Iterable<string>,
): Places {
  const seen = new Set<string>();
  for (const [index, item] of items.entries()) {
    const key = keyOf(item);
    if (seen.has(key)) yield `${place}[${index}]`;
    seen.add(key);
    yield* check(item, `${place}[${index}]`);
  }
}

function inScore({ games, wins, chance }: Score, place: string): Places {
  return failing(place, { wins: wins <= games + ROUNDING, chance: chance <= games + ROUNDING });
}

/** `latest` is an ISO time. A time, a day and a month all compare with it as text. */
function* inCareer(career: SavedCareer, place: string, latest: string): Places {
  const { games, streak, bestStreak, months, unranked } = career;
  const { bestHands } = gameNamed(career.game).stats;
  yield* inScore(career, place);
  yield* failing(place, {
    lastPlayed: career.lastPlayed <= latest,
    faces: career.faces.length === FACES.length,
    bestStreak: bestStreak <= games,
    streak: streak <= bestStreak,
    hands: Object.keys(career.hands).every((hand) => bestHands.includes(hand)),
    months:
      months.every(({ month, wins }) => month <= latest && wins <= career.wins + ROUNDING) &&
      sum(months.map((month) => month.games)) <= games,
    unranked: !unranked || (unranked.games <= games && unranked.wins <= career.wins + ROUNDING),
  });
  yield* each(`${place}.months`, months, ({ month }) => month, inScore);
  if (unranked) yield* inScore(unranked, `${place}.unranked`);
}

function* inDaily(daily: NonNullable<SavedPlayer["daily"]>, place: string, openDay: string): Places {
  yield* failing(place, {
    lastDay: daily.lastDay < openDay,
    bestPoints: daily.bestPoints <= daily.points,
    points: daily.points <= daily.bestPoints * daily.days,
    bestStreak: daily.bestStreak <= daily.days,
    streak: daily.streak <= daily.bestStreak,
    bestMoves: daily.bestMoves <= daily.choices,
  });
  yield* each(
    `${place}.months`,
    daily.months,
    ({ month }) => month,
    ({ month, days, points }, inMonth) =>
      failing(inMonth, {
        month: month < daily.lastDay,
        days: days <= Math.min(31, daily.days),
        points: points <= daily.points,
      }),
  );
}

function* inPlayer(player: SavedPlayer, place: string, latest: string, openDay: string): Places {
  const { careers, parties, daily, unrankedIn = "" } = player;
  yield* failing(place, { unrankedIn: unrankedIn <= latest });
  yield* each(
    `${place}.careers`,
    careers,
    ({ game, mode }) => game + mode,
    (career, inList) => inCareer(career, inList, latest),
  );
  if (parties) {
    const { titles, finals, lastTitle = "" } = parties;
    yield* failing(`${place}.parties`, { titles: titles <= finals, lastTitle: lastTitle <= latest });
  }
  if (daily) yield* inDaily(daily, `${place}.daily`, openDay);
}

/** Whoever is named must have a record of that kind, or deleting it would leave their name behind. */
function* inResults(backup: Backup, latest: string, openDay: string): Places {
  const players = new Map(backup.players.map((player) => [player.id, player]));
  const gamesOf = (id: string, mode: RankedMode): number =>
    sum(players.get(id)?.careers.map((career) => (career.mode === mode ? career.games : 0)) ?? []);
  const areNamed = (
    named: readonly SavedWinner[],
    tied: number,
    hasRecord: (id: string) => boolean,
  ): boolean => {
    const ids = named.flatMap((one) => one?.id ?? []);
    return (
      named.length > 0 && named.length <= tied && new Set(ids).size === ids.length && ids.every(hasRecord)
    );
  };
  const playsDaily = (id: string): boolean => players.get(id)?.daily !== undefined;

  yield* each(
    "headToHeads",
    backup.headToHeads,
    ({ one, other, mode }) => one + mode + other,
    ({ one, other, mode, games, ahead, behind }, place) =>
      failing(place, {
        one: players.has(one),
        other: players.has(other) && one < other,
        games: ahead + behind <= games && games <= Math.min(gamesOf(one, mode), gamesOf(other, mode)),
      }),
  );
  yield* each(
    "parties",
    backup.parties,
    ({ id }) => id,
    ({ ended, champion }, place) =>
      failing(place, {
        ended: ended <= latest,
        champion: areNamed([champion], 1, (id) => Boolean(players.get(id)?.parties?.titles)),
      }),
  );
  yield* each(
    "monthLeaders",
    backup.monthLeaders,
    ({ month, mode }) => month + mode,
    ({ month, mode, leaders, tied }, place) =>
      failing(place, {
        month: month < latest.slice(0, month.length),
        leaders: areNamed(leaders, tied, (id) => gamesOf(id, mode) > 0),
      }),
  );
  yield* each(
    "dailyDays",
    backup.dailyDays,
    ({ day }) => day,
    ({ day, winners, tied }, place) =>
      failing(place, { day: day < openDay, winners: areNamed(winners, tied, playsDaily) }),
  );
  yield* each(
    "dailyMonths",
    backup.dailyMonths,
    ({ month }) => month,
    ({ month, winners, tied }, place) =>
      failing(place, { month: month < monthOfDay(openDay), winners: areNamed(winners, tied, playsDaily) }),
  );
}

/** `now` keeps a file that is dated ahead from holding a day that is still open. */
function* impossiblePlaces(backup: Backup, now: number): Places {
  const made = Date.parse(backup.made);
  if (made > now + HOUR) yield "made";
  // A table's clock can be a little ahead of the club's.
  const latest = new Date(made + HOUR).toISOString();
  const openDay = firstOpenDay(Math.min(made, now));
  for (const name of SETTING_NAMES) {
    const value = backup.settings[name];
    if (value !== undefined && typeof readValue(name, String(value)) === "object") yield `settings.${name}`;
  }
  yield* each(
    "tagsOff",
    backup.tagsOff,
    (id) => id,
    () => [],
  );
  yield* each(
    "players",
    backup.players,
    ({ id }) => id,
    (player, place) => inPlayer(player, place, latest, openDay),
  );
  yield* inResults(backup, latest, openDay);
}

/** A place can quote a key from the file, which may be of any length. */
const LONGEST_PLACE = 100;

/** Windows saves text as UTF-16 too, and then marks it. The decoder drops the mark of either encoding. */
function textOf(bytes: Uint8Array): string | undefined {
  const encoding = bytes[0] === 0xff && bytes[1] === 0xfe ? "utf-16le" : "utf-8";
  try {
    return new TextDecoder(encoding, { fatal: true, ignoreBOM: false }).decode(bytes);
  } catch {
    return undefined;
  }
}

function jsonOf(bytes: Uint8Array): { readonly json: unknown } | Refusal {
  const text = textOf(bytes);
  if (text === undefined) return refuse("fileEncoding");
  if (hasTooManyValues(text)) return refuse("fileTooLarge");
  try {
    return { json: JSON.parse(text) };
  } catch {
    return refuse("fileNotJson");
  }
}

/** A backup that this server can restore, or why the file is none. */
export function readBackup(bytes: Uint8Array, server: string, now: number): Backup | Refusal {
  const parsed = jsonOf(bytes);
  if (isRefusal(parsed)) return parsed;
  const version = headerSchema.safeParse(parsed.json).data?.version;
  if (version === undefined) return refuse("fileNotBackup");
  if (version > BACKUP_VERSION) return refuse("fileNewer");
  const { data, error } = backupSchema.safeParse(parsed.json);
  if (error) return refuse("fileDamaged", toDotPath(error.issues[0]?.path ?? []).slice(0, LONGEST_PLACE));
  if (data.server !== server) return refuse("fileOfOtherServer");
  if (rowsToRestore(data) > MOST_ROWS) return refuse("fileTooLarge");
  const [place] = impossiblePlaces(data, now);
  return place === undefined ? data : refuse("fileDamaged", place);
}
