import { commitment } from "../engine/dice.ts";
import { gameNamed } from "../games/list.ts";
import { replayCommand } from "../games/replay.ts";
import { transcript } from "../games/transcript.ts";
import { counted } from "../games/words.ts";
import { namesOf } from "../sitting/seats.ts";
import { endedAt, matchOf, type Sitting, winnersOf } from "../sitting/sitting.ts";
import { privately, type Reply } from "./reply.ts";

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
  const { setup, seats, seed } = sitting;
  const command = replayCommand(setup, namesOf(seats), seed);
  const lines = [
    "Every die comes from a secret seed, drawn before round 1. The first message is sealed with its SHA-256.",
    `**Commitment**${block(commitment(seed))}`,
    endedAt(sitting) === undefined
      ? "Press Verify again after the result to get the seed.\n"
      : `**Seed**${block(seed)}**Replay it** in a copy of Dice Cup${block(command)}`,
    "If you noted the commitment, the seed proves that the dice were fixed before round 1 and that nothing " +
      "anyone did changed them. Whoever runs this bot could still have chosen or foreseen them.",
  ];
  const footer =
    "Block i is HMAC-SHA256(seed, i in decimal), from 0. Each byte under 252 gives the die byte % 6 + 1, " +
    "seat by seat, left to right.";
  return privately({ cards: [{ title: "🔏 Check the dice", tone: "opening", lines, footer }] });
}
