import type { Formatter } from "../../cards/card.ts";
import { placed } from "../../cards/layout.ts";
import { matchOf } from "../../flow/replay.ts";
import { gameNamed } from "../../games/list.ts";
import { at, sum } from "../../util/lists.ts";
import type { Scene } from "../scene.ts";
import { MARKS } from "./marks.ts";

export const CHART_FILE = "chances.png";

/** The seats in the order of the standings, which is the order of the marks and the bands. */
export function seatsByPlace({ game }: Scene): number[] {
  return placed(gameNamed(game.setup.game).stats.finishes(matchOf(game).rounds)).map(({ seat }) => seat);
}

/** Puts each seat's mark before its label. */
export function withMarks(scene: Scene): Formatter {
  const { format } = scene;
  const seats = seatsByPlace(scene);
  return {
    ...format,
    label: (seat: number): string => `${at(MARKS, seats.indexOf(seat)).emoji} ${format.label(seat)}`,
  };
}

/** How many characters the marks add to the standings. */
export function lengthOfMarks(seats: number): number {
  return sum(MARKS.slice(0, seats).map(({ emoji }) => `${emoji} `.length));
}
