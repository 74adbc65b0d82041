import { at } from "../util/lists.ts";

export type Entry = readonly [person: string, lead: number];

/** The top of a ranking, with no gap: everyone who is not on it ranks below its last entry. */
export interface Shortlist {
  readonly entries: readonly Entry[];
  /** Whether nobody is left off. */
  readonly isComplete: boolean;
}

/** Far more than a leaderboard shows, so that many must drop off before the list has to be made again. */
export const SHORTLIST_LENGTH = 500;

export const EMPTY_SHORTLIST: Shortlist = { entries: [], isComplete: true };

/** The greater lead comes first, and then the id that sorts first. */
export function byRank([person, lead]: Entry, [other, otherLead]: Entry): number {
  return otherLead - lead || Number(person > other) - Number(person < other);
}

export function without(list: Shortlist, person: string): Shortlist {
  return { ...list, entries: list.entries.filter(([listed]) => listed !== person) };
}

/** Someone who ends up below the last entry is left off, since a person who is not listed may be ahead of them. */
export function withEntry(list: Shortlist, entry: Entry): Shortlist {
  const last = list.entries.at(-1);
  const { entries } = without(list, entry[0]);
  if (!list.isComplete && (!last || byRank(entry, last) > 0)) return { entries, isComplete: false };
  return shortlistOf([...entries, entry], list.isComplete);
}

function shortlistOf(entries: readonly Entry[], isComplete: boolean): Shortlist {
  return {
    entries: entries.toSorted(byRank).slice(0, SHORTLIST_LENGTH),
    isComplete: isComplete && entries.length <= SHORTLIST_LENGTH,
  };
}

/** Makes a shortlist of any number of people, who must come by order of id, while holding only a few of them. */
export class ShortlistMaker {
  #list: Shortlist = EMPTY_SHORTLIST;
  #added: Entry[] = [];
  #leadToBeat = -Infinity;

  add(person: string, lead: number): void {
    if (lead <= this.#leadToBeat) return;
    if (this.#added.push([person, lead]) > SHORTLIST_LENGTH) {
      this.#list = this.finish();
      this.#added = [];
      this.#leadToBeat = at(this.#list.entries, -1)[1];
    }
  }

  finish(): Shortlist {
    return shortlistOf([...this.#list.entries, ...this.#added], this.#list.isComplete);
  }
}
