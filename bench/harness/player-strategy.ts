import { type Die, FACES } from "../../src/engine/dice.ts";
import { heldDice, isHeld } from "../../src/engine/rules.ts";
import { STAND } from "../../src/games/controls.ts";
import { advise, HOLDS, outlook } from "../../src/games/fivedice/solver.ts";
import { getScore, strength } from "../../src/games/mexico/scoring.ts";
import { at, sum } from "../../src/util.ts";
import type { Button } from "../../tools/standin/forms.ts";
import { textOf } from "../../tools/standin/reading.ts";
import type { Interaction } from "../../tools/standin/standin.ts";
import type { Member } from "../../tools/standin/world.ts";
import type { PlayerGroup } from "./player-group.ts";

/** The rule of thumb for pub Mexico: throw until 61 or better. */
export function isGoodEnough([first, second]: readonly number[]): boolean {
  if (first === undefined || second === undefined) throw new Error("A hand of Mexico is two dice");
  return strength(getScore(first, second)) >= strength(61);
}

export function playerToThrow(group: PlayerGroup): Member | undefined {
  const { content } = group.board();
  if (group.finished()) return undefined;
  return [group.starter, ...group.friends].find(({ id }) => content.includes(`<@${id}>`));
}

export function turnIsFresh(group: PlayerGroup): boolean {
  return group.buttons().some(({ label, disabled }) => label === "Stand" && disabled);
}

/** Where several holds are best, one that has a Keep button is taken. */
function fiveDiceButton(
  buttons: readonly Button[],
  dieButtons: readonly Button[],
  throwsLeft: number,
): Button | string {
  const dice: Die[] = dieButtons.map(({ label }) => at(FACES, Number(label) - 1));
  const { move, points } = advise(dice, throwsLeft);
  if (move === STAND) return "Stand";
  const best = HOLDS.filter(
    (held) => outlook(heldDice({ dice, held }), throwsLeft - 1).points > points - 1e-9,
  );
  const keep = buttons.find(
    ({ custom_id: id }) => id.startsWith("keep:") && best.includes(Number(id.split(":").at(-1))),
  );
  if (keep) return keep;
  const shown = sum(dieButtons.map(({ custom_id: id }, die) => (id.startsWith("release:") ? 1 << die : 0)));
  return dieButtons.find((_, die) => isHeld(shown ^ at(best, 0), die)) ?? "Throw";
}

function buttonFor(group: PlayerGroup): Button | string {
  if (turnIsFresh(group)) return "Throw";
  const buttons = group.buttons();
  const text = textOf(group.board());
  const dieButtons = buttons.filter(({ custom_id }) => /^(hold|release):/.test(custom_id));
  if (dieButtons.length === 0) {
    const thrown = /^## `(\d)` `(\d)`/m.exec(text) ?? [];
    return isGoodEnough(thrown.slice(1).map(Number)) ? "Stand" : "Throw";
  }
  const throwsLeft = /(\d) throws? left/.exec(text)?.[1];
  if (!throwsLeft) throw new Error(`Expected the throws left, but got: ${text}`);
  return fiveDiceButton(buttons, dieButtons, Number(throwsLeft));
}

/**
 * The next press of whoever the live board asks to throw, or nothing on the house's turn. People play Mexico by
 * the rule of thumb, and Five Dice by the best holds.
 */
export function nextPress(group: PlayerGroup): Interaction | undefined {
  const person = playerToThrow(group);
  return person && group.press(buttonFor(group), person);
}
