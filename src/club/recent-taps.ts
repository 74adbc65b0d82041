import { DOUBLE_TAP } from "../taps.ts";
import type { DailyAttempt } from "../features/daily/days.ts";
import { HOLD_SHOWS_WITHIN } from "../table/flow/turns.ts";
import { SECOND } from "../util.ts";

/** As long as a request may take to post a shared card. */
const REMEMBERED_FOR = 30 * SECOND;

/** A press on a daily's board or result. Its times are Discord's own, so taps that arrive out of order can be put right. */
export interface Tap {
  readonly id: string;
  readonly at: number;
  /** When the pressed message last changed. */
  readonly drawnAt: number;
  /** The number of moves played when the button was drawn. */
  readonly step: number;
  /** The dice that the pressed button showed as held. */
  readonly shown: number;
  readonly isShare: boolean;
  /** Only for a tap on a die. */
  readonly hold?: { readonly die: number; readonly isHeld: boolean };
}

export interface Tapped {
  readonly attempt: DailyAttempt;
  /** The dice that the person means to hold. */
  readonly held: number;
}

/** After a hold, a quick move or another die is meant. */
function isSecondTap(tap: Tap, others: readonly Tap[]): boolean {
  // The first Share may still be posting its card.
  if (tap.isShare && others.some(({ isShare }) => isShare)) return true;
  const followsAtOnce = others.some(
    ({ at, hold }) =>
      Math.abs(tap.at - at) < DOUBLE_TAP && (hold ? hold.die === tap.hold?.die : !tap.hold || at < tap.at),
  );
  const showsNewDice = !others.some(({ step, hold }) => hold && step === tap.step);
  // Nobody has read new dice this soon, so the tap was meant for the button that stood there before.
  return followsAtOnce || (showsNewDice && !tap.hold && tap.at < tap.drawnAt + DOUBLE_TAP);
}

/** A tap carries its board as it was, without the holds still on their way to it. This bridges that moment in memory alone. */
export class RecentTaps {
  /** By person, with whoever tapped last at the end. */
  readonly #taps = new Map<string, readonly Tap[]>();

  /** Gives the dice that the person means to hold, or nothing for the second half of a double tap. */
  add(person: string, tap: Tap): number | undefined {
    this.#forgetUntil(tap.at - REMEMBERED_FOR);
    const others = (this.#taps.get(person) ?? []).filter(
      ({ id, at }) => id !== tap.id && at > tap.at - REMEMBERED_FOR,
    );
    if (isSecondTap(tap, others)) return undefined;
    const taps = [...others, tap].toSorted((a, b) => a.at - b.at);
    this.#taps.delete(person);
    this.#taps.set(person, taps);

    let held = tap.shown;
    for (const { at, step, hold } of taps) {
      const isTooLate = !tap.hold && at > tap.at;
      if (!hold || step !== tap.step || at < tap.at - HOLD_SHOWS_WITHIN || isTooLate) continue;
      held = hold.isHeld ? held | (1 << hold.die) : held & ~(1 << hold.die);
    }
    return held;
  }

  /** For a tap that came to nothing, so that the next is not taken for its second half. */
  forget(person: string, tap: string): void {
    this.#taps.set(person, this.#taps.get(person)?.filter(({ id }) => id !== tap) ?? []);
  }

  #forgetUntil(time: number): void {
    for (const [person, taps] of this.#taps) {
      if (taps.some(({ at }) => at > time)) return;
      this.#taps.delete(person);
    }
  }
}
