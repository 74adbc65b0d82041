import type { Catalogue } from "../catalogue.ts";
import { counted } from "./grammar.ts";
import { backupRefusals } from "./refusals-backup.ts";
import { limitRefusals } from "./refusals-limits.ts";
import { setupRefusals } from "./refusals-setup.ts";

/** Plain text, not Markdown: a refusal is escaped as a whole, since it may quote what was typed. */
export const refusals: Catalogue["refusals"] = {
  ...setupRefusals,
  ...limitRefusals,
  ...backupRefusals,

  failure: (): string => "Algo falló de mi lado. Vuelve a intentarlo en un momento.",
  quotaSpent: (): string =>
    "Este bot agotó su alojamiento gratuito de hoy. Vuelve a funcionar a las 00:00 UTC.",
  unknownCommand: (): string => "No conozco ese comando.",
  unknownButton: (): string => "No conozco ese botón.",

  tableFull: (): string => "Los diez asientos están ocupados.",
  seatsKept: (): string => "Los asientos que quedan están reservados para las personas invitadas.",
  partyFull: (most: number): string => `Este torneo está lleno: tiene ${most} participantes.`,
  partyNeedsTwo: (): string => "Un torneo necesita dos o más personas. Espera a que alguien se una.",
  notInParty: (): string => "No te uniste a este torneo.",
  onlyStarterSkips: (starter: string): string =>
    `Solo ${starter} o la moderación pueden ir al final de un torneo.`,
  rematchWithNobody: (): string =>
    "Las demás personas de esta partida desactivaron las menciones, así que solo ellas pueden pedir otra.",
  noBot: (): string => "No hay ningún bot que quitar.",
  botsRemovedTooOften: (): string =>
    "En esta sala se quitaron bots demasiadas veces. Empieza la partida o abre otra sala.",
  onlyStarterRemovesBots: (starter: string): string => `Solo ${starter} puede quitar un bot.`,
  alreadySeated: (): string => "Ya tienes asiento.",
  joinedTooOften: (): string => "Saliste de esta sala demasiadas veces y ya no puedes volver a unirte.",
  noSeatToLeave: (): string => "No tienes ningún asiento que dejar.",
  startedWithYou: (): string => "La partida ya empezó, y estás dentro.",
  lobbyClosed: (): string => "Esa sala ya se cerró. Puedes abrir la tuya.",
  onlyStarterCancels: (starter: string): string =>
    `Solo ${starter} o la moderación pueden cancelar esta partida.`,
  onlyStarterAddsBots: (starter: string): string => `Solo ${starter} puede añadir un bot.`,
  onlyStarterStarts: (starter: string): string =>
    `Solo ${starter} o la moderación pueden empezar esta partida.`,

  gameOver: (): string => "Esta partida ya terminó.",
  noSeat: (): string => "No tienes asiento en esta partida. Puedes empezar la tuya.",
  knockedOut: (): string => "Ya estás fuera de esta partida.",
  youLeft: (): string => "Abandonaste esta partida, y la casa juega por ti.",
  nobodyIsLate: (): string => "La partida no está esperando a nadie.",
  yourOwnTurn: (): string => "Te toca a ti.",
  notLateYet: (name: string, hours: number): string =>
    `${name} tiene 24 horas para tirar. Dentro de ${counted(hours, "hora")} podrás pedir que la casa tire en su lugar.`,
  onAutopilot: (): string => "Estás en piloto automático. Pulsa «Ya volví» para seguir jugando.",
  notOnAutopilot: (): string => "No estás en piloto automático.",
  notYourTurn: (name: string): string => `Le toca a ${name}.`,
  timeRanOut: (name: string): string => `Se te acabó el tiempo y la casa jugó por ti. Le toca a ${name}.`,
  earlierThrow: (): string =>
    "Ese botón era de una tirada anterior, así que no cambió nada. El tablero ya avanzó.",
  throwFirst: (): string => "Primero tienes que tirar.",
  noSuchDie: (): string => "Ese dado no existe, así que no puedes guardarlo.",
  everyDieHeld: (): string => "Tienes todos los dados guardados. Suelta uno o plántate.",
  onlyModeratorEnds: (): string =>
    "Solo la moderación puede terminar una partida en la que han jugado otras personas. Tú puedes abandonarla.",
  onlyPlayersSkip: (): string => "Solo quienes juegan esta partida y la moderación pueden ir al final.",

  onlyPlayersRematch: (): string => "Solo quienes jugaron esta partida pueden pedir otra. ¡Empieza la tuya!",
  notFinished: (): string => "Esta partida aún no ha terminado.",
  tooLongForLive: (): string => "Esta partida es demasiado larga para jugarla en vivo.",
  alreadyStarted: (): string => "La siguiente partida ya empezó. ",
  slowToStart: (): string =>
    "Estoy tardando más de lo normal, así que no se empezó ni se contó nada. Inténtalo otra vez.",
  gameDeleted: (): string => "Esta partida ya no existe: las partidas se borran a los 30 días.",
  spendingCap: (): string =>
    "Este bot alcanzó el límite de gasto de quien lo aloja. Volverá cuando ese límite suba o se renueve.",
  alreadyUnderWay: (): string =>
    "La siguiente partida ya está en marcha. Si su tablero desapareció, vuelve a aparecer abajo.",
  stillInCannotSkip: (): string =>
    "Hay gente tirando, así que nadie que siga en juego puede saltar al final.",
  notAServerId: (): string =>
    "Eso no es el ID de un servidor. Escribe sus 17 a 20 dígitos, o un enlace a uno de sus mensajes.",
};
