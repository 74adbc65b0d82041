import type { backupRefusals as english } from "../en/refusals-backup.ts";

export const backupRefusals: typeof english = {
  recordsInDm: (): string => "Las copias son de un servidor, así que usa /dice records allí.",
  onlyManagersKeepRecords: (): string =>
    "Hace falta el permiso Gestionar servidor. Para tu propio registro, usa /dice privacy.",
  restoreOrRemove: (): string => "Indica restore o remove, no los dos.",
  restoreTooDifferent: (): string =>
    "No se cambió nada: hay demasiadas diferencias para un día. Usa Borrar todo y restaura al día siguiente.",
  serverTooLarge: (): string =>
    "Este servidor tiene más registros de los que se pueden restaurar, así que no se hizo la copia.",
  restoreExpired: (): string => "Esa pregunta ha caducado. Envía el archivo otra vez con /dice records.",
  fileNotFetched: (): string => "No pude obtener ese archivo de Discord. Envíalo otra vez.",
  fileTooLarge: (): string => "Ese archivo es demasiado grande para restaurarlo.",
  fileEncoding: (): string => "Ese archivo no es texto UTF-8. Envía la copia original o guárdala como UTF-8.",
  fileNotJson: (): string => "Ese archivo está cortado o no es JSON válido. Envía la copia original.",
  fileNotBackup: (): string => "Ese archivo no es una copia de Dice Cup.",
  fileNewer: (): string =>
    "Esa copia es de una versión más nueva de Dice Cup. Pide antes a quien lo aloja que lo actualice.",
  fileOfOtherServer: (): string => "Esa copia es de otro servidor.",
  fileDamaged: (place: string): string =>
    `Esa copia está dañada: el valor de ${place} falta, está repetido o es imposible.`,
};
