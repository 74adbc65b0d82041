import { describe, expect, test } from "vitest";
import { gameNamed } from "../../src/games/list.ts";
import { act, advance, due, openGame } from "../../src/table/flow/advance.ts";
import { endedAt, matchOf, type TableGame } from "../../src/table/flow/game.ts";
import type { ControlAction } from "../../src/table/flow/turns.ts";
import { verifyReply } from "../../src/table/views/answers.ts";
import { isQuestion, isSequel, readButton } from "../../src/table/views/buttons.ts";
import { boardMessage } from "../../src/table/views/board.ts";
import { sceneOf } from "../../src/table/views/scene.ts";
import { en } from "../../src/text/en.ts";
import { cleanName } from "../../src/text/names.ts";
import { isRefusal } from "../../src/text/refusal.ts";
import { at, range } from "../../src/util.ts";
import { messageForm } from "../../tools/standin/forms.ts";
import { must } from "../reading.ts";
import { EMOJI, HOSTILE_NAMES, idOf, orderOf, refusalOf, RUNS, SEED, seeds } from "./fixtures.ts";
import fc from "fast-check";

const PACE = { step: 2000, turn: 30_000 };
const boardOf = (game: TableGame) => boardMessage(sceneOf("1400000000000000999", game, EMOJI));

function lobby(name: string, typed: string, names: readonly string[], seed = SEED) {
  const people = names.map((name, seat) => ({ id: idOf(seat), name: cleanName(name), moderator: false }));
  const { setup } = orderOf(gameNamed(name), `${typed} live`);
  const game = openGame({ setup, starter: at(people, 0), people, ping: true, guild: "1" }, seed, PACE, 0);
  const join = (so: TableGame, by: (typeof people)[number]) => act(so, { kind: "join" }, by, 0) as TableGame;
  return { people, game, started: () => people.slice(1).reduce(join, game) };
}

/** Each state, once every wait has been sat out. */
function* leftAlone(start: TableGame, from = 0) {
  let [game, now] = [start, from];
  while (endedAt(game) === undefined) {
    now = Math.max(now, must(due(game), "a time to move on"));
    yield (game = advance(game, "tick", now));
  }
}

/** Whether the rules let this person throw or stand by this button. */
function mayPlay(game: TableGame, { name, step, values }: ControlAction, id: string) {
  const { stage, moves, seats } = game;
  if (stage.name !== "choosing" || step !== moves.length) return false;
  const { seat, dice } = must(matchOf(game).choice);
  const allFiveHeld = values[0] === 0b11111;
  return seats[seat]?.id === id && (name === "stand" ? dice.length > 0 : !allFiveHeld);
}

test.each([
  ["10 5 LIVE", undefined],
  ["live 100 5", undefined],
  ["105 5 live", /21 lives each.*limit in a live game is 20/],
  ["demo live", /cannot be live/],
])("/mexico %s", (typed, refusal) => {
  if (refusal) expect(refusalOf(gameNamed("mexico"), typed).refused).toMatch(refusal);
  else expect(orderOf(gameNamed("mexico"), typed).setup.mode).toBe("live");
});

describe.each([
  ["mexico", "15 5"],
  ["fivedice", "60"],
])("live /%s %s", (name, typed) => {
  const deed = fc.record({
    who: fc.nat(3),
    button: fc.nat(),
    age: fc.constantFrom(0, 0, 0, 1, 3),
    idle: fc.nat(9),
  });

  test("under random presses and timeouts, only the seat to play moves it, and it ends", () => {
    const accepted = new Set<string>();
    fc.assert(
      fc.property(
        seeds,
        fc.boolean(),
        fc.array(deed, { minLength: 80, maxLength: 120 }),
        (seed, begun, deeds) => {
          const table = lobby(name, typed, ["A", "B", "C"], seed);
          const actors = [...table.people, { id: "9", name: "Stranger", moderator: false }];
          const history = [begun ? table.started() : table.game];
          let now = 0;
          for (const { who, button, age, idle } of deeds) {
            const before = at(history, -1);
            if (idle === 0 && before.stage.name !== "lobby") {
              history.push(advance(before, "tick", (now = due(before) ?? now)));
              continue;
            }
            const screen = history.at(-1 - age) ?? before;
            const ids = boardOf(screen).components.flatMap((row) =>
              row.components.map((one) => one.custom_id),
            );
            const action = readButton(ids[button % ids.length] ?? "")?.button;
            if (!action || isSequel(action) || isQuestion(action)) continue;
            const after = act(before, action, at(actors, who), now);
            const pressed = action.kind === "control" ? action.name : action.kind;
            if ("step" in action && ["throw", "stand"].includes(pressed)) {
              expect(isRefusal(after)).toBe(!mayPlay(before, action, at(actors, who).id));
            }
            if (isRefusal(after)) continue;
            accepted.add(pressed);

            if ("step" in action) {
              expect(action.step).toBe(before.moves.length);
              expect(before.seats[must(matchOf(before).choice).seat]?.id).toBe(at(actors, who).id);
            }
            if (["hold", "release"].includes(pressed)) expect(due(after)).toBe(due(before));
            expect(after.moves.length - before.moves.length).toBe(
              Number(["throw", "stand", "keep"].includes(pressed)),
            );
            expect(endedAt(before)).toBeUndefined();
            if (before.stage.name !== "lobby") expect(after.seats).toEqual(before.seats);
            history.push(after);
          }
          const last = [...history, ...leftAlone(at(history, -1), now)].at(-1);
          expect(history.every(({ moves }) => last?.moves.startsWith(moves))).toBe(true);
        },
      ),
      { ...RUNS, numRuns: 40 },
    );
    const moves = name === "fivedice" ? ["throw", "stand", "hold"] : ["throw", "stand"];
    expect([...accepted]).toEqual(expect.arrayContaining(moves));
  });

  test.each([
    ["hostile names", HOSTILE_NAMES],
    ["long emoji", range(10).map(() => "👍🏽".repeat(16))],
  ])("every board with ten %s is within Discord's limits", (_, names) => {
    const table = lobby(name, typed, names);
    for (const game of [table.game, ...leftAlone(table.started())]) {
      expect(messageForm.safeParse(boardOf(game)).error).toBeUndefined();
    }
  });
});

test.each([
  ["hurried", "hurry"],
  ["deserted", "tick"],
] as const)("the longest %s race ends over several alarms, within half a minute", (_, event) => {
  const started = lobby("fivedice", "1000", HOSTILE_NAMES).started();
  let game =
    event === "hurry"
      ? started
      : must([...leftAlone(started)].find(({ stage }) => stage.name === "deserted"));
  const began = due(game) ?? 0;
  let now = began;
  while (endedAt(game) === undefined) {
    const next = advance(game, event, now);
    expect(next.moves.length - game.moves.length).toBeLessThan(150);
    [game, now] = [next, due(next) ?? now];
  }
  expect(game.stage).toMatchObject({ name: "finished", byHouse: true });
  expect(now - began).toBeLessThan(30_000);
});

test("the longest game's replay command comes as a file", () => {
  const names = HOSTILE_NAMES.map(() => "🎲".repeat(20));
  let finished = lobby("mexico", "20 1", names).started();
  while (endedAt(finished) === undefined) finished = advance(finished, "hurry", 0);
  const reply = verifyReply(finished, en);
  expect(messageForm.safeParse("message" in reply && reply.message).error).toBeUndefined();
  expect(new TextDecoder().decode("file" in reply ? reply.file?.bytes : undefined)).toContain(
    `--moves ${finished.moves}`,
  );
});
