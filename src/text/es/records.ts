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
  tooFewDice: (needed: number): string => `Aún son pocos para juzgar: hacen falta ${needed} dados.`,
  unusualDice:
    "**Esto es raro:** unos dados justos salen así de desiguales menos de una vez de cada 1000. Con Verificar compruebas cualquier partida.",
  usualDice: "**Nada raro:** unos dados justos salen así de desiguales con bastante frecuencia.",

  leaderboard: "🏆 **Clasificación**",
  allGames: "todos los juegos",
  unknownPlayer: "Sin nombre",
  leaderboardKey: "Victorias por encima del azar y, después, victorias/partidas. Jugar más no da ventaja.",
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
  monthLeaders: { classic: "Líderes por mes: clásicas", live: "Líderes por mes: en vivo" },
  moreMonths: (months: number): string => `Y ${counted(months, "mes anterior", "meses anteriores")}.`,
  deletedPlayer: "*Alguien (registro borrado)*",
  parties: "Torneos",
  finalsReached: (finals: number): string => `🏁 **${counted(finals, "final", "finales")}**`,
  titlesWon: (titles: number): string => `🏆 **${counted(titles, "título")}**`,
};
