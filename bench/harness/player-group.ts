import type { ChatMessage } from "../../tools/standin/chat.ts";
import type { Button } from "../../tools/standin/forms.ts";
import { buttonsOf, textOf } from "../../tools/standin/reading.ts";
import type { Answer, Interaction, StandIn } from "../../tools/standin/standin.ts";
import { GUILD_ID, type Member, type Place, PLACES } from "../../tools/standin/world.ts";
import { times } from "./numbers.ts";

export const SERVERS = 10;

/** New people in a new channel, so that they never reach a limit on starting games. */
export class PlayerGroup {
  readonly starter: Member;
  readonly friends: readonly Member[];
  readonly place: Place;
  readonly #standIn: StandIn;

  /** `server` is any whole number; it picks one of the few servers. */
  constructor(standIn: StandIn, server: number, friends: number = 0) {
    const person = (username: string): Member => ({ id: standIn.chat.newId(), username });
    const guild = String(BigInt(GUILD_ID) + BigInt(1000 + (server % SERVERS)));
    this.#standIn = standIn;
    this.starter = person("starter");
    this.friends = times(friends, (index) => person(`friend${index + 1}`));
    this.place = { ...PLACES.channel, id: standIn.chat.newId(), guild };
    standIn.members.push(...this.friends);
  }

  /** The starter types this and tags every friend. */
  command(typed: string): Interaction {
    const line = [typed, ...this.friends.map(({ id }) => `<@${id}>`)].join(" ");
    return this.#standIn.command(this.starter, this.place, line);
  }

  board(): ChatMessage {
    const board = this.#standIn.chat.seen(this.place).findLast(({ components }) => components.length > 0);
    if (!board) throw new Error("The channel has no board");
    return board;
  }

  buttons(): Button[] {
    return buttonsOf(this.board());
  }

  /** `button` is one of `buttons()`, or its label. */
  press(button: Button | string, by: Member = this.starter): Interaction {
    const found = typeof button === "string" ? this.buttons().find(({ label }) => label === button) : button;
    if (!found) throw new Error(`No button ${JSON.stringify(button)} under: ${textOf(this.board())}`);
    return this.#standIn.press(by, this.board(), found.custom_id);
  }

  /** Transcript is under More. Its id is pressed directly, so that the menu is not measured with it. */
  pressTranscript(): Interaction {
    const more = this.buttons().find(({ label }) => label === "More");
    return this.press(more ? { ...more, custom_id: more.custom_id.replace("more", "transcript") } : "More");
  }

  finished(): boolean {
    return this.#standIn.chat.seen(this.place).some((message) => textOf(message).includes("won the game!"));
  }
}

/**
 * A board is public and has buttons. Refusals and errors are private, and a slow start's placeholder has no
 * buttons.
 */
export function isBoard({ message }: Answer): boolean {
  return !message.private && message.components.length > 0;
}

export function expectBoard<A extends Answer>(answer: A): A {
  if (isBoard(answer) && (answer.type === 4 || answer.type === 7)) return answer;
  throw new Error(`Expected a board, but got type ${answer.type}: ${textOf(answer.message)}`);
}
