import { DOUBLE_TAP } from "../../../src/taps.ts";

/** The page's own controls that come or go under a finger. The bot has to guard its buttons itself, as on Discord. */
const FLEETING = "[role=listbox], button.link, .delete, .jump";
/** How far apart, in px, a thumb's two taps on one spot can land. */
const SAME_SPOT = 16;

interface Tap {
  readonly at: number;
  readonly x: number;
  readonly y: number;
  readonly isFleeting: boolean;
}

function isSecondTap(first: Tap, tap: Tap): boolean {
  return tap.at - first.at < DOUBLE_TAP && Math.hypot(tap.x - first.x, tap.y - first.y) < SAME_SPOT;
}

/** Drops the second half of a double tap that starts or ends on a fleeting control. */
export function ignoreSecondTaps(): void {
  let last: Tap | undefined;
  const check = (event: MouseEvent): void => {
    const isFromKeyboard = event.detail === 0;
    if (isFromKeyboard) return;
    const isFleeting = (event.target as Element).closest(FLEETING) !== null;
    const tap = { at: event.timeStamp, x: event.clientX, y: event.clientY, isFleeting };
    if (last && isSecondTap(last, tap) && (last.isFleeting || isFleeting)) {
      event.preventDefault();
      event.stopPropagation();
    } else last = tap;
  };
  document.addEventListener("click", check, { capture: true });
}
