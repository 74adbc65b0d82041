import { type Card, dotted, medal, NO_MEDAL, placed } from "../../cards.ts";
import { compose, privateReply } from "../../discord/compose.ts";
import { escapeName, localDate } from "../../discord/markdown.ts";
import type { Reply } from "../../discord/reply.ts";
import type { Game } from "../../games/game.ts";
import { GAMES } from "../../games/list.ts";
import type { Catalogue } from "../../text/languages.ts";
import { charactersOf, distinctNames } from "../../text/names.ts";
import { at, sum } from "../../util.ts";
import type { DailyTable } from "../daily/standings.ts";
import {
  type Champions,
  GAMES_TO_JUDGE,
  type NamedWinners,
  type Period,
  type Rank,
  RANKED_MODES,
  type RankedMode,
  toTenths,
} from "./figures.ts";

/** What is left of a phone's line beside the figures, in average letters. */
const NAME_WIDTH = 12;
const WIDE = /[\p{Extended_Pictographic}\p{Regional_Indicator}\u1100-\u11ff\u2e80-\ud7ff\uff00-\uff60]/u;
const BROAD = /[MWmw@%]/;
const NARROW = /[fijlrtI .,']/;

function widthOf(character: string): number {
  if (WIDE.test(character)) return 2;
  if (NARROW.test(character)) return 0.6;
  return BROAD.test(character) ? 1.6 : 1;
}

function firstThatFit(characters: readonly string[], room: number): string[] {
  let width = 0;
  return characters.filter((character) => (width += widthOf(character)) <= room);
}

/** Shortens a name that would wrap under the medals, keeping `ending` letters' width of its end. */
function fitted(name: string, ending: number): string {
  const characters = charactersOf(name);
  if (sum(characters.map(widthOf)) <= NAME_WIDTH) return name;
  const start = firstThatFit(characters, NAME_WIDTH - 1 - ending);
  const end = firstThatFit(characters.toReversed(), ending).toReversed();
  return `${start.join("").trimEnd()}…${end.join("").trimStart()}`;
}

/** Names that start alike keep their ends too. If that is not enough, they are left whole. */
function toldApart(name: string, names: readonly string[]): string {
  const ending = [0, NAME_WIDTH / 2].find((kept) =>
    names.every((other) => other === name || fitted(other, kept) !== fitted(name, kept)),
  );
  return ending === undefined ? name : fitted(name, ending);
}

function signedLead(lead: number, { numbers }: Catalogue): string {
  const rounded = toTenths(lead);
  const size = numbers.oneDecimal(Math.abs(rounded));
  return rounded === 0 ? size : `${rounded > 0 ? "+" : "-"}${size}`;
}

function namesOf(ranks: readonly { readonly name: string | null }[], { records }: Catalogue): string[] {
  const names = ranks.map(({ name }) => name ?? "");
  return distinctNames(names.map((name) => (name ? toldApart(name, names) : records.unknownPlayer))).map(
    escapeName,
  );
}

/** Equal skill shares a medal. It takes some skill, and somebody else to play. */
export function dailyLines({ ranks }: DailyTable, text: Catalogue): string[] {
  const names = namesOf(ranks, text);
  const figures = ranks.map(({ skill }) => text.numbers.oneDecimal(skill));
  return ranks.map(({ name, skill, points, days }, index) => {
    const place = ranks.findIndex((other) => other.skill === skill);
    return [
      skill > 0 && ranks.length > 1 ? medal(place) : NO_MEDAL,
      `\`${at(figures, index).padStart(at(figures, 0).length)}\``,
      name === null ? text.records.deletedPlayer : `**${at(names, index)}**`,
      ...(points === undefined ? [] : [`(${points})`]),
      ...(days === undefined ? [] : [text.dailyRecords.days(days)]),
    ].join(" ");
  });
}

function dailyCards(tables: readonly DailyTable[], text: Catalogue): Card[] {
  const words = text.dailyRecords;
  return tables
    .filter(({ ranks }) => ranks.length > 0)
    .map((table) => {
      const { span, period, players } = table;
      return {
        title: dotted(
          period ? `${words.title}, ${period}` : words.tables[span],
          !!players && words.players(players),
        ),
        lines: dailyLines(table, text),
        footer: span !== "day" ? words.sumKey : period ? words.skillKey : words.todayKey,
        tone: "won",
      };
    });
}

function rankCards(mode: RankedMode, ranks: readonly Rank[], text: Catalogue): Card[] {
  const names = namesOf(ranks, text);
  // Leads that read the same share a medal.
  const leads = ranks.map(({ lead }) => toTenths(lead));
  const scores = ranks.map(({ wins, games }) => `${text.numbers.decimal(toTenths(wins))}/${games}`);
  const width = Math.max(...scores.map(({ length }) => length));
  const showsLeads = ranks.some(({ games }) => games >= GAMES_TO_JUDGE);
  const lines = placed(leads).map(({ seat: index, place }) => {
    const lead = at(leads, index);
    const line = `${lead > 0 ? medal(place) : NO_MEDAL} \`${at(scores, index).padStart(width)}\` **${at(names, index)}**`;
    return showsLeads ? `${line} ${signedLead(lead, text)}` : line;
  });
  const { boards, leaderboardKeys } = text.records;
  return lines.length > 0 ? [{ title: boards[mode], lines, footer: leaderboardKeys[mode], tone: "won" }] : [];
}

export function leaderboardReply(
  daily: readonly DailyTable[],
  ranks: Record<RankedMode, Rank[]>,
  game: Game | undefined,
  period: Period,
  text: Catalogue,
): Reply {
  const { records } = text;
  const title = game?.view.text(text).title;
  const cards = [
    ...dailyCards(daily, text),
    ...RANKED_MODES.flatMap((mode) => rankCards(mode, ranks[mode], text)),
  ];
  if (cards.length === 0) {
    const advice = records.whatCounts((game ?? at(GAMES, 0)).name);
    const sentences =
      period === "month"
        ? [records.noneThisMonth(title), advice, records.earlierMonths]
        : [records.noneYet(title), advice];
    return privateReply({ content: sentences.join(" ") });
  }
  const content = dotted(records.leaderboard, title ?? records.allGames, records.periods[period]);
  return { kind: "public", message: compose({ content, cards }) };
}

export function finalTablesReply(tables: readonly DailyTable[], text: Catalogue): Reply {
  const cards = dailyCards(tables, text);
  if (cards.length === 0) return privateReply({ content: text.dailyRecords.noFinalTables });
  return { kind: "public", message: compose({ content: text.records.leaderboard, cards }) };
}

/** For each of the three cards of months. Discord allows 6,000 in all, and the party cards can take 1,500. */
const MOST_CHARACTERS = 1350;

function shownName(name: string | null, { records }: Catalogue): string {
  return name === null ? records.deletedPlayer : `**${escapeName(name || records.unknownPlayer)}**`;
}

function partyCard({ parties }: Champions, text: Catalogue): Card {
  const lines = parties.map(({ name, seats, ended }) =>
    text.records.partyWin(shownName(name, text), seats, localDate(ended)),
  );
  return { title: text.records.latestParties, lines, tone: "won" };
}

function titlesCard({ holders }: Champions, text: Catalogue): Card {
  const lines = placed(holders.map(({ titles }) => titles)).map(({ seat: index, place }) => {
    const { name, titles } = at(holders, index);
    return `${medal(place)} ${text.records.titles(shownName(name, text), titles)}`;
  });
  return { title: text.records.mostTitles, lines, tone: "won" };
}

function monthsCard(title: string, all: readonly string[], text: Catalogue): Card {
  let length = 0;
  const lines = all.filter((line) => (length += line.length + 1) <= MOST_CHARACTERS);
  const more = lines.length < all.length ? [text.records.moreMonths(all.length - lines.length)] : [];
  return { title, lines: [...lines, ...more], tone: "plain" };
}

function sharedBy({ names, tied }: NamedWinners, text: Catalogue): string {
  const others = tied > names.length ? [`+${text.numbers.grouped(tied - names.length)}`] : [];
  return [...names.map((name) => shownName(name, text)), ...others].join(", ");
}

function dailyCard({ months }: Champions, text: Catalogue): Card {
  const all = months.daily.map(
    (winners) =>
      `\`${winners.period}\` ${dotted(sharedBy(winners, text), text.numbers.grouped(winners.figure))}`,
  );
  return monthsCard(text.dailyRecords.monthLeaders, all, text);
}

function modeCard(mode: RankedMode, { months }: Champions, text: Catalogue): Card {
  const all = months[mode].map((leaders) => {
    const lead = leaders.names.some((name) => name !== null) && signedLead(leaders.figure, text);
    return `\`${leaders.period}\` ${dotted(sharedBy(leaders, text), lead)}`;
  });
  return monthsCard(text.records.monthLeaders[mode], all, text);
}

export function championsReply(champions: Champions, text: Catalogue): Reply {
  const cards = [
    partyCard(champions, text),
    titlesCard(champions, text),
    dailyCard(champions, text),
    ...RANKED_MODES.map((mode) => modeCard(mode, champions, text)),
  ].filter(({ lines }) => lines.length > 0);
  if (cards.length === 0) return privateReply({ content: text.records.noChampions });
  return { kind: "public", message: compose({ content: text.records.champions, cards }) };
}
