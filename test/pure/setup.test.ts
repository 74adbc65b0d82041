import { describe, expect, test } from "vitest";
import { refusalReply } from "../../src/discord/compose.ts";
import { splitTags } from "../../src/discord/interaction.ts";
import { fiveDice } from "../../src/games/fivedice/index.ts";
import { GAMES } from "../../src/games/list.ts";
import { mexico } from "../../src/games/mexico/index.ts";
import { readSetup } from "../../src/setup/parse.ts";
import { MODE_WORDS } from "../../src/setup/tokens.ts";
import { catalogueOf, LANGUAGE_CODES } from "../../src/text/languages.ts";
import { isRefusal } from "../../src/text/refusal.ts";
import { messageForm } from "../../tools/standin/forms.ts";
import { idOf, orderOf, refusalOf, RUNS, tags } from "./fixtures.ts";
import fc from "fast-check";

const each = <T>(texts: string[], result: T) => texts.map((text): [string, T] => [text, result]);

describe("/mexico", () => {
  const tenAndFive = { buyIn: 1000, bet: 500 };

  test.each([
    ...each(["", "   ", "<@1>"], { buyIn: 2500, bet: 500 }),
    ...each(["10 5", "10.0 5.0", "  10   5 ", "10, 5", "10,5", "10/5", "10 5."], tenAndFive),
    ...each(["$10 $5", "10€ 5€", "10 chips 5 chips", "１０ ５", "10\u00a05"], tenAndFive),
    ...each(["buy-in: 10 bet: 5", "bet=5 buyin=10", "Buy in 10, Bet 5"], tenAndFive),
    ...each(["١٠ ٥", "۱۰، ۵", "१० ५।", "๑๐ ๕", "10、5。", "𝟙𝟘 𝟝", "¿10 5?", "«10 5»"], tenAndFive),
    ...each(["R$10 R$5", "10kr 5kr", "10 zł 5 zł", "Rs.10 Rs.5", "US$10 bet$5", "10円 5円"], tenAndFive),
    ...each(["/mexico 10 5", "/mexico setup: 10 5", "`/mexico 10 5`", "10 5 <@1> ?"], tenAndFive),
    ...each(
      ["10-5", "10 - 5", "10–5", "$10-$5", "10€-5€", "10|5", "classic 10 5", "10 5 klassisch"],
      tenAndFive,
    ),
    ...each(
      [
        "Einsatz 5 Buy-in 10",
        "inzet 5 inleg 10",
        "mise 5 cave 10",
        "apuesta 5 entrada 10",
        "aposta 5 cacife 10",
      ],
      tenAndFive,
    ),
    ...each(["classic", "Classique", "clásica"], { buyIn: 2500, bet: 500 }),
    ...each(
      [
        "3 lives",
        "lives: 3",
        "3lives",
        "3 lives each",
        "live 3 lives",
        "3 Leben",
        "3 levens",
        "3 vies",
        "3 vidas",
        "15 5 3 lives",
      ],
      { buyIn: 1500, bet: 500 },
    ),
    ...each(["1 life", "1 vie"], { buyIn: 500, bet: 500 }),
    ...each(
      [
        "4 lives bet 2",
        "bet 2 4 lives",
        "bet 2 lives 4",
        "2 bet 4 lives",
        "buy-in 8, 4 lives",
        "8 chips 4 lives",
        "4 vies, mise 2",
      ],
      { buyIn: 800, bet: 200 },
    ),
    ...each(["1 000 250", "1\u202f000 250", "1'000 250", "1 000,00 250", "1k-250", "bet 250 buyin 1 000"], {
      buyIn: 100_000,
      bet: 25_000,
    }),
    ...each(["1 500 500"], { buyIn: 150_000, bet: 50_000 }),
    ...each(["10 000 2 500"], { buyIn: 1_000_000, bet: 250_000 }),
    ...each(["1 000 000 250 000"], { buyIn: 100_000_000, bet: 25_000_000 }),
    ...each(["500 100"], { buyIn: 50_000, bet: 10_000 }),
    ...each(["٧٫٥ ٢٫٥"], { buyIn: 750, bet: 250 }),
    ...each(["1,00,000 50,000"], { buyIn: 10_000_000, bet: 5_000_000 }),
    ...each(["0.3 0.1"], { buyIn: 30, bet: 10 }),
    ...each(["4.35 1.45"], { buyIn: 435, bet: 145 }),
    ...each(["7,50 2,50"], { buyIn: 750, bet: 250 }),
    ...each(["1.5 .5"], { buyIn: 150, bet: 50 }),
    ...each(["1,000 250", "1.000,00 250", "1k 250"], { buyIn: 100_000, bet: 25_000 }),
    ...each(["1000 1"], { buyIn: 100_000, bet: 100 }),
  ])("%j is %j in hundredths", (typed, stakes) => {
    expect(orderOf(mexico, typed).setup.stakes).toEqual(stakes);
  });

  test.each([
    ...each(
      ["10 5 <@1> <@2>", "<@1><@2> 10 5", "10 5 with <@1> and <@2>", "10 5 vs <@!1>, <@2>"],
      ["1", "2"],
    ),
    ...each(["10 5 <@1> <@1>", "10 5 <@9> <@1>"], ["1"]),
  ])("%j, typed by 9, tags %j", (typed, friends) => {
    expect(orderOf(mexico, typed, { starter: "9" })).toMatchObject({
      friends,
      setup: { stakes: tenAndFive },
    });
  });

  test.each([
    ["10 5", false, false],
    ["Compact 10 5", true, false],
    ["10 DEMO 5", false, true],
  ])("%j: compact %s, demo %s", (typed, compact, demo) => {
    expect(orderOf(mexico, typed)).toMatchObject({ demo, setup: { compact, stakes: tenAndFive } });
  });

  test.each([
    ...each(
      ["3 2", "5 10", "-5 5", "10 0", "10 -5", "0 0", "10 -R$5", "-kr10 5"],
      /^The (bet|buy-in) .*\. Insufficient funds\. The game cannot be played\.$/,
    ),
    ...each(["0 lives", "2.5 lives", "-3 lives"], /^Lives are a whole number/),
    ...each(["10 5 3 lives", "buyin 10 3 lives"], /do not make 3 lives/),
    ...each(["live 30 lives"], /limit in a live game is 20/),
    ...each(["20 4 lvie", "lives", "Liev"], /Did you mean “live”\?/),
    ...each(["five", "xyzzy"], /Use numbers, tags and the words/),
    ...each(["10", "7,50", "1,000", "10 5 2"], /Give a buy-in and a bet/),
    ...each(["1.000 250", "1 0.001"], /two decimals at most.*write 1000/),
    ...each(["ten five"], /“ten”/),
    ...each(["NaN 5"], /“NaN”/),
    ...each(["1e308 1"], /“1e308”/),
    ...each(["10 5 lvie"], /“lvie”/),
    ...each(["1000000 1", "1000 1 <@1> <@2>"], /limit is 2,000/),
    ...each(["2000000000 1000000000"], /1,000,000,000 at most/),
    ...each(["10 5 @sam", "@everyone", "<@&1>", "10 5 1400000000000000102"], /type @ and pick/),
    ...each(["demo <@1>"], /house players only/),
    ...each([tags(10)], /ten seats/),
  ])("%j is refused with %s and an example that works", (typed, cause) => {
    const { refused, example = "" } = refusalOf(mexico, typed);
    expect(refused).toMatch(cause);
    expect(example).toMatch(/^\/mexico\b/);
    expect(orderOf(mexico, example.replace("/mexico", "")).setup.game).toBe("mexico");
  });
});

describe("/fivedice", () => {
  test.each([
    ...each(["", "<@1> <@2>"], 200),
    ...each(["100", "to 100", "target: 100"], 100),
    ...each(["10"], 10),
    ...each(["1,000", "1 000"], 1000),
    ...each(["Ziel 50", "doel 50", "objectif 50", "meta 50", "50 Punkte classic"], 50),
  ])("%j races to %i", (typed, target) => {
    expect(orderOf(fiveDice, typed).setup.stakes).toEqual({ target });
  });

  test.each(["0", "9", "1001", "5000", "99.5", "100 200"])("%j is refused with the range", (typed) => {
    expect(refusalOf(fiveDice, typed).refused).toContain("from 10 to 1,000");
  });
});

describe.each(GAMES)("any text after /$name", (game) => {
  test.each(["help", "Rules", "?", "??", "؟", "live ?"])("%j asks for the rules", (typed) => {
    expect(readSetup(game, splitTags(typed))).toBe("help");
  });

  test("is read without throwing, and a refusal's example works", () => {
    const number = fc
      .oneof(
        fc.integer(),
        fc.nat(30),
        fc.double(),
        fc.nat().map((cents) => cents / 100),
      )
      .map(String);
    const word = fc.constantFrom(
      "bet",
      "buy-in",
      "lives",
      "lvie",
      "000",
      "-",
      "to",
      "demo",
      "1k",
      "1,000",
      "9".repeat(400),
      "<@1>",
      "@",
      "$",
    );
    const piece = fc.oneof(number, word, fc.string({ unit: "binary", maxLength: 6 }));
    const pieces = fc.oneof(fc.tuple(number, number), fc.array(piece, { maxLength: 4 }));
    fc.assert(
      fc.property(pieces, fc.constantFrom(" ", " ", ",", ""), (parts, gap) => {
        const read = readSetup(game, splitTags(parts.join(gap)));
        if (read === "help") return;
        const order = isRefusal(read)
          ? orderOf(game, (read.example ?? "none").replace(`/${game.name}`, ""))
          : read;
        expect(
          Object.values(order.setup.stakes).every((amount) => Number.isSafeInteger(amount) && amount > 0),
        ).toBe(true);
      }),
      { ...RUNS, numRuns: 2000 },
    );
  });
});

test.each(["$50 25¢", "10 5 <@0140000000000000101>", "10 5 <@9223372036854775808>", "buyin 5 bet 10"])(
  "%s is never read as something else",
  (typed) => {
    expect(refusalOf(mexico, typed).example).toMatch(/^\/mexico \d+ \d+$/);
  },
);

test.each(["20 buy-in, 5", "5 bet 20 buy-in", "5 buyin 20"])("%s is 20 and 5", (typed) => {
  expect(orderOf(mexico, typed).setup.stakes).toEqual({ buyIn: 2000, bet: 500 });
});

test.each(["live 10", "live 3 2", "live 500 1"])("the refusal of %s suggests a live game", (typed) => {
  expect(orderOf(mexico, String(refusalOf(mexico, typed).example).replace("/mexico", "")).setup.mode).toBe(
    "live",
  );
});

test("stakes the wrong way round are suggested the right way", () => {
  expect(refusalOf(mexico, "5 10").example).toBe("/mexico 10 5");
});

test.each([
  [mexico, "10 3 <@1> <@2> compact", "12 3 compact <@1> <@2>"],
  [mexico, "live xyzzy", "live"],
  [mexico, "20 4 lvie", "20 4 live"],
  [mexico, "slwo compcat <@1>", "slow compact <@1>"],
  [mexico, "prty", "party"],
  [mexico, "langsma", "slow"],
  [mexico, "3 lebn", "15 5"],
  [mexico, "party hlep", "party help"],
  [mexico, "ten five", ""],
  [mexico, "6", "6 2"],
  [mexico, "7", "7 1"],
  [mexico, "23", "25 5"],
  [mexico, "7.50", "7.50 1.50"],
  [mexico, "1 000 300", "1200 300"],
  [mexico, "buyin 10 3 lives", "9 3"],
  [fiveDice, "99,5", "100"],
  [mexico, "20 4 @sam <@1>", "20 4 <@1>"],
  [mexico, "20 4 1400000000000000102", "20 4"],
  [mexico, "20 4 demo live", "20 4 live"],
  [mexico, "2.000 500", "2000 500"],
  [mexico, "20 4 2", "20 4"],
  [mexico, "30", "30 5"],
  [mexico, "30 0", "30 5"],
  [mexico, "bet 2", "10 2"],
  [fiveDice, "1.000 live", "1000 live"],
  [fiveDice, "5000 demo", "1000 demo"],
  [fiveDice, "300 400", "300"],
])("suggestion %#: $1 leads to $2", (game, typed, suggested) => {
  expect(refusalOf(game, typed).example).toBe(`/${game.name} ${suggested}`.trim());
});

test("a whole buy-in alone leads to whole chips", () => {
  for (let buyIn = 1; buyIn <= 300; buyIn++)
    expect(refusalOf(mexico, String(buyIn)).example).toMatch(/^\/mexico \d+ \d+$/);
});

test.each(["10,3", "10-3", "100,30"])("%s is refused as it would be with a space", (typed) => {
  expect(refusalOf(mexico, typed)).toEqual(refusalOf(mexico, typed.replace(/\D/, " ")));
});

test.each(LANGUAGE_CODES)("in %s, a refusal with all of a party's tags fits in a message", (code) => {
  const reply = refusalReply(refusalOf(mexico, `party ${"*".repeat(30)} ${tags(80)}`), catalogueOf(code));
  const message = "message" in reply ? reply.message : undefined;
  expect(messageForm.safeParse(message).error).toBeUndefined();
  expect(JSON.stringify(message)).toContain(idOf(80));
});

test.each([
  [mexico, "live 20:10", /start time cannot be set.*open for 10 minutes/, "/mexico live"],
  [mexico, "live 10 5 at 20.30", /open for 10 minutes/, "/mexico 10 5 live"],
  [mexico, "live 3 lives at 21", /open for 10 minutes/, "/mexico 15 5 live"],
  [fiveDice, "live at 20", /open for 10 minutes/, "/fivedice live"],
  [fiveDice, "100 slow in 15 minutes <@1>", /open for 3 days/, "/fivedice 100 slow <@1>"],
  ...["8pm", "8:30 PM", "tonight", "um 20 Uhr", "à 20h30", "a las 9", "<t:1800000000:t>"].map((time) => [
    mexico,
    `party ${time}`,
    /start time cannot be set.*open for 1 day/,
    "/mexico party",
  ]),
  [mexico, "10 5 20:00", /starts at once/, "/mexico 10 5"],
  [mexico, "10 5 Ben Cleo", /^[^?]*type @ and pick/, "/mexico 10 5"],
  [mexico, "ana", /^[^?]*type @ and pick/, "/mexico"],
  [mexico, "Patty", /“party”\? To tag a friend/, "/mexico party"],
  [mexico, "bte 2", /Did you mean “bet”\?$/, "/mexico 10 2"],
  [mexico, "10 5 life", /Did you mean “live”/, "/mexico 10 5 live"],
  [mexico, "life 20 4", /Did you mean “live”/, "/mexico 20 4 live"],
  [mexico, "classic live", /plays itself, so it cannot be “live”/, "/mexico live"],
  [mexico, "mexen klassisch", /cannot be “mexen”/, "/mexico mexen"],
  [mexico, "classic party", /cannot be “classic”/, "/mexico party"],
  [fiveDice, "100 mexen slow <@1>", /another command: \/mexico/, "/mexico mexen slow <@1>"],
  [fiveDice, "daily", /another command: \/dice/, "/dice daily"],
  [mexico, "my stats", /another command: \/dice/, "/dice stats"],
  [fiveDice, "prty", /the words classic, live, slow, compact, demo or help/, "/fivedice"],
  [mexico, "20 4 pub mexen", /^“pub” and “mexen” are/, "/mexico 20 4 mexen"],
])("refusal %#: $1 says $2, and leads to $3", (game, typed, cause, example) => {
  expect(refusalOf(game, typed)).toMatchObject({ refused: expect.stringMatching(cause), example });
});

test.each(["live 10 at 5", "live at 10 5", "10:5", "10 2 lives", "bet 5 2 life"])(
  "%s is 10 and 5",
  (typed) => {
    expect(orderOf(mexico, typed).setup.stakes).toEqual({ buyIn: 1000, bet: 500 });
  },
);

test.each(LANGUAGE_CODES)("in %s, no refusal has Markdown, which would show raw", (code) => {
  const sentences = Object.values(catalogueOf(code).refusals).map(String);
  expect(sentences.filter((source) => /\\`|\*\*/.test(source))).toEqual([]);
});

test("/fivedice 1.000 names the dot", () => {
  expect(refusalOf(fiveDice, "1.000").refused).toMatch(/a dot.*write 1000/);
});

describe.each([
  {
    game: mexico,
    good: ["", "20 4", "bet 2.50 buy-in 7.50"],
    bad: ["10 3", "7", "500 1", "1.000 1", "9 0", "1 2 3"],
  },
  { game: fiveDice, good: ["", "50", "to 1k"], bad: ["5", "2.000", "99.5", "20 30"] },
])("a command suggested for /$game.name", ({ game, good, bad }) => {
  const commands = fc.record({
    stakes: fc.constantFrom(...good, ...bad),
    words: fc.shuffledSubarray(MODE_WORDS.filter((word) => word !== "party")),
    friends: fc.uniqueArray(fc.integer({ min: 1, max: 20 }).map(idOf), { maxLength: 12, size: "max" }),
    mistake: fc.constantFrom("xyzzy", "@sam", "@everyone", "<@&1>", "<@77>", idOf(30)),
    repliesArePrivate: fc.boolean(),
  });

  test("is accepted as it stands, and keeps all that was right", () => {
    fc.assert(
      fc.property(commands, ({ stakes, words, friends, mistake, repliesArePrivate }) => {
        const asker = { starter: "9", bots: [{ id: "77", name: "beep" }], repliesArePrivate };
        const typed = [...words, stakes, mistake, ...friends.map((id) => `<@${id}>`)].join(" ");
        const refusal = readSetup(game, splitTags(typed), asker);
        if (refusal === "help" || !isRefusal(refusal)) throw new Error(`"${typed}" was not refused`);

        const order = orderOf(game, refusal.example ?? "none", asker);
        const live = (words.includes("live") || words.includes("slow")) && !repliesArePrivate;
        expect(order).toMatchObject({
          friends: repliesArePrivate ? [] : friends.slice(0, 9),
          demo: words.includes("demo") && !live && order.friends.length === 0,
          setup: {
            mode: live ? words.toSorted().findLast((word) => ["live", "slow"].includes(word)) : "classic",
            compact: words.includes("compact"),
          },
        });
        if (good.includes(stakes)) expect(order.setup.stakes).toEqual(orderOf(game, stakes).setup.stakes);
      }),
      { ...RUNS, numRuns: 1000 },
    );
  });
});
