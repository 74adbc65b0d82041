import type { APIInteraction } from "discord-api-types/v10";
import { OPTIONS } from "../../src/discord/interaction.ts";
import type { Modal } from "../../src/discord/modal.ts";
import { EPHEMERAL, type Reply } from "../../src/discord/reply.ts";
import { answer } from "../../src/handlers/route.ts";
import { endedAt } from "../../src/table/flow/game.ts";
import { DAY, HOUR, MINUTE, SECOND, sum } from "../../src/util.ts";
import { submissionJson } from "../../tools/standin/modals.ts";
import { optionsOf } from "../../tools/standin/reading.ts";
import { must } from "../reading.ts";
import { interactionJson, resolvedJson } from "../../tools/standin/payloads.ts";
import { type Member, PEOPLE, PLACES } from "../../tools/standin/world.ts";
import { buttonsOn, hasButtons, heldOn, type Shown, stepOn } from "./discord.ts";
import type { Run } from "./simulate.ts";
import { type Act, DAILY } from "./world.ts";

export const EVERYONE: Member[] = Object.values<Member>(PEOPLE).filter(({ bot }) => !bot);
export const PLACE = PLACES.channel;
const MOST_TABLES = 3;
const MOST_GLANCES = 400;
const BETWEEN_TAPS = 300;
/** After this long, a hold is on the board or was lost. */
const HOLD_SETTLES = 6 * SECOND;

const idsOn = ({ message }: Shown) =>
  buttonsOn(message).flatMap(({ custom_id, disabled }) => (disabled ? [] : [custom_id]));

const asSent = ({ message, id, onlyFor, editedAt }: Shown) => ({
  ...message,
  id,
  flags: onlyFor ? EPHEMERAL : 0,
  edited_timestamp: editedAt ? new Date(editedAt).toISOString() : null,
});

/** People who press only what they are shown. They are impatient, and some wander off. */
export class Players {
  presses = 0;
  onAct = (_act: Act) => {};
  onReply = (_act: Act, _reply: Reply) => {};
  readonly #run: Run;
  readonly #absence: number;
  readonly #longestThought: number;
  /** From a player's thumb to Discord. */
  readonly #latency: number;
  readonly #leavesWithoutStorage: boolean;
  #tokens = 0;
  #glances = 0;
  #starts = 0;
  #lastPressAt = 0;
  #lastHoldAt = 0;
  readonly #holds: Act[] = [];

  constructor(run: Run) {
    const { pick, chance } = run.world.random;
    this.#run = run;
    for (const { id, username } of EVERYONE) run.discord.names.set(id, username);
    this.#absence = pick([0, 0, 0.05, 0.3]);
    this.#longestThought = pick([1500, 4000, 14_000]);
    this.#latency = pick([0, 150, 700]);
    this.#leavesWithoutStorage = chance(0.7);
    run.discord.onModal = (act, modal, pressed) => this.#answerModal(act, modal, pressed);
  }

  turnTagsOff(by: Member) {
    const message = { id: this.#run.discord.newId(), flags: EPHEMERAL, components: [] };
    this.#send(by, "turns tags off", { type: 3, data: { custom_id: "privacy:tags-off" }, message }, "0");
  }

  /** Types the command, and goes on to play whatever comes of it. */
  start(by: Member, typed: string, friends: Member[]) {
    const [name, ...words] = [...typed.split(" "), ...friends.map(({ id }) => `<@${id}>`)];
    const options = [{ type: 3, name: OPTIONS.setup, value: words.join(" ") }];
    const data = { type: 1, name, options, resolved: resolvedJson(friends, PLACE) };
    this.#send(by, `types /${name} ${words.join(" ")}`, { type: 2, data });
    this.#run.world.after(SECOND, () => this.#glance());
  }

  /** Without a table, it opens one. */
  #send(by: Member, what: string, fields: object, table?: string, pressed?: string, keeps?: Act["keeps"]) {
    const { world, discord, cloudflare } = this.#run;
    const id = discord.newId();
    const token = `token-${++this.#tokens}`;
    const act = { id, token, by: by.id, at: world.now, table: table ?? id, opensTable: !table, keeps };
    if (!table) discord.names.set(id, `table${++this.#starts}`);

    world.note(`${by.id} ${what}, with ${token}${table ? "" : `, for ${id}`}`);
    if (/presses (hold|release)/.test(what)) this.#holds.push(act);
    this.onAct(act);
    const json = { ...interactionJson({ member: by, place: PLACE } as never, id, token), ...fields };
    const execution = { waitUntil() {} } as unknown as ExecutionContext;
    const handle = async () => {
      const reply = await answer(json as APIInteraction, cloudflare.env, execution);
      // The rules have seen what the request stored only once this event is over.
      world.after(0, () => this.onReply(act, reply));
      discord.reply(act, reply, pressed);
    };
    world.after(world.between(20, 290), () => void handle(), { act });
  }

  /** Discord sends the message as it has it, which may be newer than the screen that was tapped. */
  press(by: Member, screen: Shown, button: string, keeps?: Act["keeps"]) {
    const { world, discord } = this.#run;
    const [name = "", table] = button.split(":");
    this.#lastPressAt = world.now;
    if (/hold|release/.test(name)) this.#lastHoldAt = world.now;
    world.after(this.#latency, () => {
      const shown = discord.messages.get(screen.id);
      if (!shown) return;
      this.presses++;
      world.reach(`press: ${name}`);
      const fields = { type: 3, data: { custom_id: button, component_type: 2 }, message: asSent(shown) };
      const isSequel = name === "rematch" || name === "live";
      this.#send(
        by,
        `presses ${button} on ${shown.name}`,
        fields,
        isSequel ? undefined : table,
        shown.id,
        keeps,
      );
      if (
        this.#run.games.get(shown.table)?.setup.mode === "slow" &&
        /throw|stand|keep|lift|giveup/.test(name)
      )
        discord.maybeFailAtTurn();
      if (["more", "end", "cancel"].includes(name)) this.#useMenuLater(by);
    });
  }

  /** Some close it, and some leave it open for longer than their turn. */
  #answerModal(act: Act, modal: Modal, pressed = "") {
    const { world, discord, games } = this.#run;
    const { pick, chance } = world.random;
    if (chance(0.1)) return;
    world.after(chance(0.1) ? 2 * MINUTE : world.between(300, this.#longestThought), () => {
      const shown = discord.messages.get(pressed);
      if (!shown) return;
      this.presses++;
      this.#lastPressAt = world.now;
      world.reach(hasButtons(shown) ? "a modal is submitted" : "a modal is submitted after its board moved");
      const { value } = pick(optionsOf(modal).slice(0, chance(0.8) ? 3 : undefined));
      const fields = { type: 5, data: submissionJson(modal, value), message: asSent(shown) };
      const by = must(EVERYONE.find(({ id }) => id === act.by));
      this.#send(by, `submits ${value} in ${modal.custom_id}`, fields, act.table, shown.id);
      if (games.get(shown.table)?.setup.mode === "slow") discord.maybeFailAtTurn();
    });
  }

  #useMenuLater(by: Member) {
    const { world, discord } = this.#run;
    const delay = world.random.pick([4 * SECOND, 4 * SECOND, 16 * MINUTE]);
    world.after(delay, () => {
      const menu = [...discord.messages.values()].findLast(
        (one) => one.onlyFor === by.id && one.table !== DAILY && hasButtons(one),
      );
      if (!menu) return;
      if (delay > MINUTE) world.reach("a menu is used late");
      this.press(by, menu, world.random.pick(idsOn(menu)));
    });
  }

  /** A tap on a die counts even if its reply is lost, and the board then does not say what its player holds. */
  #mayHoldUnshown() {
    const { world, discord } = this.#run;
    return this.#holds.some(({ at, token }) => at > world.now - MINUTE && discord.lostTokens.has(token));
  }

  /** A Throw by itself keeps what its board showed. */
  #tap(by: Member, screen: Shown, button: string) {
    const keeps = () =>
      this.#run.world.now < this.#lastHoldAt + HOLD_SETTLES || this.#mayHoldUnshown()
        ? undefined
        : { held: heldOn(screen), justHeld: false };
    this.press(by, screen, button, button.startsWith("throw") ? keeps : undefined);
  }

  /** Taps some dice and then Throw, without waiting for the board. */
  #holdAndThrow(by: Member, board: Shown) {
    const { world, cloudflare } = this.#run;
    const first = { ...board };
    const faults = cloudflare.tableFaults;
    const wasShown = !this.#mayHoldUnshown();
    const screen = () => (stepOn(board.message) === stepOn(first.message) ? board : first);
    const free = [0, 1, 2, 3, 4].filter((die) => !(heldOn(first) & (1 << die)));
    const dice = free.slice(1).filter(() => world.random.chance(0.6));
    const held = heldOn(first) + sum(dice.map((die) => 1 << die));
    dice.forEach((die, index) =>
      world.after(index * BETWEEN_TAPS, () =>
        this.press(by, board, buttonsOn(screen().message)[die]?.custom_id ?? ""),
      ),
    );
    const { presses } = this;
    world.after(dice.length * BETWEEN_TAPS, () => {
      const isUndisturbed = () =>
        wasShown && cloudflare.tableFaults === faults && this.presses === presses + dice.length + 1;
      const button = idsOn(screen()).find((id) => id.startsWith("throw"));
      if (button)
        this.press(by, board, button, () =>
          isUndisturbed() ? { held, justHeld: dice.length > 0 } : undefined,
        );
    });
  }

  #glance() {
    const { world, discord, games } = this.#run;
    const { chance, pick } = world.random;
    const running = [...games.values()].filter((game) => endedAt(game) === undefined);
    const hasLeft = this.#leavesWithoutStorage && world.beyondRepair.has("spent quota");
    const mayStillOpen = world.now < world.start + MINUTE && games.size === 0;
    if (hasLeft || ++this.#glances > MOST_GLANCES || (running.length === 0 && !mayStillOpen && chance(0.3)))
      return;

    const isSlow = running.some(({ setup }) => setup.mode === "slow");
    const isPlanned = running.some(({ setup, stage }) => setup.mode === "party" && stage.name === "lobby");
    const longestAbsence = isSlow || isPlanned ? pick([HOUR, HOUR, 2 * DAY, 16 * DAY]) : 90_000;
    const away = chance(this.#absence) || (isSlow && chance(0.2)) || (isPlanned && chance(0.05));
    const thought = away ? world.between(20_000, longestAbsence) : world.between(100, this.#longestThought);
    world.after(thought + this.#act(), () => this.#glance());
    const board = discord.channel().findLast(hasButtons);
    if (board && running.length > 0) discord.maybeDelete(board);
  }

  /** Gives the time that it takes. */
  #act() {
    const { world, discord, games } = this.#run;
    const { chance, pick } = world.random;
    const boards = discord.channel().filter(hasButtons);
    const shown = chance(0.9) ? boards.at(-1) : pick(boards);
    if (!shown) return 0;
    if (shown !== boards.at(-1)) world.reach("an old board is used");

    const ids = idsOn(shown).filter((id) => this.#starts < MOST_TABLES || !/^(rematch|live)/.test(id));
    const named = (pattern: RegExp) => ids.filter((id) => pattern.test(id));
    const toThrow = EVERYONE.find(({ id }) => shown.message.content.startsWith(`<@${id}> to throw`));
    const game = games.get(shown.table);
    const isSettled =
      world.now > Math.max(this.#lastPressAt + HOLD_SETTLES / 2, this.#lastHoldAt + HOLD_SETTLES);
    if (toThrow && named(/^hold/).length > 1 && isSettled && chance(0.6)) {
      this.#holdAndThrow(toThrow, shown);
      return 3 * SECOND;
    }
    const seated = EVERYONE.filter(({ id }) => game?.seats.some((seat) => seat.id === id));
    const sequels = named(/^(rematch|live)/);
    const player = () => pick(seated) ?? pick(EVERYONE);
    const choose = (): [Member, string[]] => {
      if (sequels.length > 0 && chance(0.25)) return [player(), sequels];
      if (seated.length === 1 && game?.stage.name === "lobby" && chance(0.02))
        return [player(), named(/^leave/)];
      if (chance(0.04)) return [player(), named(chance(0.8) ? /^(more|skip|playturn)/ : /^(cancel|leave)/)];
      if (chance(0.1)) return [pick(EVERYONE), chance(0.05) ? ids : named(/^(?!end|cancel|skip|leave)/)];
      if (toThrow)
        return [
          toThrow,
          named(chance(0.5) ? /^(throw|stand|look|giveup)/ : /^(throw|stand|hold|release|keep|look|lift)/),
        ];
      return chance(0.8) ? [pick(EVERYONE), named(/^(join|back)/)] : [player(), named(/^start/)];
    };
    const [by, choices] = choose();
    if (choices.length === 0) return 0;
    const id = pick(choices);
    const screen = { ...shown };
    this.#tap(by, screen, id);
    if (chance(0.1)) world.after(world.between(100, 300), () => this.#tap(by, screen, id));
    if (choices === sequels && chance(0.3)) this.#tap(player(), screen, id);
    return 0;
  }
}
