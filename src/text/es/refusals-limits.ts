import type { limitRefusals as english } from "../en/refusals-limits.ts";
import { counted } from "./grammar.ts";

function tryAgainIn(seconds: number): string {
  return `Vuelve a intentarlo en ${seconds <= 60 ? counted(seconds, "segundo") : counted(Math.ceil(seconds / 60), "minuto")}.`;
}

function comeBackAtMidnight(seconds: number): string {
  const minutes = Math.ceil(seconds / 60);
  return minutes <= 90
    ? `Vuelve a medianoche UTC, en ${counted(minutes, "minuto")}.`
    : `Vuelve a medianoche UTC, en unas ${Math.round(minutes / 60)} horas.`;
}

export const limitRefusals: typeof english = {
  repliesArePrivate: (): string =>
    "Este servidor solo te muestra mis respuestas a ti, así que nadie más vería la partida. " +
    "Pide a quien lo administra que añada Dice Cup, o juega una partida clásica por tu cuenta.",
  channelLimit: (most: number, seconds: number): string =>
    `En un canal se puede empezar un máximo de ${counted(most, "partida")} por minuto. ${tryAgainIn(seconds)}`,
  personLimit: (most: number, seconds: number): string =>
    `Puedes empezar ${counted(most, "partida")} por hora. ${tryAgainIn(seconds)}`,
  allowanceUsed: (seconds: number): string =>
    `Ya agotaste tu cupo de partidas de hoy. ${comeBackAtMidnight(seconds)} Aún puedes unirte a las de otras personas.`,
  allowanceTooLow: (seconds: number): string =>
    "Esta partida es demasiado larga para lo que queda de tu cupo de hoy. " +
    `Prueba una partida clásica corta. ¿Prefieres esperar? ${comeBackAtMidnight(seconds)}`,
  settingsInDm: (): string =>
    "Los ajustes son de cada servidor, así que pídelos allí. En los mensajes directos se usan los predeterminados.",
  onlyManagersChangeSettings: (): string =>
    "Para cambiar un ajuste hace falta el permiso Gestionar servidor. Cualquiera puede verlos.",
  settingNotAChoice: (name: string, choices: readonly string[]): string =>
    `No se cambió nada: ${name} debe ser uno de estos valores: ${choices.join(", ")}.`,
  settingOutOfRange: (name: string, min: number, max: number): string =>
    `No se cambió nada: ${name} debe ser un número entero de ${min} a ${max}.`,
  settingsLimit: (most: number, seconds: number): string =>
    `Un servidor puede cambiar sus ajustes ${most} veces al día. ${comeBackAtMidnight(seconds)}`,
  tagSwitchLimit: (most: number, seconds: number): string =>
    `Puedes reactivar las menciones ${most} veces al día, así que siguen desactivadas. ${comeBackAtMidnight(seconds)}`,
  dailyClosed: (): string => "Ese reto diario ya cerró. Escribe /dice daily para jugar el de hoy.",
  dailyDeleted: (seconds: number): string =>
    `Tu intento de hoy se borró con tus registros, y solo hay uno al día. ${comeBackAtMidnight(seconds)}`,
  dailyShared: (): string => "Ya compartiste este resultado.",
  backupLimit: (most: number, seconds: number): string =>
    `Un servidor puede hacer ${most} copias al día. ${comeBackAtMidnight(seconds)}`,
  restoreLimit: (seconds: number): string =>
    `Este servidor ha agotado los intentos de hoy para restaurar y borrar. ${comeBackAtMidnight(seconds)}`,
  changeOverAllowance: (seconds: number): string =>
    `No se cambió nada: esto supera lo que queda de tu cuota diaria. Otro gestor puede hacerlo. ${comeBackAtMidnight(seconds)}`,
};
