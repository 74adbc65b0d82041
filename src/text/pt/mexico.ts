import { type Chips, ONE_CHIP } from "../../engine/chips.ts";
import type { Catalogue } from "../catalogue.ts";
import { amount, counted, listed, percent } from "./grammar.ts";

const help: Catalogue["mexico"]["help"] = {
  title: "🌶️ Como jogar México",
  lines: [
    "Todo mundo rola dois dados. O maior é a dezena, então 4 e 5 dá **54**.",
    "Quem tira menos paga a aposta ao pote. Sem fichas você está fora, e quem sobrar vence.",
    "Se houver empate no menor valor, quem empatou rola de novo.",
    "### Do melhor ao pior",
    "🥇 **21**, chamado de México",
    "🥈 Duplas, de **66** a **11**",
    "🥉 O resto, de **65** a **31**",
    "### Ao vivo: regras de bar",
    "Quem abre a rodada rola até três vezes, e os outros não podem rolar mais vezes do que quem abriu. Só a última jogada vale.",
    "Um 21 de quem abre dobra a aposta e passa a abertura adiante. Quem perde abre a próxima rodada.",
    "### Experimente",
    "`/mexico` cacife 25, aposta 5",
    "`/mexico 10 5` cacife 10, aposta 5",
    "`/mexico 10 5 @a @b` com a galera",
    "`/mexico live @a` cada um na sua vez, por botões",
    "`/mexico slow @a` igual, ao longo de dias: 24 horas por jogada, cancelado após 14 dias parado",
    "`/mexico mexen @a` ao vivo, e você pode manter um 1 ou 2",
    "`/mexico pub @a` regras de bar, mesmo onde live é Mexen",
    "`/mexico party` mata-mata para até 100",
    "`/mexico compact` uma só mensagem curta",
    "`/mexico demo` veja a casa jogar",
  ],
  footer: "O cacife precisa ser múltiplo da aposta. As fichas são de brincadeira.",
};

export const mexico: Catalogue["mexico"] = {
  title: "México",
  description: "Dois dados: quem tira menos paga, e quem sobrar com fichas vence",
  optionHint: "10 5 @alguém (cacife, aposta, amigos). Também: live, mexen, slow, compact, demo, help",
  summary:
    "`/mexico 10 5 @a @b`\nDois dados. Quem tira menos paga; quem sobrar com fichas vence. `10 5` são 10 fichas para cada, e 5 por rodada perdida.",
  help,
  scoring: "21 é México e ganha de tudo, depois vêm as duplas de 66 a 11, e então de 65 a 31. O menor paga.",
  hands: { Mexico: "México", double: "dupla" },

  stakes: (buyIn, bet) =>
    `Cacife **${amount(buyIn)}** · aposta **${amount(bet)}** · ${counted(buyIn / bet, "vida")} cada`,
  chips: (chips) => `${amount(chips)} ${chips === ONE_CHIP ? "ficha" : "fichas"}`,
  headlines: { mexico: "México!", knockout: "Eliminação!", tie: "Empate", tieBreak: "Desempate" },
  mexicoFor: (names) => `### 🌶️ México para ${listed(names)}!`,
  tie: "Empatou. Rolem de novo!",
  onlyTheyThrow: (names) => `Agora só ${listed(names)} rolam.`,
  tiedForLowest: "🔁 **Empate em último: uma jogada cada**",
  winsRound: (names) => `${listed(names)} ${names.length > 1 ? "vencem" : "vence"} a rodada`,
  pays: (name, chips, pot) => `💸 ${name} paga ${amount(chips)} · pote ${amount(pot)}`,
  paysDouble: (name, chips, pot) => `💸 ${name} paga ${amount(chips)} (aposta dobrada) · pote ${amount(pot)}`,
  isOut: (name) => `### 💥 ${name} está fora!`,
  takesPot: (kept: Chips, pot: Chips, rounds: number): string =>
    `💰 ${amount(kept)} na mão + o pote de ${amount(pot)} = **${amount(kept + pot)}**\n🏁 ${counted(rounds, "rodada")}`,
  outInRound: (round) => `caiu na rodada ${round}`,

  leadsOff: (name, die) => `-# ${name} abre, por ter tirado o maior dado: ${die}`,
  betAndPot: (bet, pot) => `-# Aposta ${amount(bet)} · pote ${amount(pot)}`,
  betDoubled: (bet: Chips): string => `💰 **A aposta dobra para ${amount(bet)}**`,
  goals: {
    beat: (score, names) => `🎯 Supere **${score}** (${listed(names)})`,
    match: (score, names) => `🎯 Iguale **${score}** (${listed(names)})`,
    level: (score, names) => `🎯 Empate com **${score}** (${listed(names)})`,
    beaten: (score, names) => `✅ Isso ganha de **${score}** (${listed(names)})`,
  },
  youLead: "🎯 Você abre: os outros só terão tantas jogadas quantas você usar.",
  hintFirstThrow: (risk) =>
    `Role: com as melhores decisões, sua chance de pagar nesta rodada é de ${percent(risk)}.`,
  hintStand: (score, standing, throwing) =>
    `Pare com ${score}: sua chance de pagar é de ${percent(standing)}, contra ${percent(throwing)} se rolar de novo.`,
  hintThrow: (score, standing, throwing) =>
    `Role de novo: sua chance de pagar é de ${percent(throwing)}, contra ${percent(standing)} se parar com ${score}.`,
  losesRound: (name: string, round: number, lives: number): string =>
    `### 💔 ${name} perde a rodada ${round}${lives > 1 ? ` e ${lives} vidas` : ""}`,
};
