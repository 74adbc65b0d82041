import { heldBy } from "../../../src/games/fivedice/race.ts";
import type { Run, TableRules } from "../simulate.ts";

const asDice = (held: number) => `[${[1, 2, 3, 4, 5].filter((die) => held & (1 << (die - 1))).join()}]`;

/** No die changes, and a Throw keeps the dice that its player meant. */
export function diceRules({ world }: Run, table: string): TableRules {
  return {
    onChange(before, after) {
      world.check(after.seed === before.seed && after.moves.startsWith(before.moves), "A die changed", table);
      world.check(after.roundsShown >= before.roundsShown, "A round was taken back", table);
      const move = after.moves[before.moves.length];
      const meant = world.context.act?.keeps?.();
      if (!move || !meant || after.setup.game !== "fivedice") return;
      if (meant.justHeld) world.reach("a Throw follows its holds at once");
      const rule = meant.justHeld
        ? "A Throw lost dice that its player had just held"
        : "A Throw held other dice than its board showed";
      const details = `${world.context.act?.token} kept dice ${asDice(heldBy(move))}, not ${asDice(meant.held)}`;
      world.check(heldBy(move) === meant.held, rule, details);
    },
  };
}
