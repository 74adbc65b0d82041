import type { Catalogue } from "../catalogue.ts";
import { counted, decimal, listed } from "./grammar.ts";

export const buttons: Catalogue["buttons"] = {
  skip: "Ir al final",
  transcript: "Historial",
  verify: "Verificar",
  rematch: "Revancha",
  live: "Jugar en vivo",
  join: "Unirme",
  leave: "Salir",
  bot: "Añadir bot",
  unbot: "Quitar bot",
  start: "Iniciar",
  cancel: "Cancelar",
  throw: "Tirar",
  stand: "Me planto",
  hint: "Pista",
  back: "Ya volví",
  playturn: "Jugar su turno",
  mine: "Mis tiradas",
  more: "Más",
  quit: "Abandonar",
  end: "Terminar partida",
  confirmend: "Sí, terminarla",
  review: "Análisis",
};

export const lobby: Catalogue["lobby"] = {
  invited: (tags: string): string => `${tags} ¡hay invitación para jugar!`,
  heading: "### 🪑 Toma asiento",
  starts: (starter: string): string =>
    `Para jugar, pulsa **Unirme**. Comienza cuando ${starter} pulse **Iniciar**.`,
  startsWithInvited: (starter: string): string =>
    `Para jugar, pulsa **Unirme**. Comienza cuando ${starter} pulse **Iniciar** o cuando se unan todas las personas invitadas.`,
  waitingFor: (names: string): string => `⏳ Esperando a ${names}`,
  unnamedFriend: "alguien",
  slow: "Recibes un aviso cuando te toca y tienes 24 horas. Tras 14 días sin tiradas, la partida se cancela. Pasado un día, cualquiera en la mesa puede iniciarla.",
  live: (seconds: number): string =>
    `${counted(seconds, "segundo")} por tirada, con un aviso si pierdes de vista el tablero.`,
  houseFills: "Si no viene nadie, juegas contra un bot.",
  closes: (countdown: string): string => `Se cierra ${countdown}.`,
  declined: (names: string): string => `🙅 No juegan: ${names}`,
  firstJoin: (tag: string, name: string): string =>
    `${tag} ${name} se unió a tu partida. Pulsa **Iniciar** cuando estén todos.`,
  partyStarts: (tags: string): string => `🎉 ¡Empieza el torneo al que te uniste!\n-# ${tags}`,
};

export const menu: Catalogue["menu"] = {
  forPlayers: "Si abandonas, la casa sigue jugando por ti y su resultado cuenta como tuyo.",
  forOthers: "Lee las rondas jugadas o comprueba los dados.",
  confirmEnd: "¿Terminar esta partida para todo el mundo? Nadie gana y no se registra.",
  left: "Abandonaste la partida.",
  ended: "Partida terminada.",
};

export const board: Catalogue["board"] = {
  toThrow: (tag: string): string => `${tag}, te toca tirar`,

  throwsLeft: (throws: number): string => `🎲 **${counted(throws, "tirada restante", "tiradas restantes")}**`,
  timeLimit: (seconds: number): string => `${decimal(seconds)} s por tirada`,
  ends: (countdown: string): string => `termina ${countdown}`,
  houseThrowing: (name: string): string => `### 🎲 ${name} está tirando…`,
  timedOut: (name: string): string => `-# ⏱️ ${name} se quedó sin tiempo y jugó la casa.`,
  onAutopilot: (names: readonly string[]): string => `-# 💤 En piloto automático: ${listed(names)}`,
  left: (names: readonly string[]): string => `-# 🚪 La casa sigue jugando por ${listed(names)}`,
  houseFinished: "-# 💤 Nadie respondía, así que la casa jugó el resto.",
  deserted: (countdown: string): string =>
    `### 💤 No hay nadie en la mesa\nPulsa **Ya volví** o la casa terminará la partida ${countdown}.`,
  cancelled: {
    empty: "No quedó nadie, así que la sala se cerró.",
    expired: "Nadie pulsó Iniciar, así que la sala se cerró.",
    "called off": "Esta partida se canceló antes de empezar.",
    ended: "La moderación terminó esta partida. Nadie gana.",
    stopped: "La única persona que jugaba terminó esta partida. Nadie gana.",
    abandoned: "Esta partida esperó una tirada durante 14 días, así que se canceló. Nadie gana.",
    "too old": "Esta partida duró 90 días, así que se canceló. Nadie gana.",
    unshown: "Discord no pudo mostrar el tablero, así que la partida se canceló. Nadie gana.",
  },
  slowLimits: "24 horas por tirada\nSe cancela tras 14 días sin tirar",
};
