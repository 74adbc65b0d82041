import type { Upload } from "../discord/response.ts";
import { type Chances, chancesOverTime } from "../flow/chances.ts";
import { winnersOf } from "../flow/replay.ts";
import { namesOf } from "../flow/seats.ts";
import { at, highest } from "../util/lists.ts";
import { CHART_FILE, seatsByPlace } from "./chart/legend.ts";
import { drawPicture } from "./chart/picture.ts";
import type { Scene } from "./scene.ts";

export { CHART_FILE };

const LONGEST_DESCRIPTION = 1024;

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
  const seats = seatsByPlace(scene);
  const sentences = [
    scene.text.chart.summary(at(points, -1).round, 1 / seats.length),
    ...seats.map((seat) => sentenceFor(scene, points, seat)),
  ];
  while (sentences.join(" ").length > LONGEST_DESCRIPTION) sentences.pop();
  return sentences.join(" ");
}

/** A finished game's chances of winning, round by round. */
export function drawChart(scene: Scene): Upload {
  const points = chancesOverTime(scene.game);
  const seats = seatsByPlace(scene);
  const byPlace = points.map(({ round, chances }) => ({
    round,
    chances: seats.map((seat) => at(chances, seat)),
  }));
  return {
    name: CHART_FILE,
    type: "image/png",
    bytes: drawPicture(byPlace),
    description: describeChart(scene),
  };
}
