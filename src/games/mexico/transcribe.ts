import type { Turn } from "../../engine/rules.ts";
import { en } from "../../text/en/index.ts";
import { transcriptText } from "../../text/en/transcript.ts";
import { at } from "../../util/lists.ts";
import { knockedOut, type MexicoRound } from "./pot.ts";

export function transcribeTurns(turns: readonly Turn[], names: readonly string[]): string[] {
  return turns.flatMap(({ seat, throws, score }) => [
    ...throws.map(({ dice }) => transcriptText.rolled(at(names, seat), dice)),
    transcriptText.score(at(names, seat), score),
  ]);
}

export function transcribeWinners({ best }: MexicoRound, names: readonly string[]): string[] {
  return best.length > 0 ? [en.mexico.winsRound(best.map((seat) => at(names, seat)))] : [];
}

export function transcribePayment(round: MexicoRound, names: readonly string[]): string[] {
  if (!round.payment) return [];
  const payer = at(names, round.payment.seat);
  const out = knockedOut(round) === undefined ? [] : [transcriptText.out(payer)];
  return [transcriptText.pays(payer, round.payment.chips), ...out];
}

/** Under classic rules. In a game for two, who pays what goes without saying. */
export function transcribeOutcome(round: MexicoRound, names: readonly string[]): string[] {
  if (!round.payment) return [en.mexico.tie];
  return [...transcribeWinners(round, names), ...(names.length > 2 ? transcribePayment(round, names) : [])];
}
