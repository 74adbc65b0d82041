import { codeBlock } from "../discord/markdown.ts";
import type { Reply } from "../discord/response.ts";
import { commitment } from "../engine/dice.ts";
import { choiceFor } from "../flow/moves.ts";
import { matchOf, winnersOf } from "../flow/replay.ts";
import { namesOf } from "../flow/seats.ts";
import { endedAt, type TableGame } from "../flow/table-game.ts";
import { transcript } from "../games/transcript.ts";
import { replayCommand } from "../setup/replay-command.ts";
import { liveVariantOf, variantOf } from "../setup/setup.ts";
import type { Catalogue } from "../text/catalogue.ts";
import { transcriptText } from "../text/en/transcript.ts";
import { isRefusal } from "../text/refusal.ts";
import { privateReply, refusalReply } from "./compose.ts";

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
  const whole = transcript(variantOf(setup), namesOf(seats), rounds, winnersOf(game));
  return privateReply(
    { content: (endedAt(game) === undefined ? text.roundsSoFar : text.rounds)(roundsShown) },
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
