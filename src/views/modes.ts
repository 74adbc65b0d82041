import { dotted } from "../cards/layout.ts";
import { gameNamed } from "../games/list.ts";
import type { Mode } from "../setup/modes.ts";
import type { Catalogue } from "../text/catalogue.ts";
import type { TableButton } from "./buttons.ts";
import type { Scene } from "./scene.ts";

/** What a table's messages show differently in each mode. */
interface ModeView {
  /** Follows the game's name in the title. */
  readonly label: (text: Catalogue) => string | undefined;
  /** What is played, and by whom. */
  readonly tableLines: (scene: Scene) => string[];
  /** These join the usual buttons of the result, and of More. */
  readonly ownButtons: readonly TableButton[];
}

function stakesAndSeats({ game: { setup, seats }, format, text }: Scene): string[] {
  const names = dotted(...seats.map((_, seat) => format.label(seat)));
  return [gameNamed(setup.game).view.stakesLine(setup.stakes, text), ...(names ? [`🪑 ${names}`] : [])];
}

/** A party's lobby lists who is in. After that, a hundred names would crowd out the game. */
function partySummary({ game: { stage, seats }, text }: Scene): string[] {
  const hasBegun = stage.name !== "lobby" && stage.name !== "cancelled";
  return [text.party.summary, ...(hasBegun ? [text.party.players(seats.length)] : [])];
}

export const MODE_VIEWS: Readonly<Record<Mode, ModeView>> = {
  classic: { label: () => undefined, tableLines: stakesAndSeats, ownButtons: [] },
  live: { label: (text) => text.table.live, tableLines: stakesAndSeats, ownButtons: [] },
  slow: { label: (text) => text.table.slow, tableLines: stakesAndSeats, ownButtons: [] },
  party: { label: (text) => text.party.mode, tableLines: partySummary, ownButtons: ["mine"] },
};
