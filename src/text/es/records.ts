import type { Catalogue } from "../catalogue.ts";
import { counted, decimal } from "./grammar.ts";

export const records: Catalogue["records"] = {
  modes: { classic: "Clásicas", live: "En vivo" },
  periods: { month: "este mes", all: "desde siempre" },
  noneInDms:
    "Un mensaje directo solo guarda el reto diario, y aún no hay nada que mostrar. Prueba `/dice daily` o pídelo en un servidor.",
  whatCounts: (command: string): string =>
    `Una partida cuenta cuando termina con dos o más personas. Prueba \`/${command} @alguien\`.`,

  statsOf: (name: string): string => `📊 **${name}** en este servidor`,
  unnamedPlayer: "Esa persona",
  youHaveNone: "Todavía no tienes partidas registradas aquí.",
  theyHaveNone: (name: string): string => `📊 ${name} todavía no tiene partidas registradas aquí.`,
  career: (game: string, games: number): string => `### ${game} · ${counted(games, "partida")}`,
  won: (wins: number): string => `**${counted(Math.round(wins * 10) / 10, "ganada")}**`,
  byChance: (wins: number): string => `${decimal(wins)} por azar`,
  streak: (current: number, best: number): string => `🔥 Racha ${current} · récord ${best}`,
  headToHead: (games: number): string => `### Cara a cara · ${counted(games, "partida")}`,
  ahead: (games: number, name: string): string => `**${games}** para ${name}`,
  tied: (games: number): string => `**${games}** en empate`,
  diceThrown: (dice: number): string => counted(dice, "dado tirado", "dados tirados"),

  leaderboard: "🏆 **Clasificación**",
  allGames: "todos los juegos",
  unknownPlayer: "Sin nombre",
  noneThisMonth: (game?: string): string =>
    game
      ? `Este mes no hay partidas de ${game} registradas aquí.`
      : "Este mes no hay partidas registradas aquí.",
  noneYet: (game?: string): string =>
    game
      ? `Todavía no hay partidas de ${game} registradas aquí.`
      : "Todavía no hay partidas registradas aquí.",
  earlierMonths: "Para ver meses anteriores, elige «desde siempre» en la opción period.",

  champions: "👑 **Salón de la fama**",
  noChampions:
    "Todavía no hay nadie en el salón de la fama. Gana un `/mexico party` de cinco o más, o lidera la clasificación al terminar un mes.",
  latestParties: "Últimos torneos",
  partyWin: (name: string, seats: number, day: string): string =>
    `${day} ${name} ganó un torneo de ${seats} personas`,
  mostTitles: "Más títulos",
  titles: (name: string, titles: number): string => `${name} ${counted(titles, "título")}`,
  moreMonths: (months: number): string => `Y ${counted(months, "mes anterior", "meses anteriores")}.`,
  deletedPlayer: "*Alguien (registro borrado)*",
  parties: "Torneos",
  finalsReached: (finals: number): string => `🏁 **${counted(finals, "final", "finales")}**`,
  titlesWon: (titles: number): string => `🏆 **${counted(titles, "título")}**`,
  tooFewDice: "pocos para juzgar",
  usualDice: "nada raro",
  unusualDice: "**un reparto raro**",
  monthLeaders: { classic: "Con más suerte por mes", live: "Líderes por mes: en vivo" },
  boards: { classic: "Suerte (clásicas)", live: "En vivo" },
  leaderboardKeys: {
    classic: "Victorias por encima del azar y, después, victorias/partidas. Solo deciden los dados.",
    live: "Victorias por encima del azar y, después, victorias/partidas. Jugar más no da ventaja.",
  },
  wonOf: (wins: number, games: number): string =>
    `Victorias: ${decimal(wins)} en ${counted(games, "partida", "partidas")}`,
  placeThisMonth: (place: number): string => `Puesto **${place}** este mes`,
  unranked: "⏸️ Fuera de la clasificación este mes",
  unrankedUntil: (day: string): string =>
    `⏸️ Fuera de la clasificación hasta el ${day}, tras un borrado. Las partidas hasta entonces no cuentan en ninguna clasificación.`,
  deletionUnranks:
    "Si tienes resultados aquí, quedarás **fuera de la clasificación hasta el mes que viene** (UTC). Lo que juegues hasta entonces, incluido el reto diario, nunca contará en una clasificación.",
};
