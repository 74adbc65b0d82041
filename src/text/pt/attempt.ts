import type { Catalogue } from "../catalogue.ts";
import { counted, listed } from "./grammar.ts";
export const attempt: Catalogue["attempt"] = {
  title: (date: string): string => `📅 Desafio diário · ${date}`,
  intro: "Uma tentativa, cinco vezes, o máximo de pontos. Todo mundo aqui tem os mesmos dados.",
  turn: (turn: number, turns: number): string => `Vez ${turn} de ${turns}`,
  points: (points: number): string => `${counted(points, "ponto", "pontos")}`,
  beatHouse: (house: number): string => `🎉 Você superou os **${house}** da casa`,
  matchedHouse: (house: number): string => `🤝 Empate com a casa: **${house}**`,
  behindHouse: (house: number): string => `🤖 A casa fez **${house}** com estes dados`,
  place: (place: string, players: string): string => `Lugar **${place}** de ${players}`,
  streak: (days: number): string => `🔥 Sequência de **${counted(days, "dia", "dias")}**`,
  yesterday: (names: readonly string[], points: number): string => `👑 Ontem: ${listed(names)} (${points})`,
  next: (when: string): string => `⏳ Novos dados ${when}`,
  legend: (points: number): string => `🟩 melhor jogo · 🟨 menos de ${points} pontos cedidos · 🟥 mais`,
  challenge: "Mesmos dados, uma tentativa. Você faz melhor?",
  share: "Compartilhar",
  shared: "Compartilhado",
  play: "Jogar",
  verify: "Dados de ontem",
  proof: (date: string): string => `Isto mostra o jogo da casa com os dados de ${date}:`,
  noProof: "Os dados de ontem aparecem a partir de 00:15 UTC, se alguém jogou aqui.",
  cannotShare:
    "O Discord deixa minhas respostas privadas aqui, então não posso publicar seu cartão. Tente outro canal.",
  shareFailed: "Não deu para publicar seu cartão. Toque em Compartilhar de novo.",
};
