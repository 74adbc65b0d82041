import type { Die } from "../../engine/dice.ts";
import { heldDice, lastDice, type Move, type Turn } from "../../engine/rules.ts";
import type { Catalogue } from "../../text/catalogue.ts";
import { STAND } from "../throw-or-stand.ts";
import { heldBy } from "./moves.ts";
import { MOST_THROWS, outlook, type Outlook, type TurnPlan } from "./strategy.ts";

/** What a turn comes to after a move, before its dice fall. `turn` is missing before the first throw. */
export function outlookOfMove(turn: Turn | undefined, move: Move, plan?: TurnPlan): Outlook {
  const dice = turn ? lastDice(turn) : [];
  if (move === STAND) return outlook(dice, 0, plan);
  return outlook(heldDice({ dice, held: heldBy(move) }), MOST_THROWS - (turn?.throws.length ?? 0) - 1, plan);
}

export function outlookOfTurn(turn: Turn, plan?: TurnPlan): Outlook {
  return outlook(lastDice(turn), MOST_THROWS - turn.throws.length, plan);
}

export function describeMove(move: Move, dice: readonly Die[], { review: text }: Catalogue): string {
  if (move === STAND) return text.stand;
  const kept = heldDice({ dice, held: heldBy(move) });
  return kept.length > 0 ? text.keep(kept.toSorted((a, b) => b - a)) : text.throwAll;
}
