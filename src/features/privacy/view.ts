import type { Card } from "../../cards.ts";
import { compose, privateReply } from "../../discord/compose.ts";
import type { Message } from "../../discord/message.ts";
import type { Reply } from "../../discord/reply.ts";
import { drawButton, type DrawnButton, row } from "../../table/views/buttons.ts";
import type { Catalogue } from "../../text/languages.ts";
import type { PersonalData } from "./queries.ts";

/** These buttons name nobody: they act for whoever presses them. */
export const PRIVACY_CHOICES = ["ask", "delete", "keep", "tags-off", "tags-on", "back", "download"] as const;
export type PrivacyChoice = (typeof PRIVACY_CHOICES)[number];

/** `server` is the id that was given with the command, if any. */
function button({ privacy }: Catalogue, choice: PrivacyChoice, server?: string): DrawnButton {
  const id = server ? `privacy:${choice}:${server}` : `privacy:${choice}`;
  return drawButton(
    id,
    privacy.buttons[choice],
    choice === "ask" || choice === "delete" ? "danger" : undefined,
  );
}

function storedCard({ privacy }: Catalogue, more: readonly string[]): Card {
  return { title: privacy.title, tone: "opening", lines: [...privacy.stored, ...more] };
}

export function privacyInDm(justDeleted: boolean, text: Catalogue): Message {
  const { inDm, deletedInDm } = text.privacy;
  return compose({
    content: text.table.previewsOff,
    cards: [storedCard(text, ["", inDm, ...(justDeleted ? [deletedInDm] : [])])],
    rows: [row([button(text, "download")]), row([button(text, "ask")])],
  });
}

export type RecordThere = "recordThere" | "noRecordThere" | "deletedThere";

export function privacyByServerId(server: string, record: RecordThere, text: Catalogue): Message {
  return compose({
    content: text.table.previewsOff,
    cards: [storedCard(text, [text.privacy.inServerWithId(server), text.privacy[record]])],
    rows: [row([button(text, "download", server)]), row([button(text, "ask", server)])],
  });
}

/** The tag switch is above the last row, where the other screens have their buttons, so a second tap misses it. */
export function privacyPanel(taggable: boolean, justDeleted: boolean, text: Catalogue): Message {
  const { inServer, tagsAreOn, tagsAreOff, deleted } = text.privacy;
  return compose({
    content: text.table.previewsOff,
    cards: [
      storedCard(text, [inServer, taggable ? tagsAreOn : tagsAreOff, ...(justDeleted ? [deleted] : [])]),
    ],
    rows: [
      row([button(text, "download")]),
      row([button(text, taggable ? "tags-off" : "tags-on")]),
      row([button(text, "ask")]),
    ],
  });
}

/** Has no tag switch, so that a second tap cannot undo the first. */
export function tagsSwitched(taggable: boolean, text: Catalogue): Message {
  const { tagsAreOn, tagsAreOff } = text.privacy;
  return compose({
    content: text.table.previewsOff,
    cards: [{ lines: [taggable ? tagsAreOn : tagsAreOff], tone: "opening" }],
    rows: [row([button(text, "back")])],
  });
}

/** Keep comes first, so that a double tap on Delete lands on it. */
export function deletionQuestion(isDm: boolean, text: Catalogue, server?: string): Message {
  const { question, warning, warningInDm, inServerWithId } = text.privacy;
  const lines = [
    ...(server ? [inServerWithId(server)] : []),
    isDm ? warningInDm : warning,
    text.records.deletionUnranks,
  ];
  return compose({
    content: text.table.previewsOff,
    cards: [{ title: question, lines, tone: "out" }],
    rows: [row([button(text, "keep", server), button(text, "delete", server)])],
  });
}

/** Whose data it is, and the id of the place that it comes from. */
export type Heading = { readonly person: string } & ({ readonly server: string } | { readonly dm: string });

const TIME_FIELD = /^(at|ended|until|downloaded|.+At|.+Until)$/;

/** Times are stored in milliseconds, with 0 for never. */
function withDates(field: string, value: unknown): unknown {
  if (!TIME_FIELD.test(field) || typeof value !== "number") return value;
  return value === 0 ? null : new Date(value).toISOString();
}

export function downloadReply(heading: Heading, data: PersonalData, now: number, text: Catalogue): Reply {
  const subjects = Object.entries(data).filter(([, held]) => (Array.isArray(held) ? held.length > 0 : held));
  if (subjects.length === 0) return privateReply({ content: text.privacy.nothingToDownload });
  const json = JSON.stringify({ ...heading, downloaded: now, ...Object.fromEntries(subjects) }, withDates, 2);
  const bytes = new TextEncoder().encode(`${json}\n`);
  return privateReply(
    { content: text.privacy.download },
    { name: "dicecup-my-data.json", type: "application/json", bytes },
  );
}
