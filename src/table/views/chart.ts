import { placed } from "../../cards.ts";
import { gameNamed } from "../../games/list.ts";
import { distinctNames } from "../../text/names.ts";
import { at, highest } from "../../util.ts";
import { type Chances, chancesOverTime, hasOdds } from "../flow/classic.ts";
import { matchOf, namesOf, type TableGame, winnersOf } from "../flow/game.ts";
import { labelsFor, svgOf } from "./chart-svg.ts";
import type { Scene } from "./scene.ts";

export const CHART_FILE = "chances.png";

/** A shorter game has no swings to show. */
const FEWEST_ROUNDS = 5;

const LONGEST_DESCRIPTION = 1024;

export function hasChart(game: TableGame): boolean {
  return game.stage.name === "finished" && hasOdds(game) && matchOf(game).rounds.length >= FEWEST_ROUNDS;
}

function standingsOf(game: TableGame): { seat: number; place: number }[] {
  return placed(gameNamed(game.setup.game).stats.finishes(matchOf(game).rounds));
}

/** A winner's lowest point, or anyone else's highest. */
function sentenceFor({ game, text }: Scene, points: readonly Chances[], seat: number): string {
  const name = at(namesOf(game.seats, text), seat);
  const won = winnersOf(game).includes(seat);
  // Rounded, so that a chance that is level on paper does not count as a rise or a dip.
  const extremes = highest(points, ({ chances }) => Math.round(at(chances, seat) * 1e6) * (won ? -1 : 1));
  const { round, chances } = at(extremes, 0);
  if (round === 0) return won ? text.chart.wonWithoutDip(name) : text.chart.neverRose(name);
  return (won ? text.chart.wonFrom : text.chart.peaked)(name, at(chances, seat), round);
}

/** Where there is no room for everyone, the last places are left out. */
export function describeChart(scene: Scene): string {
  const points = chancesOverTime(scene.game);
  const seats = standingsOf(scene.game).map(({ seat }) => seat);
  const sentences = [
    scene.text.chart.summary(at(points, -1).round, 1 / seats.length),
    ...seats.map((seat) => sentenceFor(scene, points, seat)),
  ];
  while (sentences.join(" ").length > LONGEST_DESCRIPTION) sentences.pop();
  return sentences.join(" ");
}

/** A finished game's chances of winning, round by round. */
export function chartSvg({ game, gameText, text }: Scene): string {
  const points = chancesOverTime(game);
  const names = labelsFor(namesOf(game.seats, text));
  const standings = standingsOf(game);
  const labels = distinctNames(
    standings.map(({ seat, place }) => names[seat] ?? text.chart.place(place + 1)),
  );
  return svgOf({
    title: text.chart.title(gameText.title),
    words: text.chart,
    rounds: points.map(({ round }) => round),
    lines: standings.map(({ seat }, index) => ({
      label: at(labels, index),
      won: winnersOf(game).includes(seat),
      chances: points.map(({ chances }) => at(chances, seat)),
    })),
  });
}
