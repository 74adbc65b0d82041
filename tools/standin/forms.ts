import { z } from "zod";
import { DiscordError, invalidForm } from "./errors.ts";
import { LOCALES } from "./locales.ts";

// Unknown keys are refused although Discord ignores them: a misspelt key is always a mistake.

const snowflake = z.string().regex(/^\d{1,20}$/);
const text = (most: number): z.ZodString => z.string().max(most);
const filled = (most: number): z.ZodString => text(most).regex(/\S/);
const distinct = (values: readonly unknown[]): boolean => new Set(values).size === values.length;

const embed = z.strictObject({
  title: filled(256).optional(),
  description: filled(4096).optional(),
  color: z.int().min(0).max(0xffffff).optional(),
  footer: z.strictObject({ text: filled(2048) }).optional(),
  image: z
    .strictObject({
      url: text(2048).regex(/^(https?|attachment):\/\/\S+$/),
      description: text(4096).optional(),
    })
    .optional(),
  fields: z
    .array(z.strictObject({ name: filled(256), value: filled(1024), inline: z.boolean().optional() }))
    .max(25)
    .optional(),
});
export type Embed = z.infer<typeof embed>;

function embedLength({ title = "", description = "", footer, fields = [] }: Embed): number {
  return [title, description, footer?.text ?? "", ...fields.flatMap(({ name, value }) => [name, value])].join(
    "",
  ).length;
}

const button = z
  .strictObject({
    type: z.literal(2),
    style: z.int().min(1).max(4),
    custom_id: filled(100),
    label: filled(80).optional(),
    emoji: z.strictObject({ name: filled(32), id: snowflake.optional() }).optional(),
    disabled: z.boolean().optional(),
  })
  .refine(({ label, emoji }) => label ?? emoji, "a button needs a label or an emoji");
export type Button = z.infer<typeof button>;

const selectFields = {
  custom_id: filled(100),
  placeholder: filled(150).optional(),
  min_values: z.int().min(0).max(25).optional(),
  max_values: z.int().min(1).max(25).optional(),
};

const selectOptions = z
  .array(
    z.strictObject({
      label: filled(100),
      value: filled(100),
      description: filled(100).optional(),
      default: z.boolean().optional(),
    }),
  )
  .min(1)
  .max(25)
  .refine((options) => distinct(options.map(({ value }) => value)), "equal values");

const stringSelect = z
  .strictObject({
    type: z.literal(3),
    ...selectFields,
    options: selectOptions,
  })
  .refine(
    ({ options, max_values: most = 1 }) => options.filter((one) => one.default).length <= most,
    "too many defaults",
  );

const userSelect = z
  .strictObject({
    type: z.literal(5),
    ...selectFields,
    default_values: z.array(z.strictObject({ id: snowflake, type: z.literal("user") })).optional(),
  })
  .refine(
    ({ default_values: chosen = [], max_values: most = 1 }) => chosen.length <= most,
    "too many defaults",
  );
export type Select = z.infer<typeof stringSelect | typeof userSelect>;

const row = z.strictObject({
  type: z.literal(1),
  components: z
    .array(z.discriminatedUnion("type", [button, stringSelect, userSelect]))
    .min(1)
    .max(5)
    .refine((all) => all.length === 1 || all.every(({ type }) => type === 2), "a select takes a whole row"),
});
export type Row = z.infer<typeof row>;

const mentions = z
  .strictObject({
    parse: z.array(z.enum(["users", "roles", "everyone"])).optional(),
    users: z.array(snowflake).max(100).refine(distinct).optional(),
    roles: z.array(snowflake).max(100).refine(distinct).optional(),
  })
  .refine(
    ({ parse = [], ...lists }) => !parse.some((kind) => kind !== "everyone" && lists[kind]?.length),
    "parse and a list of ids exclude each other",
  );

export const messageForm = z.strictObject({
  content: text(2000).optional(),
  embeds: z
    .array(embed.refine((one) => embedLength(one) > 0 || one.image, "an embed is empty"))
    .max(10)
    .refine((all) => all.reduce((total, one) => total + embedLength(one), 0) <= 6000, "over 6000 characters")
    .optional(),
  components: z
    .array(row)
    .max(5)
    .refine(
      (rows) => distinct(rows.flatMap((one) => one.components.map((each) => each.custom_id))),
      "equal ids",
    )
    .optional(),
  allowed_mentions: mentions.optional(),
  flags: z.literal([0, 64]).optional(),
  attachments: z
    .array(
      z.strictObject({
        id: z.union([z.int(), snowflake]),
        filename: filled(1024),
        description: text(1024).optional(),
      }),
    )
    .optional(),
});
export type MessageForm = z.infer<typeof messageForm>;

const modalSelect = z.strictObject({
  type: z.literal(3),
  custom_id: selectFields.custom_id,
  placeholder: selectFields.placeholder,
  required: z.boolean().optional(),
  disabled: z.literal(false).optional(),
  options: selectOptions.refine(
    (options) => options.filter((one) => one.default).length <= 1,
    "too many defaults",
  ),
});
export type ModalSelect = z.infer<typeof modalSelect>;

const textDisplay = z.strictObject({ type: z.literal(10), content: filled(4000) });

const labelled = z.strictObject({
  type: z.literal(18),
  label: filled(45),
  description: filled(100).optional(),
  component: modalSelect,
});

const modalForm = z.strictObject({
  custom_id: filled(100),
  title: filled(45),
  components: z
    .array(z.discriminatedUnion("type", [textDisplay, labelled]))
    .min(1)
    .max(5)
    .refine(
      (parts) => parts.filter(({ type }) => type === 18).length <= 1,
      "the stand-in takes one select in a modal",
    ),
});
export type ModalForm = z.infer<typeof modalForm>;

export const callbackForm = z.discriminatedUnion("type", [
  z.strictObject({ type: z.literal([1, 4, 5, 6, 7]), data: messageForm.optional() }),
  z.strictObject({ type: z.literal(9), data: modalForm }),
]);

export const suggestionsForm = z.strictObject({
  type: z.literal(8),
  data: z.strictObject({
    choices: z.array(z.strictObject({ name: filled(100), value: filled(100) })).max(25),
  }),
});

const name = z.string().regex(/^[-_\p{Ll}\p{N}]{1,32}$/u);

const localizations = z.partialRecord(z.enum(LOCALES), filled(100)).optional();

const option = z.object({
  type: z.int().min(1).max(11),
  name,
  description: filled(100),
  description_localizations: localizations,
  required: z.boolean().optional(),
  min_value: z.number().optional(),
  max_value: z.number().optional(),
  autocomplete: z.boolean().optional(),
  choices: z
    .array(z.object({ name: filled(100), name_localizations: localizations, value: filled(100) }))
    .max(25)
    .optional(),
  get options() {
    return z.array(option).max(25).optional();
  },
});
export type Option = z.infer<typeof option>;

export const USER_COMMAND = 2;

export const commandsForm = z
  .array(
    z
      .object({
        type: z.literal([1, USER_COMMAND]).optional(),
        name: filled(32),
        name_localizations: z.partialRecord(z.enum(LOCALES), filled(32)).optional(),
        // Discord gives a user command an empty description.
        description: text(100).default(""),
        description_localizations: localizations,
        options: z.array(option).max(25).optional(),
        contexts: z.array(z.literal([0, 1, 2])).optional(),
        integration_types: z.array(z.literal([0, 1])).optional(),
      })
      .refine(
        (command) =>
          command.type === USER_COMMAND
            ? command.description === "" && !command.options
            : name.safeParse(command.name).success && /\S/.test(command.description),
        "a slash command needs a lower-case name and a description; a user command takes no description or options",
      ),
  )
  .max(100)
  .refine((commands) => distinct(commands.map((command) => command.name)), "equal names");
export type Command = z.infer<typeof commandsForm>[number];

export function checked<T>(form: z.ZodType<T>, json: unknown): T {
  const result = form.safeParse(json);
  if (!result.success) throw invalidForm(z.prettifyError(result.error));
  return result.data;
}

export interface Upload {
  readonly name: string;
  readonly bytes: Uint8Array;
  /** What a screen reader says for it. */
  readonly description?: string;
}

/** The JSON of a request or response, and the files beside it if it is multipart. */
export async function readBody(source: Request | Response): Promise<{ json: unknown; files: Upload[] }> {
  const type = source.headers.get("content-type") ?? "";
  try {
    if (type.startsWith("application/json")) return { json: await source.json(), files: [] };
    const form = await source.formData();
    const files: Upload[] = [];
    for (const [key, value] of form) {
      if (typeof value !== "string" && /^files\[\d+\]$/.test(key)) {
        files.push({ name: value.name, bytes: new Uint8Array(await value.arrayBuffer()) });
      }
    }
    const payload = form.get("payload_json");
    return { json: JSON.parse(typeof payload === "string" ? payload : ""), files };
  } catch {
    throw new DiscordError(400, 50109, "The request body contains invalid JSON.");
  }
}
