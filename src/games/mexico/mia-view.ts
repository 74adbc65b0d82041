import { type Card, dotted, type Formatter, nameList, NO_MEDAL } from "../../cards.ts";
import { type Choice, lastDice, type Move } from "../../engine/rules.ts";
import type { Catalogue } from "../../text/languages.ts";
import { refuse } from "../../text/refusal.ts";
import { transcriptText } from "../../text/transcript.ts";
import { at, highest } from "../../util.ts";
import { type Control, type ControlButton, type Controls, LOOK, type Pressed, SUBMIT } from "../controls.ts";
import { defineVariant, type Prompt, type Variant } from "../variant.ts";
import { ANNOUNCE, GIVE_UP, LIFT, type Seen } from "./mia-house.ts";
import { chanceAbove, chanceOf, NOTHING, ranksAbove, TOP } from "./mia-solver.ts";
import {
  type MiaRound,
  miaRules,
  type MiaState,
  type MiaTable,
  type OpenRound,
  ownCup,
  rankOf,
  seatToPlay,
  seenBySeatToPlay,
} from "./mia.ts";
import { isDouble, knockedOut, livesAtTable, MEXICO, type MexicoStakes, SCORES } from "./scoring.ts";
import { hearts, leadOffLines, loserHeadline, transcribeLeadOff } from "./turn-view.ts";
import { scoreText, standings, transcribePayment } from "./view.ts";

// How Mia is shown and played. Whatever is public is drawn from a `MiaTable` or an `OpenRound`, which hold no hidden dice.

const controls: Controls = {
  // The modal that answers a look cannot change the buttons, so they are the same before and after it.
  buttons({ moves, hasLooked }: Choice, _held: number, text: Catalogue): ControlButton[][] {
    const isAnnounced = hasLooked ? moves.length < SCORES.length : moves.includes(LIFT);
    const believe: ControlButton = moves.includes(GIVE_UP)
      ? { name: "giveup", values: [], label: text.mia.giveUp, style: "plain" }
      : { name: LOOK, values: [], label: text.buttons.throw, style: "main" };
    return [
      [believe, { name: "lift", values: [], label: text.mia.lift, style: "danger", disabled: !isAnnounced }],
    ];
  },

  press({ name, values: [rank = NOTHING] }: Control, { moves, hasLooked }: Choice): Pressed {
    const named: Readonly<Record<string, Move>> = {
      lift: LIFT,
      giveup: GIVE_UP,
      [SUBMIT]: ANNOUNCE.charAt(rank),
    };
    const move = moves.find((legal) => legal === named[name]);
    if (move) return { move };
    return refuse(hasLooked && name === "lift" ? "hasLooked" : "unknownButton");
  },
};

// The board, and a finished round.

function announcedLines({ announcements }: MiaTable | OpenRound, format: Formatter): string[] {
  const said = announcements.map(({ seat, score }) => `${format.name(seat)} **${score}**`);
  return said.length > 0 ? [`📣 ${nameList(said)}`] : [];
}

/** The lifted cup beside what was said of it, or who gave up. */
function endingLines(round: OpenRound, format: Formatter): string[] {
  const { turns, announcements, endedBy, payment } = round;
  const [[cup], last, text] = [turns, at(announcements, -1), format.text.mia];
  if (!cup) return [text.givesUp(format.name(endedBy), format.name(last.seat))];
  const verdict = payment.seat === last.seat ? text.aBluff : text.noBluff;
  return [
    text.lifts(format.name(endedBy), format.name(last.seat), last.score),
    `## ${format.dice(lastDice(cup))} ${cup.score} · ${verdict}`,
  ];
}

/** A finished round stays until a person announces in the next. */
function roundSoFar(table: MiaTable, format: Formatter, lastRound?: OpenRound): string[] {
  const { order, tallies, bet, announcements } = table;
  const finished = announcements.every(({ seat }) => format.isHouse(seat)) ? lastRound : undefined;
  const lost = finished ? finished.payment.chips / bet : 0;
  const mark = (seat: number): string => (seat === seatToPlay(table) ? "👉" : NO_MEDAL);
  return [
    ...(finished ? [...endingLines(finished, format), loserHeadline(finished, format)] : []),
    ...(lost > 1 ? [format.text.mexico.livesLost(lost, format.text.mia.whyTwo)] : []),
    ...order.map((seat) => `${mark(seat)} ${format.label(seat)} ${hearts(at(tallies, seat), bet)}`),
    // On a person's turn the message's text has the latest announcement, so a single one is not repeated.
    ...(announcements.length > 1 || format.isHouse(seatToPlay(table)) ? announcedLines(table, format) : []),
    ...(announcements.length === 0 ? leadOffLines(table, format) : []),
  ];
}

function turnLines(table: MiaTable, _held: number, format: Formatter): string[] {
  const [last, text] = [table.announcements.at(-1), format.text.mia];
  if (!last) return [text.youLead];
  const againstMexico = table.tallies[seatToPlay(table)] === table.bet ? text.lastLife : text.giveUpOrLift;
  return [
    `## ${text.says(format.name(last.seat), scoreText(last.score, format.text))}`,
    last.score === MEXICO ? againstMexico : text.throwOrLift,
  ];
}

function roundCard(round: OpenRound, _stakes: MexicoStakes, format: Formatter): Card {
  const { number, payment, pot } = round;
  const { table, mexico } = format.text;
  const isOut = knockedOut(round) !== undefined;
  return {
    title: dotted(table.round(number), isOut && mexico.headlines.knockout),
    lines: [
      ...announcedLines(round, format),
      ...endingLines(round, format),
      mexico.pays(format.name(payment.seat), payment.chips, pot),
    ],
    tone: isOut ? "out" : "plain",
  };
}

function roundLine({ turns: [cup], announcements, endedBy, payment }: OpenRound, format: Formatter): string {
  const [last, text] = [at(announcements, -1), format.text.mia];
  if (!cup) return text.gaveUp(format.name(endedBy));
  return payment.seat === last.seat
    ? text.wasCaught(format.name(last.seat), last.score, cup.score)
    : text.liftedInVain(format.name(endedBy), last.score);
}

// What only the seat to play may see.

const MIDDLE_SCORE = 61;

function hint({ toBeat, own }: Seen, { mia: text }: Catalogue): string {
  if (own === undefined) {
    if (toBeat === NOTHING) return text.hintLead(MIDDLE_SCORE, chanceAbove(rankOf(MIDDLE_SCORE) - 1));
    return toBeat === TOP
      ? text.hintMexico(chanceOf(TOP))
      : text.hintAnswer(at(SCORES, toBeat), chanceAbove(toBeat - 1), chanceAbove(toBeat));
  }
  return own > toBeat
    ? text.hintTruth(at(SCORES, own), chanceAbove(own))
    : text.hintBluff(at(SCORES, own), at(SCORES, toBeat + 1), chanceAbove(toBeat));
}

function prompt(state: MiaState, format: Formatter): Prompt {
  const { toBeat, own = NOTHING } = seenBySeatToPlay(state);
  const [cup, last] = [ownCup(state), state.announcements.at(-1)];
  if (!cup) throw new RangeError("The seat to play has not thrown");
  const { mia: text, mexico } = format.text;
  const labelOf = (rank: number): string => {
    const score = at(SCORES, rank);
    const hand = score === MEXICO ? mexico.hands.Mexico : isDouble(score) && mexico.hands.double;
    return dotted(
      String(score),
      hand,
      rank === own ? text.truth : rank > own ? text.bluff : text.lessThanTruth,
    );
  };
  return {
    // Not every app draws the dice in a modal, so the title has them in digits.
    title: text.yourDice(lastDice(cup).join(" · ")),
    lines: [
      `## ${format.dice(lastDice(cup))} ${scoreText(cup.score, format.text)}`,
      ...(last ? [mexico.goals.beat(last.score, [format.name(last.seat)])] : []),
      ...(own > toBeat ? [] : [text.mustBluff]),
    ],
    question: text.announce,
    options: ranksAbove(toBeat).map((rank) => ({ value: rank, label: labelOf(rank) })),
    preselected: Math.max(own, toBeat + 1),
  };
}

// What is shown once the game is over.

/** Of the announcements that were believed, the one that was the most ranks above its dice. */
function boldestBluffLines(rounds: readonly MiaRound[], format: Formatter): string[] {
  const believed = rounds.flatMap(({ number, announcements, cups, turns: lifted }) =>
    announcements
      .slice(0, announcements.length - lifted.length)
      .map(({ seat, score }, index) => ({ number, seat, score, had: at(cups, index).score })),
  );
  const bluffs = believed.filter(({ score, had }) => rankOf(score) > rankOf(had));
  return highest(bluffs, ({ score, had }) => rankOf(score) - rankOf(had))
    .slice(0, 1)
    .flatMap(({ number, seat, score, had }) => [
      "",
      format.text.mia.boldest(format.name(seat), score, had, number),
    ]);
}

function transcribe(round: MiaRound, names: readonly string[], isOver: boolean): string[] {
  const { announcements, cups, turns: lifted, endedBy } = round;
  const ender = at(names, endedBy);
  return [
    ...transcribeLeadOff(round, names),
    ...announcements.flatMap(({ seat, score }, index) => [
      ...(isOver ? transcriptText.thrown(at(names, seat), at(at(cups, index).throws, 0)) : []),
      transcriptText.announces(at(names, seat), score),
    ]),
    lifted[0] ? transcriptText.lifts(ender, lifted[0].score) : transcriptText.givesUp(ender),
    ...transcribePayment(round, names),
  ];
}

export const mia: Variant = defineVariant<MexicoStakes, MiaState, MiaRound>({
  kind: "live",
  word: "mia",
  title: "Mia",
  help: (text) => text.mia.help,
  scoring: (text) => text.mia.scoring,
  rules: miaRules,
  view: {
    roundCard,
    roundLine,
    standings: (rounds, stakes, format) => [
      ...standings(rounds, stakes, format),
      ...boldestBluffLines(rounds, format),
    ],
    transcribe,
  },
  controls,
  board: {
    roundSoFar,
    turn: turnLines,
    status: (_state, text) => text.mia.secret,
    hint: (state, text) => hint(seenBySeatToPlay(state), text),
  },
  secretThrow: {
    prompt,
    playedByHouse: (move) => refuse("houseAnnounced", at(SCORES, ANNOUNCE.indexOf(move))),
  },
  turnsOf: ({ leadOff = [], cups }) => [...leadOff.flat(), ...cups],
  // The cup can pass round a small table several times in one round.
  roundsToAllow: (stakes, seats) => 2 * livesAtTable(stakes, seats),
});
