import type { ButtonStyle } from "../../cards.ts";
import type { Settings } from "../../config.ts";
import { compose, refusalReply } from "../../discord/compose.ts";
import {
  actorOf,
  type Command,
  followsEditAtOnce,
  managesServer,
  personIn,
  type Press,
  readerLanguage,
} from "../../discord/interaction.ts";
import { escapeName, localTime, mention } from "../../discord/markdown.ts";
import type { Message } from "../../discord/message.ts";
import type { Reply, Upload } from "../../discord/reply.ts";
import {
  apologyFor,
  type Context,
  replyAfterNoting,
  replyOrDefer,
  retrying,
  sendWithRetries,
} from "../../handlers/reply.ts";
import type { Person } from "../../table/flow/game.ts";
import { drawButton, type DrawnButton, row } from "../../table/views/buttons.ts";
import { type Catalogue, catalogueOf } from "../../text/languages.ts";
import { isRefusal, type Refusal, refuse, withExample } from "../../text/refusal.ts";
import { recordsClub, type Subcommand } from "../subcommand.ts";
import type { BackupSummary, ManagerRequest } from "./requests.ts";

/** A button's id is `records:choice`, and then the id of the restore or the person that it confirms. */
const RECORDS_CHOICES = ["backup", "ask", "cancel", "erase", "restore", "remove"] as const;
type RecordsChoice = (typeof RECORDS_CHOICES)[number];

function button(
  { backup }: Catalogue,
  choice: RecordsChoice,
  style?: ButtonStyle,
  subject?: string,
): DrawnButton {
  return drawButton(`records:${choice}${subject ? `:${subject}` : ""}`, backup.buttons[choice], style);
}

function recordsPanel(text: Catalogue): Message {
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

function eraseQuestion(text: Catalogue): Message {
  const { eraseQuestion: title, eraseWarning } = text.backup;
  return question(title, [eraseWarning], button(text, "erase", "danger"), text);
}

function restoreQuestion(id: string, summary: BackupSummary, text: Catalogue): Message {
  const { made, players, bytes, isOfOtherServer } = summary;
  const { backup, numbers } = text;
  const file = backup.file(
    localTime(made),
    numbers.grouped(players),
    numbers.grouped(Math.ceil(bytes / 1024)),
  );
  const confirm = button(text, "restore", "danger", id);
  return question(
    backup.restoreQuestion,
    [file, ...(isOfOtherServer ? [backup.ofOtherServer] : []), "", backup.restoreWarning],
    confirm,
    text,
  );
}

/** Discord may not know the name of someone who has left, so the name is given beside the tag. */
function removeQuestion({ id, name }: Person, hasRecord: boolean, text: Catalogue): Message {
  const { removeQuestion: title, removeWarning, noRecord } = text.backup;
  const person = name ? `${mention(id)} (${escapeName(name)})` : mention(id);
  return question(
    title,
    [hasRecord ? removeWarning(person) : noRecord(person)],
    button(text, "remove", "danger", id),
    text,
  );
}

function requestOf({ interaction }: Context, server: string): ManagerRequest {
  return {
    application: interaction.application_id,
    server,
    manager: actorOf(interaction).id,
    id: interaction.id,
  };
}

/** Replaces the pressed message, buttons and all. */
function outcome(content: string): Reply {
  return { kind: "panel", message: compose({ content }) };
}

/** Runs in the club, because even passing on a large file takes more CPU than the Worker has. Gives what is left to say. */
export async function sendBackup(interaction: Press, env: Settings, file: Upload | Refusal): Promise<Reply> {
  const text = catalogueOf(readerLanguage(interaction));
  if (isRefusal(file)) return refusalReply(file, text);
  const message = compose({ content: text.backup.saved });
  const { trouble } = await sendWithRetries({ interaction, env }, { edit: "@original", message, file });
  return trouble ? apologyFor(undefined, text) : { kind: "noted" };
}

async function askToRestore(call: Context<Command>, server: string, attachment: string): Promise<Reply> {
  const { interaction, text } = call;
  const file = interaction.data.resolved?.attachments?.[attachment];
  if (!file) return refusalReply(refuse("fileNotFetched"), text);
  const summary = await recordsClub(call).offerBackup(requestOf(call, server), {
    url: file.url,
    size: file.size,
  });
  if (isRefusal(summary)) return refusalReply(summary, text);
  return { kind: "private", message: restoreQuestion(interaction.id, summary, text) };
}

async function askToRemove(call: Context<Command>, person: string): Promise<Reply> {
  const { interaction, text } = call;
  const hasRecord = await recordsClub(call).holdsRecordOf(person);
  return {
    kind: "private",
    message: removeQuestion(personIn(interaction.data.resolved, person), hasRecord, text),
  };
}

async function carryOut(
  context: Context<Press>,
  server: string,
  choice: RecordsChoice,
  subject: string,
): Promise<Reply> {
  const { interaction, text } = context;
  const club = recordsClub(context);
  const request = requestOf(context, server);
  const done = (refusal: Refusal | undefined, content: string): Reply =>
    refusal ? refusalReply(refusal, text) : outcome(content);
  switch (choice) {
    case "ask":
      return { kind: "panel", message: eraseQuestion(text) };
    case "cancel":
      return outcome(text.backup.unchanged);
    case "backup":
      // A panel gives one backup, so the panel's id makes a double tap count once.
      return club.sendBackup(interaction, { ...request, id: interaction.message.id });
    case "erase":
      return done(await club.eraseRecords(request), text.backup.erased);
    case "restore":
      return done(await club.restoreBackup(request, subject), text.backup.restored);
    case "remove":
      return done(await club.removeRecord(request, subject), text.backup.removed(mention(subject)));
  }
}

async function press(context: Context<Press>, action: string): Promise<Reply> {
  const { interaction, text } = context;
  const [, name, subject = ""] = /^(\w+)(?::(\d{1,20}))?$/.exec(action) ?? [];
  const choice = RECORDS_CHOICES.find((known) => known === name);
  const server = interaction.guild_id;
  if (!choice || !server) return refusalReply(withExample(refuse("unknownButton"), "/dice records"), text);
  if (!managesServer(interaction)) return refusalReply(refuse("onlyManagersKeepRecords"), text);
  if (followsEditAtOnce(interaction)) return { kind: "noted" };
  const work = (): Promise<Reply> => retrying(() => carryOut(context, server, choice, subject));
  return choice === "backup"
    ? replyAfterNoting(context, work)
    : replyOrDefer(context, work(), { kind: "noted" });
}

export const records: Subcommand<"restore" | "remove"> = {
  options: {
    restore: { kind: "attachment", description: (text) => text.commands.subcommands.records.restore },
    remove: { kind: "user", description: (text) => text.commands.subcommands.records.remove },
  },
  isPublic: false,
  needsServer: true,
  inDm: (text) => refusalReply(refuse("recordsInDm"), text),
  async run(call, server) {
    const { interaction, text, option } = call;
    if (!managesServer(interaction)) return refusalReply(refuse("onlyManagersKeepRecords"), text);
    const [attachment, person] = [option("restore"), option("remove")];
    if (attachment && person) return refusalReply(refuse("restoreOrRemove"), text);
    if (attachment) return askToRestore(call, server, attachment);
    return person ? askToRemove(call, person) : { kind: "private", message: recordsPanel(text) };
  },
  press,
};
