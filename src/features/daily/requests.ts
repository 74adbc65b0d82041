import type { Formatter } from "../../cards.ts";
import { sweepBy } from "../../club/alarm.ts";
import { recordOf } from "../../club/people.ts";
import { keepDm } from "../../club/schema.ts";
import { readRecords, writeRecords } from "../../club/transaction.ts";
import type { Settings } from "../../config.ts";
import { privateReply, refusalReply } from "../../discord/compose.ts";
import {
  actorOf,
  type Interaction,
  type Press,
  publicLanguage,
  readerLanguage,
  repliesArePrivate,
  timeOfId,
} from "../../discord/interaction.ts";
import type { Message } from "../../discord/message.ts";
import type { Reply } from "../../discord/reply.ts";
import { controls } from "../../games/fivedice/holds.ts";
import { formatterFor, readDiceEmoji } from "../../table/views/scene.ts";
import { type Tap, Taps } from "../../taps.ts";
import { type Catalogue, catalogueOf } from "../../text/languages.ts";
import { isRefusal, type Refusal, refuse } from "../../text/refusal.ts";
import { SECOND } from "../../util.ts";
import { settingsOf } from "../settings/settings.ts";
import {
  attemptOf,
  claimRecap,
  closedPuzzleOf,
  type DailyAttempt,
  moveInAttempt,
  resumeAttempt,
  shareAttempt,
  startAttempt,
} from "./attempts.ts";
import { calendarOf } from "./calendar.ts";
import { BOXES } from "./card.ts";
import { playDaily } from "./game.ts";
import { finalTable } from "./standings.ts";
import {
  type DailyButton,
  dailyMessage,
  type DailyScene,
  housesGameReply,
  recapCard,
  reviewReply,
  sharedCard,
} from "./view.ts";

/** With the day's first opening comes the recap, for the Worker to post. */
export interface DailyOpening {
  readonly reply: Reply;
  readonly recap?: Message;
}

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

/** A club plays and draws its daily, because solving a card takes more CPU than the Worker has. All of this is safe to repeat. */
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
  async open(
    interaction: Interaction,
    charge: (day: string) => Promise<Refusal | undefined>,
  ): Promise<DailyOpening> {
    const person = actorOf(interaction);
    const found =
      this.#inTables((sql, now) => resumeAttempt(sql, person.id, now)) ??
      (await charge(readRecords(this.#storage, (sql, now) => calendarOf(sql).dayAt(now)))) ??
      (await this.#start(interaction));
    const reply = this.#show("private", found, textFor(interaction));
    if (isRefusal(found)) return { reply };
    this.#taps.accept(tapOf(interaction, found.day), Date.now());
    return { reply, recap: this.#recap(interaction, found) };
  }

  press(press: Press, button: DailyButton): DailyAnswer {
    const person = actorOf(press);
    const text = textFor(press);
    const tap = tapOf(press, button.day, button);
    if (!this.#taps.accept(tap, Date.now())) return { kind: "noted" };
    const housesGame = this.#housesGame(person.id, button, text);
    if (housesGame) return housesGame;
    if (button.name === "verify") return privateReply({ content: text.attempt.noProof });
    const attempt =
      this.#inTables((sql, now) => attemptOf(sql, person.id, button.day, now)) ?? refuse("dailyClosed");
    if (isRefusal(attempt)) return refusalReply(attempt, text);
    if (button.name === "share") return this.#share(press, attempt);

    const scene = this.#sceneOf(attempt, text);
    const { choice } = scene.match;
    if (!choice && button.name === "review") return reviewReply(scene);
    if (!choice || button.step !== attempt.moves.length) return this.#show("panel", attempt, text);
    const box = button.name === "fill" ? BOXES[button.values[0] ?? NaN] : undefined;
    const pressed = box ? { move: box.move } : controls.press(button, choice, this.#taps.held(tap));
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
    const calendar = readRecords(this.#storage, calendarOf);
    await sweepBy(this.#storage, calendar.closesAt(calendar.dayAt(Date.now())));
    return writeRecords(this.#storage, (sql, now) => {
      if (!interaction.guild_id) keepDm(this.#storage.kv, now);
      return startAttempt(sql, actorOf(interaction).id, now);
    });
  }

  /** Yesterday's dice asks for the day before its own. Any other button gets its own day, once that has closed. */
  #housesGame(person: string, { name, day: pressedOn }: DailyButton, text: Catalogue): Reply | undefined {
    return this.#inTables((sql, now) => {
      const day = name === "verify" ? calendarOf(sql).dayBefore(pressedOn) : pressedOn;
      const puzzle = closedPuzzleOf(sql, day, now);
      const own = puzzle && recordOf(sql, person)?.daily?.results[day];
      return puzzle && housesGameReply(day, puzzle, own, name !== "verify", this.#formatter(text));
    });
  }

  #recap(interaction: Interaction, attempt: DailyAttempt): Message | undefined {
    const { recap, language } = settingsOf(this.#storage);
    if (recap === "off" || repliesArePrivate(interaction) || Date.now() >= attempt.endsAt) return undefined;
    return this.#inTables((sql) => {
      const yesterday = finalTable(sql, "day", calendarOf(sql).dayBefore(attempt.day));
      if (!yesterday || (yesterday.players ?? 0) < 2 || !claimRecap(sql, attempt.day, interaction.id))
        return undefined;
      return recapCard(attempt, yesterday, catalogueOf(publicLanguage(interaction, language)));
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
    const match = playDaily(attempt.puzzle, attempt.moves);
    if (!match) throw new RangeError("A daily's stored moves cannot be played");
    return { attempt, match, format: this.#formatter(text), text };
  }

  #formatter(text: Catalogue): Formatter {
    return formatterFor([], readDiceEmoji(this.#settings.DICE_EMOJI), text);
  }

  /** Nothing if the club has no tables. */
  #inTables<T>(work: (sql: SqlStorage, now: number) => T): T | undefined {
    return readRecords(this.#storage, (sql, now) => sql && work(sql, now));
  }
}
