import { at } from "../engine/lists.ts";
import { type Card, type Game, type Mode, MODES } from "../games/game.ts";
import { distinctNames } from "../games/names.ts";
import { bar, decimal, medal, NO_MEDAL, placed } from "../games/words.ts";
import type { Period, Rank } from "../records/figures.ts";
import { PERIODS } from "./commands.ts";
import { escapeName } from "./markdown.ts";
import { message } from "./message.ts";
import { privately, type Reply } from "./reply.ts";
import { whatCounts } from "./stats.ts";

/** Padded, so that the names line up. */
function signed(lead: number): string {
  const size = Math.abs(lead).toFixed(1);
  return ((Number(size) === 0 ? "" : lead > 0 ? "+" : "-") + size).padStart(5);
}

function rankCards(mode: Mode, ranks: readonly Rank[]): Card[] {
  const names = distinctNames(ranks.map(({ name }) => name || "Unknown player")).map(escapeName);
  const leads = ranks.map(({ lead }) => lead);
  const lines = placed(leads).map(({ seat: index, place }) => {
    const { lead, wins, games } = at(ranks, index);
    const length = lead > 0 ? lead / Math.max(...leads) : 0;
    return `${lead > 0 ? medal(place) : NO_MEDAL} \`${bar(length, 6)} ${signed(lead)}\` **${at(names, index)}** ${decimal(wins)}/${games}`;
  });
  const footer = "Wins above chance, then wins/games. Playing more earns nothing.";
  return lines.length > 0 ? [{ title: MODES[mode], lines, footer, tone: "won" }] : [];
}

export function leaderboardReply(ranks: Record<Mode, Rank[]>, game: Game | undefined, period: Period): Reply {
  const cards = [...rankCards("classic", ranks.classic), ...rankCards("live", ranks.live)];
  if (cards.length === 0) {
    const [when, earlier] =
      period === "month" ? ["this month", " For earlier months, set the period to all time."] : ["yet", ""];
    return privately({
      content: `No ${game ? `${game.title} ` : ""}games are on record here ${when}. ${whatCounts(game)}${earlier}`,
    });
  }
  const content = `🏆 **Leaderboard** · ${game?.title ?? "all games"} · ${PERIODS[period]}`;
  return { kind: "public", message: message({ content, cards }) };
}
