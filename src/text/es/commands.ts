import type { Catalogue } from "../catalogue.ts";

export const commands: Catalogue["commands"] = {
  dice: "Ayuda, registros, privacidad y ajustes",
  help: "Los juegos y cómo empezar una partida",
  stats: "Victorias, rachas, mejores jugadas y dados en este servidor",
  statsPlayer: "De quién son las estadísticas; las tuyas si lo omites",
  leaderboard: "El top 10 de este servidor, por victorias por encima del azar",
  leaderboardGame: "Todos los juegos si lo omites",
  leaderboardPeriod: "Este mes si lo omites",
  champions: "Quién ganó cada torneo y quién lideró cada mes anterior",
  privacy: "Qué se guarda, cómo borrar tus registros y cómo desactivar las menciones",
  settings: "Mira los ajustes del servidor, o cámbialos si tienes el permiso Gestionar servidor",
};

export const help: Catalogue["help"] = {
  title: "🎲 Dice Cup",
  lines: (games: readonly string[]): string[] => [
    "Empieza una partida, menciona a tu gente y mira cómo caen los dados.",
    "### Juegos",
    ...games,
    "### Formas de jugar",
    "Sin ninguna palabra, la partida es **clásica**: se juega sola.",
    "`live` por turnos, con botones",
    "`slow` igual, durante días: 24 horas por tirada, y se cancela tras 14 días sin jugar",
    "`/mexico party` un torneo de hasta 100",
    "`compact` un solo mensaje corto",
    "`demo` solo bots de la casa",
    "`help` las reglas de ese juego",
    "### Este servidor",
    "Una partida terminada se registra si la jugaron dos o más personas. En un torneo de cinco o más se registra quién gana.",
    "`/dice stats` victorias, rachas y dados",
    "`/dice leaderboard` el top 10",
    "`/dice champions` el salón de la fama",
    "`/dice privacy` tus datos y menciones",
    "`/dice settings` cómo se juega aquí",
  ],
  footer: "Las fichas no son dinero real. Pulsa Verificar en cualquier partida para comprobar sus dados.",
};
