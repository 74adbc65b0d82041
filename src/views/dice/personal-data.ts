import type { Reply } from "../../discord/response.ts";
import type { PersonalData } from "../../records/figures.ts";
import type { Catalogue } from "../../text/catalogue.ts";
import { privateReply } from "../compose.ts";

/** Whose data it is, and the id of the place that it comes from. */
export type Heading = { readonly person: string } & ({ readonly server: string } | { readonly dm: string });

const TIME_FIELDS: ReadonlySet<string> = new Set(["at", "ended", "until", "downloaded"]);

/** Times are stored in milliseconds, with 0 for never. */
function withDates(field: string, value: unknown): unknown {
  if (!TIME_FIELDS.has(field) || typeof value !== "number") return value;
  return value === 0 ? null : new Date(value).toISOString();
}

export function downloadReply(heading: Heading, data: PersonalData, now: number, text: Catalogue): Reply {
  if (Object.keys(data).length === 0) return privateReply({ content: text.privacy.nothingToDownload });
  const json = JSON.stringify({ ...heading, downloaded: now, ...data }, withDates, 2);
  const bytes = new TextEncoder().encode(`${json}\n`);
  return privateReply(
    { content: text.privacy.download },
    { name: "dicecup-my-data.json", type: "application/json", bytes },
  );
}
