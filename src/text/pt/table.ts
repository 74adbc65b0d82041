import type { Catalogue } from "../catalogue.ts";
import { listed, percent } from "./grammar.ts";

export const table: Catalogue["table"] = {
  unnamedSeat: (number) => `Pessoa ${number}`,
  tryCommand: (command) => `Experimente \`${command}\``,
  settingUp: "🎲 Arrumando a mesa…",
  live: "ao vivo",
  slow: "lento",
  gameNumber: (number) => `jogo ${number}`,
  commitment: (hash) => `Compromisso dos dados: ${hash}`,
  leftOut: (people) =>
    people === 1
      ? "Ficou de fora 1 pessoa que pediu para não ser marcada aqui."
      : `Ficaram de fora ${people} pessoas que pediram para não ser marcadas aqui.`,
  dealtIn: (tags, starter) => `${tags} ${starter} chamou pra mesa!`,
  firstRound: (countdown) => `⏳ **A rodada 1 começa ${countdown}**`,
  round: (number) => `Rodada ${number}`,
  latestOnly: "-# Aqui só aparecem as últimas rodadas. O Histórico tem todas.",
  skipped: "⏩ Pulamos para o fim. O Histórico tem todas as rodadas.",
  won: (winners) => `${listed(winners)} ${winners.length > 1 ? "venceram" : "venceu"} o jogo!`,
  winners: (names) => `🏆 Vitória de ${listed(names)}`,
  chance(chance) {
    if (chance > 0 && chance < 0.01) return "**<1%**";
    return chance > 0.99 && chance < 1 ? "**>99%**" : `**${Math.round(chance * 100)}%**`;
  },
  chanceKey: "% é a chance de vencer",
  comeback: (name, chance, round) =>
    `📈 **Que virada!** ${name} tinha só ${percent(chance)} após a rodada ${round}`,
  series: (scores) => `⚔️ Série: ${scores}`,
  streak: (name, wins, game) => `🔥 ${name} venceu **${wins} seguidas** no ${game}`,
  rivals: (name, ahead, behind, rival) => `🤺 Rivais: ${name} **${ahead}–${behind}** ${rival}, desde sempre`,
  plainWin: (game, seats) =>
    seats.length > 1
      ? `${game}: os lugares ${listed(seats.map(String))} venceram o jogo!`
      : `${game}: o lugar ${listed(seats.map(String))} venceu o jogo!`,
  plainCancelled: (game) => `${game}: jogo cancelado.`,
  plainCause: "O Discord não quis mostrar este jogo, talvez por causa de um nome.",
  startingLate: "🎲 Seu jogo está sendo preparado. Ele aparece aqui em instantes.",
  previewsOff: "-# Sem cartão? Ative as prévias de links (Configurações, Bate-papo).",
  pasteCommand: "Cole o comando inteiro: cada número longo volta a ser uma marcação.",
};
