import type { Catalogue } from "../catalogue.ts";
import { counted, listed } from "./grammar.ts";
export const attempt: Catalogue["attempt"] = {
  title: (date: string): string => `📅 Dagspel · ${date}`,
  intro: "Eén poging, vijf beurten, zo veel mogelijk punten. Iedereen hier krijgt dezelfde stenen.",
  turn: (turn: number, turns: number): string => `Beurt ${turn} van ${turns}`,
  points: (points: number): string => `${counted(points, "punt", "punten")}`,
  beatHouse: (house: number): string => `🎉 Beter dan het huis met **${house}**`,
  matchedHouse: (house: number): string => `🤝 Gelijk met het huis: **${house}**`,
  behindHouse: (house: number): string => `🤖 Het huis haalde **${house}** met deze stenen`,
  place: (place: string, players: string): string => `Plaats **${place}** van ${players}`,
  streak: (days: number): string => `🔥 **${counted(days, "dag", "dagen")}** op rij`,
  yesterday: (names: readonly string[], points: number): string =>
    `👑 Gisteren: ${listed(names)} (${points})`,
  next: (when: string): string => `⏳ Nieuwe stenen ${when}`,
  legend: (points: number): string => `🟩 beste spel · 🟨 minder dan ${points} punten gemist · 🟥 meer`,
  challenge: "Dezelfde stenen, één poging. Kun jij het beter?",
  share: "Delen",
  shared: "Gedeeld",
  play: "Spelen",
  verify: "Stenen van gisteren",
  proof: (date: string): string => `Dit toont het spel van het huis met de stenen van ${date}:`,
  noProof: "De stenen van gisteren zie je vanaf 00:15 UTC, als hier iemand heeft gespeeld.",
  cannotShare:
    "Discord houdt mijn antwoorden aan jou hier privé, dus ik kan je kaart niet plaatsen. Probeer een ander kanaal.",
  shareFailed: "Je kaart kon niet worden geplaatst. Druk nog eens op Delen.",
};
