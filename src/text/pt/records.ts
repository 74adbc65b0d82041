import type { Catalogue } from "../catalogue.ts";
import { counted, decimal } from "./grammar.ts";

export const records: Catalogue["records"] = {
  modes: { classic: "Clássico", live: "Ao vivo" },
  periods: { month: "este mês", all: "desde sempre" },
  noneInDms:
    "Uma DM só guarda o desafio diário, e ainda não há nada para mostrar. Experimente `/dice daily` ou peça em um servidor.",
  whatCounts: (command) =>
    `Um jogo conta quando termina com duas ou mais pessoas. Experimente \`/${command} @alguém\`.`,

  statsOf: (name) => `📊 **${name}** neste servidor`,
  unnamedPlayer: "Essa pessoa",
  youHaveNone: "Você ainda não tem jogos registrados aqui.",
  theyHaveNone: (name) => `📊 ${name} ainda não tem jogos registrados aqui.`,
  career: (game, games) => `### ${game} · ${counted(games, "jogo")}`,
  won: (wins) => `**venceu ${decimal(wins)}**`,
  byChance: (wins) => `${decimal(wins)} pelo acaso`,
  streak: (current, best) => `🔥 Sequência ${current} · recorde ${best}`,
  headToHead: (games) => `### Confronto direto · ${counted(games, "jogo")}`,
  ahead: (games, name) => `**${games}** ${name} na frente`,
  tied: (games) => `**${games}** ${games === 1 ? "empate" : "empates"}`,
  diceThrown: (dice) => counted(dice, "dado rolado", "dados rolados"),

  leaderboard: "🏆 **Ranking**",
  allGames: "todos os jogos",
  unknownPlayer: "Pessoa desconhecida",
  noneThisMonth: (game) =>
    game ? `Não há jogos de ${game} registrados aqui neste mês.` : "Não há jogos registrados aqui neste mês.",
  noneYet: (game) =>
    game ? `Ainda não há jogos de ${game} registrados aqui.` : "Ainda não há jogos registrados aqui.",
  earlierMonths: "Para meses anteriores, escolha o período “desde sempre”.",

  champions: "👑 **Galeria de títulos**",
  noChampions:
    "Ainda não há títulos aqui. Vença um `/mexico party` com cinco ou mais, ou lidere o ranking no fim de um mês.",
  latestParties: "Últimos torneios",
  partyWin: (name: string, seats: number, day: string): string =>
    `${day} ${name} venceu um torneio de ${seats} pessoas`,
  mostTitles: "Mais títulos",
  titles: (name, titles) => `${name} ${counted(titles, "título")}`,
  moreMonths: (months) => `E mais ${counted(months, "mês anterior", "meses anteriores")}.`,
  deletedPlayer: "*Alguém (registro apagado)*",
  parties: "Torneios",
  finalsReached: (finals: number): string => `🏁 **${counted(finals, "final", "finais")}**`,
  titlesWon: (titles: number): string => `🏆 **${counted(titles, "título")}**`,
  tooFewDice: "poucos para avaliar",
  usualDice: "nada de incomum",
  unusualDice: "**distribuição incomum**",
  monthLeaders: { classic: "Com mais sorte por mês", live: "Líderes ao vivo por mês" },
  boards: { classic: "Sorte (clássico)", live: "Ao vivo" },
  leaderboardKeys: {
    classic: "Vitórias acima do esperado, depois vitórias/jogos. Só os dados decidem.",
    live: "Vitórias acima do esperado, depois vitórias/jogos. Jogar mais não dá vantagem.",
  },
  wonOf: (wins: number, games: number): string =>
    `Venceu ${decimal(wins)} de ${counted(games, "jogo", "jogos")}`,
  placeThisMonth: (place: number): string => `**${place}º** lugar neste mês`,
  unranked: "⏸️ Fora do ranking neste mês",
  unrankedUntil: (day: string): string =>
    `⏸️ Fora do ranking até ${day}, após uma exclusão. Os jogos até lá não contam em nenhum ranking.`,
  deletionUnranks:
    "Se você tem resultados aqui, ficará **fora do ranking até o mês que vem** (UTC). O que jogar até lá, inclusive o desafio diário, nunca contará em um ranking.",
};
