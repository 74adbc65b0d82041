import {
  type Career,
  type LatestGames,
  latestOf,
  MOST_CAREERS,
  MOST_HANDS,
  type PersonRecord,
  type Rivalry,
  type Streaks,
} from "../../club/record.ts";
import { FACES } from "../../engine/dice.ts";
import { monthOf } from "../../util.ts";
import type { RankedMode, Score } from "./figures.ts";
import type { Player, Result } from "./result.ts";

// What one game adds to a person's record. Records hold running totals, so none grows with a longer history.

/** A game reported after this many later ones is left out of the streaks. */
const LATEST_GAMES_KEPT = 100;
/** A report can be 31 days late, which reaches back two months from the first days of March. */
const MONTHS_KEPT = 3;
/** This bounds a record's size, and the rows that deleting it writes. Further rivals are not kept. */
export const MOST_RIVALRIES = 10_000;

type Outcome = LatestGames["games"][number];

function afterGame({ streak, bestStreak }: Streaks, [ended, won]: Outcome): Streaks {
  const next = won ? streak + 1 : 0;
  return { ended, streak: next, bestStreak: Math.max(bestStreak, next) };
}

function streaksOf({ before, games }: LatestGames): Streaks {
  return games.reduce(afterGame, before);
}

/** Of two games that end together, a loss comes first. */
function withOutcome(latest: LatestGames, outcome: Outcome): LatestGames {
  if (outcome[0] < latest.before.ended) return latest;
  const games = [...latest.games, outcome].toSorted(([a, wonA], [b, wonB]) => a - b || wonA - wonB);
  return {
    before: streaksOf({ before: latest.before, games: games.slice(0, -LATEST_GAMES_KEPT) }),
    games: games.slice(-LATEST_GAMES_KEPT),
  };
}

function plus(score: Score | undefined, { wins, chance }: Score): Score {
  return {
    games: (score?.games ?? 0) + 1,
    wins: (score?.wins ?? 0) + wins,
    chance: (score?.chance ?? 0) + chance,
  };
}

export function careerIn({ careers }: PersonRecord, game: string, mode: RankedMode): Career | undefined {
  return careers.find((career) => career.game === game && career.mode === mode);
}

/** Games may be reported in any order. */
export function withGame(
  record: PersonRecord,
  { game, mode, ended, seats }: Result & { readonly mode: RankedMode },
  player: Player,
  isRanked: boolean,
): PersonRecord {
  const before = careerIn(record, game, mode);
  const {
    ended: lastEnded = 0,
    streak = 0,
    bestStreak = 0,
    months = {},
    faces = [],
    unranked,
  } = before ?? {};
  const key = `${mode} ${game}`;
  const earlier = record.latestGames[key] ?? { before: { ended: lastEnded, streak, bestStreak }, games: [] };
  const latest = withOutcome(earlier, [ended, player.win > 0 ? 1 : 0]);
  const score = { games: 1, wins: player.win, chance: 1 / seats };
  const month = monthOf(ended);
  const hands = { ...before?.hands };
  for (const [hand, count] of Object.entries(player.hands)) hands[hand] = (hands[hand] ?? 0) + count;
  const career = {
    game,
    mode,
    ...plus(before, score),
    ...streaksOf(latest),
    faces: FACES.map((_, face) => (faces[face] ?? 0) + (player.faces[face] ?? 0)),
    hands: Object.fromEntries(Object.entries(hands).slice(-MOST_HANDS)),
    months: isRanked ? latestOf({ ...months, [month]: plus(months[month], score) }, MONTHS_KEPT) : months,
    unranked: isRanked ? unranked : plus(unranked, score),
  };
  return {
    ...record,
    careers: [...record.careers.filter((other) => other !== before), career].slice(-MOST_CAREERS),
    latestGames: { ...record.latestGames, [key]: latest },
  };
}

export function rivalryWith({ rivals }: PersonRecord, rival: string, mode: RankedMode): Rivalry | undefined {
  return rivals.find(([other, otherMode]) => other === rival && otherMode === mode);
}

export function withMeeting(
  record: PersonRecord,
  mode: RankedMode,
  player: Player,
  rival: Player,
): PersonRecord {
  const before = rivalryWith(record, rival.id, mode);
  const [, , games = 0, ahead = 0, behind = 0] = before ?? [];
  const [won, lost] = [Number(player.finish > rival.finish), Number(player.finish < rival.finish)];
  const after: Rivalry = [rival.id, mode, games + 1, ahead + won, behind + lost];
  return { ...record, rivals: [...record.rivals.filter((other) => other !== before), after] };
}

export function withFinal(record: PersonRecord, { win }: Player, ended: number): PersonRecord {
  const { finals = 0, titles = 0, lastTitleAt = 0 } = record.party ?? {};
  const won =
    win > 0 ? { titles: titles + 1, lastTitleAt: Math.max(lastTitleAt, ended) } : { titles, lastTitleAt };
  return { ...record, party: { finals: finals + 1, ...won } };
}
