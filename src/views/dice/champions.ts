import type { Card } from "../../cards/card.ts";
import { dotted, medal, placed } from "../../cards/layout.ts";
import type { DailyWinners } from "../../daily/standing.ts";
import { escapeName, localDate } from "../../discord/markdown.ts";
import type { Reply } from "../../discord/response.ts";
import { type Champions, type MonthLeaders, RANKED_MODES, type RankedMode } from "../../records/figures.ts";
import type { Catalogue } from "../../text/catalogue.ts";
import { at } from "../../util/lists.ts";
import { compose, privateReply } from "../compose.ts";
import { signedLead } from "./leaderboard.ts";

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

function sharedBy({ names, count }: DailyWinners | MonthLeaders, text: Catalogue): string {
  const others = count > names.length ? [`+${text.numbers.grouped(count - names.length)}`] : [];
  return [...names.map((name) => shownName(name, text)), ...others].join(", ");
}

function dailyCard({ dailyMonths }: Champions, text: Catalogue): Card {
  const all = dailyMonths.map(
    (winners) =>
      `\`${winners.period}\` ${dotted(sharedBy(winners, text), text.numbers.grouped(winners.points))}`,
  );
  return monthsCard(text.dailyRecords.monthLeaders, all, text);
}

function modeCard(mode: RankedMode, { months }: Champions, text: Catalogue): Card {
  const all = months
    .filter((leader) => leader.mode === mode)
    .map((leaders) => {
      const { month, lead } = leaders;
      return `\`${month}\` ${dotted(sharedBy(leaders, text), lead !== null && signedLead(lead, text))}`;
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
