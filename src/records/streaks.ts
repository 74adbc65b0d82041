export interface Streaks {
  /** When the last game that they count ended. */
  readonly ended: number;
  readonly streak: number;
  readonly bestStreak: number;
}

type Outcome = readonly [ended: number, won: 0 | 1];

/** A career's last games in the order of their ends, so that one reported late can take its place among them. */
export interface LatestGames {
  readonly before: Streaks;
  readonly games: readonly Outcome[];
}

/** A game reported after this many later ones is left out of the streaks. */
export const LATEST_GAMES_KEPT = 100;

function afterGame({ streak, bestStreak }: Streaks, [ended, won]: Outcome): Streaks {
  const next = won ? streak + 1 : 0;
  return { ended, streak: next, bestStreak: Math.max(bestStreak, next) };
}

export function streaksOf({ before, games }: LatestGames): Streaks {
  return games.reduce(afterGame, before);
}

/** Of two games that end together, a loss comes first. */
export function withOutcome(latest: LatestGames, outcome: Outcome): LatestGames {
  if (outcome[0] < latest.before.ended) return latest;
  const games = [...latest.games, outcome].toSorted(([a, wonA], [b, wonB]) => a - b || wonA - wonB);
  return {
    before: streaksOf({ before: latest.before, games: games.slice(0, -LATEST_GAMES_KEPT) }),
    games: games.slice(-LATEST_GAMES_KEPT),
  };
}
