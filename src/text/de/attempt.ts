import type { Catalogue } from "../catalogue.ts";
import { counted, listed } from "./grammar.ts";
export const attempt: Catalogue["attempt"] = {
  title: (date: string): string => `📅 Tagesspiel · ${date}`,
  intro: "Ein Versuch, fünf Züge, so viele Punkte wie möglich. Alle hier bekommen dieselben Würfel.",
  turn: (turn: number, turns: number): string => `Zug ${turn} von ${turns}`,
  points: (points: number): string => `${counted(points, "Punkt", "Punkte")}`,
  beatHouse: (house: number): string => `🎉 Besser als das Haus mit **${house}**`,
  matchedHouse: (house: number): string => `🤝 Gleichauf mit dem Haus: **${house}**`,
  behindHouse: (house: number): string => `🤖 Das Haus holte mit diesen Würfeln **${house}**`,
  place: (place: string, players: string): string => `Platz **${place}** von ${players}`,
  streak: (days: number): string => `🔥 **${counted(days, "Tag", "Tage")}** in Folge`,
  yesterday: (names: readonly string[], points: number): string => `👑 Gestern: ${listed(names)} (${points})`,
  next: (when: string): string => `⏳ Neue Würfel ${when}`,
  legend: (points: number): string => `🟩 bestes Spiel · 🟨 unter ${points} Punkte verschenkt · 🟥 mehr`,
  challenge: "Dieselben Würfel, ein Versuch. Schaffst du mehr?",
  share: "Teilen",
  shared: "Geteilt",
  play: "Spielen",
  verify: "Würfel von gestern",
  proof: (date: string): string => `Das zeigt das Spiel des Hauses mit den Würfeln vom ${date}:`,
  noProof: "Die Würfel von gestern gibt es ab 00:15 UTC, wenn hier jemand gespielt hat.",
  cannotShare:
    "Discord hält meine Antworten an dich hier privat, also kann ich deine Karte nicht posten. Versuch es in einem anderen Kanal.",
  shareFailed: "Deine Karte ließ sich nicht posten. Drück noch einmal auf Teilen.",
};
