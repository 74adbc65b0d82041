import { sweepBy } from "../../club/alarm.ts";
import { RecentTaps, type Tap } from "../../club/recent-taps.ts";
import { existingTables, openTables } from "../../club/schema.ts";
import type { Settings } from "../../config.ts";
import { refusalReply } from "../../discord/compose.ts";
import {
  actorOf,
  type Interaction,
  type Press,
  publicLanguage,
  readerLanguage,
  timeOfId,
} from "../../discord/interaction.ts";
import type { Message } from "../../discord/message.ts";
import type { Reply } from "../../discord/reply.ts";
import { controls } from "../../games/fivedice/holds.ts";
import { readDiceEmoji } from "../../table/views/scene.ts";
import { type Catalogue, catalogueOf } from "../../text/languages.ts";
import { isRefusal, type Refusal, refuse } from "../../text/refusal.ts";
import { settingsOf } from "../settings/settings.ts";
import { attemptOf, keepDm, moveInAttempt, resumeAttempt, shareAttempt, startAttempt } from "./attempts.ts";
import { closesAt, type DailyAttempt, dayOf } from "./days.ts";
import { playDaily } from "./game.ts";
import { type DailyButton, dailyMessage, type DailyScene, sharedCard, yesterdaysDiceReply } from "./view.ts";

/** The reply to a press, or for Share the card that the Worker is to post. */
export type DailyAnswer = Reply | { readonly kind: "share"; readonly card: Message };

function textFor(interaction: Interaction): Catalogue {
  return catalogueOf(readerLanguage(interaction));
}

function tapOf({ id, message }: Press, { name, step, values: [first = 0, second = 0] }: DailyButton): Tap {
  const drawnAt = message.edited_timestamp ? Date.parse(message.edited_timestamp) : timeOfId(message.id);
  const tap = { id, at: timeOfId(id), drawnAt, step, isShare: name === "share" };
  if (name !== "hold" && name !== "release") return { ...tap, shown: first };
  return { ...tap, shown: second, hold: { die: first, isHeld: name === "hold" } };
}

/** A club plays and draws its daily, because solving a turn takes more CPU than the Worker has. All of this is safe to repeat. */
export class DailyRequests {
  readonly #storage: DurableObjectStorage;
  readonly #settings: Settings;
  readonly #taps = new RecentTaps();

  constructor(storage: DurableObjectStorage, settings: Settings) {
    this.#storage = storage;
    this.#settings = settings;
  }

  /** Shows the attempt that this person has, or starts today's if `charge` does not refuse. */
  async open(interaction: Interaction, charge: () => Promise<Refusal | undefined>): Promise<Reply> {
    const person = actorOf(interaction);
    const found =
      this.#inTables((sql, now) => resumeAttempt(sql, person.id, now)) ??
      (await charge()) ??
      (await this.#start(interaction));
    return this.#show("private", found, textFor(interaction));
  }

  press(press: Press, button: DailyButton): DailyAnswer {
    const person = actorOf(press);
    const text = textFor(press);
    const held = this.#taps.add(person.id, tapOf(press, button));
    if (held === undefined) return { kind: "noted" };
    const attempt =
      this.#inTables((sql, now) => attemptOf(sql, person.id, button.day, now)) ?? refuse("dailyClosed");
    if (isRefusal(attempt)) return refusalReply(attempt, text);
    if (button.name === "verify") return yesterdaysDiceReply(attempt, text);
    if (button.name === "share") return this.#share(press, attempt);

    const { choice } = this.#sceneOf(attempt, text).played;
    if (!choice || button.step !== attempt.moves.length) return this.#show("panel", attempt, text);
    const pressed = controls.press(button, choice, held, true);
    if (isRefusal(pressed)) return refusalReply(pressed, text);
    if ("held" in pressed) return this.#show("panel", attempt, text, held);
    const moved = this.#storage.transactionSync(() =>
      moveInAttempt(this.#storage.sql, person, button.day, button.step, pressed.move, Date.now()),
    );
    return this.#show("panel", moved, text);
  }

  /** Uses up the share, once its card is posted. Gives the result as it now looks, unless another press shared it first. */
  confirmShare(press: Press, day: string): Message | undefined {
    const shared = this.#inTables((sql, now) => shareAttempt(sql, actorOf(press).id, day, press.id, now));
    if (!shared || isRefusal(shared)) return undefined;
    return dailyMessage(this.#sceneOf(shared, textFor(press)), Date.now());
  }

  /** The card was not posted, so the next press of Share is no double tap. */
  cancelShare(press: Press): void {
    this.#taps.forget(actorOf(press).id, press.id);
  }

  async #start(interaction: Interaction): Promise<DailyAttempt | Refusal> {
    const now = Date.now();
    await sweepBy(this.#storage, closesAt(dayOf(now)));
    const sql = openTables(this.#storage);
    return this.#storage.transactionSync(() => {
      if (!interaction.guild_id) keepDm(this.#storage.kv, now);
      return startAttempt(sql, actorOf(interaction), now);
    });
  }

  #share(press: Press, attempt: DailyAttempt): DailyAnswer {
    const { standing } = attempt;
    if (!standing || standing.isShared) return this.#show("panel", attempt, textFor(press));
    const text = catalogueOf(publicLanguage(press, settingsOf(this.#storage).language));
    return { kind: "share", card: sharedCard(this.#sceneOf(attempt, text), standing, actorOf(press).name) };
  }

  #show(kind: "private" | "panel", found: DailyAttempt | Refusal, text: Catalogue, held?: number): Reply {
    if (isRefusal(found)) return refusalReply(found, text);
    return { kind, message: dailyMessage(this.#sceneOf(found, text), Date.now(), held) };
  }

  #sceneOf(attempt: DailyAttempt, text: Catalogue): DailyScene {
    const played = playDaily(attempt.seed, attempt.moves);
    if (!played) throw new RangeError("A daily's stored moves cannot be played");
    return { attempt, played, emoji: readDiceEmoji(this.#settings.DICE_EMOJI), text };
  }

  /** Nothing if the club has no tables. */
  #inTables<T>(work: (sql: SqlStorage, now: number) => T): T | undefined {
    const sql = existingTables(this.#storage);
    return sql && this.#storage.transactionSync(() => work(sql, Date.now()));
  }
}
