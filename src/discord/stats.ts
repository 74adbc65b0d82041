import { grouped } from "../engine/chips.ts";
import { FACES } from "../engine/dice.ts";
import { at, sum } from "../engine/lists.ts";
import { type Card, type Game, type Mode, MODES } from "../games/game.ts";
import { GAMES } from "../games/list.ts";
import { bar, counted, decimal } from "../games/words.ts";
import { areUnusual, type Career, DICE_TO_JUDGE, type HeadToHead, type Stats } from "../records/figures.ts";
import type { Person } from "../sitting/seats.ts";
import { escapeName, type Faces, showDice } from "./markdown.ts";
import { message } from "./message.ts";
import { privately, type Reply } from "./reply.ts";

export function whatCounts(game: Game = at(GAMES, 0)): string {
  return `A game counts once it is finished with two or more people. Try \`/${game.name} @friend\`.`;
}

function careerLines(game: Game, { games, wins, chance, streak, bestStreak, hands }: Career): string[] {
  const made = game.bestHands
    .filter((hand) => (hands[hand] ?? 0) > 0)
    .map((hand) => `${hand} ×${hands[hand]}`);
  return [
    `### ${game.title} · ${counted(games, "game")}`,
    `\`${bar(wins / games)}\` **${decimal(wins)} won**`,
    `\`${bar(chance / games)}\` ${decimal(chance)} by chance`,
    ...(bestStreak > 0 ? [`🔥 Streak ${streak} · best ${bestStreak}`] : []),
    ...(made.length > 0 ? [`✨ ${made.join(" · ")}`] : []),
  ];
}

function rivalLines({ games, ahead, behind }: HeadToHead, name: string, asker: string): string[] {
  return [
    `### Head to head · ${counted(games, "game")}`,
    `\`${bar(ahead / games)}\` **${ahead}** ${name} ahead`,
    `\`${bar(behind / games)}\` **${behind}** ${asker} ahead`,
  ];
}

function modeCards(mode: Mode, { careers, againstAsker }: Stats, name: string, asker: string): Card[] {
  const inMode = <T extends { mode: Mode }>(all: readonly T[]): T[] => all.filter((one) => one.mode === mode);
  const lines = [
    ...GAMES.flatMap((game) =>
      inMode(careers).flatMap((career) => (career.game === game.name ? careerLines(game, career) : [])),
    ),
    ...inMode(againstAsker).flatMap((met) => rivalLines(met, name, asker)),
  ];
  return lines.length > 0 ? [{ title: MODES[mode], lines, tone: "plain" }] : [];
}

function verdict(counts: readonly number[]): string {
  if (sum(counts) < DICE_TO_JUDGE) return `Too few to judge yet: that takes ${DICE_TO_JUDGE} dice.`;
  return areUnusual(counts)
    ? "**These are unusual:** fair dice come out this uneven less than once in 1,000. Verify checks any game."
    : "**Nothing unusual:** fair dice come out this uneven often enough.";
}

function diceCard({ careers }: Stats, faces: Faces): Card {
  const counts = FACES.map((_, face) => sum(careers.map((career) => career.faces[face] ?? 0)));
  const most = Math.max(1, ...counts);
  const lines = counts.map(
    (count, face) => `${showDice([face + 1], faces)} \`${bar(count / most, 14)}\` ${grouped(count)}`,
  );
  return {
    title: `${counted(sum(counts), "die", "dice")} thrown`,
    lines: [...lines, verdict(counts)],
    tone: "quiet",
  };
}

export function statsReply(stats: Stats, player: Person, asker: Person, faces: Faces): Reply {
  const name = escapeName(player.name || "That player");
  if (stats.careers.length === 0) {
    return privately({
      content: `${player.id === asker.id ? "You have" : `📊 ${name} has`} no games on record here yet. ${whatCounts()}`,
    });
  }
  const modes = (["classic", "live"] as const).flatMap((mode) =>
    modeCards(mode, stats, name, escapeName(asker.name)),
  );
  const content = `📊 **${name}** in this server`;
  return { kind: "public", message: message({ content, cards: [...modes, diceCard(stats, faces)] }) };
}
