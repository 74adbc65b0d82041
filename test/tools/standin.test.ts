import { expect, test } from "vitest";
import { DEFINITIONS } from "../../commands/list.ts";
import { range } from "../../src/util.ts";
import { checked, commandsForm } from "../../tools/standin/forms.ts";
import { newSigner } from "../../tools/standin/signer.ts";
import { type Interaction, StandIn } from "../../tools/standin/standin.ts";
import { APPLICATION_ID, type Member, PEOPLE, type Place, PLACES } from "../../tools/standin/world.ts";

const HELLO = { content: "hello" };
const COMMANDS = checked(commandsForm, DEFINITIONS);

const embeds = (...lengths: number[]) => ({
  embeds: lengths.map((length) => ({ description: "x".repeat(length) })),
});
const rows = (...ids: string[]) => ({
  components: ids.map((id) => ({ type: 1, components: [{ type: 2, style: 1, custom_id: id, label: "Go" }] })),
});

const TEXT = { type: 10, content: "You threw 43" };
const options = (count: number, ...defaults: number[]) => ({
  options: range(count).map((n) => ({ label: `Say ${n}`, value: `${n}`, default: defaults.includes(n) })),
});
const choice = (select: object = {}, label = "Announce") => ({
  type: 18,
  label,
  component: { type: 3, custom_id: "say", required: true, ...options(3, 1), ...select },
});
const modalWith = (changes: object = {}) => ({
  custom_id: "cup",
  title: "Your cup",
  components: [TEXT, choice()],
  ...changes,
});
const parts = (...components: object[]) => ({ components });

/** A stand-in with a clock that the test moves, and a bot that answers every command and acknowledges every press. */
async function setUp(place: Place = PLACES.channel) {
  const clock = { now: Date.UTC(2026, 0) };
  const answers: object[] = [];
  const deliver = async (request: Request) =>
    Response.json(
      answers.shift() ?? ((await request.json()).type === 3 ? { type: 6 } : { type: 4, data: HELLO }),
    );
  const standIn = new StandIn({ signer: await newSigner(), now: () => clock.now, deliver });
  standIn.application.commands = COMMANDS;

  async function call(method: string, path: string, body: object) {
    const headers = { "user-agent": "DiscordBot (test, 1)", "content-type": "application/json" };
    const url = `http://127.0.0.1/api/v10/webhooks/${APPLICATION_ID}/${path}`;
    const response = await standIn.fetch(new Request(url, { method, headers, body: JSON.stringify(body) }));
    return { status: response.status, body: response.status === 204 ? undefined : await response.json() };
  }
  async function start() {
    const interaction = standIn.command(PEOPLE.ana, place, "/mexico");
    const { message } = await standIn.send(interaction);
    return {
      id: message.id,
      post: (body: object = HELLO) => call("POST", interaction.token, body),
      remove: (id = "@original") => call("DELETE", `${interaction.token}/messages/${id}`, {}),
      edit: (id = "@original") => call("PATCH", `${interaction.token}/messages/${id}`, HELLO),
    };
  }
  function answerWith(answer: object, interaction: Interaction) {
    answers.push(answer);
    return standIn.send(interaction);
  }
  const first = await start();
  async function open(data: object = modalWith(), member: Member = PEOPLE.ana) {
    const press = standIn.press(member, standIn.chat.find(first.id), "go");
    return { token: press.token, ...(await answerWith({ type: 9, data }, press)) };
  }
  return { clock, standIn, chat: standIn.chat, call, start, answerWith, open, ...first };
}

const OK = { status: 200 };
const error = (status: number, code: number) => ({ status, body: { code } });
const INVALID = error(400, 50035);

test("an interaction carries the reader's locale, and in a server the server's", async () => {
  const { standIn } = await setUp();
  const locales = (member, place) => {
    const { locale, guild_locale } = standIn.command(member, place, "/mexico").json as Record<
      string,
      unknown
    >;
    return [locale, guild_locale];
  };
  const ana = { ...PEOPLE.ana, locale: "de" };
  expect(locales(PEOPLE.ana, PLACES.channel)).toEqual(["en-US", "en-US"]);
  expect(locales(ana, { ...PLACES.channel, locale: "fr" })).toEqual(["de", "fr"]);
  expect(locales(ana, { ...PLACES.group, locale: "fr" })).toEqual(["de", undefined]);
});

test.each([
  ["100 characters", { "es-419": "x".repeat(100) }, true],
  ["101 characters", { de: "x".repeat(101) }, false],
  ["an unknown locale", { es: "x" }, false],
])("a localised description or choice with %s", (_, texts, accepted) => {
  const named = { name: "a", description: "b" };
  const option = (more: object) => ({ options: [{ ...named, type: 3, ...more }] });
  for (const part of [
    { description_localizations: texts },
    option({ description_localizations: texts }),
    option({ choices: [{ name: "c", value: "d", name_localizations: texts }] }),
  ])
    expect(commandsForm.safeParse([{ ...named, ...part }]).success).toBe(accepted);
});

test("an embed's image must be a file of its message, and a file's description at most 1,024 characters", async () => {
  const { post, chat, id } = await setUp();
  const form = { embeds: [{ image: { url: "attachment://a.png", description: "A chart" } }] };
  expect(
    await post({ embeds: [{ image: { url: "https://a.example/a.png", description: "A chart" } }] }),
  ).toMatchObject(OK);
  const attachments = (length: number) => [{ id: 0, filename: "a.png", description: "x".repeat(length) }];
  expect(await post(form)).toMatchObject(INVALID);
  expect(await post({ ...HELLO, attachments: attachments(1025) })).toMatchObject(INVALID);

  const files = [{ name: "a.png", bytes: new Uint8Array(1) }];
  chat.edit(id, { form: { ...form, attachments: attachments(2) }, files });
  expect(chat.edit(id, { form, files: [] }).files).toMatchObject([{ name: "a.png", description: "xx" }]);
  expect(chat.edit(id, { form, files: [{ ...files[0], name: "b.png" }] }).files).toHaveLength(2);
  expect(chat.edit(id, { form: { attachments: attachments(3) }, files }).files).toMatchObject([
    { description: "xxx" },
  ]);
  expect(chat.edit(id, { form: { embeds: [], attachments: [] }, files: [] }).files).toEqual([]);
});

test("a follow-up replies to its token's original message", async () => {
  const { post, chat, id } = await setUp();
  expect(chat.find((await post()).body.id).repliesTo).toBe(id);
  expect(chat.find(id).repliesTo).toBeUndefined();
});

test("Embed Links is granted to the member and the app, unless the place denies it", async () => {
  const { standIn } = await setUp();
  const granted = (place: Place) => {
    const { app_permissions, member } = standIn.command(PEOPLE.ana, place, "/mexico").json as {
      app_permissions: string;
      member?: { permissions: string };
    };
    return [app_permissions, member?.permissions].map((bits) => bits && (BigInt(bits) & (1n << 14n)) > 0n);
  };
  expect(granted(PLACES.elsewhere)).toEqual([true, true]);
  expect(granted({ ...PLACES.elsewhere, denies: "Embed Links" })).toEqual([false, false]);
  expect(granted(PLACES.group)).toEqual([true, undefined]);
});

test.each([
  ["6,000 characters of embeds", embeds(3000, 3000), OK],
  ["6,001 characters of embeds", embeds(3000, 3001), INVALID],
  ["a description of 4,097", embeds(4097), INVALID],
  ["eleven embeds", embeds(...range(11).map(() => 1)), INVALID],
  ["content of 2,001", { content: "x".repeat(2001) }, INVALID],
  ["five rows", rows(...range(5).map(String)), OK],
  ["a sixth row", rows(...range(6).map(String)), INVALID],
  ["equal button ids", rows("a", "a"), INVALID],
  ["nothing in it", { content: " " }, error(400, 50006)],
  ["a misspelt key", { ...HELLO, embed: [] }, INVALID],
  [
    "both ways of allowing a ping",
    { ...HELLO, allowed_mentions: { parse: ["users"], users: ["1"] } },
    INVALID,
  ],
])("a message with %s", async (_, body, answer) => {
  const { post } = await setUp();
  expect(await post(body)).toMatchObject(answer);
});

test("a token reaches only its own messages", async () => {
  const { id, edit, start, call } = await setUp();
  expect(await edit(id)).toMatchObject(OK);
  expect(await edit((await start()).id)).toMatchObject(error(404, 10008));
  expect(await call("POST", "unknown", HELLO)).toMatchObject(error(404, 10015));
});

test("a token deletes its own messages, once, and no others", async () => {
  const { chat, post, remove, start } = await setUp();
  const [other, followUp] = [await start(), await post()];
  expect(await remove(other.id)).toMatchObject(error(404, 10008));
  expect(await remove(followUp.body.id)).toEqual({ status: 204 });
  expect(await remove()).toEqual({ status: 204 });
  expect(await remove()).toMatchObject(error(404, 10008));
  expect(chat.seen(PLACES.channel).map(({ id }) => id)).toEqual([other.id]);
});

test("a message says when it was posted and last edited, in answers and in presses", async () => {
  const { clock, standIn, chat, id, post, edit } = await setUp();
  const timestamp = "2026-01-01T00:00:00.000Z";
  expect((await post()).body).toMatchObject({ timestamp, edited_timestamp: null });
  clock.now += 1500;
  const times = { timestamp, edited_timestamp: "2026-01-01T00:00:01.500Z" };
  expect((await edit()).body).toMatchObject(times);
  expect(standIn.press(PEOPLE.ben, chat.find(id), "go").json).toMatchObject({ message: times });
});

test("an acknowledged press can follow up, and its original is still the pressed message", async () => {
  const { standIn, chat, id, call } = await setUp();
  const press = standIn.press(PEOPLE.ben, chat.find(id), "go");
  await standIn.send(press);
  expect(await call("POST", press.token, { content: "menu", flags: 64 })).toMatchObject(OK);
  await call("PATCH", `${press.token}/messages/@original`, { content: "board" });
  expect(chat.seen(PLACES.channel, PEOPLE.ben).map(({ content }) => content)).toEqual(["board", "menu"]);
  expect(chat.seen(PLACES.channel, PEOPLE.ana).map(({ content }) => content)).toEqual(["board"]);
});

test("a token lasts 15 minutes", async () => {
  const { clock, edit } = await setUp();
  clock.now += 15 * 60_000 - 1;
  expect(await edit()).toMatchObject(OK);
  clock.now += 1;
  expect(await edit()).toMatchObject(error(401, 50027));
});

test.each([
  ["a person", PLACES.elsewhere, error(400, 40094)],
  ["the server", PLACES.channel, OK],
])("a sixth follow-up where %s installed the bot", async (_, place, answer) => {
  const { clock, post } = await setUp(place);
  for (let sent = 0; sent < 5; sent++) expect(await post()).toMatchObject(OK);
  clock.now += 2000;
  expect(await post()).toMatchObject(answer);
});

test("a token may make five calls in two seconds", async () => {
  const { clock, edit } = await setUp();
  for (let sent = 0; sent < 5; sent++) expect(await edit()).toMatchObject(OK);
  expect(await edit()).toMatchObject({ status: 429, body: { retry_after: 2 } });
  clock.now += 2000;
  expect(await edit()).toMatchObject(OK);
});

test("a channel takes 30 follow-ups a minute, whatever their tokens", async () => {
  const { post, start } = await setUp();
  for (let sent = 0; sent < 30; sent++) expect(await (await start()).post()).toMatchObject(OK);
  expect(await post()).toMatchObject({ status: 429, body: { retry_after: 60 } });
});

test.each([
  [undefined, ["1", "2"]],
  [{ parse: [] }, []],
  [{ parse: [], users: ["2", "9"] }, ["2"]],
  [{ parse: ["roles", "everyone"] }, ["&3", "everyone"]],
])("allowed_mentions %j pings %j", async (allowed, pinged) => {
  const { chat, post } = await setUp();
  await post({
    content: "<@1> <@!2> <@&3> @everyone",
    embeds: [{ description: "<@9>" }],
    allowed_mentions: allowed,
  });
  expect(chat.seen(PLACES.channel).map((message) => message.pinged)).toEqual([[], pinged]);
});

test.each(["mexico", "fivedice"])("/%s has one optional string, setup, without autocomplete", (name) => {
  const options = COMMANDS.find((command) => command.name === name)?.options ?? [];
  expect(options).toMatchObject([{ type: 3, name: "setup" }]);
  expect(
    options.filter(({ required, autocomplete, choices }) => required || autocomplete || choices),
  ).toEqual([]);
});

test.each(["10 5 compact", "10 5 setup: compact", "setup:10 5 setup:compact"])(
  "/mexico %s keeps every word",
  async (words) => {
    const { standIn } = await setUp();
    expect(standIn.command(PEOPLE.ana, PLACES.channel, `/mexico ${words}`).json).toMatchObject({
      data: { options: [{ name: "setup", value: "10 5 compact" }] },
    });
  },
);

test("a modal at every limit opens for the person who pressed, and changes no message", async () => {
  const { standIn, chat, id, open } = await setUp();
  const form = {
    custom_id: "x".repeat(100),
    title: "x".repeat(45),
    ...parts(
      TEXT,
      TEXT,
      TEXT,
      TEXT,
      choice({ custom_id: "x".repeat(100), ...options(25, 0) }, "x".repeat(45)),
    ),
  };
  expect(await open(form)).toMatchObject({ type: 9, modal: form, message: { id } });
  expect(standIn.modals.last(PEOPLE.ana)).toMatchObject(form);
  expect(standIn.modals.last(PEOPLE.ben)).toBeUndefined();
  expect(chat.seen(PLACES.channel, PEOPLE.ana)).toMatchObject([{ id, edits: 0 }]);
});

test.each([
  ["no parts", parts()],
  ["six parts", parts(...range(6).map(() => TEXT))],
  ["a title of 46", { title: "x".repeat(46) }],
  ["an id of 101", { custom_id: "x".repeat(101) }],
  ["a label of 46", parts(choice({}, "x".repeat(46)))],
  ["a select's id of 101", parts(choice({ custom_id: "x".repeat(101) }))],
  ["26 options", parts(choice(options(26)))],
  ["two defaults", parts(choice(options(3, 0, 1)))],
  ["a disabled select", parts(choice({ disabled: true }))],
])("a modal with %s is refused", async (_, changes) => {
  const { open } = await setUp();
  await expect(open(modalWith(changes))).rejects.toThrow("Invalid Form Body");
});

test("the token of a press that opened a modal edits and posts nothing", async () => {
  const { open, call } = await setUp();
  const { token } = await open();
  expect(await call("PATCH", `${token}/messages/@original`, HELLO)).toMatchObject(error(404, 10015));
  expect(await call("POST", token, HELLO)).toMatchObject(error(404, 10015));
});

test("a person is shown a modal's id again only with the same contents", async () => {
  const { open } = await setUp();
  const other = parts(TEXT, choice(options(3, 2)));
  await open();
  await open(modalWith({ ...other, custom_id: "next" }));
  await open(modalWith(other), PEOPLE.ben);
  expect(await open()).toMatchObject({ type: 9 });
  await expect(open(modalWith(other))).rejects.toThrow("earlier contents");
});

test("a submit carries the choice, or the default, and the pressed message as it now is", async () => {
  const { standIn, chat, id, open } = await setUp();
  const { modal } = await open();
  chat.edit(id, { form: { content: "moved on" }, files: [] });
  const { json } = standIn.submit(PEOPLE.ana, modal, "2");
  const data = (value: string) => ({
    custom_id: "cup",
    ...parts(
      { type: 10, id: 1 },
      { type: 18, id: 2, component: { type: 3, id: 3, custom_id: "say", values: [value] } },
    ),
  });
  expect(json).toMatchObject({ type: 5, message: { id, content: "moved on" } });
  expect(json).toHaveProperty("data", data("2"));
  expect(standIn.submit(PEOPLE.ana, modal).json).toHaveProperty("data", data("1"));
});

test("a submit needs the modal's owner, one of its options, and the pressed message", async () => {
  const { standIn, chat, id, open } = await setUp();
  const { modal } = await open(modalWith(parts(choice(options(3)))));
  expect(() => standIn.submit(PEOPLE.ben, modal, "0")).toThrow("someone else");
  expect(() => standIn.submit(PEOPLE.ana, modal, "3")).toThrow("does not offer");
  expect(() => standIn.submit(PEOPLE.ana, modal)).toThrow("needs a choice");
  chat.remove(id);
  expect(() => standIn.submit(PEOPLE.ana, modal, "0")).toThrow("Unknown Message");
});

test.each([
  [4, ["hello", "edited"]],
  [6, ["edited"]],
  [7, ["edited"]],
])("after type %i, a submit's token edits its original to leave %j", async (type, contents) => {
  const { standIn, chat, open, answerWith, call } = await setUp();
  const submit = standIn.submit(PEOPLE.ana, (await open()).modal);
  await answerWith({ type, data: type === 6 ? undefined : HELLO }, submit);
  await call("PATCH", `${submit.token}/messages/@original`, { content: "edited" });
  expect(chat.seen(PLACES.channel).map(({ content }) => content)).toEqual(contents);
});

test("a modal does not answer a submit", async () => {
  const { standIn, open, answerWith } = await setUp();
  const submit = standIn.submit(PEOPLE.ana, (await open()).modal);
  await expect(answerWith({ type: 9, data: modalWith() }, submit)).rejects.toThrow(
    "does not answer a submit",
  );
});
