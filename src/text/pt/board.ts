import type { Catalogue } from "../catalogue.ts";
import { counted, decimal, listed } from "./grammar.ts";

export const buttons: Catalogue["buttons"] = {
  skip: "Ir pro fim",
  transcript: "Histórico",
  verify: "Verificar",
  rematch: "Revanche",
  live: "Jogar ao vivo",
  join: "Entrar",
  leave: "Sair",
  bot: "Pôr bot",
  unbot: "Tirar bot",
  start: "Iniciar",
  cancel: "Cancelar",
  throw: "Rolar",
  stand: "Parar",
  hint: "Dica",
  back: "Voltei",
  playturn: "Jogar a vez atrasada",
  mine: "Minhas jogadas",
  more: "Mais",
  quit: "Sair do jogo",
  end: "Encerrar jogo",
  confirmend: "Sim, encerrar",
  review: "Análise",
};

export const lobby: Catalogue["lobby"] = {
  invited: (tags) => `${tags} tem convite pra jogar!`,
  heading: "### 🪑 Puxe uma cadeira",
  starts: (starter) =>
    `Qualquer pessoa pode **Entrar**. O jogo começa quando ${starter} apertar **Iniciar**.`,
  startsWithInvited: (starter) =>
    `Qualquer pessoa pode **Entrar**. O jogo começa quando ${starter} apertar **Iniciar**, ou quando todo mundo que recebeu convite entrar.`,
  waitingFor: (names) => `⏳ Esperando ${names}`,
  unnamedFriend: "alguém",
  slow: "Você recebe um aviso na sua vez e tem 24 horas. Após 14 dias sem jogadas, o jogo é cancelado. Depois de um dia, qualquer pessoa na mesa pode iniciar.",
  live: (seconds) => `${counted(seconds, "segundo")} por jogada, com um aviso se você não vir a mesa.`,
  houseFills: "Sem companhia, você enfrenta um bot.",
  closes: (countdown) => `Fecha ${countdown}.`,
  declined: (names: string): string => `🙅 Não vão jogar: ${names}`,
  firstJoin: (tag: string, name: string): string =>
    `${tag} ${name} entrou no seu jogo. Aperte **Iniciar** quando todo mundo chegar.`,
  partyStarts: (tags: string): string => `🎉 O torneio em que você entrou está começando!\n-# ${tags}`,
};

export const menu: Catalogue["menu"] = {
  forPlayers: "Se você sair, a casa continua no seu lugar, e o resultado dela fica sendo o seu.",
  forOthers: "Veja as rodadas até agora ou confira os dados.",
  confirmEnd: "Encerrar este jogo para todo mundo? Ninguém vence, e ele não é registrado.",
  left: "Você saiu do jogo.",
  ended: "O jogo foi encerrado.",
};

export const board: Catalogue["board"] = {
  toThrow: (tag) => `${tag}, sua vez`,

  throwsLeft: (throws) => (throws === 1 ? "🎲 **Resta 1 jogada**" : `🎲 **Restam ${throws} jogadas**`),
  timeLimit: (seconds) => `${decimal(seconds)} s por jogada`,
  ends: (countdown) => `acaba ${countdown}`,
  houseThrowing: (name) => `### 🎲 ${name} está rolando…`,
  timedOut: (name) => `-# ⏱️ O tempo de ${name} acabou, e a casa jogou.`,
  onAutopilot: (names) => `-# 💤 No piloto automático: ${listed(names)}`,
  left: (names) => `-# 🚪 A casa joga no lugar de ${listed(names)}`,
  houseFinished: "-# 💤 Ninguém apertava nada, então a casa jogou o resto.",
  deserted: (countdown) =>
    `### 💤 Todo mundo sumiu\nAperte **Voltei**, ou a casa termina o jogo ${countdown}.`,
  cancelled: {
    empty: "Todo mundo saiu, então a sala fechou.",
    expired: "Ninguém apertou Iniciar, então a sala fechou.",
    "called off": "Este jogo foi cancelado antes de começar.",
    ended: "A moderação encerrou este jogo. Ninguém vence.",
    stopped: "A única pessoa na mesa encerrou este jogo. Ninguém vence.",
    abandoned: "Este jogo esperou 14 dias por uma jogada e foi cancelado. Ninguém vence.",
    "too old": "Este jogo durou 90 dias e foi cancelado. Ninguém vence.",
    unshown: "O Discord não conseguiu mostrar a mesa, então este jogo foi cancelado. Ninguém vence.",
  },
  slowLimits: "24 horas por jogada\nCancelado após 14 dias sem jogar",
};
