import { bar, type Card, dotted, medal, NO_MEDAL } from "../../cards.ts";
import { compose, privateReply } from "../../discord/compose.ts";
import { escapeName, localDate } from "../../discord/markdown.ts";
import type { Reply } from "../../discord/reply.ts";
import { FACES } from "../../engine/dice.ts";
import type { Game } from "../../games/game.ts";
import { GAMES } from "../../games/list.ts";
import type { Person } from "../../table/flow/game.ts";
import type { Catalogue } from "../../text/languages.ts";
import { at, sum } from "../../util.ts";
import {
  areUnusual,
  type Career,
  type DailyCareer,
  DICE_TO_JUDGE,
  GAMES_TO_JUDGE,
  type HeadToHead,
  type PartyCareer,
  RANKED_MODES,
  type RankedMode,
  type Stats,
  toTenths,
} from "./figures.ts";

function careerLines({ view, stats }: Game, career: Career, text: Catalogue): string[] {
  const { games, wins, chance, streak, bestStreak, hands } = career;
  const { title, hands: handNames } = view.text(text);
  const made = stats.bestHands
    .filter((hand) => (hands[hand] ?? 0) > 0)
    .map((hand) => `${handNames[hand]} ×${hands[hand]}`);
  return [
    text.records.career(title, games),
    `\`${bar(wins / games)}\` ${text.records.won(toTenths(wins))}`,
    ...(games >= GAMES_TO_JUDGE
      ? [`\`${bar(chance / games)}\` ${text.records.byChance(toTenths(chance))}`]
      : []),
    ...(bestStreak > 1 ? [text.records.streak(streak, bestStreak)] : []),
    ...(made.length > 0 ? [`✨ ${dotted(...made)}`] : []),
  ];
}

function rivalLines(
  { games, ahead, behind }: HeadToHead,
  name: string,
  rival: string,
  { records }: Catalogue,
): string[] {
  const ties = games - ahead - behind;
  return [
    records.headToHead(games),
    `\`${bar(ahead / games)}\` ${records.ahead(ahead, name)}`,
    `\`${bar(behind / games)}\` ${records.ahead(behind, rival)}`,
    ...(ties > 0 ? [`\`${bar(ties / games)}\` ${records.tied(ties)}`] : []),
  ];
}

function modeCards(mode: RankedMode, stats: Stats, name: string, rival: string, text: Catalogue): Card[] {
  const careers = stats.careers.filter((career) => career.mode === mode);
  const lines = [
    ...GAMES.flatMap((game) =>
      careers.flatMap((career) => (career.game === game.name ? careerLines(game, career, text) : [])),
    ),
    ...stats.headToHeads.flatMap((met) => (met.mode === mode ? rivalLines(met, name, rival, text) : [])),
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

function diceCards({ careers }: Stats, { records }: Catalogue): Card[] {
  const counts = FACES.map((_, face) => sum(careers.map((career) => career.faces[face] ?? 0)));
  if (sum(counts) < DICE_TO_JUDGE) return [];
  const judged = areUnusual(counts) ? records.unusualDice : records.usualDice;
  return [{ lines: [`🎲 ${dotted(records.diceThrown(sum(counts)), judged)}`], tone: "quiet" }];
}

function unrankedLines({ unrankedUntil }: Stats, { records }: Catalogue): string[] {
  return unrankedUntil === undefined ? [] : [records.unrankedUntil(localDate(unrankedUntil))];
}

/** The wins over all games, and the places on this month's leaderboards. */
function summaryLines({ careers, places = [] }: Stats, text: Catalogue): string[] {
  if (careers.length === 0) return [];
  const { records } = text;
  const wins = toTenths(sum(careers.map((career) => career.wins)));
  return [
    `### ${records.wonOf(wins, sum(careers.map(({ games }) => games)))}`,
    ...places.map(({ mode, place, lead }) => {
      const mark = toTenths(lead) > 0 && medal(place - 1) !== NO_MEDAL ? medal(place - 1) : "🏁";
      return `${mark} ${dotted(records.placeThisMonth(place), records.boards[mode])}`;
    }),
  ];
}

/** `rival` is whom the head-to-heads are with, which is usually whoever asks. */
export function statsReply(stats: Stats, player: Person, rival: Person, text: Catalogue): Reply {
  const { records } = text;
  const name = escapeName(player.name || records.unnamedPlayer);
  const hasGames = stats.careers.length > 0;
  if (!hasGames && !stats.daily && !stats.party) {
    const none = player.id === rival.id ? records.youHaveNone : records.theyHaveNone(name);
    const unranked = player.id === rival.id ? unrankedLines(stats, text) : [];
    return privateReply({
      content: [`${none} ${records.whatCounts(at(GAMES, 0).name)}`, ...unranked].join("\n"),
    });
  }
  const modes = RANKED_MODES.flatMap((mode) => modeCards(mode, stats, name, escapeName(rival.name), text));
  const cards: Card[] = [
    ...(stats.party ? [partyCard(stats.party, text)] : []),
    ...(stats.daily ? [dailyCard(stats.daily, text)] : []),
    ...modes,
    ...diceCards(stats, text),
  ];
  const heading = hasGames || stats.party ? records.statsOf(name) : `📊 **${name}**`;
  const content = [heading, ...summaryLines(stats, text), ...unrankedLines(stats, text)].join("\n");
  return { kind: "public", message: compose({ content, cards }) };
}
