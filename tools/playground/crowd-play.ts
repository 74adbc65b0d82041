import { setTimeout as sleep } from "node:timers/promises";
import { DOUBLE_TAP } from "../../src/taps.ts";
import { SECOND } from "../../src/util.ts";
import type { ChatMessage } from "../standin/chat.ts";
import { buttonsOf, textOf } from "../standin/reading.ts";
import type { StandIn } from "../standin/standin.ts";
import { type Member, PLACES } from "../standin/world.ts";
import type { Clock } from "./clock.ts";

// How the crowd plays a party: from what each of them is shown, and at a person's pace.

/** One in so many never presses Throw. */
const IDLE_ONE_IN = 5;
/** A press sooner than this after a panel appears would count as a double tap. */
const QUICKEST_CHOICE = DOUBLE_TAP + 200;

function buttonNamed(message: ChatMessage, name: string): string | undefined {
  return buttonsOf(message).find(({ custom_id: id }) => id.startsWith(`${name}:`))?.custom_id;
}

/** Nobody keeps a stopped playground waiting. */
function pause(least: number, spread: number): Promise<void> {
  return sleep(least + Math.random() * spread, undefined, { ref: false });
}

/** Each has a nerve of their own, so now and then a fair score is thrown away. */
function wantsToThrowAgain(panel: ChatMessage): boolean {
  const risk = Number(/(\d+)\s?%/.exec(panel.content)?.[1] ?? 0);
  return risk > Math.random() * 70 - 5;
}

export class CrowdPlay {
  readonly #discord: StandIn;
  readonly #clock: Clock;
  /** By table, those who will press. */
  readonly #players = new Map<string, Set<Member>>();
  /** The newest message with each round's Throw button, by that button's id. */
  readonly #boards = new Map<string, string>();

  constructor(discord: StandIn, clock: Clock) {
    this.#discord = discord;
    this.#clock = clock;
    discord.chat.watch((message) => this.#see(message));
  }

  seat(table: string, member: Member): void {
    if (BigInt(member.id) % BigInt(IDLE_ONE_IN) === 0n) return;
    this.#players.set(table, (this.#players.get(table) ?? new Set<Member>()).add(member));
  }

  #see(board: ChatMessage): void {
    const button = board.private ? undefined : buttonNamed(board, "throw");
    const players = this.#players.get(button?.split(":")[1] ?? "");
    if (!button || !players) return;
    const isNewRound = !this.#boards.has(button);
    this.#boards.set(button, board.id);
    if (!isNewRound) return;
    const closesAt = Number(/<t:(\d+):R>/.exec(textOf(board))?.[1] ?? 0) * SECOND;
    const timeLeft = Math.max(0, closesAt - this.#clock.now());
    for (const member of players) {
      this.#playRound(member, button, timeLeft, players).catch((error: unknown) =>
        console.error(`${member.displayName} could not play: ${String(error)}`),
      );
    }
  }

  async #playRound(member: Member, button: string, timeLeft: number, players: Set<Member>): Promise<void> {
    await pause(timeLeft / 20, timeLeft / 3);
    const panel = await this.#press(member, this.#boards.get(button), button);
    if (!panel?.private) return;
    if (buttonsOf(panel).length === 0) players.delete(member);
    const choice = buttonNamed(panel, wantsToThrowAgain(panel) ? "again" : "stand");
    if (!choice) return;
    await pause(QUICKEST_CHOICE, timeLeft / 5);
    await this.#press(member, panel.id, choice);
  }

  /** Nothing if the button has gone. Or after a skip, the whole crowd would press at once on rounds that are over. */
  #press(member: Member, id: string | undefined, button: string): Promise<ChatMessage | undefined> {
    const discord = this.#discord;
    return this.#clock.betweenSkips(async () => {
      const message = Object.values(PLACES)
        .flatMap((place) => discord.chat.seen(place, member))
        .find((one) => one.id === id);
      if (!message || !buttonsOf(message).some(({ custom_id }) => custom_id === button)) return undefined;
      return (await discord.send(discord.press(member, message, button))).message;
    });
  }
}
