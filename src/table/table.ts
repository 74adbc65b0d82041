import { DurableObject } from "cloudflare:workers";
import { timeOfId } from "../discord/interaction.ts";
import type { Reply } from "../discord/reply.ts";
import { SEED_BYTES, toHex } from "../engine/dice.ts";
import type { Env } from "../env.ts";
import { sendWithRetries } from "../handlers/reply.ts";
import { Taps } from "../taps.ts";
import { catalogueOf } from "../text/languages.ts";
import { logError, pendingAlarm } from "../util.ts";
import { alarmTime, retryTime, work } from "./alarm.ts";
import { claim, type NextGame, offer, type Offer, showAgain } from "./claims.ts";
import { endedAt, type Plan, type Stage } from "./flow/game.ts";
import { type Status, statusOf } from "./flow/listing.ts";
import type { Sequel } from "./flow/sequel.ts";
import { open, type Opening, press } from "./presses.ts";
import type { Answered, Surroundings, TablePress } from "./replies.ts";
import { type TableState, TableStore } from "./state.ts";
import { transcriptReply } from "./views/answers.ts";
import type { Button } from "./views/buttons.ts";

/**
 * One game. This shell connects its code to storage and the alarm, and decides nothing itself. During a deploy a
 * Worker can meet an object of another version, so a method whose arguments or answer change needs a new name.
 */
export class Table extends DurableObject<Env> {
  readonly #store = new TableStore(this.ctx.storage);
  readonly #taps = new Taps();
  #working = false;

  openGame(opening: Opening, plan: Plan): Promise<Reply> {
    // The second half of a double tap on Rematch can land on this game.
    this.#taps.accept({ id: opening.table, by: plan.starter.id, at: timeOfId(opening.table) }, Date.now());
    const seed = toHex(crypto.getRandomValues(new Uint8Array(SEED_BYTES)));
    return this.#answer((state, world) => open(state, opening, plan, seed, world));
  }

  pressButton(button: Button, pressed: TablePress): Promise<Reply> {
    return this.#answer((state, world) => press(state, button, pressed, world));
  }

  /** For a transcript that `pressButton` has only promised. Even passing it on would take the Worker too long. */
  async uploadTranscript({ token, language, mostBytes }: TablePress): Promise<void> {
    const { game, delivery } = this.#store.state;
    const sender = { interaction: { application_id: delivery.application, token }, env: this.env };
    const reply = transcriptReply(game, mostBytes, catalogueOf(language));
    if ("message" in reply) await sendWithRetries(sender, { ...reply, edit: "@original" });
  }

  async offerSequel(sequel: Sequel, pressed: TablePress): Promise<Offer> {
    const next = await this.#nextGame(sequel, pressed);
    return this.#answer((state, world) => ({ state, answer: offer(state, sequel, pressed, next, world) }));
  }

  async claimSequel(sequel: Sequel, pressed: TablePress): Promise<Offer> {
    const next = await this.#nextGame(sequel, pressed);
    return this.#answer((state, world) => claim(state, sequel, pressed, next, world));
  }

  /** Someone has pressed the button that opened this table, perhaps because they cannot find its board. */
  checkBoard(token: string): Promise<Stage["name"] | undefined> {
    return this.#answer((state, world) => showAgain(state, token, world));
  }

  /** For `/dice games`. Nothing once the game is over. */
  status(): Status | undefined {
    const state = this.#store.load();
    return state && endedAt(state.game) === undefined
      ? statusOf(state.game, state.delivery.board.id)
      : undefined;
  }

  exists(): boolean {
    return this.#store.load() !== undefined;
  }

  /** Sets the alarm again, in case a spent quota lost it. Gives its time, or nothing if the table is gone. */
  wake(): Promise<number | undefined> {
    return this.#answer((state, { now }) => ({ state, answer: state && alarmTime(state, now) }), true);
  }

  override async alarm(): Promise<void> {
    this.#working = true;
    let before: TableState | undefined;
    try {
      before = this.#store.load();
      const next = before && (await work(this.#store, this.env));
      if (next !== undefined) await this.ctx.storage.setAlarm(next);
    } catch (error) {
      logError("alarm", error, before?.table);
      this.#store.forget();
      // The platform gives up after six failures, so the table sets its own alarm again.
      await this.ctx.storage.setAlarm(retryTime(before, Date.now()));
    } finally {
      this.#working = false;
    }
  }

  /** The table that another press has already claimed as this sequel, if any. */
  async #nextGame(sequel: Sequel, pressed: TablePress): Promise<NextGame | undefined> {
    const table = this.#store.load()?.claims[sequel]?.table;
    if (table === undefined || table === pressed.id) return undefined;
    return { table, stage: await this.env.TABLES.getByName(table).checkBoard(pressed.token) };
  }

  /** Runs one request against the state, stores what comes of it, and sees that the alarm rings in time. */
  async #answer<T>(
    request: (state: TableState | undefined, world: Surroundings) => Answered<T>,
    needsAlarm: boolean = false,
  ): Promise<T> {
    const alarm = (await pendingAlarm(this.ctx.storage)) ?? Infinity;
    const now = Date.now();
    const { answer, state, save } = request(this.#store.load(), {
      now,
      settings: this.env,
      taps: this.#taps,
    });
    if (!state) return answer;
    if (save) this.#store.save(state);
    else this.#store.keep(state);

    // Setting an alarm costs a row, so it is never put off. One that rings early only sets itself again.
    const time = alarmTime(state, now);
    if (time < alarm && !this.#working) {
      await this.ctx.storage.setAlarm(time).catch((error: unknown) => {
        // An answer that needed no write must not fail because the alarm cannot be mended yet.
        if (save || needsAlarm) throw error;
      });
    }
    return answer;
  }
}
