import { range } from "../engine/lists.ts";
import { type Choice, isHeld, STAND, throwHolding } from "../engine/rules.ts";
import type { Card } from "../games/game.ts";
import { counted, listed } from "../games/words.ts";
import { type Cancellation, matchOf, type Sitting } from "../sitting/sitting.ts";
import { onAutopilot } from "../sitting/turns.ts";
import { row, tableButton, tableRow } from "./buttons.ts";
import { openingCard, resultCard, roundCard, type Scene } from "./cards.ts";
import { lobbyMessage } from "./lobby.ts";
import { countdown, mention } from "./markdown.ts";
import { fits, type Message, message, type Row } from "./message.ts";

const LATEST_ROUNDS = 2;

const CANCELLED: Readonly<Record<Cancellation, string>> = {
  empty: "Everyone left, so the lobby closed.",
  expired: "Nobody pressed Start, so the lobby closed.",
  "called off": "This game was cancelled before it began.",
  ended: "A moderator ended this game. Nobody wins.",
  unshown: "Discord could not show the board, so this game was cancelled. Nobody wins.",
};

function awaySeats(sitting: Sitting, { playing }: Choice): number[] {
  return playing.filter((seat) => onAutopilot(sitting, sitting.seats[seat]?.id));
}

/** The last card, so that on a phone it sits right above the buttons. */
function turnCard({ sitting, game, look }: Scene, choice: Choice): Card {
  const { stage, timedOut } = sitting;
  const { state } = matchOf(sitting);
  const away = awaySeats(sitting, choice).map((seat) => look.name(seat));
  const notes = [
    ...(timedOut === undefined
      ? []
      : [`-# ⏱️ ${look.name(timedOut)} ran out of time, and the house played.`]),
    ...(away.length > 0 ? [`-# 💤 On autopilot: ${listed(away)}`] : []),
  ];
  if (stage.name === "deserted") {
    const lines = [
      "### 💤 Everyone is away",
      `Press **I'm back**, or the house finishes ${countdown(stage.next)}.`,
    ];
    return { lines: [...lines, ...notes], tone: "quiet" };
  }
  if (stage.name !== "choosing")
    return { lines: [`### 🎲 ${look.label(choice.seat)} is throwing…`, ...notes], tone: "quiet" };
  const lines = [
    `### 👉 ${look.name(choice.seat)}'s turn`,
    ...game.board.hand(state, stage.held, look),
    ...game.board.goal(state, look),
    `🎲 **${counted(choice.throwsLeft, "throw")} left** · ends ${countdown(stage.countdown)}`,
  ];
  return { lines: [...lines, ...notes], tone: "turn" };
}

/** Buttons that cannot be used are greyed out and not removed, so that none moves under a thumb. */
function playRows({ table, sitting, game }: Scene, choice: Choice): Row[] {
  const { stage } = sitting;
  const step = sitting.moves.length;
  const held = stage.name === "choosing" ? stage.held : 0;
  const barred = (move: string): boolean => stage.name !== "choosing" || !choice.moves.includes(move);
  const dice = range(game.board.holdable).map((die) => ({
    ...tableButton(table, { kind: isHeld(held, die) ? "release" : "hold", step, die }),
    label: String(choice.dice[die] ?? "–"),
    emoji: isHeld(held, die) ? { name: "🔒" } : undefined,
    disabled: barred(throwHolding(1 << die)),
  }));
  return [
    ...(dice.length > 0 ? [row(dice)] : []),
    row([
      { ...tableButton(table, { kind: "throw", step }), disabled: barred(throwHolding(held)) },
      { ...tableButton(table, { kind: "stand", step }), disabled: barred(STAND) },
      { ...tableButton(table, { kind: "hint" }), disabled: stage.name !== "choosing" },
      ...(awaySeats(sitting, choice).length > 0 ? [tableButton(table, { kind: "back" })] : []),
    ]),
    tableRow(table, sitting.guild ? ["transcript", "verify", "end"] : ["transcript", "verify"]),
  ];
}

/** The opening, as many of the latest rounds as fit, and then `last`. */
function withLatestRounds(scene: Scene, last: readonly Card[]): Card[] {
  const { shown } = scene.sitting;
  const rounds = range(shown).slice(-LATEST_ROUNDS);
  const cards = rounds.map((round) => roundCard(scene, round, round === shown - 1 ? "final" : "earlier"));
  const opening = openingCard(scene, []);
  while (cards.length > 0 && !fits([opening, ...cards, ...last])) cards.shift();
  return [opening, ...cards, ...last];
}

function cancelledMessage(scene: Scene, why: Cancellation): Message {
  const begun = why === "ended" || why === "unshown";
  return message({
    cards: withLatestRounds(scene, [{ lines: [`🚪 **${CANCELLED[why]}**`], tone: "quiet" }]),
    rows: begun ? [tableRow(scene.table, ["transcript", "verify"])] : [],
  });
}

/** A live game's one message. */
export function liveBoard(scene: Scene): Message {
  const { table, sitting, game, look } = scene;
  const { stage } = sitting;
  if (stage.name === "lobby") return lobbyMessage(scene, stage);
  if (stage.name === "cancelled") return cancelledMessage(scene, stage.why);
  const { choice, state } = matchOf(sitting);
  if (!choice) {
    const rows = [tableRow(table, ["transcript", "verify", "rematch"])];
    return message({ cards: withLatestRounds(scene, [resultCard(scene)]), rows });
  }

  const round: Card = {
    title: `Round ${state.round} · in play`,
    lines: game.board.roundSoFar(state, look),
    tone: "plain",
  };
  const id = stage.name === "choosing" ? sitting.seats[choice.seat]?.id : undefined;
  return message({
    // An edit notifies nobody, but the tag lights the message up for the one whose turn it is.
    ...(id && { content: `${mention(id)} to throw`, pings: [id] }),
    cards: withLatestRounds(scene, [round, turnCard(scene, choice)]),
    rows: playRows(scene, choice),
  });
}
