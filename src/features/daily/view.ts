import { dotted } from "../../cards.ts";
import { compose, privateReply } from "../../discord/compose.ts";
import { codeBlock, countdown, escapeName } from "../../discord/markdown.ts";
import type { Message } from "../../discord/message.ts";
import type { Reply } from "../../discord/reply.ts";
import { costOf } from "../../engine/review.ts";
import { type Choice, lastDice, type Turn } from "../../engine/rules.ts";
import type { Control, ControlButton } from "../../games/controls.ts";
import { controls, handLines } from "../../games/fivedice/holds.ts";
import { handScore } from "../../games/fivedice/view.ts";
import { drawButton, type DrawnButton, row } from "../../table/views/buttons.ts";
import { dailyReviewLines } from "../../table/views/review.ts";
import { type DiceEmoji, formatterFor } from "../../table/views/scene.ts";
import type { Catalogue } from "../../text/languages.ts";
import { at, DAY } from "../../util.ts";
import type { DailyAttempt, DailyStanding } from "./days.ts";
import { DAILY_TURNS, type DailyPlay, houseDaily, throwsLeftIn } from "./game.ts";

/** A turn that gave up fewer expected points than this is yellow. */
const SMALL_COST = 2;
const MEDALS: readonly string[] = ["🥇", "🥈", "🥉"];
export const PLAY = "daily:play";

/** An attempt, and what it takes to draw it. */
export interface DailyScene {
  readonly attempt: DailyAttempt;
  readonly played: DailyPlay;
  readonly emoji: DiceEmoji;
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
  return { name, day, step, values };
}

function dailyButton({ day, moves }: DailyAttempt, button: ControlButton): DrawnButton {
  const id = ["daily", button.name, day, moves.length, ...button.values].join(":");
  return { ...drawButton(id, button.label, button.style), disabled: button.disabled };
}

function turnLine(turn: Turn, { emoji, text }: DailyScene): string {
  const format = formatterFor([], emoji, text);
  return `${format.dice(lastDice(turn))} ${handScore(turn, format)}`;
}

function squares({ turns, decisions }: DailyPlay): string[] {
  return turns.map((_, index) => {
    const cost = costOf(decisions.filter(({ round }) => round === index + 1));
    if (cost === 0) return "🟩";
    return cost < SMALL_COST ? "🟨" : "🟥";
  });
}

/** Without `held`, the dice that were held for the turn's last throw stay held. */
function board(
  scene: DailyScene,
  choice: Choice,
  turn: Turn,
  held: number = at(turn.throws, -1).held,
): Message {
  const { attempt, played, emoji, text } = scene;
  const { turns, points } = played;
  const last = turns.at(-1);
  const lines = [
    ...(last ? [text.fiveDice.lastTurn, turnLine(last, scene)] : [text.attempt.intro]),
    `### ${dotted(text.attempt.turn(turns.length + 1, DAILY_TURNS), text.attempt.points(points))}`,
    ...handLines({ turn }, held, formatterFor([], emoji, text)),
    text.board.throwsLeft(throwsLeftIn(turn)),
  ];
  const rows = [...controls.buttons(choice, held, text), controls.shortcuts?.(choice, text) ?? []];
  return compose({
    content: turns.length === 0 ? text.table.previewsOff : "",
    cards: [{ title: text.attempt.title(attempt.day), lines, tone: "turn", footer: text.fiveDice.scoring }],
    rows: rows
      .filter((buttons) => buttons.length > 0)
      .map((buttons) => row(buttons.map((one) => dailyButton(attempt, one)))),
  });
}

function againstHouse({ attempt, played, text }: DailyScene): string {
  const house = houseDaily(attempt.seed).points;
  if (played.points === house) return text.attempt.matchedHouse(house);
  return played.points > house ? text.attempt.beatHouse(house) : text.attempt.behindHouse(house);
}

function standingLine({ place, players, streak }: DailyStanding, text: Catalogue): string {
  const { grouped } = text.numbers;
  const placed =
    place === undefined
      ? text.records.unranked
      : `${MEDALS[place - 1] ?? "🏁"} ${text.attempt.place(grouped(place), grouped(players))}`;
  return dotted(placed, text.attempt.streak(streak));
}

function yesterdayLines({ yesterday }: DailyStanding, text: Catalogue): string[] {
  const names = yesterday?.names.flatMap((name) => (name === null ? [] : [escapeName(name)])) ?? [];
  if (!yesterday || names.length === 0) return [];
  const others = yesterday.tied - names.length;
  return [text.attempt.yesterday(others > 0 ? [...names, `+${others}`] : names, yesterday.figure)];
}

function result(scene: DailyScene, standing: DailyStanding, now: number): Message {
  const { attempt, played, emoji, text } = scene;
  const { isShared, yesterday } = standing;
  const marks = squares(played);
  const nextDay = Date.parse(attempt.day) + DAY;
  const lines = [
    `## ${text.attempt.points(played.points)}`,
    againstHouse(scene),
    standingLine(standing, text),
    "",
    ...played.turns.map((turn, index) => `${at(marks, index)} ${turnLine(turn, scene)}`),
    "",
    ...dailyReviewLines(played, emoji, text),
    "",
    ...yesterdayLines(standing, text),
    ...(now < nextDay ? [text.attempt.next(countdown(nextDay))] : []),
  ];
  const label = isShared ? text.attempt.shared : text.attempt.share;
  const buttons = [
    dailyButton(attempt, { name: "share", values: [], label, style: "main", disabled: isShared }),
    ...(yesterday?.seed
      ? [dailyButton(attempt, { name: "verify", values: [], label: text.attempt.verify })]
      : []),
    ...(now < nextDay ? [] : [drawButton(PLAY, text.attempt.play, "go")]),
  ];
  return compose({
    cards: [
      { title: text.attempt.title(attempt.day), lines, tone: "won", footer: text.attempt.legend(SMALL_COST) },
    ],
    rows: [row(buttons)],
  });
}

/** The private board, or the result once there is one. */
export function dailyMessage(scene: DailyScene, now: number, held?: number): Message {
  const { attempt, played } = scene;
  if (played.choice && played.turn) return board(scene, played.choice, played.turn, held);
  if (!attempt.standing) throw new TypeError("A finished daily has no standing");
  return result(scene, attempt.standing, now);
}

/** Everyone sees this while the day is open, so it gives no dice away. */
export function sharedCard(
  { attempt, played, text }: DailyScene,
  standing: DailyStanding,
  name: string,
): Message {
  const lines = [
    `### ${dotted(escapeName(name), text.attempt.points(played.points))}`,
    `## ${squares(played).join("")}`,
    text.attempt.streak(standing.streak),
    ...yesterdayLines(standing, text),
    text.attempt.challenge,
  ];
  return compose({
    cards: [
      { title: text.attempt.title(attempt.day), lines, tone: "won", footer: text.attempt.legend(SMALL_COST) },
    ],
    rows: [row([drawButton(PLAY, text.attempt.play, "go")])],
  });
}

export function yesterdaysDiceReply({ standing }: DailyAttempt, text: Catalogue): Reply {
  if (!standing?.yesterday?.seed) return privateReply({ content: text.attempt.noProof });
  const { period, seed } = standing.yesterday;
  const command = `node tools/dicecup.js simulate fivedice daily --seed ${seed}`;
  return privateReply({ content: `${text.attempt.proof(period)}\n${codeBlock(command)}` });
}
