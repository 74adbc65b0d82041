import { type Card, dotted, type Formatter, medal, nameList, NO_MEDAL } from "../../cards.ts";
import { compose, privateReply } from "../../discord/compose.ts";
import { codeBlock, countdown, escapeName, timeOfDay } from "../../discord/markdown.ts";
import type { Message } from "../../discord/message.ts";
import type { Reply } from "../../discord/reply.ts";
import { costOf, type Decision } from "../../engine/review.ts";
import { type Choice, heldDice, lastDice, type Move, type Turn } from "../../engine/rules.ts";
import type { Control, ControlButton } from "../../games/controls.ts";
import { controls } from "../../games/fivedice/holds.ts";
import { throwHolding } from "../../games/fivedice/race.ts";
import { describeMove } from "../../games/fivedice/solver.ts";
import { drawButton, type DrawnButton, row } from "../../table/views/buttons.ts";
import { signed, visible } from "../../table/views/review.ts";
import type { Catalogue } from "../../text/languages.ts";
import { at } from "../../util.ts";
import { dailyLines } from "../records/boards-view.ts";
import type { DailyAttempt, DailyStanding, DayResult } from "./attempts.ts";
import { type Box, BOXES, BOXES_ON_A_CARD, cardOf, type Puzzle } from "./card.ts";
import {
  type CardMatch,
  type CardReview,
  type CardRound,
  type CardState,
  houseDaily,
  pointsOf,
  reviewDaily,
  throwsLeftIn,
} from "./game.ts";
import type { DailyTable } from "./standings.ts";

export const PLAY = "daily:play";

/** An attempt, and what it takes to draw it. */
export interface DailyScene {
  readonly attempt: DailyAttempt;
  readonly match: CardMatch;
  readonly format: Formatter;
  readonly text: Catalogue;
}

export interface DailyButton extends Control {
  readonly day: string;
  readonly step: number;
}

/** After `daily:`, an id is `name:day:step` and the button's own numbers. Old messages keep theirs. */
export function readDailyButton(action: string): DailyButton | undefined {
  if (!/^\w+:\d{4}-\d\d-\d\d(:\d{1,2})+$/.test(action)) return undefined;
  const [name = "", day = "", ...numbers] = action.split(":");
  const [step = 0, ...values] = numbers.map(Number);
  return Number.isNaN(Date.parse(day)) ? undefined : { name, day, step, values };
}

function dailyButton({ day, moves }: DailyAttempt, button: ControlButton): DrawnButton {
  const id = ["daily", button.name, day, moves.length, ...button.values].join(":");
  return { ...drawButton(id, button.label, button.style), disabled: button.disabled };
}

function playButton(text: Catalogue): DrawnButton {
  return drawButton(PLAY, text.attempt.play, "go");
}

function yesterdayButton(attempt: DailyAttempt, text: Catalogue): DrawnButton {
  return dailyButton(attempt, { name: "verify", values: [], label: text.attempt.verify });
}

function boxNames(boxes: readonly Box[], text: Catalogue): string {
  return nameList([...new Set(boxes)].map(({ name }) => text.attempt.boxes[name]));
}

function filledLine({ turns, box }: CardRound, format: Formatter): string {
  const turn = at(turns, 0);
  return `${format.dice(lastDice(turn))} **${turn.score}** ${format.text.attempt.boxes[box.name]}`;
}

// The board.

function fillButton(box: Box, { dice }: Choice, text: Catalogue): ControlButton {
  const score = box.score(dice);
  const label = dotted(text.attempt.boxes[box.name], String(score));
  return { name: "fill", values: [BOXES.indexOf(box)], label, style: score > 0 ? "go" : "plain" };
}

function boardLines({ match, format, text }: DailyScene, turn: Turn, held: number): string[] {
  const dice = lastDice(turn);
  const holding =
    held === 0 ? text.fiveDice.howToHold : text.fiveDice.holding(format.dice(heldDice({ dice, held })));
  return [
    ...(match.rounds.length > 0
      ? match.rounds.map((round) => filledLine(round, format))
      : [text.attempt.intro]),
    `### ${dotted(text.attempt.turn(match.state.round, BOXES_ON_A_CARD), text.attempt.points(pointsOf(match)))}`,
    `## ${format.dice(dice)}`,
    ...(throwsLeftIn(turn) > 0
      ? [holding, text.board.throwsLeft(throwsLeftIn(turn))]
      : [text.attempt.fillOne]),
  ];
}

/** Without `tapped`, the dice that were held for the turn's last throw stay held. */
function board(scene: DailyScene, choice: Choice, turn: Turn, tapped?: number): Message {
  const { attempt, match, text } = scene;
  const { day, closesAt } = attempt;
  const open = [...new Set(match.state.open)];
  const held = throwsLeftIn(turn) > 0 ? (tapped ?? choice.held ?? 0) : 0;
  const buttons = controls.buttons(choice, held, text);
  // The boxes come first, so that none arrives under a thumb that has just pressed Throw or Keep.
  const rows = [
    open.map((box) => fillButton(box, choice, text)),
    at(buttons, 0),
    [at(at(buttons, 1), 0), ...(controls.shortcuts?.(choice, held, text) ?? [])],
  ];
  const closes = `-# ${text.attempt.closes(countdown(closesAt), timeOfDay(closesAt))}`;
  const lines = [...boardLines(scene, turn, held), closes];
  const footer = dotted(
    ...open.map(({ name }) => `${text.attempt.boxes[name]}: ${text.attempt.scores[name]}`),
  );
  return compose({
    content: match.rounds.length === 0 ? text.table.previewsOff : "",
    cards: [{ title: text.attempt.title(day), lines, tone: "turn", footer }],
    rows: rows.map((drawn) => row(drawn.map((one) => dailyButton(attempt, one)))),
  });
}

// The result.

/** A turn that gave up fewer expected points than this was only a slip. */
const SMALL_COST = 2;

/** The marks differ in shape as well as colour. */
function markOf(turn: number, { choices }: CardReview): string {
  const cost = costOf(choices.filter(({ round }) => round === turn));
  if (cost === 0) return "🟩";
  return cost < SMALL_COST ? "🔶" : "❌";
}

function againstHouse(puzzle: Puzzle, points: number, text: Catalogue): string {
  const house = pointsOf(houseDaily(puzzle));
  if (points === house) return text.attempt.matchedHouse(house);
  return points > house ? text.attempt.beatHouse(house) : text.attempt.behindHouse(house);
}

function placeLine({ place, players, skill }: DailyStanding, text: Catalogue): string {
  if (place === undefined) return text.records.unranked;
  if (players === 1) return text.attempt.onlyOne;
  const mark = skill > 0 && medal(place - 1) !== NO_MEDAL ? medal(place - 1) : "🏁";
  return `${mark} ${text.attempt.place(text.numbers.grouped(place), text.numbers.grouped(players))}`;
}

function yesterdayLines({ yesterday }: DailyStanding, text: Catalogue): string[] {
  const names = yesterday?.names.flatMap((name) => (name === null ? [] : [escapeName(name)])) ?? [];
  if (!yesterday || names.length === 0) return [];
  const others = yesterday.tied - names.length;
  const figure = text.numbers.decimal(yesterday.figure);
  return [text.attempt.yesterday(others > 0 ? [...names, `+${others}`] : names, figure)];
}

function result({ attempt, match, format, text }: DailyScene, standing: DailyStanding, now: number): Message {
  const { day, puzzle, moves, endsAt } = attempt;
  const { isShared, streak, showsYesterdaysDice } = standing;
  const review = reviewDaily(puzzle, moves);
  const lines = [
    `## ${text.attempt.skill(standing.skill)}`,
    dotted(placeLine(standing, text), streak > 1 && text.attempt.streak(streak)),
    "",
    ...match.rounds.map((round) => `${markOf(round.number, review)} ${filledLine(round, format)}`),
    `### ${text.attempt.points(review.points)}`,
    againstHouse(puzzle, review.points, text),
    "",
    ...yesterdayLines(standing, text),
    ...(now < endsAt ? [text.attempt.next(countdown(endsAt))] : []),
  ];
  const label = isShared ? text.attempt.shared : text.attempt.share;
  // Review comes first, as it is what a tap too many on the last board can reach.
  const buttons = [
    dailyButton(attempt, { name: "review", values: [], label: text.buttons.review, style: "go" }),
    dailyButton(attempt, { name: "share", values: [], label, style: "main", disabled: isShared }),
    ...(showsYesterdaysDice ? [yesterdayButton(attempt, text)] : []),
    ...(now < endsAt ? [] : [playButton(text)]),
  ];
  return compose({
    cards: [{ title: text.attempt.title(day), lines, tone: "won", footer: text.attempt.legend(SMALL_COST) }],
    rows: [row(buttons)],
  });
}

/** The private board, or the result once there is one. */
export function dailyMessage(scene: DailyScene, now: number, held?: number): Message {
  const { attempt, match } = scene;
  if (match.choice && match.state.turn) return board(scene, match.choice, match.state.turn, held);
  if (!attempt.standing) throw new TypeError("A finished daily has no standing");
  return result(scene, attempt.standing, now);
}

// Review, and the house's game.

function mistakeLines({ state, dice, move, best, cost }: Decision<CardState>, format: Formatter): string[] {
  const { text } = format;
  const describe = (one: Move): string => {
    const box = state.open.find((open) => open.move === one);
    return box
      ? text.attempt.fill(text.attempt.boxes[box.name], box.score(dice))
      : describeMove(one, dice, text);
  };
  return [
    dotted(format.dice(dice), state.turn && text.review.throwsLeft(throwsLeftIn(state.turn))),
    text.review.better(describe(best), describe(move), text.review.points(visible(cost))),
  ];
}

/** Every mistake, on a card for each turn that had any. */
export function reviewReply({ attempt, match, format, text }: DailyScene): Reply {
  const review = reviewDaily(attempt.puzzle, attempt.moves);
  const { choices, cost, luck } = review;
  const mistakes = choices.filter((choice) => choice.cost > 0);
  const points = (value: number): string => text.review.points(visible(value));
  const summary = [
    text.review.best(choices.length - mistakes.length, choices.length),
    dotted(
      cost > 0 ? text.review.cost(points(cost)) : text.review.noMistake,
      text.review.luck(signed(luck, points)),
    ),
  ];
  const turns = match.rounds.flatMap(({ number }): Card[] => {
    const own = mistakes.filter(({ round }) => round === number);
    if (!own[0]) return [];
    const title = `${markOf(number, review)} ${text.attempt.turn(number, BOXES_ON_A_CARD)}`;
    const lines = own.flatMap((mistake) => mistakeLines(mistake, format));
    return [{ title, lines, tone: "plain", footer: text.attempt.open(boxNames(own[0].state.open, text)) }];
  });
  return privateReply({
    cards: [
      { title: text.review.title, lines: summary, tone: "opening", footer: text.attempt.skillKey },
      ...turns,
    ],
  });
}

function housesTurn(round: CardRound, format: Formatter): string[] {
  const { throws } = at(round.turns, 0);
  const choices = throws.slice(1).map(({ held }, index) => {
    const { dice } = at(throws, index);
    return `${format.dice(dice)} → ${describeMove(throwHolding(held), dice, format.text)}`;
  });
  return [...choices, filledLine(round, format), ""];
}

/** `own` is the asker's result that day. `wasTooLate` is for a press that expected the day to be open. */
export function housesGameReply(
  day: string,
  puzzle: Puzzle,
  own: Pick<DayResult, "points" | "skill"> | undefined,
  wasTooLate: boolean,
  format: Formatter,
): Reply {
  const { text } = format;
  const house = houseDaily(puzzle);
  const lines = [
    `-# ${boxNames(cardOf(puzzle), text)}`,
    ...house.rounds.flatMap((round) => housesTurn(round, format)),
    `**${text.attempt.points(pointsOf(house))}**`,
    ...(own ? [text.attempt.yours(own.points, own.skill)] : []),
    `-# ${text.attempt.proof}`,
    codeBlock(`node tools/dicecup.js simulate fivedice ${puzzle.rules} --seed ${puzzle.seed}`),
  ];
  return privateReply({
    content: wasTooLate ? text.attempt.closed : "",
    cards: [{ title: text.attempt.housesGame(day), lines, tone: "plain" }],
    rows: wasTooLate ? [row([playButton(text)])] : [],
  });
}

// What everyone sees. It gives no dice away, and names its day, since Play opens whichever day is open.

export function sharedCard(
  { attempt, match, text }: DailyScene,
  standing: DailyStanding,
  name: string,
): Message {
  const review = reviewDaily(attempt.puzzle, attempt.moves);
  const lines = [
    `### ${dotted(escapeName(name), text.attempt.skill(standing.skill))}`,
    `## ${match.rounds.map(({ number }) => markOf(number, review)).join("")}`,
    dotted(text.attempt.points(review.points), standing.streak > 1 && text.attempt.streak(standing.streak)),
    text.attempt.challenge,
  ];
  return compose({
    cards: [
      { title: text.attempt.title(attempt.day), lines, tone: "won", footer: text.attempt.legend(SMALL_COST) },
    ],
    rows: [row([playButton(text)])],
  });
}

const SHOWN_IN_A_RECAP = 5;

export function recapCard(attempt: DailyAttempt, yesterday: DailyTable, text: Catalogue): Message {
  const { players = 0, streak = 0 } = yesterday;
  const lines = [
    boxNames(cardOf(attempt.puzzle), text),
    `### ${dotted(text.attempt.dayBefore, text.dailyRecords.players(players))}`,
    ...dailyLines(yesterday, text).slice(0, SHOWN_IN_A_RECAP),
    ...(streak > 1 ? [text.attempt.groupStreak(streak)] : []),
  ];
  return compose({
    cards: [{ title: text.attempt.title(attempt.day), lines, tone: "opening" }],
    rows: [row([playButton(text), yesterdayButton(attempt, text)])],
  });
}
