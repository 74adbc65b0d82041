import { type Chips, ONE_CHIP } from "../engine/chips.ts";

const UNITS: readonly (readonly [name: string, seconds: number])[] = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
];

/** How a language writes numbers and lists. */
interface Formats {
  readonly grouped: (value: number) => string;
  /** With two decimals, unless it is whole. */
  readonly amount: (chips: Chips) => string;
  /** To one decimal, where it has one. */
  readonly decimal: (value: number) => string;
  readonly oneDecimal: (value: number) => string;
  readonly listed: (items: readonly string[]) => string;
  /** In its largest whole unit, such as "3 hours". */
  readonly span: (seconds: number) => string;
}

/** `groupWith` replaces the locale's own mark between thousands. */
export function formatsOf(locale: string, groupWith?: string): Formats {
  const withDecimals = (fewest: number, most: number): ((value: number) => string) => {
    const numbers = new Intl.NumberFormat(locale, {
      minimumFractionDigits: fewest,
      maximumFractionDigits: most,
    });
    return (number) =>
      numbers
        .formatToParts(number)
        .map(({ type, value }) => (type === "group" ? (groupWith ?? value) : value))
        .join("");
  };
  const [decimal, twoDecimals] = [withDecimals(0, 1), withDecimals(2, 2)];
  const lists = new Intl.ListFormat(locale);
  return {
    grouped: decimal,
    amount: (chips) => (chips % ONE_CHIP === 0 ? decimal : twoDecimals)(chips / ONE_CHIP),
    decimal,
    oneDecimal: withDecimals(1, 1),
    listed: (items) => lists.format(items),
    span(seconds: number): string {
      const [unit, length] = UNITS.find(([, one]) => seconds >= one) ?? ["second", 1];
      return new Intl.NumberFormat(locale, { style: "unit", unit, unitDisplay: "long" }).format(
        Math.floor(seconds / length),
      );
    },
  };
}

/** Writes a chance as a whole percentage, but never as 0% or 100% unless it is certain. */
export function percentWith(under: string, over: string, sign: string = "%"): (chance: number) => string {
  return (chance) => {
    const rounded = Math.round(chance * 100);
    if (rounded === 0 && chance > 1e-9) return `${under} 1${sign}`;
    return rounded === 100 && chance < 1 - 1e-9 ? `${over} 99${sign}` : `${rounded}${sign}`;
  };
}
