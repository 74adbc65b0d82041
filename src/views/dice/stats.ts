import type { Card } from "../../cards/card.ts";
import { bar, dotted } from "../../cards/layout.ts";
import type { DailyCareer } from "../../daily/standing.ts";
import { escapeName } from "../../discord/markdown.ts";
import type { Reply } from "../../discord/response.ts";
import { FACES } from "../../engine/dice.ts";
import type { Person } from "../../flow/seats.ts";
import type { Game } from "../../games/game.ts";
import { GAMES } from "../../games/list.ts";
import {
  areUnusual,
  type Career,
  DICE_TO_JUDGE,
  type HeadToHead,
  type PartyCareer,
  RANKED_MODES,
  type RankedMode,
  type Stats,
  toTenths,
} from "../../records/figures.ts";
import type { Catalogue } from "../../text/catalogue.ts";
import { at, sum } from "../../util/lists.ts";
import { compose, privateReply } from "../compose.ts";
import { type DiceEmoji, showDice } from "../formatter.ts";

function careerLines({ view, stats }: Game, career: Career, text: Catalogue): string[] {
  const { games, wins, chance, streak, bestStreak, hands } = career;
  const { title, hands: handNames } = view.text(text);
  const made = stats.bestHands
    .filter((hand) => (hands[hand] ?? 0) > 0)
    .map((hand) => `${handNames[hand]} ×${hands[hand]}`);
  return [
    text.records.career(title, games),
    `\`${bar(wins / games)}\` ${text.records.won(toTenths(wins))}`,
    `\`${bar(chance / games)}\` ${text.records.byChance(toTenths(chance))}`,
    ...(bestStreak > 0 ? [text.records.streak(streak, bestStreak)] : []),
    ...(made.length > 0 ? [`✨ ${dotted(...made)}`] : []),
  ];
}

function rivalLines(
  { games, ahead, behind }: HeadToHead,
  name: string,
  asker: string,
  { records }: Catalogue,
): string[] {
  const ties = games - ahead - behind;
  return [
    records.headToHead(games),
    `\`${bar(ahead / games)}\` ${records.ahead(ahead, name)}`,
    `\`${bar(behind / games)}\` ${records.ahead(behind, asker)}`,
    ...(ties > 0 ? [`\`${bar(ties / games)}\` ${records.tied(ties)}`] : []),
  ];
}

function modeCards(mode: RankedMode, stats: Stats, name: string, asker: string, text: Catalogue): Card[] {
  const careers = stats.careers.filter((career) => career.mode === mode);
  const lines = [
    ...GAMES.flatMap((game) =>
      careers.flatMap((career) => (career.game === game.name ? careerLines(game, career, text) : [])),
    ),
    ...stats.againstAsker.flatMap((met) => (met.mode === mode ? rivalLines(met, name, asker, text) : [])),
  ];
  return lines.length > 0 ? [{ title: text.records.modes[mode], lines, tone: "plain" }] : [];
}

function dailyCard(career: DailyCareer, { dailyRecords: words, records }: Catalogue): Card {
  const { days, points, bestPoints, streak, bestStreak, choices, bestMoves } = career;
  const lines = [
    words.points(toTenths(points / days), bestPoints),
    records.streak(streak, bestStreak),
    `\`${bar(bestMoves / Math.max(1, choices))}\` ${words.bestMoves(bestMoves, choices)}`,
  ];
  return { title: dotted(words.title, words.days(days)), lines, tone: "plain" };
}

function partyCard({ finals, titles }: PartyCareer, { records }: Catalogue): Card {
  const lines = [dotted(records.finalsReached(finals), titles > 0 && records.titlesWon(titles))];
  return { title: records.parties, lines, tone: titles > 0 ? "won" : "plain" };
}

function verdict(counts: readonly number[], { records }: Catalogue): string {
  if (sum(counts) < DICE_TO_JUDGE) return records.tooFewDice(DICE_TO_JUDGE);
  return areUnusual(counts) ? records.unusualDice : records.usualDice;
}

function diceCard({ careers }: Stats, emoji: DiceEmoji, text: Catalogue): Card {
  const counts = FACES.map((_, face) => sum(careers.map((career) => career.faces[face] ?? 0)));
  const most = Math.max(1, ...counts);
  const lines = counts.map(
    (count, face) =>
      `${showDice([face + 1], emoji)} \`${bar(count / most, 14)}\` ${text.numbers.grouped(count)}`,
  );
  return {
    title: text.records.diceThrown(sum(counts)),
    lines: [...lines, verdict(counts, text)],
    tone: "quiet",
  };
}

export function statsReply(
  stats: Stats,
  player: Person,
  asker: Person,
  emoji: DiceEmoji,
  text: Catalogue,
): Reply {
  const { records } = text;
  const name = escapeName(player.name || records.unnamedPlayer);
  const hasGames = stats.careers.length > 0;
  if (!hasGames && !stats.daily && !stats.party) {
    const none = player.id === asker.id ? records.youHaveNone : records.theyHaveNone(name);
    return privateReply({ content: `${none} ${records.whatCounts(at(GAMES, 0).name)}` });
  }
  const modes = RANKED_MODES.flatMap((mode) => modeCards(mode, stats, name, escapeName(asker.name), text));
  const cards = [
    ...(stats.daily ? [dailyCard(stats.daily, text)] : []),
    ...modes,
    ...(stats.party ? [partyCard(stats.party, text)] : []),
    ...(hasGames ? [diceCard(stats, emoji, text)] : []),
  ];
  return {
    kind: "public",
    message: compose({ content: hasGames || stats.party ? records.statsOf(name) : `📊 **${name}**`, cards }),
  };
}
