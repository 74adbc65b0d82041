import type { limitRefusals as english } from "../en/refusals-limits.ts";
import { counted } from "./grammar.ts";

function tryAgainIn(seconds: number): string {
  return `Tente de novo em ${seconds <= 60 ? counted(seconds, "segundo") : counted(Math.ceil(seconds / 60), "minuto")}.`;
}

function timeLeft(seconds: number): string {
  const minutes = Math.ceil(seconds / 60);
  return minutes <= 90 ? counted(minutes, "minuto") : `cerca de ${Math.round(minutes / 60)} horas`;
}

export const limitRefusals: typeof english = {
  repliesArePrivate: () =>
    "Este servidor mostra minhas respostas só para você, então ninguém mais veria o jogo. " +
    "Peça à administração para adicionar o Dice Cup, ou jogue um clássico solo.",
  channelLimit: (most, seconds) =>
    `Um canal pode começar ${counted(most, "jogo")} por minuto. ${tryAgainIn(seconds)}`,
  personLimit: (most, seconds) =>
    `Você pode começar ${counted(most, "jogo")} por hora. ${tryAgainIn(seconds)}`,
  allowanceUsed: (seconds) =>
    `Você já usou sua cota de jogos de hoje. Volte à meia-noite UTC, daqui a ${timeLeft(seconds)}. Ainda dá para entrar nos jogos dos outros.`,
  allowanceTooLow: (seconds) =>
    "Este jogo é longo demais para o que resta da sua cota de hoje. " +
    `Tente um clássico curto, ou volte à meia-noite UTC, daqui a ${timeLeft(seconds)}.`,
  settingsInDm: () => "As configurações são de um servidor, então peça por lá. Jogos em DMs usam o padrão.",
  onlyManagersChangeSettings: () =>
    "Mudar uma configuração exige a permissão Gerenciar servidor. Qualquer pessoa pode vê-las.",
  settingNotAChoice: (name, choices) =>
    `Nada mudou: ${name} precisa ser uma destas opções: ${choices.join(", ")}.`,
  settingOutOfRange: (name, min, max) =>
    `Nada mudou: ${name} precisa ser um número inteiro de ${min} a ${max}.`,
  settingsLimit: (most, seconds) =>
    `Um servidor pode mudar as configurações ${most} vezes por dia. Tente de novo à meia-noite UTC, daqui a ${timeLeft(seconds)}.`,
  tagSwitchLimit: (most, seconds) =>
    `Você pode reativar as marcações ${most} vezes por dia, então elas seguem desativadas. Tente de novo à meia-noite UTC, daqui a ${timeLeft(seconds)}.`,
  dailyClosed: (): string => "Esse desafio diário já fechou. Digite /dice daily para jogar o de hoje.",
  dailyDeleted: (seconds: number): string =>
    `Sua tentativa de hoje foi apagada com seus registros, e só há uma por dia. Volte à meia-noite UTC, daqui a ${timeLeft(seconds)}.`,
  dailyShared: (): string => "Você já compartilhou este resultado.",
  backupLimit: (most: number, seconds: number): string =>
    `Um servidor pode fazer ${most} backups por dia. Tente de novo à meia-noite UTC, daqui a ${timeLeft(seconds)}.`,
  restoreLimit: (seconds: number): string =>
    `Este servidor esgotou as tentativas de hoje para restaurar e apagar. Tente de novo à meia-noite UTC, daqui a ${timeLeft(seconds)}.`,
  changeOverAllowance: (seconds: number): string =>
    `Nada foi alterado: isso passa do que resta da sua cota diária. Peça a outro gerente ou tente de novo à meia-noite UTC, daqui a ${timeLeft(seconds)}.`,
};
