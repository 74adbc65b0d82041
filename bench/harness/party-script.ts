import { THROW } from "../../src/games/controls.ts";
import { at, MINUTE, SECOND } from "../../src/util.ts";
import type { ChatMessage } from "../../tools/standin/chat.ts";
import { buttonsOf, textOf } from "../../tools/standin/reading.ts";
import type { Interaction, StandIn } from "../../tools/standin/standin.ts";
import type { Member } from "../../tools/standin/world.ts";
import type { Play } from "./game-script.ts";
import { times } from "./numbers.ts";
import { expectBoard, type PlayerGroup } from "./player-group.ts";

const PEOPLE = 100;
/** Everyone's presses are spread over this much of a round's 20 seconds. */
const TIME_TAKEN = 18 * SECOND;
const TIME_TO_CHOOSE = SECOND;
/** A table cuts a game short when its token has two minutes left. */
const CUT_SHORT_AFTER = 12.5 * MINUTE;

function guestsOf(standIn: StandIn): Member[] {
  return times(PEOPLE - 1, (index) => ({ id: standIn.chat.newId(), username: `guest${index + 1}` }));
}

function choose(
  standIn: StandIn,
  member: Member,
  panel: ChatMessage,
  label: string,
): Interaction | undefined {
  const button = buttonsOf(panel).find((one) => one.label === label);
  return button && standIn.press(member, panel, button.custom_id);
}

function pressVerify(group: PlayerGroup): Interaction {
  const more = group.buttons().find(({ label }) => label === "More");
  return group.press(more ? { ...more, custom_id: more.custom_id.replace("more", "verify") } : "More");
}

function secondThrowsIn(proof: ChatMessage): number {
  return (/--moves[ =](\w+)/.exec(textOf(proof))?.[1] ?? "").split(THROW).length - 1;
}

/** Everyone who is still in presses Throw and then Throw again, so that a choice that was lost would show. */
export function everyonePressing(betweenJoins: number): Play {
  return async (worker, group) => {
    const { standIn } = worker;
    let players = [group.starter, ...guestsOf(standIn)];
    for (const guest of players.slice(1)) {
      await worker.wait(betweenJoins);
      await worker.send(group.press("Join", guest));
    }
    await worker.wait(2 * SECOND);
    expectBoard(await worker.send(group.press("Start")));
    const started = worker.now;
    await worker.wait(TIME_TO_CHOOSE);
    let choices = 0;
    while (!group.finished()) {
      if (worker.now > started + CUT_SHORT_AFTER) throw new Error("The party outlasted its token");
      const gap = (TIME_TAKEN - 2 * TIME_TO_CHOOSE) / (2 * players.length);
      const panels = new Map<Member, ChatMessage>();
      for (const player of players) {
        await worker.wait(gap);
        const { message } = await worker.send(group.press("Throw", player));
        // A press that gives the table a spare token gets its panel as a follow-up.
        if (!message.private) await worker.wait(TIME_TO_CHOOSE / 2);
        panels.set(player, at(standIn.chat.seen(group.place, player), -1));
      }
      players = [...panels].flatMap(([player, panel]) => (buttonsOf(panel).length > 0 ? [player] : []));
      await worker.wait(TIME_TO_CHOOSE);
      for (const [player, panel] of panels) {
        const choice = choose(standIn, player, panel, "Throw again");
        if (!choice) continue;
        await worker.wait(gap);
        await worker.send(choice);
        choices++;
      }
      await worker.wait(TIME_TO_CHOOSE);
    }
    const counted = secondThrowsIn((await worker.send(pressVerify(group))).message);
    if (counted !== choices) throw new Error(`${counted} of ${choices} choices were counted`);
    console.error(`  ${choices} choices, all counted, in ${Math.round((worker.now - started) / SECOND)} s`);
  };
}
