import type { Formatter } from "../src/cards.ts";
import type { Rules, State, Turn } from "../src/engine/rules.ts";
import type { Game } from "../src/games/game.ts";
import { defineVariant, type LiveVariant } from "../src/games/variant.ts";
import { refuse, withExample } from "../src/text/refusal.ts";
import { at, range, sum } from "../src/util.ts";

// Pig, a game that is not shipped. It shows that a new game needs no change outside its own code.

interface PigState extends State {
  readonly target: number;
  readonly turns: readonly Turn[];
  /** The dice of the turn being played. */
  readonly rolled: readonly number[];
}

const [ROLL, BANK] = ["R", "B"];

function endTurn(state: PigState, rolled: readonly number[], score: number) {
  const seat = state.turns.length;
  const turns = [...state.turns, { seat, score, throws: rolled.map((die) => ({ dice: [die], held: 0 })) }];
  const tallies = state.tallies.with(seat, at(state.tallies, seat) + score);
  const winners = at(tallies, seat) >= state.target ? [seat] : [];
  const next = { ...state, tallies, winners, turns, rolled: [], turn: undefined };
  if (winners.length === 0 && turns.length < tallies.length) return { state: next };
  return {
    state: { ...next, round: state.round + 1, turns: [] },
    round: { number: state.round, turns, tallies },
  };
}

const rules: Rules<{ target: number }, PigState> = {
  id: "plain",

  start: ({ target }, seats) => ({
    round: 1,
    tallies: range(seats).map(() => 0),
    winners: [],
    target,
    turns: [],
    rolled: [],
  }),
  choice: ({ turns, tallies, rolled }) => ({
    seat: turns.length,
    playing: range(tallies.length),
    dice: rolled,
    moves: rolled.length > 0 ? [ROLL, BANK] : [ROLL],
    best: () => (sum(rolled) >= 20 ? BANK : ROLL),
  }),
  play(state, dice, move) {
    if (move === BANK) return endTurn(state, state.rolled, sum(state.rolled));
    const rolled = [...state.rolled, dice()];
    const turn = {
      seat: state.turns.length,
      score: sum(rolled),
      throws: rolled.map((die) => ({ dice: [die], held: 0 })),
    };
    return rolled.includes(1) ? endTurn(state, rolled, 0) : { state: { ...state, rolled, turn } };
  },
};

const usage = withExample(refuse("targetRange", 10, 100), "/pig 50");
const totals = (tallies: readonly number[], { name }: Formatter) =>
  tallies.map((total, seat) => `${name(seat)}: ${total}`);

export const plainPig: LiveVariant<{ target: number }, PigState> = {
  kind: "live",
  review: {
    aim: "winning",
    ofMove: ({ rolled }, move) => (move === BANK ? sum(rolled) : (5 * (sum(rolled) + 4)) / 6) / 100,
    ofTurn: (_, { score }) => score / 100,
    describePosition: ({ rolled }) => `${sum(rolled)} at stake`,
    describeMove: (move) => (move === BANK ? "bank" : "roll"),
  },
  rules,
  turnsOf: ({ turns }) => turns,
  roundsToAllow: ({ target }) => target / 5,
  controls: {
    buttons: ({ moves }) => [
      [
        { name: "roll", values: [], label: "Roll" },
        { name: "bank", values: [], label: "Bank", disabled: !moves.includes(BANK) },
      ],
    ],
    press({ name }, { moves }) {
      const move = name === "roll" ? ROLL : BANK;
      return moves.includes(move) ? { move } : refuse("throwFirst");
    },
  },
  view: {
    roundCard: ({ number, tallies }, _, format) => ({
      title: `Round ${number}`,
      lines: totals(tallies, format),
      tone: "plain",
    }),
    standings: (rounds, _, format) => totals(at(rounds, -1).tallies, format),
    transcribe: ({ turns }, names) => turns.map(({ seat, score }) => `${names[seat]} banked ${score}`),
  },
  board: {
    roundSoFar: ({ tallies }, format) => totals(tallies, format),
    turn: ({ rolled }, _, format) => (rolled.length > 0 ? [format.dice(rolled)] : []),
    status: ({ rolled }) => `${sum(rolled)} at risk`,
    hint: ({ rolled }) => (sum(rolled) >= 20 ? "Bank." : "Roll."),
  },
};

export const pig: Game<{ target: number }> = {
  name: "pig",
  variants: [defineVariant(plainPig)],
  setup: {
    fewestSeats: 2,
    labels: [["target"]],
    usage,
    read: ([hundredths = 10_000]) =>
      hundredths === "too fine" ? usage : { target: Math.round(hundredths / 100) },
    check: ({ target }) => (target >= 10 && target <= 100 ? undefined : usage),
    write: ({ target }) => String(target),
  },
  view: {
    text: () => ({
      title: "Pig",
      description: "Roll one die or bank",
      optionHint: "50 @friend",
      summary: "`/pig` A 1 loses the turn.",
      help: { title: "How to play Pig", lines: ["Roll one die or bank. A 1 loses the turn."] },
      scoring: "A 1 loses the turn.",
      hands: { twenty: "twenty in a turn" },
    }),
    stakesLine: ({ target }) => `First to bank ${target}`,
  },
  stats: {
    finishes: (rounds) => [...at(rounds, -1).tallies],
    bestHands: ["twenty"],
    handOf: ({ score }) => (score >= 20 ? "twenty" : undefined),
  },
};
