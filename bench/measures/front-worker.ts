import { CHALLENGE_COMMAND } from "../../src/discord/interaction.ts";
import { SUBCOMMANDS } from "../../src/features/list.ts";
import { GAMES } from "../../src/games/list.ts";
import { PRIVACY_PATH, STATUS_PATH } from "../../src/status.ts";
import { at, DAY, highest, SECOND } from "../../src/util.ts";
import type { ChatMessage } from "../../tools/standin/chat.ts";
import { buttonsOf, textOf } from "../../tools/standin/reading.ts";
import type { Interaction } from "../../tools/standin/standin.ts";
import { type Member, PEOPLE, PLACES } from "../../tools/standin/world.ts";
import { cpuOnFirstUse } from "../harness/first-use.ts";
import { expectResponse, get, post, sign } from "../harness/http.ts";
import { FIRST_PLAYER, largeBackup } from "../harness/large-backup.ts";
import { MeteredWorker } from "../harness/metered-worker.ts";
import { formatNumber, times } from "../harness/numbers.ts";
import type { Row } from "../measure.ts";

const MAX_MS = 10;
/** Discord's limit, in characters. */
const LONGEST_OPTION = 6000;
/** Long enough for what a request does after its reply. */
const AFTER_THE_REPLY = 2 * SECOND;
/** Too long to show whole, and not Latin, so that it takes the most work to cut. */
const NAME = "Ἀλέξανδρος 🎲 ὁ Μέγας τῆς Πέλλης";

/** Makes real requests as a manager with a full record, and measures each. */
class Visitor {
  readonly costs: { name: string; ms: number }[] = [];
  readonly member: Member = { ...PEOPLE.dev, id: String(FIRST_PLAYER), nickname: NAME };
  readonly #worker: MeteredWorker;

  constructor(worker: MeteredWorker) {
    this.#worker = worker;
  }

  async page(path: string, wanted: RegExp): Promise<void> {
    const fetch = async (url: URL): Promise<void> =>
      void expectResponse(wanted, await get(new URL(path, url)));
    await this.#measure(`\`${path}\``, () => fetch(this.#worker.workerd.url), fetch);
  }

  type(typed: string, wanted: RegExp, file?: { name: string; bytes: Uint8Array }): Promise<ChatMessage> {
    const [words, ...tags] = typed.split(" <@");
    const name = `\`${words?.slice(0, 32)}\`${tags.length > 0 ? ` with ${tags.length} tags` : ""}`;
    return this.send(name, this.#worker.standIn.command(this.member, PLACES.channel, typed, file), wanted);
  }

  async suggest(typed: string): Promise<void> {
    const { standIn, discord, now } = this.#worker;
    const signed = await sign(discord.signer, standIn.typing(this.member, PLACES.channel, typed) ?? {}, now);
    await this.#measure(
      "Suggested zones",
      async () => undefined,
      async (url) => void expectResponse(/"choices":\[\{/, await post(url, signed)),
    );
  }

  press(message: ChatMessage, label: string, wanted: RegExp): Promise<ChatMessage> {
    return this.send(label, this.pressOf(message, label), wanted);
  }

  pressOf(message: ChatMessage, label: string): Interaction {
    const { standIn } = this.#worker;
    const current = standIn.chat.find(message.id);
    const button = buttonsOf(current).find((one) => one.label?.includes(label));
    if (!button) throw new Error(`No button ${label} under: ${textOf(current)}`);
    return standIn.press(this.member, current, button.custom_id);
  }

  async send(name: string, interaction: Interaction, wanted: RegExp): Promise<ChatMessage> {
    const worker = this.#worker;
    const signed = await sign(worker.discord.signer, interaction.json, worker.now);
    const { message } = await this.#measure(
      name,
      () => worker.send(interaction),
      async (url, { type }) => void expectResponse(new RegExp(`\\{"type":${type}`), await post(url, signed)),
    );
    const shown = worker.standIn.chat.find(message.id);
    if (!wanted.test(textOf(shown))) throw new Error(`Expected ${String(wanted)}, but got: ${textOf(shown)}`);
    return shown;
  }

  async #measure<T>(
    name: string,
    real: () => Promise<T>,
    replay: (url: URL, answer: T) => Promise<void>,
  ): Promise<T> {
    const worker = this.#worker;
    const { now } = worker;
    await worker.status({ takeCalls: true });
    const answer = await real();
    await worker.wait(AFTER_THE_REPLY);
    const { calls = [] } = await worker.status({ takeCalls: true });
    const ms = await cpuOnFirstUse({ now, calls, vars: worker.discord.vars }, (url) => replay(url, answer));
    console.error(`  ${name}: ${formatNumber(ms, 1)} ms`);
    this.costs.push({ name, ms });
    return answer;
  }
}

export async function frontWorker(): Promise<Row[]> {
  await using worker = await MeteredWorker.open();
  worker.objects = "recorded";
  const { standIn } = worker;
  const visitor = new Visitor(worker);
  const guests = times(99, (index) => ({
    id: standIn.chat.newId(),
    username: `guest${index}`,
    nickname: NAME,
  }));
  standIn.members.push(visitor.member, ...guests);
  const tags = (count: number): string => times(count, (index) => `<@${at(guests, index).id}>`).join(" ");

  await visitor.page("/", /running/);
  await visitor.page(STATUS_PATH, /working/);
  await visitor.page(PRIVACY_PATH, /<h1>/);

  const bytes = Buffer.from(JSON.stringify(largeBackup(PLACES.channel.guild, worker.now)));
  const offer = await visitor.type("/dice records restore:b.json", /Restore this/, { name: "b.json", bytes });
  await visitor.press(offer, "Yes, restore", /is restored/);
  await visitor.press(await visitor.type("/dice records", /Back up/), "Back up", /Here is/);
  // Everyone in the file has played today's daily.
  await worker.wait(DAY);
  await visitor.type("/dice stats", /Classic/);
  await visitor.type("/dice leaderboard", /Leaderboard/);
  await visitor.type("/dice champions", /Player number/);
  await visitor.type("/dice settings turn:60 zone:berlin", /Berlin/);
  await visitor.suggest("/dice settings zone:são p");
  await visitor.type("/dice help", /dice daily/);
  await visitor.press(await visitor.type("/dice privacy", /tag/), "Download", /Here is your data/);

  const daily = await visitor.type("/dice daily", /Turn 1/);
  for (let turn = 1; turn <= 5; turn++) {
    const [{ label: box = "" } = {}] = buttonsOf(standIn.chat.find(daily.id));
    await visitor.press(daily, box, turn < 5 ? /Turn/ : /house/);
  }
  await visitor.press(daily, "Review", /Best moves/);
  await visitor.press(daily, "Share", /house/);

  const challenge = standIn.userCommand(visitor.member, PLACES.channel, CHALLENGE_COMMAND, at(guests, 0));
  await visitor.send(CHALLENGE_COMMAND, challenge, /Mexico/);
  await visitor.press(await visitor.type("/dice play", /Mexico/), "Start", /Mexico/);

  await visitor.type("/mexico help", /Mexico/);
  await visitor.type("/mexico 10 5 livve", /Did you mean/);
  await visitor.type("/mexico 1000,50 €2000", /bet/);
  await visitor.type(`/mexico ${"٧,".repeat(150)}`, /Try/);
  await visitor.type(`/mexico ${"7,".repeat(LONGEST_OPTION / 2)}`, /too long/);
  await visitor.type(`/mexico party ${tags(99)}`, /at most/);
  await visitor.type(`/mexico party ${tags(80)}`, /Mexico/);
  await visitor.type(`/fivedice live ${tags(9)}`, /Five Dice/);
  const game = await visitor.type(`/mexico 200 1 ${tags(9)}`, /Mexico/);
  await visitor.press(game, "Skip to end", /won the game/);
  await visitor.press(game, "More", /Read the rounds/);
  const menu = at(standIn.chat.seen(PLACES.channel, visitor.member), -1);
  const { files } = await visitor.press(menu, "Transcript", /./);
  if (files.length === 0) throw new Error("The transcript did not arrive");
  await visitor.press(game, "Rematch", /Mexico/);
  await visitor.type("/dice games", /Five Dice/);

  const commands = [
    ...GAMES.map(({ name }) => name),
    ...Object.keys(SUBCOMMANDS).map((one) => `dice ${one}`),
  ];
  const untried = commands.find((command) => !visitor.costs.some(({ name }) => name.includes(`/${command}`)));
  if (untried) throw new Error(`/${untried} was not tried`);
  const dearest = at(
    highest(visitor.costs, ({ ms }) => ms),
    0,
  );
  return [
    {
      measure: "The front Worker's dearest request, first in its isolate",
      target: `≤ ${MAX_MS} ms of CPU`,
      result: `${formatNumber(dearest.ms, 1)} ms (${dearest.name})`,
      met: dearest.ms <= MAX_MS,
    },
  ];
}
