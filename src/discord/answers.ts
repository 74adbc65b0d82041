import { commitment } from "../engine/dice.ts";
import { gameNamed } from "../games/list.ts";
import { isRefusal } from "../games/refusal.ts";
import { replayCommand } from "../games/replay.ts";
import { transcript } from "../games/transcript.ts";
import { counted } from "../games/words.ts";
import { choiceFor } from "../sitting/moves.ts";
import { namesOf } from "../sitting/seats.ts";
import { endedAt, matchOf, type Sitting, winnersOf } from "../sitting/sitting.ts";
import type { Question } from "./buttons.ts";
import { privately, refusing, type Reply } from "./reply.ts";

/** What an embed has room for, beside the explanation. */
const LONGEST_COMMAND = 3000;
const WHAT_IT_PROVES =
  "If you noted the commitment, the seed proves that the dice were fixed before round 1 and that nothing " +
  "anyone did changed them. Whoever runs this bot could still have chosen or foreseen them.";
const CUT = "\n\nThe rest is too long for Discord. Verify gives a command that prints it all.\n";

function encodeWithin(text: string, mostBytes: number): Uint8Array {
  const encoder = new TextEncoder();
  const bytes = encoder.encode(text);
  if (bytes.length <= mostBytes) return bytes;
  const { read } = encoder.encodeInto(text, bytes.subarray(0, Math.max(0, mostBytes - CUT.length)));
  return encoder.encode(text.slice(0, Math.max(0, text.lastIndexOf("\n\n", read))) + CUT);
}

export function transcriptReply(sitting: Sitting, mostBytes: number): Reply {
  const { setup, seats, shown } = sitting;
  if (shown === 0) return privately({ content: "No round has been played yet." });
  const rounds = matchOf(sitting).rounds.slice(0, shown);
  const text = transcript(gameNamed(setup.game), namesOf(seats), rounds, winnersOf(sitting));
  return privately(
    { content: `📜 ${counted(shown, "round")}${endedAt(sitting) === undefined ? " so far" : ""}.` },
    { name: `${setup.game}-transcript.txt`, bytes: encodeWithin(text, mostBytes) },
  );
}

function block(text: string): string {
  return `\`\`\`\n${text}\n\`\`\``;
}

export function verifyReply(sitting: Sitting): Reply {
  const { setup, seats, seed, moves } = sitting;
  const command = replayCommand(setup, namesOf(seats), seed, moves);
  const over = endedAt(sitting) !== undefined;
  const file =
    over && command.length > LONGEST_COMMAND
      ? { name: "replay.txt", bytes: new TextEncoder().encode(command) }
      : undefined;
  const replay = `**Replay it** in a copy of Dice Cup${file ? " with the command in the file.\n\n" : block(command)}`;
  const reveal = over
    ? `**Seed**${block(seed)}${replay}`
    : "Press Verify again after the result to get the seed.\n\n";
  const lines = [
    "Every die comes from a secret seed, drawn before round 1. Its SHA-256, the commitment, is in the first message.",
    "",
    // A code block ends its own line.
    `**Commitment**${block(commitment(seed))}${reveal}${WHAT_IT_PROVES}`,
  ];
  const footer =
    "Block i is HMAC-SHA256(seed, i in decimal), from 0. Each byte under 252 gives the die byte % 6 + 1, " +
    "seat by seat, left to right.";
  return privately({ cards: [{ title: "🔏 Check the dice", tone: "opening", lines, footer }] }, file);
}

function hintReply(sitting: Sitting, asker: string): Reply {
  const choice = choiceFor(sitting, asker);
  if (isRefusal(choice)) return refusing(choice);
  return privately({ content: `💡 ${gameNamed(sitting.setup.game).board.hint(matchOf(sitting).state)}` });
}

export function answer(sitting: Sitting, { kind }: Question, asker: string, mostBytes: number): Reply {
  if (kind === "hint") return hintReply(sitting, asker);
  return kind === "verify" ? verifyReply(sitting) : transcriptReply(sitting, mostBytes);
}
