import type { Catalogue } from "../catalogue.ts";
import { counted, listed } from "./grammar.ts";

export const party: Catalogue["party"] = {
  mode: "torneio",
  summary:
    "Mata-mata: cada bateria elimina o terço que tirou menos. As quatro últimas pessoas jogam a final com duas vidas cada.",
  players: (players) => `🎉 **${counted(players, "pessoa")}**`,
  heading: (players, most) => `### 🎉 ${counted(players, "pessoa")} · ${counted(most - players, "vaga")}`,
  starts: (starter) =>
    `Aperte **Entrar**, e os dados fazem o resto. O jogo começa quando ${starter} apertar **Iniciar**.`,
  earlierJoiners: (people) => `*e mais ${people}*`,

  heatOf: (players) => `Bateria de ${players}`,
  mexicoFor: (names, more) => `🌶️ **México** para ${listed(more > 0 ? [...names, `mais ${more}`] : names)}!`,
  outOn: (score) => `### 💥 Fora com ${score} ou pior`,
  outOnExactly: (score) => `### 💥 Fora com ${score}`,
  nobodyOut: "### 🔁 Ninguém sai\nGente demais empatou em último.",
  left: (players) => `### ✅ Restam ${players}`,
  finalists: "### 🏁 Na final",
  final: "Final",
  lives: (lives) => counted(lives, "vida"),
  losesLife: (name) => `💔 ${name} perde uma vida`,
  championOf: (players) => `🎉 Primeiro lugar entre **${counted(players, "pessoa")}**`,
  championPing: (tag) => `🏆 ${tag}, o título é seu!`,

  yourThrows: "Suas jogadas",
  noThrowsYet: "A primeira rodada já vai rolar.",
  youAreOut: "💥 fora",
  youLostALife: "💔 uma vida a menos",
  full: (players: number): string => `### 🎉 ${counted(players, "pessoa")} · o torneio está lotado`,
  help: {
    title: "🎉 Como jogar um torneio de México",
    lines: [
      "Mata-mata para 2 a 100 pessoas. Aperte **Entrar**, e os dados fazem o resto.",
      "### Baterias",
      "Todo mundo joga dois dados uma vez, e o terço que tirou menos sai. Quem empata dos dois lados do corte fica.",
      "### A final",
      "As quatro últimas pessoas têm duas vidas cada. A menor jogada da rodada perde uma, e vence quem sobrar.",
      "### Do melhor ao pior",
      "O dado maior dá a dezena, então 4 e 5 são **54**. **21** ganha de tudo, depois as duplas de **66** a **11**, depois de **65** a **31**.",
      "### Experimente",
      "`/mexico party` abre um torneio",
      "`/mexico party @a @b` e avisa a galera",
    ],
    footer: "Com cinco ou mais pessoas, quem vence ganha um título.",
  },
};
