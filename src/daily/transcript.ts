import { transcribeTurn } from "../games/fivedice/view.ts";
import type { Printout } from "../games/transcript.ts";
import { en } from "../text/en/index.ts";
import { transcriptText as text } from "../text/en/transcript.ts";
import { sum } from "../util/lists.ts";
import { houseDaily, playDaily } from "./attempt.ts";
import { DAILY_TURNS } from "./rules.ts";

/** A person's daily for the terminal, or without moves the house's. */
export function dailyTranscript(seed: string, moves?: string): Printout {
  const played = moves === undefined ? houseDaily(seed) : playDaily(seed, moves);
  if (!played) return { refused: text.notADaily };
  const name = moves === undefined ? text.house : text.player;
  const scores = played.turns.map(({ score }) => score);
  const turns = played.turns.map((turn, index) =>
    [
      en.attempt.turn(index + 1, DAILY_TURNS),
      ...transcribeTurn(turn, name, sum(scores.slice(0, index + 1))),
    ].join("\n"),
  );
  return `${[...turns, played.choice ? text.unfinished : text.total(played.points)].join("\n\n")}\n`;
}
