import type { Catalogue } from "../catalogue.ts";
import { counted, listed, percent } from "./grammar.ts";

export const table: Catalogue["table"] = {
  unnamedSeat: (number: number): string => `Asiento ${number}`,
  tryCommand: (command: string): string => `Prueba \`${command}\``,
  settingUp: "🎲 Preparando la mesa…",
  live: "en vivo",
  slow: "partida lenta",
  gameNumber: (number: number): string => `partida ${number}`,
  commitment: (hash: string): string => `Compromiso de los dados: ${hash}`,
  leftOut: (people: number): string =>
    `Sin asiento: ${counted(people, "persona que pidió", "personas que pidieron")} no recibir menciones aquí.`,
  dealtIn: (tags: string, starter: string): string => `${tags} ¡a jugar, que invita ${starter}!`,
  firstRound: (countdown: string): string => `⏳ **La ronda 1 empieza ${countdown}**`,
  round: (number: number): string => `Ronda ${number}`,
  latestOnly: "-# Aquí solo se ven las últimas rondas. En Historial están todas.",
  skipped: "⏩ Saltamos al final. En Historial están todas las rondas.",
  won: (winners: readonly string[]): string =>
    `¡${listed(winners)} ${winners.length > 1 ? "ganan" : "gana"} la partida!`,
  winners: (names: readonly string[]): string => `🏆 ${names.length > 1 ? "Ganan" : "Gana"} ${listed(names)}`,
  chance(chance: number): string {
    if (chance > 0 && chance < 0.01) return "**<1%**";
    return chance > 0.99 && chance < 1 ? "**>99%**" : `**${Math.round(chance * 100)}%**`;
  },
  chanceKey: "El % es la probabilidad de ganar",
  comeback: (name: string, chance: number, round: number): string =>
    `📈 **¡Remontada!** ${name} había caído a ${percent(chance)} tras la ronda ${round}`,
  series: (scores: string): string => `⚔️ Serie: ${scores}`,
  streak: (name: string, wins: number, game: string): string =>
    `🔥 ${name} lleva **${wins} victorias seguidas** en ${game}`,
  rivals: (name: string, ahead: number, behind: number, rival: string): string =>
    `🤺 Rivales: ${name} **${ahead}–${behind}** ${rival}, en total`,
  plainWin: (game: string, seats: readonly number[]): string =>
    seats.length > 1
      ? `${game}: ¡los asientos ${listed(seats.map(String))} ganan la partida!`
      : `${game}: ¡el asiento ${listed(seats.map(String))} gana la partida!`,
  plainCancelled: (game: string): string => `${game}: partida cancelada.`,
  plainCause: "Discord no permitió mostrar esta partida, quizá por algún nombre.",
  startingLate: "🎲 Se está preparando tu partida. Aparecerá aquí en un momento.",
  previewsOff: "-# ¿No ves la tarjeta? Activa las vistas previas (Ajustes, Chat).",
  pasteCommand: "Pega el comando entero: cada número largo vuelve a ser una mención.",
};
