import type { Catalogue } from "../catalogue.ts";
import { counted } from "./grammar.ts";
import { backupRefusals } from "./refusals-backup.ts";
import { limitRefusals } from "./refusals-limits.ts";
import { setupRefusals } from "./refusals-setup.ts";

export const refusals: Catalogue["refusals"] = {
  ...setupRefusals,
  ...limitRefusals,
  ...backupRefusals,

  failure: () => "Algo deu errado do meu lado. Tente de novo daqui a pouco.",
  quotaSpent: () => "Este bot esgotou a hospedagem gratuita de hoje. Ele volta às 00:00 UTC.",
  unknownCommand: () => "Não conheço esse comando.",
  unknownButton: () => "Não conheço esse botão.",

  tableFull: () => "Os dez lugares estão ocupados.",
  seatsKept: () => "Os lugares que sobraram estão guardados para quem recebeu convite.",
  partyFull: (most) => `Este torneio está lotado: já tem ${most} pessoas.`,
  partyNeedsTwo: () => "Um torneio precisa de duas pessoas ou mais. Espere alguém entrar.",
  notInParty: () => "Você não entrou neste torneio.",
  onlyStarterSkips: (starter) => `Só ${starter} ou a moderação pode pular para o fim de um torneio.`,
  rematchWithNobody: () =>
    "As outras pessoas deste jogo desativaram as marcações, então só elas podem pedir outro.",
  noBot: () => "Não há bot para tirar.",
  botsRemovedTooOften: () => "Já tiraram bots vezes demais nesta sala. Comece o jogo ou abra outra.",
  onlyStarterRemovesBots: (starter) => `Só ${starter} pode tirar um bot.`,
  alreadySeated: () => "Você já tem um lugar.",
  joinedTooOften: () => "Você saiu desta sala vezes demais para entrar de novo.",
  noSeatToLeave: () => "Você não está na mesa, então não tem como sair.",
  startedWithYou: () => "O jogo já começou, e você está nele.",
  lobbyClosed: () => "Essa sala fechou. Você pode abrir a sua.",
  onlyStarterCancels: (starter) => `Só ${starter} ou a moderação pode cancelar este jogo.`,
  onlyStarterAddsBots: (starter) => `Só ${starter} pode pôr um bot.`,
  onlyStarterStarts: (starter: string): string => `Só ${starter} ou a moderação pode começar este jogo.`,

  gameOver: () => "Este jogo acabou.",
  noSeat: () => "Você não tem lugar neste jogo. Mas pode começar o seu.",
  knockedOut: () => "Você está fora deste jogo.",
  youLeft: () => "Você saiu deste jogo, e a casa joga no seu lugar.",
  nobodyIsLate: () => "O jogo não está esperando ninguém.",
  yourOwnTurn: () => "A vez é sua.",
  notLateYet: (name, hours) =>
    `${name} tem 24 horas para jogar. Você pode pedir que a casa jogue daqui a ${counted(hours, "hora")}.`,
  onAutopilot: () => "Você está no piloto automático. Aperte Voltei para jogar de novo.",
  notOnAutopilot: () => "Você não está no piloto automático.",
  notYourTurn: (name) => `É a vez de ${name}.`,
  timeRanOut: (name) => `Seu tempo acabou, então a casa jogou por você. É a vez de ${name}.`,
  earlierThrow: () => "Esse botão era de uma jogada anterior, então nada mudou. O jogo já andou.",
  throwFirst: () => "Role os dados primeiro.",
  noSuchDie: () => "Não existe esse dado para segurar.",
  everyDieHeld: () => "Você está segurando todos os dados. Solte um ou pare.",
  onlyModeratorEnds: () =>
    "Só a moderação pode encerrar um jogo em que outras pessoas entraram. Você pode sair dele.",
  onlyPlayersSkip: () => "Só quem está neste jogo e a moderação podem pular para o fim.",

  onlyPlayersRematch: () => "Só quem jogou este jogo pode pedir outro. Comece o seu!",
  notFinished: () => "Este jogo ainda não terminou.",
  tooLongForLive: () => "Este jogo é longo demais para jogar ao vivo.",
  alreadyStarted: () => "O próximo jogo já começou. ",
  slowToStart: (): string => "Estou lento agora, então nada foi iniciado nem contado. Tente de novo.",
  gameDeleted: () => "Este jogo não existe mais: os jogos são apagados após 30 dias.",
  spendingCap: (): string =>
    "Este bot atingiu o limite de gastos de quem o hospeda. Ele volta quando o limite for aumentado ou renovado.",
  alreadyUnderWay: (): string =>
    "O próximo jogo já está em andamento. Se a mesa sumiu, ela volta aqui embaixo.",
  stillInCannotSkip: (): string => "Tem gente rolando, então quem ainda está no jogo não pode ir pro fim.",
  notAServerId: (): string =>
    "Isso não é o id de um servidor. Informe os 17 a 20 dígitos, ou o link de uma mensagem dele.",
};
