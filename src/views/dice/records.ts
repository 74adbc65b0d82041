import type { Message } from "../../discord/message.ts";
import type { ButtonStyle } from "../../cards/card.ts";
import { escapeName, localTime, mention } from "../../discord/markdown.ts";
import type { Person } from "../../flow/seats.ts";
import type { BackupSummary } from "../../records/backup.ts";
import type { Catalogue } from "../../text/catalogue.ts";
import { drawButton, type DrawnButton, row } from "../buttons.ts";
import { compose } from "../compose.ts";

/** A button's id is `records:choice`, and then the id of the restore or the person that it confirms. */
export const RECORDS_CHOICES = ["backup", "ask", "cancel", "erase", "restore", "remove"] as const;
export type RecordsChoice = (typeof RECORDS_CHOICES)[number];

function button(
  { backup }: Catalogue,
  choice: RecordsChoice,
  style?: ButtonStyle,
  subject?: string,
): DrawnButton {
  return drawButton(`records:${choice}${subject ? `:${subject}` : ""}`, backup.buttons[choice], style);
}

export function recordsPanel(text: Catalogue): Message {
  const { title, lines } = text.backup;
  return compose({
    content: text.table.previewsOff,
    cards: [{ title, lines, tone: "opening" }],
    rows: [row([button(text, "backup", "main"), button(text, "ask", "danger")])],
  });
}

/** Cancel has the last row to itself, where the panel had its buttons, so that a second tap cannot confirm. */
function question(title: string, lines: readonly string[], confirm: DrawnButton, text: Catalogue): Message {
  return compose({
    content: text.table.previewsOff,
    cards: [{ title, lines, tone: "out" }],
    rows: [row([confirm]), row([button(text, "cancel")])],
  });
}

export function eraseQuestion(text: Catalogue): Message {
  const { eraseQuestion: title, eraseWarning } = text.backup;
  return question(title, [eraseWarning], button(text, "erase", "danger"), text);
}

export function restoreQuestion(
  id: string,
  { made, players, bytes }: BackupSummary,
  text: Catalogue,
): Message {
  const { backup, numbers } = text;
  const file = backup.file(
    localTime(made),
    numbers.grouped(players),
    numbers.grouped(Math.ceil(bytes / 1024)),
  );
  const confirm = button(text, "restore", "danger", id);
  return question(backup.restoreQuestion, [file, "", backup.restoreWarning], confirm, text);
}

/** Discord may not know the name of someone who has left, so the name is given beside the tag. */
export function removeQuestion({ id, name }: Person, text: Catalogue): Message {
  const { removeQuestion: title, removeWarning } = text.backup;
  const person = name ? `${mention(id)} (${escapeName(name)})` : mention(id);
  return question(title, [removeWarning(person)], button(text, "remove", "danger", id), text);
}
