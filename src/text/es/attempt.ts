import type { Catalogue } from "../catalogue.ts";
import { counted, listed } from "./grammar.ts";
export const attempt: Catalogue["attempt"] = {
  title: (date: string): string => `📅 Reto diario · ${date}`,
  intro: "Un intento, cinco turnos, todos los puntos que puedas. Aquí todos tienen los mismos dados.",
  turn: (turn: number, turns: number): string => `Turno ${turn} de ${turns}`,
  points: (points: number): string => `${counted(points, "punto", "puntos")}`,
  beatHouse: (house: number): string => `🎉 Superas los **${house}** de la casa`,
  matchedHouse: (house: number): string => `🤝 Empatas con la casa: **${house}**`,
  behindHouse: (house: number): string => `🤖 La casa sacó **${house}** con estos dados`,
  place: (place: string, players: string): string => `Puesto **${place}** de ${players}`,
  streak: (days: number): string => `🔥 Racha de **${counted(days, "día", "días")}**`,
  yesterday: (names: readonly string[], points: number): string => `👑 Ayer: ${listed(names)} (${points})`,
  next: (when: string): string => `⏳ Dados nuevos ${when}`,
  legend: (points: number): string => `🟩 mejor juego · 🟨 menos de ${points} puntos cedidos · 🟥 más`,
  challenge: "Mismos dados, un intento. ¿Lo superas?",
  share: "Compartir",
  shared: "Compartido",
  play: "Jugar",
  verify: "Dados de ayer",
  proof: (date: string): string => `Esto muestra la partida de la casa con los dados del ${date}:`,
  noProof: "Los dados de ayer se muestran desde las 00:15 UTC, si alguien jugó aquí.",
  cannotShare:
    "Discord mantiene mis respuestas en privado aquí, así que no puedo publicar tu tarjeta. Prueba en otro canal.",
  shareFailed: "No se pudo publicar tu tarjeta. Pulsa Compartir otra vez.",
};
