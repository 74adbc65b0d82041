import { en } from "../src/text/en.ts";
import type { Language } from "../src/text/languages.ts";

type Entry = [path: string, value: unknown];

export function entriesOf(part: unknown, path: string[] = []): Entry[] {
  if (typeof part !== "object" || part === null || Array.isArray(part)) return [[path.join("."), part]];
  return Object.entries(part).flatMap(([key, value]) => entriesOf(value, [...path, key]));
}

/** A language's file as it is written, before English fills its gaps. */
export const translationOf = async (code: Language) => (await import(`../src/text/${code}.ts`))[code];

/** The English entries that a translation lacks. */
export function missingFrom(translation: unknown) {
  const own = new Map(entriesOf(translation));
  return entriesOf(en).filter(([path, english]) => english !== null && own.get(path) === undefined);
}
