import type { Chips } from "../../engine/chips.ts";
import type { Catalogue } from "../catalogue.ts";
import { amount, listed, percent } from "./grammar.ts";

export const mexen: Catalogue["mexen"] = {
  help: {
    title: "🌶️ Como jogar Mexen",
    lines: [
      "Cada um rola dois dados na sua vez. O maior é a dezena, então 4 e 5 é **54**. As duplas são centenas, então 4 e 4 é **400**.",
      "Quem abre a rodada rola até três vezes, e os outros não podem rolar mais vezes do que quem abriu. Só a última jogada vale.",
      "O menor paga a aposta e abre a rodada seguinte. Quem empata em último rola mais uma vez. Quem sobrar com fichas vence.",
      "### Do melhor ao pior",
      "🥇 **21**, chamado de México",
      "🥈 As duplas, de **600** a **100**",
      "🥉 O resto, de **65** a **32**",
      "### Na mesa",
      "Você pode **manter** um 1 ou um 2 e rolar o outro dado, mas não manter o mesmo dado duas vezes seguidas.",
      "Um **31** não vale: os dados recém-rolados são rolados de novo, sem gastar jogada.",
      "Um **21** encerra sua vez e, fora do desempate, soma uma aposta ao que o perdedor paga. Não muda quem abre.",
      "### Experimente",
      "`/mexico mexen @a` cacife 25, aposta 5",
      "`/mexico 15 5 mexen slow @a` ao longo de dias",
      "`/dice settings mexico:mexen` faz dele o México ao vivo deste servidor",
      "`/mexico pub @a` regras de bar, seja qual for a configuração",
    ],
    footer: "O cacife precisa ser múltiplo da aposta. As fichas são de brincadeira.",
  },
  scoring: "Mexen: 21 ganha de tudo, depois vêm as duplas de 600 a 100, e então de 65 a 32. O menor paga.",
  raised: (chips: Chips): string => `💰 **Quem perder paga ${amount(chips)}**: cada 21 soma uma aposta`,
  paysRaised: (name: string, chips: Chips, pot: Chips): string =>
    `💸 ${name} paga ${amount(chips)} (aumento pelo 21) · pote ${amount(pot)}`,
  thrownAgain: (names: readonly string[]): string => `-# 🔁 31 não vale: nova jogada para ${listed(names)}`,
  throwBoth: "rolar os dois",
  hint: (best: string, risk: number, others: readonly string[]): string =>
    `O melhor é ${best}: sua chance de pagar é de ${percent(risk)}, contra ${listed(others)}.`,
  otherMove: (move: string, risk: number): string => `${percent(risk)} (${move})`,
};
