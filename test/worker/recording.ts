import { vi } from "vitest";
import type { ChatMessage } from "../../tools/standin/chat.ts";
import type { Embed, ModalForm, Row, Select } from "../../tools/standin/forms.ts";
import type { Interaction } from "../../tools/standin/standin.ts";
import type { Member } from "../../tools/standin/world.ts";
import { MINUTE, PEOPLE, SECOND, type World } from "./harness.ts";

const STYLES = ["", "primary", "secondary", "success", "danger"];

// Recordings all fall in one month, hours apart, so that no two share an id.
let nextStart = Date.UTC(2090, 0, 3);

const indented = (text: string, margin: string) => text.split("\n").map((line) => (margin + line).trimEnd());

function embedLines({ title, color, description, footer, ...rest }: Embed) {
  return [
    `  embed #${color?.toString(16).padStart(6, "0")} ${title ?? ""}`.trimEnd(),
    ...indented(description ?? "", "  | "),
    ...(footer ? indented(footer.text, "  footer: ") : []),
    ...(Object.keys(rest).length > 0 ? [`  ${JSON.stringify(rest)}`] : []),
  ];
}

function selectLine(select: Select) {
  const entries =
    select.type === 3
      ? select.options.map(
          (one) => `${one.default ? "*" : ""}${one.label}${one.description ? `: ${one.description}` : ""}`,
        )
      : (select.default_values ?? []).map(({ id }) => `*<@${id}>`);
  return `  {${[select.placeholder, select.custom_id, ...entries].join(" · ")}}`;
}

function rowLine({ components }: Row) {
  if (components[0].type !== 2) return selectLine(components[0]);
  const buttons = components.map(({ emoji, label, style, disabled, custom_id }) =>
    [`${emoji?.name ?? ""}${label ?? ""}`, STYLES[style], disabled && "disabled", custom_id].filter(Boolean),
  );
  return `  ${buttons.map((parts) => `[${parts.join(" · ")}]`).join(" ")}`;
}

function modalLines({ title, custom_id, components }: ModalForm) {
  const parts = components.flatMap((part) =>
    part.type === 10
      ? indented(part.content, "  > ")
      : [
          `  label ${part.label}${part.description ? `: ${part.description}` : ""}`,
          selectLine(part.component),
        ],
  );
  return [`  modal ${title} · ${custom_id}`, ...parts];
}

interface Sent {
  data: { custom_id?: string; components?: { component?: { values: string[] } }[] };
}

function deedOf({ cause, pressed, submitted, json }: Interaction, numberOf: (id: string) => number) {
  if (!pressed) return `types ${cause.typed}`;
  const { custom_id, components = [] } = (json as Sent).data;
  const values = components.flatMap(({ component }) => component?.values ?? []);
  const deed = submitted ? `submits ${custom_id} with [${values.join()}]` : `presses ${custom_id}`;
  return `${deed} on message ${numberOf(pressed)}`;
}

/** A picture is given by its size, which a PNG holds at bytes 16 to 23. test/pure/chart.test.ts checks what it shows. */
function fileLines({ name, bytes }: ChatMessage["files"][number]) {
  if (!name.endsWith(".png")) return [`  file ${name}`, ...indented(new TextDecoder().decode(bytes), "  : ")];
  const header = new DataView(bytes.buffer, bytes.byteOffset);
  return [`  file ${name}, ${header.getUint32(16)} × ${header.getUint32(20)} px`];
}

/** A message in full, but for the embeds and buttons that its previous version had too. */
function versionLines(message: ChatMessage, before?: ChatMessage) {
  const earlier = before?.embeds.map((embed) => embedLines(embed).join("\n")) ?? [];
  const kept = message.embeds.map((embed) => earlier.indexOf(embedLines(embed).join("\n")) + 1);
  const rows = message.components.map(rowLine);
  const sameRows = rows.length > 0 && rows.join() === before?.components.map(rowLine).join();
  const embeds = message.embeds.flatMap((embed, index) => {
    if (!kept[index]) return embedLines(embed);
    if (kept[index - 1]) return [];
    const end = [...kept, 0].indexOf(0, index);
    return `  (embeds as before: ${kept.slice(index, end).join(" ")})`;
  });
  return [
    ...(message.content ? indented(message.content, "  > ") : []),
    ...embeds,
    ...(sameRows ? ["  (buttons as before)"] : rows),
    ...message.files.flatMap(fileLines),
  ];
}

/** Writes down all that people do and see from now on. Returns the way to read it, with stable ids and times. */
export function record(world: World) {
  const start = (nextStart += 180 * MINUTE);
  vi.setSystemTime(start);
  const lines: string[] = [];
  const versions = new Map<string, ChatMessage>();
  const clock = () => `${(Date.now() - start) / SECOND}s`;
  const numberOf = (id: string) => [...versions.keys()].indexOf(id) + 1;

  const send = world.discord.send.bind(world.discord);
  vi.spyOn(world.discord, "send").mockImplementation(async (interaction) => {
    const { username } = interaction.cause.member;
    lines.push("", `=== ${clock()} ${username} ${deedOf(interaction, numberOf)}`);
    const answer = await send(interaction);
    if (answer.modal) lines.push(`--- ${clock()} modal for ${username}`, ...modalLines(answer.modal));
    return answer;
  });

  world.discord.chat.watch((message) => {
    const before = versions.get(message.id);
    versions.set(message.id, message);
    const notes = before
      ? ["edited"]
      : [message.private ? "private" : "public", ...message.pinged.map((id) => `pings ${id}`)];
    const unchanged = before && versionLines(before).join() === versionLines(message).join();
    if (unchanged) notes.push("unchanged");
    if (message.thinking) notes.push("thinking");
    lines.push(`--- ${clock()} message ${numberOf(message.id)}, ${notes.join(", ")}`);
    if (!unchanged) lines.push(...versionLines(message, before));
  });

  return () => {
    const people: Member[] = Object.values(PEOPLE);
    const tables = [...world.tables];
    const named = (id: string) =>
      people.find((member) => member.id === id)?.username ??
      (tables.includes(id) ? `table${tables.indexOf(id) + 1}` : id);
    return `${lines.join("\n").trim()}\n`
      .replace(/\d{19,20}/g, named)
      .replace(/<t:(\d+)/g, (_, seconds) => `<t:${Number(seconds) - start / SECOND}s`);
  };
}
