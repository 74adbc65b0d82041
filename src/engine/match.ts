import type { Dice } from "./dice.ts";
import { type Move, type Round, type Rules, type Stakes, type State, THROW } from "./rules.ts";

/** One game being played. Buttons, timers and the terminal all play through this. */
export class Match {
  readonly rounds: Round[] = [];
  state: State;
  readonly #rules: Rules;
  readonly #dice: Dice;

  constructor(rules: Rules, stakes: Stakes, seats: number, dice: Dice) {
    this.#rules = rules;
    this.#dice = dice;
    this.state = rules.start(stakes, seats, dice);
    while (!this.over) this.#play(THROW);
  }

  get over(): boolean {
    return this.state.winners.length > 0;
  }

  #play(move: Move): void {
    const { state, round } = this.#rules.play(this.state, this.#dice, move);
    this.state = state;
    if (round) this.rounds.push(round);
  }
}
