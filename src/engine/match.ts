import type { Dice, Luck } from "./dice.ts";
import type { Choice, Move, Round, Rules, Stakes, State } from "./rules.ts";

/** One game being played. Buttons, timers and the terminal all play through this. */
export class Match<S extends State = State, R extends Round = Round> {
  readonly rounds: R[] = [];
  /** Every choice so far, the house's too, so that a replay needs no strategy. */
  moves = "";
  state: S;
  /** Missing only once the game is over. */
  choice: Choice | undefined;
  readonly #rules: Rules<Stakes, S, R>;
  readonly #dice: Dice;
  readonly #luck: Luck;

  constructor(
    rules: Rules<Stakes, S, R>,
    stakes: Stakes,
    seats: number,
    dice: Dice,
    luck: Luck = (): number => 0.5,
  ) {
    this.#rules = rules;
    this.#dice = dice;
    this.#luck = luck;
    this.state = rules.start(stakes, seats, dice);
    this.#playOn();
  }

  /** Plays a move, then plays on until someone must choose. An illegal move changes nothing and gives false. */
  advance(move: Move): boolean {
    if (!this.choice?.moves.includes(move)) return false;
    this.moves += move;
    this.#play(move);
    this.#playOn();
    return true;
  }

  /** Stops at the first illegal move, and gives false. */
  replay(moves: string): boolean {
    return Array.from(moves).every((move) => this.advance(move));
  }

  /** The house chooses for as long as `wanted` holds. */
  housePlays(wanted: (choice: Choice) => boolean = (): boolean => true): void {
    while (this.choice && wanted(this.choice)) this.houseMoves();
  }

  houseMoves(): void {
    if (this.choice && !this.advance(this.choice.best(this.#luck(this.moves.length))))
      throw new RangeError("The house chose an illegal move");
  }

  #playOn(): void {
    this.choice = undefined;
    while (this.state.winners.length === 0) {
      this.choice = this.#rules.choice?.(this.state);
      if (this.choice) return;
      this.#play("");
    }
  }

  #play(move: Move): void {
    const { state, round } = this.#rules.play(this.state, this.#dice, move);
    this.state = state;
    if (round) this.rounds.push(round);
  }
}
