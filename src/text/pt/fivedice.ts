import type { Catalogue } from "../catalogue.ts";
import { counted, grouped, listed, oneDecimal, percent } from "./grammar.ts";

const help: Catalogue["fiveDice"]["help"] = {
  title: "🎲 Como jogar Cinco Dados",
  lines: [
    "Todo mundo rola cinco dados e soma os pontos ao seu total.",
    "O jogo acaba no fim da rodada em que alguém chega à meta. O maior total vence.",
    "### Pontuação",
    "General (cinco iguais): **50**",
    "Fula (trinca e par): **25**",
    "Trinca ou quadra: **soma dos cinco**",
    "Todo o resto, até sequência: **0**",
    "### Ao vivo: segurando dados",
    "Você tem até três jogadas por vez. Toque nos dados para segurá-los, depois role o resto ou pare. O botão **Manter** segura e rola com um toque só.",
    "### Experimente",
    "`/fivedice` corrida até 200",
    "`/fivedice 100` uma corrida mais curta",
    "`/fivedice @a @b` com a galera",
    "`/fivedice live @a` cada um na sua vez, por botões",
    "`/fivedice slow @a` igual, ao longo de dias: 24 horas por jogada, cancelado após 14 dias parado",
    "`/fivedice compact` uma só mensagem curta",
    "`/fivedice demo` veja a casa jogar",
  ],
  footer:
    "A meta vai de 10 a 1.000. Jogadores da casa completam a mesa clássica até cinco, e a mesa ao vivo até dois.",
};

export const fiveDice: Catalogue["fiveDice"] = {
  title: "Cinco Dados",
  description: "Cinco dados e uma corrida até 200 pontos",
  optionHint: "100 @alguém (meta, amigos). Também: live, slow, compact, demo, help",
  summary: "`/fivedice @a`\nCinco dados e uma corrida até 200.",
  help,
  scoring: "General vale 50, fula vale 25, trinca ou quadra vale a soma dos dados, e o resto, 0.",
  hands: {
    "five of a kind": "general",
    "full house": "fula",
    "four of a kind": "quadra",
    "three of a kind": "trinca",
    nothing: "nada",
  },
  shortHands: {
    "five of a kind": "general",
    "full house": "fula",
    "four of a kind": "quadra",
    "three of a kind": "trinca",
  },

  stakes: (target) => `Corrida até **${grouped(target)}** pontos`,
  luckyHeadline: "General!",
  fiveOfAKindFor: (names) => `### 🔥 General para ${listed(names)}!`,
  nobodyScored: "-# Ninguém pontuou.",
  takesLead: (name) => `👑 **${name} assume a liderança**`,
  finalScore: (points, rounds) => `🏁 **${grouped(points)}** pontos em ${counted(rounds, "rodada")}`,

  lastRound: (total, name, needed) =>
    `🎯 **Última rodada!** Supere **${total}** (${name}): você precisa de ${needed}`,
  behind: (target: number, name: string, gap: number): string =>
    `🎯 Meta **${target}**: você está ${gap} atrás de ${name}`,
  firstTo: (target, total) => `🎯 Corrida até **${target}**: você tem ${total}`,
  worth: (points, hand) => `Vale **${points}**: ${hand}`,
  worthNothing: "Vale **0** por enquanto",
  howToHold: "🔓 Toque num número para segurar o dado",
  keep: (dice) => `Manter ${dice.join(" ")}`,
  lastTurn: "-# Vez anterior",
  holding: (dice) => `🔒 Segurando ${dice}`,
  hintStand: (points, chance) => `Pare com ${points}: sua chance de vencer é de ${percent(chance)}.`,
  hintThrow: (kept, points, chance) =>
    kept.length > 0
      ? `Segure ${kept.join(" ")} e role o resto: sua chance de vencer é de ${percent(chance)}, e a vez rende em média ${oneDecimal(points)} pontos.`
      : `Role os cinco: sua chance de vencer é de ${percent(chance)}, e a vez rende em média ${oneDecimal(points)} pontos.`,
};
