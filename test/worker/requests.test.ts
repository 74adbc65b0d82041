import { describe, expect, test } from "vitest";
import { newSigner } from "../../tools/standin/signer.ts";
import { MINUTE, openDiscord, PEOPLE, tag, textOf } from "./harness.ts";

const { ana, ben } = PEOPLE;
const URL = "http://127.0.0.1/";
const PING = '{"type":1}';

describe("signatures", () => {
  test.each([0, -4.9, 4.9])("a ping signed %f minutes from now is answered", async (minutes) => {
    const { signer, deliver } = await openDiscord();
    const response = await deliver(await signer.request(URL, PING, Date.now() + minutes * MINUTE));
    expect(await response.json()).toEqual({ type: 1 });
  });

  test.each([-5.1, 5.1])("one signed %f minutes from now gets 401", async (minutes) => {
    const { signer, deliver } = await openDiscord();
    expect((await deliver(await signer.request(URL, PING, Date.now() + minutes * MINUTE))).status).toBe(401);
  });

  test.each([
    ["x-signature-ed25519", undefined],
    ["x-signature-ed25519", "abcd"],
    ["x-signature-ed25519", "z".repeat(128)],
    ["x-signature-ed25519", "0".repeat(128)],
    ["x-signature-timestamp", undefined],
    ["x-signature-timestamp", "soon"],
  ])("%s of %s gets 401", async (header, value) => {
    const { signer, deliver } = await openDiscord();
    const request = await signer.request(URL, PING, Date.now());
    if (value) request.headers.set(header, value);
    else request.headers.delete(header);
    expect((await deliver(request)).status).toBe(401);
  });

  test("another key's signature, or a changed body, gets 401", async () => {
    const { signer, deliver } = await openDiscord();
    expect((await deliver(await (await newSigner()).request(URL, PING, Date.now()))).status).toBe(401);
    const { headers } = await signer.request(URL, PING, Date.now());
    expect((await deliver(new Request(URL, { method: "POST", headers, body: '{"type":2}' }))).status).toBe(
      401,
    );
  });

  test.each([true, false])("a body over 1 MB gets 413 (length stated: %s)", async (stated) => {
    const { signer, deliver } = await openDiscord();
    const body = PING.padEnd(1_100_000);
    const request = await signer.request(URL, body, Date.now());
    if (stated) request.headers.set("content-length", String(body.length));
    expect((await deliver(request)).status).toBe(413);
  });
});

test.each([
  ["?from=discord", 200],
  ["other", 404],
])("a ping to /%s gets %i", async (path, status) => {
  const { signer, deliver } = await openDiscord();
  expect((await deliver(await signer.request(URL + path, PING, Date.now()))).status).toBe(status);
});

describe("private answers", () => {
  test.each([
    [
      "/mexico 3 2",
      /^The buy-in must .* Insufficient funds\. The game cannot be played\.\nTry `\/mexico 4 2`$/,
    ],
    ["/mexico 10 3 <@78>", /^The buy-in must .*\nTry `\/mexico 12 3 <@78>`\n-# Paste the whole command/],
    ["/mexico party help", /How to play a Mexico party[^]*lowest third/],
    ["/mexico live help", /pub rules/],
    ["/dice help", /`\/mexico live @a`/],
    ["/mexico 10 5 @everyone", /pick them from the list/],
    ["/mexico 10 5 <@&1>", /A role/],
    ["/mexico 10 5 `**x**", /“\\`\\\*\\\*x\\\*\\\*”/],
    ["/mexico 20 5 <@78> <@77>", /bot account.*“beep”.*\nTry `\/mexico 20 5 <@78>`\n/],
    ["/mexico ?", /How to play Mexico/],
    [`/mexico demo ${tag(ben)}`, /house players only/],
    ["/fivedice 5000", /10 to 1,000/],
    ["/mexico Rules", /How to play Mexico/],
    ["/fivedice help", /Full house/],
    ["/dice help", /\/mexico[^]*\/fivedice/],
  ])("%s", async (typed, expected) => {
    const world = await openDiscord();
    world.discord.members.push({ id: "77", username: "beep", bot: true });
    const reply = await world.type(ana, typed);
    expect(textOf(reply)).toMatch(expected);
    expect(reply.private).toBe(true);
    expect(world.messages()).toEqual([]);
  });

  test.each([
    "{",
    "null",
    '{"type":2}',
    '{"type":3,"data":{"custom_id":"what"}}',
    '{"type":2,"data":{"name":"poker"}}',
  ])("the signed body %s still gets a sentence", async (body) => {
    const { signer, deliver } = await openDiscord();
    const response = await deliver(await signer.request(URL, body, Date.now()));
    expect(await response.json()).toMatchObject({
      type: 4,
      data: { flags: 64, content: expect.stringMatching(/\w\./) },
    });
  });

  test("where replies are forced private, tags are refused and a game alone plays", async () => {
    const world = await openDiscord();
    world.place = { ...world.place, install: "restricted" };
    expect(textOf(await world.type(ana, `/mexico ${tag(ben)}`))).toMatch(/only to you/);
    expect(textOf(await world.type(ana, "/mexico"))).toMatch(/Buy-in \*\*25/);
  });
});

test.each([
  ["channel", "restricted", "Send Messages", true],
  ["thread", "restricted", "Send Messages in Threads", true],
  ["thread", "restricted", "Use External Apps", true],
  ["thread", "user", "Send Messages", false],
  ["channel", "user", "Send Messages in Threads", false],
  ["channel", "server", "Send Messages", false],
] as const)(
  "a %s, install %s, without %s: company is refused, %s",
  async (kind, install, denies, refused) => {
    const world = await openDiscord();
    world.place = { ...world.place, kind, install, denies };
    for (const company of ["live", tag(ben)]) {
      const reply = textOf(await world.type(ana, `/mexico 20 5 compact ${company}`));
      expect(reply).toMatch(refused ? /only to you.*\nTry `\/mexico 20 5 compact`$/ : /Buy-in \*\*20/);
    }
  },
);

test("a command of more than 300 characters is refused unread, but tags and spaces do not count", async () => {
  const world = await openDiscord();
  const type = (words: string) => world.type(PEOPLE.ana, `/mexico ${words}`);
  expect((await type("1,".repeat(151))).content).toContain("too long");
  expect((await type(`10 ${" ".repeat(400)} 5 ${`<@${PEOPLE.ben.id}> `.repeat(40)}`)).private).toBe(false);
});
