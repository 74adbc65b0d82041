import { MODES } from "../setup/modes.ts";
import { variantOf } from "../setup/setup.ts";
import { type Refusal, refuse } from "../text/refusal.ts";
import { at } from "../util/lists.ts";
import { matchOf } from "./replay.ts";
import { type Actor, type TableGame, takesPart } from "./table-game.ts";

// A classic game is decided by its seed, and how much of it is shown follows from the time. So a step needs no save.

const COUNTDOWN_STEPS = 5;
/** With the countdown and the result, this keeps a game within 80 steps. */
const MOST_ROUND_STEPS = 74;

/** Friends who have just been pinged need a moment to come. */
export function hasCountdown({ pinged, setup }: Pick<TableGame, "pinged" | "setup">): boolean {
  return pinged.length > 0 && !MODES[setup.mode].lobby;
}

export function startShowing(game: Omit<TableGame, "stage">, now: number): TableGame {
  const steps = hasCountdown(game) ? COUNTDOWN_STEPS : 1;
  return { ...game, stage: { name: "showing", dueAt: now + steps * game.pace.step } };
}

export function showResult(game: TableGame, now: number): TableGame {
  return { ...game, roundsShown: matchOf(game).rounds.length, stage: { name: "finished", at: now } };
}

function shownAfterStep(game: TableGame, before: number): number {
  const { rounds } = matchOf(game);
  const variant = variantOf(game.setup);
  let shown = Math.min(rounds.length, before + Math.ceil(rounds.length / MOST_ROUND_STEPS));
  while (shown < rounds.length && "isUneventful" in variant && variant.isUneventful(at(rounds, shown - 1)))
    shown++;
  return shown;
}

/** Takes every step whose time has come, short of the result. */
export function showDueRounds(game: TableGame, now: number): TableGame {
  if (game.stage.name !== "showing" || now < game.stage.dueAt) return game;
  let { roundsShown } = game;
  let { dueAt } = game.stage;
  while (dueAt <= now && roundsShown < matchOf(game).rounds.length) {
    roundsShown = shownAfterStep(game, roundsShown);
    dueAt += game.pace.step;
  }
  return { ...game, roundsShown, stage: { name: "showing", dueAt } };
}

export function showNext(before: TableGame, now: number): TableGame {
  const game = showDueRounds(before, now);
  return game.stage.name === "showing" && now >= game.stage.dueAt ? showResult(game, now) : game;
}

export function skip(game: TableGame, by: Actor, now: number): TableGame | Refusal {
  if (!by.moderator && !takesPart(game, by.id)) return refuse("onlyPlayersSkip");
  return game.stage.name === "showing" ? { ...showResult(game, now), skippedAt: game.roundsShown } : game;
}
