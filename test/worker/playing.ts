import type { Member } from "../../tools/standin/world.ts";
import { buttonsOf, MINUTE, must, PEOPLE, tag, textOf, type World } from "./harness.ts";

const everyone: Member[] = Object.values(PEOPLE);

export const whoseTurn = (world: World) =>
  everyone.find((member) => world.board().content.startsWith(`${tag(member)} to throw`));
export const isOver = (world: World) => /won the game!|Nobody wins/.test(textOf(world.board()));
export const canPress = (world: World, label: string) =>
  buttonsOf(world.board()).some((one) => one.label === label && !one.disabled);

/** The first person opens a lobby and tags the others, who join. */
export async function sitTogether(world: World, command: string, [starter, ...friends]: Member[]) {
  await world.type(must(starter), `${command} live ${friends.map(tag).join(" ")}`);
  for (const friend of friends) await world.press(friend, "Join");
  if (friends.length === 0) await world.press(must(starter), "Start");
}

export async function nextTurn(world: World) {
  await world.wait(10 * MINUTE, () => whoseTurn(world) !== undefined || isOver(world));
  return whoseTurn(world);
}

export async function endGame(world: World, member: Member) {
  await world.press(member, "Yes, end it", await world.press(member, "End game"));
  await world.wait(1000);
}

export async function cancelLobby(world: World, member: Member, lobby = world.board()) {
  await world.press(member, "Cancel", lobby);
  await world.finishWork();
  await world.press(member, "Yes, end it", world.lastSeenBy(member));
  await world.wait(1000);
}

/** A party gives a title only to someone who has pressed Throw. */
export async function lookAtDice(world: World, people: readonly Member[]) {
  const board = must(world.messages().findLast(({ components }) => components.length > 0));
  for (const member of people) await world.press(member, "Throw", board);
  await world.finishWork();
}

/** Everyone throws once and stands, after thinking for so long. */
export async function playByButtons(world: World, thinking = 0) {
  for (let member = await nextTurn(world); member; member = await nextTurn(world)) {
    await world.wait(thinking);
    await world.press(member, canPress(world, "Stand") ? "Stand" : "Throw");
  }
}
