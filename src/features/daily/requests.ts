import { sweepBy } from "../../club/alarm.ts";
import { keepDm } from "../../club/schema.ts";
import { readRecords, writeRecords } from "../../club/transaction.ts";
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
import { type Tap, Taps } from "../../taps.ts";
import { type Catalogue, catalogueOf } from "../../text/languages.ts";
import { isRefusal, type Refusal, refuse } from "../../text/refusal.ts";
import { SECOND } from "../../util.ts";
import { settingsOf } from "../settings/settings.ts";
import { attemptOf, moveInAttempt, resumeAttempt, shareAttempt, startAttempt } from "./attempts.ts";
import { closesAt, type DailyAttempt, dayOf } from "./days.ts";
import { playDaily } from "./game.ts";
import { type DailyButton, dailyMessage, type DailyScene, sharedCard, yesterdaysDiceReply } from "./view.ts";

/** The reply to a press, or for Share the card that the Worker is to post. */
export type DailyAnswer = Reply | { readonly kind: "share"; readonly card: Message };

function textFor(interaction: Interaction): Catalogue {
  return catalogueOf(readerLanguage(interaction));
}

/** As long as a request may take to post a shared card. */
const SHARE_TAKES = 30 * SECOND;

/** Two days can be open at once, and a hold in one says nothing about the other. */
function tapOf(interaction: Interaction, day: string, control?: DailyButton): Tap {
  const { id } = interaction;
  return { id, by: `${day}:${actorOf(interaction).id}`, at: timeOfId(id), control };
}

/** A club plays and draws its daily, because solving a turn takes more CPU than the Worker has. All of this is safe to repeat. */
export class DailyRequests {
  readonly #storage: DurableObjectStorage;
  readonly #settings: Settings;
  readonly #taps = new Taps();
  /** By person, the press whose card is being posted. */
  readonly #sharing = new Map<string, string>();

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
    if (!isRefusal(found)) this.#taps.accept(tapOf(interaction, found.day), Date.now());
    return this.#show("private", found, textFor(interaction));
  }

  press(press: Press, button: DailyButton): DailyAnswer {
    const person = actorOf(press);
    const text = textFor(press);
    const tap = tapOf(press, button.day, button);
    if (!this.#taps.accept(tap, Date.now())) return { kind: "noted" };
    const attempt =
      this.#inTables((sql, now) => attemptOf(sql, person.id, button.day, now)) ?? refuse("dailyClosed");
    if (isRefusal(attempt)) return refusalReply(attempt, text);
    if (button.name === "verify") return yesterdaysDiceReply(attempt, text);
    if (button.name === "share") return this.#share(press, attempt);

    const { choice } = this.#sceneOf(attempt, text).played;
    if (!choice || button.step !== attempt.moves.length) return this.#show("panel", attempt, text);
    const pressed = controls.press(button, choice, this.#taps.held(tap));
    if (isRefusal(pressed)) return refusalReply(pressed, text);
    if ("held" in pressed) return this.#show("panel", attempt, text, pressed.held);
    const moved = writeRecords(this.#storage, (sql, now) =>
      moveInAttempt(sql, person, attempt, pressed.move, now),
    );
    return this.#show("panel", moved, text);
  }

  /** Uses up the share, once its card is posted. Gives the result as it now looks, unless another press shared it first. */
  confirmShare(press: Press, day: string): Message | undefined {
    this.#sharing.delete(actorOf(press).id);
    const shared = this.#inTables((sql, now) => shareAttempt(sql, actorOf(press).id, day, press.id, now));
    if (!shared || isRefusal(shared)) return undefined;
    return dailyMessage(this.#sceneOf(shared, textFor(press)), Date.now());
  }

  /** The card was not posted, so Share may be pressed again. */
  cancelShare(press: Press): void {
    this.#sharing.delete(actorOf(press).id);
  }

  async #start(interaction: Interaction): Promise<DailyAttempt | Refusal> {
    const now = Date.now();
    await sweepBy(this.#storage, closesAt(dayOf(now)));
    return writeRecords(this.#storage, (sql) => {
      if (!interaction.guild_id) keepDm(this.#storage.kv, now);
      return startAttempt(sql, actorOf(interaction).id, now);
    });
  }

  #share(press: Press, attempt: DailyAttempt): DailyAnswer {
    const { standing } = attempt;
    if (!standing || standing.isShared) return this.#show("panel", attempt, textFor(press));
    const { id: person } = actorOf(press);
    const earlier = this.#sharing.get(person) ?? press.id;
    if (earlier !== press.id && Date.now() < timeOfId(earlier) + SHARE_TAKES) return { kind: "noted" };
    this.#sharing.set(person, press.id);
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
    return readRecords(this.#storage, (sql, now) => sql && work(sql, now));
  }
}
