import type { Card } from "../../cards/card.ts";
import { medal, placed } from "../../cards/layout.ts";
import { escapeName } from "../../discord/markdown.ts";
import type { Reply } from "../../discord/response.ts";
import { type Champions, RANKED_MODES, type RankedMode } from "../../records/figures.ts";
import type { Catalogue } from "../../text/catalogue.ts";
import { at } from "../../util/lists.ts";
import { compose, privateReply } from "../compose.ts";
import { signedLead } from "./leaderboard.ts";

/** For each mode's months. Discord allows 6,000 in all, and the party cards can take 1,500. */
const MOST_CHARACTERS = 2000;

function shownName(name: string | null, { records }: Catalogue): string {
  return name === null ? records.deletedPlayer : `**${escapeName(name || records.unknownPlayer)}**`;
}

function partyCard({ parties }: Champions, text: Catalogue): Card {
  const lines = parties.map(({ name, seats, ended }) =>
    text.records.partyWin(shownName(name, text), seats, new Date(ended).toISOString().slice(0, 10)),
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

function monthsCard(mode: RankedMode, { months }: Champions, text: Catalogue): Card {
  const all = months
    .filter((leader) => leader.mode === mode)
    .map(({ month, name, lead }) => {
      const figure = lead === null ? "" : ` ${signedLead(lead, text)}`;
      return `\`${month}\` ${shownName(name, text)}${figure}`;
    });
  let length = 0;
  const lines = all.filter((line) => (length += line.length + 1) <= MOST_CHARACTERS);
  const more = lines.length < all.length ? [text.records.moreMonths(all.length - lines.length)] : [];
  return { title: text.records.monthLeaders[mode], lines: [...lines, ...more], tone: "plain" };
}

export function championsReply(champions: Champions, text: Catalogue): Reply {
  const cards = [
    partyCard(champions, text),
    titlesCard(champions, text),
    ...RANKED_MODES.map((mode) => monthsCard(mode, champions, text)),
  ].filter(({ lines }) => lines.length > 0);
  if (cards.length === 0) return privateReply({ content: text.records.noChampions });
  return { kind: "public", message: compose({ content: text.records.champions, cards }) };
}
