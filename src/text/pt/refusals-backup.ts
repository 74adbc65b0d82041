import type { backupRefusals as english } from "../en/refusals-backup.ts";

export const backupRefusals: typeof english = {
  recordsInDm: (): string => "Os backups são de um servidor, então use /dice records lá.",
  onlyManagersKeepRecords: (): string =>
    "É preciso ter a permissão Gerenciar servidor. Para o seu próprio registro, use /dice privacy.",
  restoreOrRemove: (): string => "Informe restore ou remove, não os dois.",
  restoreTooDifferent: (): string =>
    "Nada foi alterado: há diferenças demais para um dia. Use Apagar tudo e restaure no dia seguinte.",
  serverTooLarge: (): string =>
    "Este servidor tem mais registros do que é possível restaurar, então o backup não foi feito.",
  restoreExpired: (): string => "Essa pergunta expirou. Envie o arquivo de novo com /dice records.",
  fileNotFetched: (): string => "Não consegui baixar esse arquivo do Discord. Envie de novo.",
  fileTooLarge: (): string => "Esse arquivo é grande demais para ser restaurado.",
  fileEncoding: (): string => "Esse arquivo não é texto UTF-8. Envie o backup original ou salve como UTF-8.",
  fileNotJson: (): string => "Esse arquivo está cortado ou não é um JSON válido. Envie o backup original.",
  fileNotBackup: (): string => "Esse arquivo não é um backup do Dice Cup.",
  fileNewer: (): string =>
    "Esse backup é de uma versão mais nova do Dice Cup. Peça antes a quem hospeda para atualizar.",
  fileOfOtherServer: (): string => "Esse backup é de outro servidor.",
  fileDamaged: (place: string): string =>
    `Esse backup está danificado: o valor em ${place} falta, está repetido ou é impossível.`,
};
