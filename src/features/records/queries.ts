import {
  ALL_TIME,
  boardOf,
  keepLatestWinners,
  namesOf,
  placeOn,
  putWinners,
  saveRecords,
  scoreOn,
  topOf,
  type Winners,
  winnersWhere,
} from "../../club/boards.ts";
import { hasDeletedSince, recordOf, REPORTS_COME_FOR, unrankedUntil } from "../../club/people.ts";
import { NO_RECORD, type PersonRecord, withName } from "../../club/record.ts";
import type { Remark } from "../../table/flow/game.ts";
import { monthOf } from "../../util.ts";
import { withStreakNow } from "../daily/attempts.ts";
import { careerIn, MOST_RIVALRIES, rivalryWith, withFinal, withGame, withMeeting } from "./careers.ts";
import {
  type Champions,
  leadOf,
  type NamedWinners,
  type Period,
  type Rank,
  RANKED_MODES,
  type RankedMode,
  SHOWN_ON_A_BOARD,
  type Stats,
} from "./figures.ts";
import type { Player, Result } from "./result.ts";

export const PARTIES_KEPT = 5;
const HOLDERS_SHOWN = 5;
const STREAK_WORTH_A_LINE = 3;
const RIVALRY_WORTH_A_LINE = 5;

function countParty(sql: SqlStorage, result: Result, finalists: readonly Player[], now: number): void {
  const { ended, table, seats } = result;
  const records = finalists.map((player) => {
    const before = withName(recordOf(sql, player.id) ?? NO_RECORD, player.name, ended);
    return [player.id, withFinal(before, player, ended)] as const;
  });
  saveRecords(sql, new Map(records), now);
  if (result.isChampionAbsent) return;
  // A party whose champion may not be recorded is kept with a blank.
  const champion = finalists.find(({ win }) => win > 0)?.id ?? null;
  putWinners(sql, {
    board: "party",
    period: `${ended} ${table}`,
    people: [champion],
    tied: 1,
    figure: seats,
  });
  keepLatestWinners(sql, "party", PARTIES_KEPT);
}

function countGame(
  sql: SqlStorage,
  result: Result,
  mode: RankedMode,
  players: readonly Player[],
  now: number,
): void {
  const { ended } = result;
  const seated = players.map((player) => ({ player, before: recordOf(sql, player.id) ?? NO_RECORD }));
  const records = seated.map(({ player, before }) => {
    const isRanked = unrankedUntil(sql, player.id, ended) === undefined;
    let record = withGame(withName(before, player.name, ended), { ...result, mode }, player, isRanked);
    for (const rival of seated) {
      const haveRoom = Math.max(before.rivals.length, rival.before.rivals.length) < MOST_RIVALRIES;
      if (rival.player !== player && (haveRoom || rivalryWith(before, rival.player.id, mode)))
        record = withMeeting(record, mode, player, rival.player);
    }
    return [player.id, record] as const;
  });
  saveRecords(sql, new Map(records), now);
}

/** Two friends in a DM mostly want to know who leads, so they are always told. */
function remarkOn(
  sql: SqlStorage,
  result: Result,
  mode: RankedMode,
  players: readonly Player[],
): Remark | undefined {
  const winner = players.find(({ win }) => win > 0);
  if (!winner) return undefined;
  const { seat } = winner;
  const record = recordOf(sql, winner.id) ?? NO_RECORD;
  const isPair = result.isInDm && players.length === 2;
  const streak = careerIn(record, result.game, mode)?.streak ?? 0;
  if (streak >= STREAK_WORTH_A_LINE && !isPair) return { seat, streak };
  for (const { id, seat: rival } of players) {
    const [, , games = 0, ahead = 0, behind = 0] = rivalryWith(record, id, mode) ?? [];
    const isClose = games >= RIVALRY_WORTH_A_LINE && Math.abs(ahead - behind) <= 1;
    if (isClose || (isPair && games > 1)) return { seat, rival, ahead, behind };
  }
  return undefined;
}

/** Counts a game once, however often it is reported, and never for someone who has deleted their record since. */
export function record(sql: SqlStorage, result: Result, now: number): Remark | undefined {
  const { mode, opened, ended, table } = result;
  const players = result.players.filter(
    ({ id, since = opened, mayBeOutsider }) =>
      !hasDeletedSince(sql, id, since) && (!mayBeOutsider || recordOf(sql, id) !== undefined),
  );
  sql.exec("DELETE FROM counted WHERE ended < ?", now - REPORTS_COME_FOR);
  const isNew =
    sql.exec("INSERT OR IGNORE INTO counted VALUES (?, ?) RETURNING id", ended, table).toArray().length > 0;
  if (mode === "party") {
    if (isNew) countParty(sql, result, players, now);
    return undefined;
  }
  if (isNew) countGame(sql, result, mode, players, now);
  return remarkOn(sql, result, mode, players);
}

/** The one person whom this record has met, if there is only one. */
export function onlyRivalOf(sql: SqlStorage, person: string): string | undefined {
  const [rival, ...others] = new Set(recordOf(sql, person)?.rivals.map(([id]) => id));
  return others.length === 0 ? rival : undefined;
}

export function statsOf(sql: SqlStorage, person: string, rival: string, now: number): Stats {
  const own: PersonRecord = recordOf(sql, person) ?? NO_RECORD;
  const played = RANKED_MODES.filter((mode) => own.careers.some((career) => career.mode === mode));
  return {
    places: played.flatMap((mode) => {
      const placed = placeOn(sql, boardOf(mode, monthOf(now)), person);
      return placed ? { mode, place: placed.place, lead: placed.figure } : [];
    }),
    unrankedUntil: unrankedUntil(sql, person, now),
    daily: own.daily && withStreakNow(sql, own.daily, now),
    party: own.party,
    careers: own.careers,
    headToHeads: own.rivals.flatMap(([id, mode, games, ahead, behind]) =>
      id === rival ? { mode, games, ahead, behind } : [],
    ),
  };
}

export function topTen(
  sql: SqlStorage,
  mode: RankedMode,
  game: string | undefined,
  span: Period,
  now: number,
): Rank[] {
  const period = span === "month" ? monthOf(now) : ALL_TIME;
  return topOf(sql, boardOf(mode, period, game), SHOWN_ON_A_BOARD).flatMap((ranked) => {
    const score = scoreOn(ranked, mode, period, game);
    return score ? { ...score, name: ranked.name, lead: leadOf(score) } : [];
  });
}

export function championsOf(sql: SqlStorage): Champions {
  const named = (board: Winners["board"], most?: number): NamedWinners[] =>
    winnersWhere(sql, "board = ? AND tied > 0", board)
      .slice(0, most)
      .map((winners) => ({
        period: winners.period,
        names: namesOf(sql, winners),
        tied: winners.tied,
        figure: winners.figure,
      }));
  return {
    parties: named("party", PARTIES_KEPT).map(({ period, names: [name = null], figure: seats }) => ({
      name,
      seats,
      ended: parseInt(period),
    })),
    holders: topOf(sql, boardOf("titles", ALL_TIME), HOLDERS_SHOWN).map(({ name, party }) => ({
      name,
      titles: party?.titles ?? 0,
    })),
    months: { daily: named("daily"), classic: named("classic"), live: named("live") },
  };
}
