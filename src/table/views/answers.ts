import { compose, privateReply, refusalReply } from "../../discord/compose.ts";
import { codeBlock } from "../../discord/markdown.ts";
import type { Message } from "../../discord/message.ts";
import type { Reply } from "../../discord/reply.ts";
import { commitment } from "../../engine/dice.ts";
import { transcript } from "../../games/transcript.ts";
import { liveVariantOf, replayCommand, variantOf } from "../../setup/setup.ts";
import type { Catalogue } from "../../text/languages.ts";
import { isRefusal } from "../../text/refusal.ts";
import { transcriptText } from "../../text/transcript.ts";
import { type Actor, endedAt, matchOf, namesOf, seatOf, type TableGame, winnersOf } from "../flow/game.ts";
import { choiceFor, whyCannotEnd, whyNotPlaying } from "../flow/turns.ts";
import { type TableButton, tableRow } from "./buttons.ts";
import { MODE_VIEWS, type Scene } from "./scene.ts";

// The private answers to Transcript, Verify and Hint.

const TEXT_FILE = "text/plain; charset=utf-8";
/** What an embed has room for, beside the explanation. */
const LONGEST_COMMAND = 3000;

/** A transcript that is too long ends at the last whole round that fits, and says so. */
function encodeWithin(whole: string, mostBytes: number): Uint8Array {
  const encoder = new TextEncoder();
  const bytes = encoder.encode(whole);
  if (bytes.length <= mostBytes) return bytes;
  const ending = `\n\n${transcriptText.cutShort}\n`;
  const { read } = encoder.encodeInto(whole, bytes.subarray(0, Math.max(0, mostBytes - ending.length)));
  return encoder.encode(whole.slice(0, Math.max(0, whole.lastIndexOf("\n\n", read))) + ending);
}

export function transcriptReply(game: TableGame, mostBytes: number, { answers: text }: Catalogue): Reply {
  const { setup, seats, roundsShown } = game;
  if (roundsShown === 0) return privateReply({ content: text.noRounds });
  const rounds = matchOf(game).rounds.slice(0, roundsShown);
  const isOver = endedAt(game) !== undefined;
  const whole = transcript(variantOf(setup), namesOf(seats), rounds, winnersOf(game), isOver);
  return privateReply(
    { content: (isOver ? text.rounds : text.roundsSoFar)(roundsShown) },
    { name: `${setup.game}-transcript.txt`, type: TEXT_FILE, bytes: encodeWithin(whole, mostBytes) },
  );
}

export function verifyReply(game: TableGame, { answers: text, table }: Catalogue): Reply {
  const { setup, seats, seed, moves } = game;
  const command = replayCommand(setup, namesOf(seats), seed, moves);
  const over = endedAt(game) !== undefined;
  const asFile = over && command.length > LONGEST_COMMAND;
  const replay = asFile ? `${text.replayFromFile}\n\n` : text.replay + codeBlock(command);
  const reveal = over ? text.seed + codeBlock(seed) + replay : `${text.seedLater}\n\n`;
  // A code block ends its own line, so no line break follows one.
  const lines = [
    text.verifyIntro,
    "",
    text.commitment + codeBlock(commitment(seed)) + reveal + text.whatItProves,
  ];
  return privateReply(
    {
      content: table.previewsOff,
      cards: [{ title: text.verifyTitle, tone: "opening", lines, footer: text.method }],
    },
    asFile ? { name: "replay.txt", type: TEXT_FILE, bytes: new TextEncoder().encode(command) } : undefined,
  );
}

export function hintReply(game: TableGame, asker: string, text: Catalogue): Reply {
  const choice = choiceFor(game, asker);
  if (isRefusal(choice)) return refusalReply(choice, text);
  return privateReply({
    content: `💡 ${liveVariantOf(game.setup).board.hint(matchOf(game).state, text)}`,
  });
}

// The private messages behind More.

/** Someone who is knocked out has no game to leave. */
export function canLeave(game: TableGame, id: string): boolean {
  return !whyNotPlaying(game, id) && matchOf(game).choice?.playing.includes(seatOf(game, id)) === true;
}

export function menuMessage(scene: Scene, by: Actor): Message {
  const { game, text } = scene;
  const mayLeave = canLeave(game, by.id);
  const exits: TableButton[] = [
    ...(mayLeave ? ["quit" as const] : []),
    ...(whyCannotEnd(game, by) ? [] : ["end" as const]),
  ];
  return compose({
    content: mayLeave ? text.menu.forPlayers : text.menu.forOthers,
    rows: [
      tableRow(scene, [...MODE_VIEWS[game.setup.mode].ownButtons, "transcript", "verify"]),
      ...(exits.length > 0 ? [tableRow(scene, exits)] : []),
    ],
  });
}

export function endQuestion(scene: Scene, confirm: TableButton): Message {
  return compose({ content: scene.text.menu.confirmEnd, rows: [tableRow(scene, [confirm])] });
}

/** What the menu becomes once one of its buttons has changed the game. */
export function closedMenu({ game, text }: Scene): Message {
  return compose({ content: game.stage.name === "cancelled" ? text.menu.ended : text.menu.left });
}
