import { NO_RECORD } from "../../src/club/record.ts";
import { withGame } from "../../src/features/records/careers.ts";

/** One person's career after these games, in the order of their reports. */
export function careerAfter(reports: readonly { win: number; ended: number }[]) {
  const player = { id: "1", name: "Ana", seat: 0, finish: 0, faces: [], hands: {} };
  const game = { table: "1", game: "mexico", mode: "classic", opened: 0, seats: 2, players: [] } as const;
  return reports.reduce(
    (record, { win, ended }) => withGame(record, { ...game, ended }, { ...player, win }, true),
    NO_RECORD,
  ).careers[0];
}
