import { at, range } from "../util/lists.ts";

const MOST_DECIMALS = 2;

/** Makes a function that writes a number, or digits such as `1000.50`, in the locale's way. It keeps the decimals given. */
export function groupedIn(locale: string): (digits: string | number) => string {
  const formats = range(MOST_DECIMALS + 1).map(
    (decimals) => new Intl.NumberFormat(locale, { minimumFractionDigits: decimals }),
  );
  return (digits) => {
    const decimals = String(digits).split(".")[1]?.length ?? 0;
    return at(formats, Math.min(decimals, MOST_DECIMALS)).format(Number(digits));
  };
}
