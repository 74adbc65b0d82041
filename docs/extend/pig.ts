import type { Formatter } from "../../src/cards.ts";
import type { Played, Round, Rules, State, Turn } from "../../src/engine/rules.ts";
import {
  type Controls,
  pressStand,
  STAND,
  standButton,
  THROW,
  throwButton,
} from "../../src/games/controls.ts";
import type { Game } from "../../src/games/game.ts";
import { defineVariant, type LiveVariant } from "../../src/games/variant.ts";
import { refuse, withExample } from "../../src/text/refusal.ts";
import { at, range } from "../../src/util.ts";

type Stakes = { readonly target: number };

interface PigState extends State, Stakes {
  readonly turns: readonly Turn[];
}

function endTurn(state: PigState, turn: Turn): Played<PigState, Round> {
  const { seat, score } = turn;
  const turns = [...state.turns, turn];
  const tallies = state.tallies.with(seat, at(state.tallies, seat) + score);
  const winners = at(tallies, seat) >= state.target ? [seat] : [];
  const next = { ...state, tallies, winners, turns, turn: undefined };
  if (winners.length === 0 && turns.length < tallies.length) return { state: next };
  return {
    state: { ...next, round: state.round + 1, turns: [] },
    round: { number: state.round, turns, tallies },
  };
}

const rules: Rules<Stakes, PigState> = {
  id: "plain",
  start: ({ target }, seats) => ({
    round: 1,
    tallies: range(seats).map(() => 0),
    winners: [],
    turns: [],
    target,
  }),
  choice: ({ turns, tallies, turn }) => ({
    seat: turns.length,
    playing: range(tallies.length),
    dice: turn?.throws.flatMap(({ dice }) => dice) ?? [],
    moves: turn ? [THROW, STAND] : [THROW],
    best: () => (turn && turn.score >= 20 ? STAND : THROW),
  }),
  play(state, dice, move) {
    if (move === STAND && state.turn) return endTurn(state, state.turn);
    const die = dice();
    const { throws = [], score = 0 } = state.turn ?? {};
    const turn = {
      seat: state.turns.length,
      throws: [...throws, { dice: [die], held: 0 }],
      score: score + die,
    };
    return die === 1 ? endTurn(state, { ...turn, score: 0 }) : { state: { ...state, turn } };
  },
};

const controls: Controls = {
  buttons: (choice, _held, text) => [[throwButton(text, false), standButton(choice, text)]],
  press: ({ name }, choice) => (name === "throw" ? { move: THROW } : pressStand(choice)),
};

function totals(tallies: readonly number[], { label }: Formatter): string[] {
  return tallies.map((total, seat) => `${label(seat)}: **${total}**`);
}

export const plainPig: LiveVariant<Stakes, PigState> = {
  kind: "live",
  rules,
  controls,
  board: {
    turn: ({ turn }, _held, format) => (turn ? [format.dice(turn.throws.flatMap(({ dice }) => dice))] : []),
    status: ({ turn }) => `${turn?.score ?? 0} at risk`,
    roundSoFar: ({ tallies }, format) => totals(tallies, format),
    hint: () => "Stand on 20 or more.",
  },
  view: {
    roundCard: ({ tallies }, _stakes, format) => ({ lines: totals(tallies, format), tone: "plain" }),
    roundLine: ({ tallies }) => tallies.join(" to "),
    standings: (rounds, _stakes, format) => totals(at(rounds, -1).tallies, format),
    transcribe: ({ turns }, names) => turns.map(({ seat, score }) => `${names[seat]} banked ${score}`),
  },
  turnsOf: ({ turns }) => turns,
  roundsToAllow: ({ target }) => target / 5,
};

const usage = withExample(refuse("targetRange", 10, 100), "/pig 50");

export const pig: Game<Stakes> = {
  name: "pig",
  variants: [defineVariant(plainPig)],
  setup: {
    fewestSeats: 2,
    labels: ["target"],
    usage,
    read([hundredths = 5000]) {
      const target = Number(hundredths) / 100;
      return Number.isInteger(target) && target >= 10 && target <= 100 ? { target } : usage;
    },
    write: ({ target }) => String(target),
  },
  view: {
    text: () => ({
      title: "Pig",
      description: "Throw one die until you stand",
      optionHint: "50 @friend",
      summary: "`/pig` A 1 loses the turn.",
      help: { title: "How to play Pig", lines: ["Throw as often as you dare. A 1 loses the turn."] },
      scoring: "A 1 loses the turn.",
      hands: { twenty: "twenty in a turn" },
    }),
    stakesLine: ({ target }) => `First to ${target}`,
  },
  stats: {
    finishes: (rounds) => [...at(rounds, -1).tallies],
    bestHands: ["twenty"],
    handOf: ({ score }) => (score >= 20 ? "twenty" : undefined),
  },
};
