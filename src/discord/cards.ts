import { commitment } from "../engine/dice.ts";
import { at } from "../engine/lists.ts";
import type { Age, Card, Game, Look } from "../games/game.ts";
import { gameNamed } from "../games/list.ts";
import { placed, wonTheGame } from "../games/words.ts";
import { seriesAfter, seriesWins } from "../sitting/series.ts";
import { matchOf, type Series, type Sitting, winnersOf } from "../sitting/sitting.ts";
import { type Faces, lookOf } from "./markdown.ts";

/** All that drawing a table takes. */
export interface Scene {
  readonly table: string;
  readonly sitting: Sitting;
  readonly game: Game;
  readonly look: Look;
}

export function sceneOf(table: string, sitting: Sitting, faces: Faces): Scene {
  return { table, sitting, game: gameNamed(sitting.setup.game), look: lookOf(sitting.seats, faces) };
}

function seriesLines({ sitting, look }: Scene, series: Series): string[] {
  const wins = sitting.seats.map((seat) => seriesWins(series, seat));
  const scores = placed(wins)
    .filter(({ seat }) => at(wins, seat) > 0 || wins.length === 2)
    .map(({ seat }) => `${look.name(seat)} **${at(wins, seat)}**`);
  return sitting.series.games > 0 && scores.length > 0 ? [`⚔️ Series: ${scores.join(" · ")}`] : [];
}

/** The stakes, the seats and the scoring, then `more`. */
export function openingCard(scene: Scene, more: readonly string[]): Card {
  const { sitting, game, look } = scene;
  const { setup, series } = sitting;
  return {
    title: `🎲 ${game.title}${setup.mode === "live" ? " · live" : ""}${series.games > 0 ? ` · game ${series.games + 1}` : ""}`,
    tone: "opening",
    lines: [
      game.stakesLine(setup.stakes),
      `🪑 ${sitting.seats.map((_, seat) => look.label(seat)).join(" · ")}`,
      // Once the result gives the new score, the old one would only confuse.
      ...(sitting.stage.name === "finished" ? [] : seriesLines(scene, series)),
      `-# ${game.scoringLine}`,
      ...(sitting.note ? [`-# 🔕 ${sitting.note}`] : []),
      ...more,
    ],
    footer: `Dice commitment: ${commitment(sitting.seed)}`,
  };
}

export function roundCard({ sitting, game, look }: Scene, index: number, age: Age): Card {
  return game.roundCard(at(matchOf(sitting).rounds, index), sitting.setup.stakes, look, age);
}

function remarkLines({ sitting: { remark }, game, look }: Scene): string[] {
  if (!remark) return [];
  const name = look.name(remark.seat);
  if ("streak" in remark) return [`🔥 ${name} has won **${remark.streak} in a row** at ${game.title}`];
  return [`🤺 Rivals: ${name} **${remark.ahead}–${remark.behind}** ${look.name(remark.rival)}, all time`];
}

export function resultCard(scene: Scene): Card {
  const { sitting, game, look } = scene;
  const history = [...seriesLines(scene, seriesAfter(sitting)), ...remarkLines(scene)];
  return {
    tone: "won",
    lines: [
      `## 🏆 ${wonTheGame(winnersOf(sitting).map((seat) => look.name(seat)))}`,
      ...game.standings(matchOf(sitting).rounds, sitting.setup.stakes, look),
      ...(history.length > 0 ? ["", ...history] : []),
    ],
  };
}
