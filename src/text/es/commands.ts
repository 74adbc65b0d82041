import type { Catalogue } from "../catalogue.ts";

export const commands: Catalogue["commands"] = {
  dice: "Jugar, ayuda, registros, privacidad y ajustes",
  subcommands: {
    play: {
      description: "Elige un juego y a tu gente, sin escribir nada",
      inHelp: null,
    },
    daily: {
      description: "Cinco turnos, una vez al día, con los mismos dados para todos aquí",
      inHelp: null,
    },
    help: { description: "Los juegos y cómo empezar una partida", inHelp: null },
    stats: {
      description: "Victorias, rachas, mejores jugadas y dados en este servidor",
      inHelp: "victorias, rachas y dados",
      player: "De quién son las estadísticas; las tuyas si lo omites",
    },
    leaderboard: {
      description: "El top 10 de este servidor, por victorias por encima del azar",
      inHelp: "el top 10",
      game: "Todos los juegos si lo omites",
      period: "Este mes si lo omites",
    },
    champions: {
      description: "Quién ganó cada torneo y quién lideró cada mes anterior",
      inHelp: "el salón de la fama",
    },
    privacy: {
      description: "Qué se guarda, cómo descargar o borrar tus datos y cómo desactivar las menciones",
      server: "El ID de un servidor que dejaste, o un enlace a uno de sus mensajes",
      inHelp: "tus datos y menciones",
    },
    settings: {
      description: "Mira los ajustes del servidor, o cámbialos si tienes el permiso Gestionar servidor",
      inHelp: "cómo se juega aquí",
    },
    records: {
      description: "Copia, restaura o borra los registros del servidor, con Gestionar servidor",
      inHelp: "copias, para quien gestiona",
      restore: "Una copia que sustituye los registros de este servidor",
      remove: "De quién borrar el registro; pega el id de quien ya se fue",
    },
  },
};

export const help: Catalogue["help"] = {
  title: "🎲 Dice Cup",
  lines: (games, subcommands) => [
    "Empieza una partida, menciona a tu gente y mira cómo caen los dados.",
    "### Juegos",
    ...games,
    "`/dice daily`\nCinco turnos al día, mismos dados para todos.",
    "### Formas de jugar",
    "Sin ninguna palabra, la partida es **clásica**: se juega sola.",
    "`/mexico live @a` por turnos, con botones",
    "`/mexico slow @a` igual, durante días: 24 horas por tirada, y se cancela tras 14 días sin jugar",
    "`/mexico party` un torneo de hasta 100",
    "`compact` un solo mensaje corto",
    "`demo` solo bots de la casa",
    "`help` las reglas de ese juego",
    "`/dice play` empezar una partida desde un menú",
    "### Este servidor",
    "Una partida terminada se registra si la jugaron dos o más personas. En un torneo de cinco o más se registra quién gana.",
    ...subcommands,
  ],
  footer:
    "Las fichas no son dinero real. Pulsa Más y Verificar en cualquier partida para comprobar sus dados.",
};
