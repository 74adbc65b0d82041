import { SECOND } from "./util.ts";

// People tap faster than a message can change. A table or a club remembers the latest taps, in memory alone, to tell
// what was meant. Their times are Discord's own, so taps that arrive out of order are still read in order.

/** Two taps closer together than this many milliseconds count as one. */
export const DOUBLE_TAP = 600;
/** By then a hold is on the board, and so in the ids of its buttons. */
const REMEMBERED_FOR = 30 * SECOND;

/** The ids of `hold` and `release` carry a die and the dice shown as held. That of `throw` carries only the latter. */
interface TappedControl {
  readonly name: string;
  /** The number of moves played when the button was drawn. */
  readonly step: number;
  readonly values: readonly number[];
}

export interface Tap {
  readonly id: string;
  readonly by: string;
  readonly at: number;
  /** Only for one of a game's own buttons. */
  readonly control?: TappedControl;
}

/** The die that this button holds or releases, if it is such a button. */
export function dieOf(control: TappedControl | undefined): number | undefined {
  return control?.name === "hold" || control?.name === "release" ? control.values[0] : undefined;
}

/** The dice that the button's board showed as held, if its id says. */
export function heldShownBy(control: TappedControl | undefined): number | undefined {
  if (control?.name === "throw") return control.values[0];
  return dieOf(control) === undefined ? undefined : control?.values[1];
}

interface Remembered extends Tap {
  readonly answeredAt: number;
}

/**
 * A tap just after another is the same tap. So is one just after the other's answer, which nobody can have read yet.
 * A hold moves no button, so a quick tap after it on any other button is meant.
 */
function isDoubleTap(known: Remembered, tap: Tap): boolean {
  const isClose = [known.at, known.answeredAt].some((time) => Math.abs(tap.at - time) < DOUBLE_TAP);
  const [first, second] = known.at <= tap.at ? [known, tap] : [tap, known];
  const die = dieOf(first.control);
  return isClose && (die === undefined || die === dieOf(second.control));
}

export class Taps {
  #taps: readonly Remembered[] = [];

  /** Remembers the tap, unless it is the other half of a double tap. A request that is sent again is the same tap. */
  accept(tap: Tap, now: number): boolean {
    if (this.#taps.some(({ id }) => id === tap.id)) return true;
    const recent = this.#taps.filter(({ at }) => at > tap.at - REMEMBERED_FOR);
    if (recent.some((known) => known.by === tap.by && isDoubleTap(known, tap))) return false;
    this.#taps = [...recent, { ...tap, answeredAt: now }].toSorted((a, b) => a.at - b.at);
    return true;
  }

  /** The dice that this tap's player holds: their last tap on a die wins, whether or not the board has shown it. */
  held({ by, at, control }: Tap, lastKnown: number = 0): number {
    // A Throw ignores the taps that came after it, but a hold must draw them all.
    const until = dieOf(control) === undefined ? at : Infinity;
    let held = heldShownBy(control) ?? lastKnown;
    for (const tap of this.#taps) {
      const die = dieOf(tap.control);
      if (die === undefined || tap.by !== by || tap.control?.step !== control?.step || tap.at > until)
        continue;
      held = tap.control?.name === "hold" ? held | (1 << die) : held & ~(1 << die);
    }
    return held;
  }
}
