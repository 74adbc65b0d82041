import type { Friend } from "../../discord/interaction.ts";
import type { Game } from "../../games/game.ts";
import { findGame, GAMES } from "../../games/list.ts";
import { nearestWay, type Way } from "../../setup/setup.ts";
import { at, MINUTE, SECOND } from "../../util.ts";

/** What is chosen on the panel of `/dice play`. */
export interface Picks {
  readonly game: string;
  /** The id of a way to play. */
  readonly way: string;
  readonly friends: readonly Friend[];
}

export function pickedWay(picks: Picks): { game: Game; way: Way } {
  const game = findGame(picks.game) ?? at(GAMES, 0);
  return { game, way: nearestWay(game, picks.way) };
}

/** By then the panel's message shows a pick, and nothing else is needed to know it. */
const REMEMBERED_FOR = MINUTE;
/** The game takes a moment to appear, so an impatient second tap comes later than a double tap does. */
const ONE_START_WITHIN = 5 * SECOND;

/** A press on a panel. Its time is Discord's own, so presses that arrive out of order can be put right. */
export interface PanelPress {
  readonly panel: string;
  readonly id: string;
  readonly at: number;
}

interface Entry extends PanelPress {
  /** Missing for Start. */
  readonly change?: Partial<Picks>;
}

/**
 * A press carries its panel as it was, without the picks that are still on their way to it. This bridges that moment
 * in memory alone.
 */
export class RecentPicks {
  #entries: readonly Entry[] = [];

  /** Gives all that was lately picked on the panel. */
  pick(press: PanelPress, change: Partial<Picks>): Partial<Picks> {
    this.#add({ ...press, change });
    return this.#pickedOn(press.panel);
  }

  /** Gives the same, or nothing if these picks have just been started. */
  start(press: PanelPress): Partial<Picks> | undefined {
    const last = this.#entries.findLast(({ panel }) => panel === press.panel);
    if (last && !last.change && last.id !== press.id && press.at - last.at < ONE_START_WITHIN)
      return undefined;
    // Start takes in every pick that has arrived, so none of them may count as a change made after it.
    this.#add({ ...press, at: Math.max(press.at, last?.at ?? 0) });
    return this.#pickedOn(press.panel);
  }

  #add(entry: Entry): void {
    const kept = this.#entries.filter(({ id, at }) => id !== entry.id && at > entry.at - REMEMBERED_FOR);
    this.#entries = [...kept, entry].toSorted((a, b) => a.at - b.at);
  }

  #pickedOn(panel: string): Partial<Picks> {
    const picked: Partial<Picks> = {};
    for (const entry of this.#entries) if (entry.panel === panel) Object.assign(picked, entry.change);
    return picked;
  }
}
