import { ONE_CHIP } from "../engine/chips.ts";
import { formatsOf, percentWith } from "./formats.ts";
import type { Translation } from "./languages.ts";

// Spaces group the digits, because countries read a dot in different ways.
const { grouped, amount, decimal, oneDecimal, listed, span } = formatsOf("es", "\u00a0");
const percent = percentWith("menos del", "más del");

const HOW_TO_TAG = "Para mencionar a alguien, escribe @ y elige su nombre en la lista que aparece.";
const NO_FUNDS = "Fondos insuficientes. No se puede jugar la partida.";
const FEWER_LIVES = "Sube la apuesta o baja la entrada.";

function counted(count: number, one: string, many: string = `${one}s`): string {
  return `${grouped(count)} ${count === 1 ? one : many}`;
}

function tryAgainIn(seconds: number): string {
  return `Vuelve a intentarlo en ${seconds <= 60 ? counted(seconds, "segundo") : counted(Math.ceil(seconds / 60), "minuto")}.`;
}

function comeBackAtMidnight(seconds: number): string {
  const minutes = Math.ceil(seconds / 60);
  return minutes <= 90
    ? `Vuelve a medianoche UTC, en ${counted(minutes, "minuto")}.`
    : `Vuelve a medianoche UTC, en unas ${Math.round(minutes / 60)} horas.`;
}

export const es: Translation = {
  numbers: { grouped, decimal, oneDecimal },

  words: {
    help: ["ayuda", "reglas"],
    joining:
      "con y e contra a al hasta yo mí mi conmigo jugar juega carrera ficha fichas punto puntos partida de".split(
        " ",
      ),
    modes: {
      classic: ["clásica", "clasica", "clásico", "clasico"],
      live: ["vivo"],
      slow: ["lenta"],
      party: ["torneo"],
      mia: ["farol", "mentiroso"],
    },
    labels: { buyIn: ["entrada"], bet: ["apuesta"], lives: ["vidas", "vida"], target: ["meta"] },
    time: {
      beforeHour: ["las"],
      afterNumber: ["hora", "horas", "minuto", "minutos"],
      days: ["hoy", "noche", "mañana"],
    },
  },

  commands: {
    dice: "Jugar, ayuda, registros, privacidad y ajustes",
    subcommands: {
      play: {
        description: "Elige un juego y a tu gente, sin escribir nada",
        inHelp: null,
      },
      daily: {
        description: "Cinco casillas nuevas cada día, con los mismos dados para todos aquí",
        inHelp: null,
      },
      games: {
        description: "Tus partidas aquí, y a quién le toca",
        inHelp: "tus partidas, y a quién le toca",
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
  },

  help: {
    title: "🎲 Dice Cup",
    lines: (games, subcommands) => [
      "Empieza una partida, menciona a tu gente y mira cómo caen los dados.",
      "### Juegos",
      ...games,
      "`/dice daily`\nCasillas nuevas cada día: gana la destreza.",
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
  },

  play: {
    challenge: "Retar a los dados",
    friends: "Elige a tu gente o juega contra la casa",
    guests: "Elige a quién avisar",
    game: "Juego",
    way: "Forma de jugar",
    nextTime: (command) => `La próxima vez puedes escribir ${command}`,
    modes: {
      classic: { name: "Clásica", line: "Solo mira: los dados deciden." },
      live: { name: "En vivo", line: "Por turnos, y tú eliges cuándo plantarte." },
      slow: { name: "Lenta", line: "Durante días, con un aviso en cada turno." },
      party: { name: "Torneo", line: "Una eliminatoria de hasta 100 personas." },
    },
    variants: {
      pub: "Tira o plántate; un 21 de quien abre dobla la apuesta.",
      mexen: "Guarda un 1 o un 2, y cada 21 sube la apuesta.",
      mia: "Tira en secreto, miente y destapa a quien mienta.",
    },
  },

  table: {
    unnamedSeat: (number) => `Asiento ${number}`,
    tryCommand: (command) => `Prueba \`${command}\``,
    settingUp: "🎲 Preparando la mesa…",
    live: "en vivo",
    slow: "partida lenta",
    gameNumber: (number) => `partida ${number}`,
    commitment: (hash) => `Compromiso de los dados: ${hash}`,
    leftOut: (people) =>
      `Sin asiento: ${counted(people, "persona que pidió", "personas que pidieron")} no recibir menciones aquí.`,
    dealtIn: (tags, starter) => `${tags} ¡a jugar, que invita ${starter}!`,
    firstRound: (countdown) => `⏳ **La ronda 1 empieza ${countdown}**`,
    round: (number) => `Ronda ${number}`,
    latestOnly: "-# Aquí solo se ven las últimas rondas. En Historial están todas.",
    won: (winners) => `¡${listed(winners)} ${winners.length > 1 ? "ganan" : "gana"} la partida!`,
    winners: (names) => `🏆 ${names.length > 1 ? "Ganan" : "Gana"} ${listed(names)}`,
    chance(chance) {
      if (chance > 0 && chance < 0.01) return "**<1%**";
      return chance > 0.99 && chance < 1 ? "**>99%**" : `**${Math.round(chance * 100)}%**`;
    },
    chanceKey: "El % es la probabilidad de ganar",
    comeback: (name, chance, round) =>
      `📈 **¡Remontada!** ${name} había caído a ${percent(chance)} tras la ronda ${round}`,
    series: (scores) => `⚔️ Serie: ${scores}`,
    streak: (name, wins, game) => `🔥 ${name} lleva **${wins} victorias seguidas** en ${game}`,
    rivals: (name, ahead, behind, rival) => `🤺 Rivales: ${name} **${ahead}–${behind}** ${rival}, en total`,
    plainWin: (game, seats) =>
      seats.length > 1
        ? `${game}: ¡los asientos ${listed(seats.map(String))} ganan la partida!`
        : `${game}: ¡el asiento ${listed(seats.map(String))} gana la partida!`,
    plainCancelled: (game) => `${game}: partida cancelada.`,
    plainCause: "Discord no permitió mostrar esta partida, quizá por algún nombre.",
    startingLate: "🎲 Se está preparando tu partida. Aparecerá aquí en un momento.",
    previewsOff: "-# ¿No ves la tarjeta? Activa las vistas previas (Ajustes, Chat).",
    pasteCommand: "Pega el comando entero: cada número largo vuelve a ser una mención.",
  },

  buttons: {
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
  },

  games: {
    title: "🎲 Tus partidas",
    none: "No estás en ninguna partida aquí. Empieza una con `/dice play`.",
    yourTurn: "**Te toca**",
    theirTurn: (name) => `Le toca a ${name}`,
    running: "En juego",
    lobby: "Sala",
    lobbyWaitsForYou: "**La sala te espera**",
    waited: (seconds) => `desde hace ${span(seconds)}`,
    more: (games) => `-# Y ${games} más`,
    dailyNotPlayed: "📅 Aún no has jugado el reto diario de hoy.",
    dailyUnfinished: "📅 Tu reto diario está a medias.",
    dailyPlayed: "📅 Ya has jugado el reto diario de hoy.",
  },

  lobby: {
    invited: (tags) => `${tags} ¡hay invitación para jugar!`,
    heading: "### 🪑 Toma asiento",
    starts: (starter) => `Para jugar, pulsa **Unirme**. Comienza cuando ${starter} pulse **Iniciar**.`,
    startsWithInvited: (starter) =>
      `Para jugar, pulsa **Unirme**. Comienza cuando ${starter} pulse **Iniciar** o cuando se unan todas las personas invitadas.`,
    waitingFor: (names) => `⏳ Esperando a ${names}`,
    unnamedFriend: "alguien",
    slow: "Recibes un aviso cuando te toca y tienes 24 horas. Tras 14 días sin tiradas, la partida se cancela. Pasado un día, cualquiera en la mesa puede iniciarla.",
    live: (seconds) =>
      `${counted(seconds, "segundo")} por tirada, con un aviso si pierdes de vista el tablero.`,
    houseFills: "Si no viene nadie, juegas contra un bot.",
    closes: (countdown) => `Se cierra ${countdown}.`,
    declined: (names) => `🙅 No juegan: ${names}`,
    firstJoin: (tag, name) => `${tag} ${name} se unió a tu partida. Pulsa **Iniciar** cuando estén todos.`,
    partyStarts: (tags) => `🎉 ¡Empieza el torneo al que te uniste!\n-# ${tags}`,
  },

  menu: {
    forPlayers: "Si abandonas, la casa sigue jugando por ti y su resultado cuenta como tuyo.",
    forOthers: "Lee las rondas jugadas o comprueba los dados.",
    confirmEnd: "¿Terminar esta partida para todo el mundo? Nadie gana y no se registra.",
    left: "Abandonaste la partida.",
    ended: "Partida terminada.",
  },

  board: {
    toThrow: (tag) => `${tag}, te toca tirar`,

    throwsLeft: (throws) => `🎲 **${counted(throws, "tirada restante", "tiradas restantes")}**`,
    timeLimit: (seconds) => `${decimal(seconds)} s por tirada`,
    ends: (countdown) => `termina ${countdown}`,
    houseThrowing: (name) => `### 🎲 ${name} está tirando…`,
    timedOut: (name) => `-# ⏱️ ${name} se quedó sin tiempo y jugó la casa.`,
    onAutopilot: (names) => `-# 💤 En piloto automático: ${listed(names)}`,
    left: (names) => `-# 🚪 La casa sigue jugando por ${listed(names)}`,
    replaces: "-# Este tablero sustituye al de más arriba.",
    autopilotPing: (tag) =>
      `${tag} perdiste dos turnos, así que la casa juega por ti. Pulsa **Ya volví** para retomarla.`,
    desertedPing: (tag) =>
      `${tag} ya no juega nadie más. Pulsa **Ya volví** antes de un día, o la casa termina la partida.`,
    houseFinished: "-# 💤 Nadie respondía, así que la casa jugó el resto.",
    deserted: (countdown) =>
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
    meanwhile: "-# Mientras tanto",
  },

  answers: {
    noRounds: "Todavía no se ha jugado ninguna ronda.",
    rounds: (rounds) => `📜 ${counted(rounds, "ronda")}.`,
    roundsSoFar: (rounds) => `📜 ${counted(rounds, "ronda")} hasta ahora.`,
    verifyTitle: "🔏 Comprueba los dados",
    verifyIntro:
      "Cada dado sale de una semilla secreta, sorteada antes de la ronda 1. Su SHA-256, el compromiso, tiene sus primeros 12 dígitos en el primer mensaje.",
    commitment: "**Compromiso**",
    seed: "**Semilla**",
    replay: "**Reproduce la partida** en una copia de Dice Cup",
    replayFromFile: "**Reproduce la partida** en una copia de Dice Cup con el comando del archivo.",
    seedLater: "Pulsa Verificar otra vez después del resultado para ver la semilla.",
    whatItProves:
      "Si anotaste el compromiso, la semilla demuestra que los dados estaban fijados antes de la ronda 1 y que " +
      "nadie los cambió con lo que hizo. Aun así, quien administra este bot pudo elegirlos o preverlos.",
    method:
      "El bloque i es HMAC-SHA256(semilla, i en decimal), desde 0. Cada byte menor que 252 da el dado byte % 6 + 1, " +
      "asiento por asiento, de izquierda a derecha.",
  },

  review: {
    title: "🔎 ¿Habilidad o suerte?",
    aims: {
      winning: (chance, other) => `Probabilidad de ganar: **${percent(chance)}** en vez de ${percent(other)}`,
      notPaying: (chance, other) =>
        `Probabilidad de pagar: **${percent(chance)}** en vez de ${percent(other)}`,
    },
    chance: (percents) => `${decimal(percents)}%`,
    points: (points) => `${oneDecimal(points)}\u00a0puntos`,
    best: (best, choices) => `🎯 La mejor jugada, **${best} de ${choices}**`,
    noChoices: "sin decisiones propias",
    cost: (value) => `Los errores costaron ${value}`,
    luck: (value) => `Suerte ${value}`,
    aChoice: (value) => `${value} por decisión`,
    aThrow: (value) => `${value} por tirada`,
    mistakesIn: (mistakes, choices) =>
      `**${counted(mistakes, "error", "errores")}** en ${counted(choices, "decisión", "decisiones")}`,
    afterHint: (choices) => `${choices} con pista`,
    leading: "Abrías la ronda",
    toBeat: (score) => `Había que superar ${score}`,
    totals: (own, rival, target) => `${grouped(own)} contra ${grouped(rival)}, meta ${grouped(target)}`,
    throwsLeft: (throws) => `${counted(throws, "tirada restante", "tiradas restantes")}`,
    stillToThrow: (players) => `${players} por tirar`,
    betterMove: (best, chosen) => `Era mejor **${best}** que ${chosen}.`,
    others: "### Los demás",
    noMistake: "✅ **Ni un solo error.**",
    better: (best, chosen, cost) => `Era mejor **${best}** que ${chosen}, por ${cost}.`,
    stand: "plantarse",
    throwAgain: "volver a tirar",
    throwAll: "tirar los cinco",
    keep: (dice) => `guardar ${dice.join(" ")}`,
    luckiest: "### 🍀 La tirada con más suerte",
    partial: (choices) => `-# Solo abarca las últimas ${choices} decisiones.`,
    nothing: "Esta partida no tiene jugadas de personas que analizar.",
    bestPlay: (names) => `🧠 Mejor juego: ${listed(names)}`,
  },

  chart: {
    summary: (rounds, start) =>
      `Gráfico de la probabilidad de ganar de cada participante durante ${counted(rounds, "ronda")}, desde ${percent(start)} por cabeza.`,
    wonFrom: (name, chance, round) =>
      `${name} ganó después de caer a ${percent(chance)} tras la ronda ${grouped(round)}.`,
    wonWithoutDip: (name) => `${name} ganó sin bajar nunca de ahí.`,
    peaked: (name, chance, round) =>
      `${name} alcanzó su máximo, ${percent(chance)}, tras la ronda ${grouped(round)}.`,
    neverRose: (name) => `${name} nunca subió.`,
    title: (game) => `${game}: ¿quién iba ganando?`,
    chanceAxis: "Probabilidad de ganar",
    roundAxis: "Ronda",
    chanceTick: (chance) => percent(chance),
    roundTick: (round) => grouped(round),
    place: (place) => `Puesto ${place}`,
  },

  mexico: {
    title: "México",
    description: "Dos dados: paga la tirada más baja y gana quien conserve fichas hasta el final",
    optionHint:
      "10 5 @alguien (entrada, apuesta, rivales). También: live, mia, mexen, slow, compact, demo, help",
    summary:
      "`/mexico 10 5 @a @b`\nDos dados. Paga la tirada más baja; gana quien conserve fichas hasta el final. `10 5` son 10 fichas por cabeza y 5 por cada ronda que pierdas.",
    help: {
      title: "🌶️ Cómo jugar a México",
      lines: [
        "Cada participante tira dos dados. El más alto marca las decenas, así que 4 y 5 es **54**.",
        "La tirada más baja paga la apuesta al pozo. Sin fichas quedas fuera, y gana quien quede al final.",
        "Si hay empate en la tirada más baja, quienes empataron vuelven a tirar.",
        "### De mejor a peor",
        "🥇 **21**, llamado México",
        "🥈 Los dobles, de **66** a **11**",
        "🥉 El resto, de **65** a **31**",
        "### En vivo: reglas de bar",
        "Quien abre tira hasta tres veces, y nadie puede usar más tiradas que quien abrió. Solo cuenta la última.",
        "Si quien abre saca 21, la apuesta se duplica y pasa a abrir la siguiente persona. Quien pierde abre la próxima ronda.",
        "### Prueba",
        "`/mexico` entrada 25, apuesta 5",
        "`/mexico 10 5` entrada 10, apuesta 5",
        "`/mexico 10 5 @a @b` con tu gente",
        "`/mexico live @a` por turnos, con botones",
        "`/mexico slow @a` igual, durante días: 24 horas por tirada, y se cancela tras 14 días sin jugar",
        "`/mexico mexen @a` en vivo, y puedes guardar un 1 o un 2",
        "`/mexico mia @a` en vivo, con dados ocultos y faroles",
        "`/mexico pub @a` reglas de bar, incluso donde live es Mexen",
        "`/mexico party` un torneo de hasta 100",
        "`/mexico compact` un solo mensaje corto",
        "`/mexico demo` mira jugar a la casa",
      ],
      footer: "La entrada debe ser múltiplo de la apuesta. Las fichas no son dinero real.",
    },
    scoring:
      "21 es México y le gana a todo; siguen los dobles, de 66 a 11, y luego de 65 a 31. Paga la tirada más baja.",
    hands: { Mexico: "México", double: "dobles" },

    stakes: (buyIn, bet) =>
      `Entrada **${amount(buyIn)}** · apuesta **${amount(bet)}** · ${counted(buyIn / bet, "vida")} por cabeza`,
    chips: (chips) => `${amount(chips)} ${chips === ONE_CHIP ? "ficha" : "fichas"}`,
    headlines: { mexico: "¡México!", knockout: "¡Eliminación!", tie: "Empate", tieBreak: "Desempate" },
    mexicoFor: (names) => `### 🌶️ ¡México para ${listed(names)}!`,
    tie: "Hay empate. ¡A tirar otra vez!",
    lostOn: (name, score) => `${name} pierde con ${score}`,
    outOn: (name, score) => `💥 ${name} queda fuera, con ${score}`,
    tiedOn: (names, score) => `${listed(names)} empatan a ${score}`,
    onlyTheyThrow: (names) => `Ahora solo tiran ${listed(names)}.`,
    tiedForLowest: "🔁 **Empate en la más baja: una tirada por cabeza**",
    winsRound: (names) => `${listed(names)} ${names.length > 1 ? "ganan" : "gana"} esta ronda`,
    pays: (name, chips, pot) => `💸 ${name} paga ${amount(chips)} · pozo ${amount(pot)}`,
    paysDouble: (name, chips, pot) =>
      `💸 ${name} paga ${amount(chips)} (apuesta doble) · pozo ${amount(pot)}`,
    isOut: (name) => `### 💥 ¡${name} queda fuera!`,
    takesPot: (kept, pot, rounds) =>
      `💰 ${amount(kept)} en mano + el pozo de ${amount(pot)} = **${amount(kept + pot)}**\n🏁 ${counted(rounds, "ronda")}`,
    outInRound: (round) => `cayó en la ronda ${round}`,

    leadsOff: (name, die) => `-# Abre ${name}, que sacó el dado más alto: ${die}`,
    livesAtStake: (lives, why) => `💰 **${lives} vidas en juego**: ${why}`,
    livesLost: (lives, why) => `💰 **${lives} vidas perdidas**: ${why}`,
    whyDoubled: "quien abría sacó 21",
    betTimes: (bets) => `💰 apuesta ×${bets}`,
    doublesWin: "-# Un doble le gana a toda tirada de dados distintos, salvo al 21.",
    goals: {
      beat: (score, names) => `🎯 Supera **${score}** (${listed(names)})`,
      match: (score, names) => `🎯 Iguala **${score}** (${listed(names)})`,
      level: (score, names) => `🎯 Empatas con **${score}** (${listed(names)})`,
      beaten: (score, names) => `✅ Eso supera **${score}** (${listed(names)})`,
    },
    youLead: "🎯 Abres tú: el resto solo tendrá tantas tiradas como uses.",
    hintFirstThrow: (risk) =>
      `Tira: con el mejor juego, tienes ${percent(risk)} de probabilidad de pagar esta ronda.`,
    hintStand: (score, standing, throwing) =>
      `Plántate con ${score}: tienes ${percent(standing)} de probabilidad de pagar, frente a ${percent(throwing)} si vuelves a tirar.`,
    hintThrow: (score, standing, throwing) =>
      `Vuelve a tirar: tienes ${percent(throwing)} de probabilidad de pagar, frente a ${percent(standing)} si te plantas con ${score}.`,
    losesRound: (name, round) => `### 💔 ${name} pierde la ronda ${round}`,
  },

  mexen: {
    help: {
      title: "🌶️ Cómo jugar a Mexen",
      lines: [
        "Se tiran dos dados por turnos. El mayor son las decenas, así que 4 y 5 es **54**. Los dobles son centenas, así que 4 y 4 es **400**.",
        "Quien abre tira hasta tres veces, y nadie puede usar más tiradas que quien abrió. Solo cuenta la última.",
        "La tirada más baja paga la apuesta y abre la ronda siguiente. Quienes empatan abajo tiran una vez más. Gana quien conserve fichas hasta el final.",
        "### De mejor a peor",
        "🥇 **21**, llamado México",
        "🥈 Los dobles, de **600** a **100**",
        "🥉 El resto, de **65** a **32**",
        "### En la mesa",
        "Puedes **guardar** un 1 o un 2 y tirar el otro dado, pero no guardar el mismo dado dos veces seguidas.",
        "Un **31** no cuenta: los dados recién tirados se tiran otra vez, sin gastar tirada.",
        "Un **21** termina tu turno y, fuera de un desempate, suma una apuesta a lo que paga quien pierde. No cambia quién abre.",
        "### Prueba",
        "`/mexico mexen @a` entrada 25, apuesta 5",
        "`/mexico 15 5 mexen slow @a` durante días",
        "`/dice settings mexico:mexen` lo convierte en el México en vivo de este servidor",
        "`/mexico pub @a` reglas de bar, sea cual sea el ajuste",
      ],
      footer: "La entrada debe ser múltiplo de la apuesta. Las fichas no son dinero real.",
    },
    scoring:
      "21 le gana a todo; siguen los dobles, de 600 a 100 (2 y 2 es 200), y luego de 65 a 32. Paga la tirada más baja. Puedes guardar un 1 o un 2 y tirar el otro dado.",
    whyRaised: "cada 21 suma una",
    howToKeep: (face) => `-# **Guarda ${face}** guarda ese dado y tira el otro.`,
    keptAlready: "-# Un dado no se puede guardar dos veces seguidas.",
    paysRaised: (name, chips, pot) =>
      `💸 ${name} paga ${amount(chips)} (subida por el 21) · pozo ${amount(pot)}`,
    thrownAgain: (names) => `-# 🔁 El 31 no cuenta: tirada repetida para ${listed(names)}`,
    throwBoth: "tirar los dos",
    hint: (best, risk, others) =>
      `Lo mejor es ${best}: tienes ${percent(risk)} de probabilidad de pagar, frente a ${listed(others)}.`,
    otherMove: (move, risk) => `${percent(risk)} (${move})`,
  },

  mia: {
    help: {
      title: "🤫 Cómo jugar a Mia",
      lines: [
        "Tira dos dados en secreto y anuncia una puntuación que supere el último anuncio. No tiene que ser verdad. El dado más alto son las decenas, así que 4 y 5 es **54**.",
        "### Quien sigue",
        "**Tirar** es creerlo. Entonces debes anunciar más.",
        "**Destapar** muestra los dados. Si valen al menos lo anunciado, pagas la apuesta. Si no, paga quien anunció.",
        "Tras un **21**, puedes **Ceder** y pagar una apuesta, o **Destapar** y pagar dos si es verdad.",
        "Quien pierde abre la siguiente ronda. Gana la última persona con fichas.",
        "### De mejor a peor",
        "🥇 **21**, llamado México",
        "🥈 Los dobles, de **66** a **11**",
        "🥉 El resto, de **65** a **31**",
        "### Prueba",
        "`/mexico mia @a` entrada 25, apuesta 5",
        "`/mexico 15 5 mia slow @a` durante días",
        "`/dice settings mexico:mia` lo convierte en el México en vivo de este servidor",
      ],
      footer: "La entrada debe ser múltiplo de la apuesta. Las fichas no son dinero real.",
    },
    scoring:
      "21 gana a todo, luego los dobles de 66 a 11, luego de 65 a 31. Anuncia más que el anterior, sea verdad o no. Al destapar, paga quien se equivocó.",
    lift: "Destapar",
    giveUp: "Ceder",
    secret: "🤫 Dados ocultos",
    youLead: "🎯 Abres tú: pulsa **Tirar** y anuncia lo que quieras, sea verdad o no.",
    says: (name, score) => `📣 ${name} dice ${score}`,
    throwOrLift: "**Tirar** para creerlo y anunciar más, o **Destapar** si crees que miente.",
    giveUpOrLift: "**Ceder** cuesta una vida. **Destapar** cuesta dos si es verdad.",
    lastLife: "Es tu última vida, así que solo **Destapar** puede salvarte.",
    lifts: (name, announcer, score) => `👀 ${name} destapa el **${score}** de ${announcer}`,
    aBluff: "¡farol!",
    noBluff: "¡no era farol!",
    givesUp: (name, announcer) => `🏳️ ${name} cede ante el **21** de ${announcer}`,
    whyTwo: "el 21 era verdad",
    gaveUp: (name) => `${name} cedió ante un 21`,
    wasCaught: (name, said, had) => `${name} cayó: dijo ${said} y tenía ${had}`,
    liftedInVain: (name, said) => `${name} destapó ${said}, y no era farol`,
    yourDice: (dice) => `Tus dados: ${dice}`,
    mustBluff: "No alcanza, así que tienes que mentir.",
    announce: "¿Qué anuncias?",
    truth: "la verdad",
    bluff: "farol",
    lessThanTruth: "menos de lo que tienes",
    hintLead: (score, chance) => `Tira: el ${percent(chance)} de las tiradas son ${score} o más.`,
    hintAnswer: (score, asGood, better) =>
      `De todas las tiradas, el ${percent(asGood)} son ${score} o más, y el ${percent(better)} lo superan.`,
    hintMexico: (chance) => `De todas las tiradas, el ${percent(chance)} son 21.`,
    hintTruth: (score, better) => `Tienes ${score}. De todas las tiradas, el ${percent(better)} lo superan.`,
    hintBluff: (score, least, asGood) =>
      `Tienes ${score}, así que debes mentir. De todas las tiradas, el ${percent(asGood)} son ${least} o más.`,
    boldest: (name, said, had, round) =>
      `🎭 Farol más atrevido: ${name} dijo **${said}** con **${had}** en la ronda ${round}, y le creyeron`,
  },

  party: {
    mode: "torneo",
    summary:
      "Por eliminación: en cada tanda cae el tercio más bajo. Las últimas cuatro personas juegan la final, con dos vidas cada una.",
    players: (players) => `🎉 **${counted(players, "participante")}**`,
    heading: (players, most) =>
      `### 🎉 ${counted(players, "participante")} · lugar para ${most - players} más`,
    starts: (starter) => `Pulsa **Unirme**. Comienza cuando ${starter} pulse **Iniciar**.`,
    earlierJoiners: (people) => `*y ${people} más*`,

    heatLine: (out, left) => `💥 ${out} fuera, quedan ${left}`,
    heatOf: (players) => `Tanda de ${players}`,
    mexicoFor: (names, more) =>
      `🌶️ ¡**México** para ${listed(more > 0 ? [...names, `${more} más`] : names)}!`,
    outOn: (people, line) => `### 💥 ${people} fuera con ${line} o peor`,
    outOnExactly: (people, line) => `### 💥 ${people} fuera con ${line}`,
    nobodyOut: "### 🔁 Nadie queda fuera\nDemasiados empates en la tirada más baja.",
    left: (players) => `### ✅ Quedan ${players}`,
    finalists: "### 🏁 Pasan a la final",
    final: "La final",
    lives: (lives) => counted(lives, "vida"),
    losesLife: (name) => `💔 ${name} pierde una vida`,
    championOf: (players) => `🎉 Primer puesto entre **${counted(players, "participante")}**`,
    championPing: (tag) => `🏆 ${tag}, ¡ganaste el torneo!`,

    yourThrows: "Tus tiradas",
    noThrowsYet: "La primera ronda aún no se ha cerrado.",
    youAreOut: "💥 fuera",
    youLostALife: "💔 una vida menos",
    full: (players) => `### 🎉 ${counted(players, "participante")} · el torneo está lleno`,
    help: {
      title: "🎉 Cómo se juega un torneo de México",
      lines: [
        "Un torneo de 2 a 100 personas. Pulsa **Unirme**.",
        "### Tandas",
        "Cada persona tira dos dados, y cae el tercio más bajo. Quienes empatan a ambos lados del corte siguen.",
        "Pulsa **Tirar** y plántate o vuelve a tirar una vez, en 20 segundos. Si no pulsas nada, te plantas.",
        "### La final",
        "Las últimas cuatro personas tienen dos vidas cada una. La tirada más baja de una ronda pierde una, y gana quien queda.",
        "### De mejor a peor",
        "El dado más alto da las decenas, así que 4 y 5 son **54**. **21** gana a todo, luego los dobles de **66** a **11**, y luego de **65** a **31**.",
        "### Prueba",
        "`/mexico party` abre un torneo",
        "`/mexico party @a @b` y avisa a tu gente",
      ],
      footer: "Con cinco o más personas, quien gana recibe un título.",
    },
    saved: (name) => `😅 salvó a ${name}`,
    sank: (name) => `🙈 hundió a ${name}`,
    gaveUp: (name, dice) => `-# ${name} volvió a tirar con ${dice}`,
    pressThrow: "Pulsa **Tirar** para ver tus dados. Plántate o vuelve a tirar una vez.",
    riskOut: (standing, throwing) =>
      `Tu riesgo de quedar fuera: **${percent(standing)}** si te plantas, **${percent(throwing)}** si tiras otra vez.`,
    riskLife: (standing, throwing) =>
      `Tu riesgo de perder una vida: **${percent(standing)}** si te plantas, **${percent(throwing)}** si tiras otra vez.`,
    ifOthersChooseWell: "-# Suponiendo que los demás también eligen bien.",
    throwAgain: "Tirar otra vez",
    nextThrow: "Siguiente ronda",
    youStand: "✋ **Te plantas.**",
    youThrowAgain: "🎲 **Vuelves a tirar** al cerrarse la ronda.",
    noTitle: "-# No hay título, porque quien ganó nunca tiró.",
    waitsFor: (people) => `⏳ Faltan por elegir: ${people}. Después pulsa **Siguiente ronda**.`,
    roundClosed: "Esa ronda ya se cerró.",
    stillIn: "✅ Sigues en juego.",
    youWon: "🏆 ¡Ganaste el torneo!",
    scoring: "21 es México y le gana a todo; siguen los dobles, de 66 a 11, y luego de 65 a 31.",
  },

  fiveDice: {
    title: "Cinco Dados",
    description: "Cinco dados y una carrera a 200 puntos",
    optionHint: "100 @alguien (meta, rivales). También: live, slow, compact, demo, help",
    summary: "`/fivedice @a`\nCinco dados y una carrera a 200.",
    help: {
      title: "🎲 Cómo jugar a Cinco Dados",
      lines: [
        "Cada participante tira cinco dados y suma los puntos a su total.",
        "La partida termina al final de la ronda en la que alguien llega a la meta. Gana el total más alto.",
        "### Puntos",
        "Cinco iguales: **50**",
        "Full: **25**",
        "Trío o póker: **la suma de los cinco**",
        "Lo demás, incluso escaleras: **0**",
        "### En vivo: guardando dados",
        "Tienes hasta tres tiradas por turno. Toca los dados para guardarlos y luego tira el resto o plántate. El botón **Guarda** guarda y tira con un solo toque.",
        "### Prueba",
        "`/fivedice` carrera a 200",
        "`/fivedice 100` una carrera más corta",
        "`/fivedice @a @b` con tu gente",
        "`/fivedice live @a` por turnos, con botones",
        "`/fivedice slow @a` igual, durante días: 24 horas por tirada, y se cancela tras 14 días sin jugar",
        "`/fivedice compact` un solo mensaje corto",
        "`/fivedice demo` mira jugar a la casa",
      ],
      footer:
        "La meta va de 10 a 1000. Los bots de la casa completan la mesa hasta cinco en una partida clásica y hasta dos en vivo.",
    },
    scoring: "Cinco iguales valen 50; un full, 25; un trío o un póker, la suma de los dados; lo demás, 0.",
    hands: {
      "five of a kind": "cinco iguales",
      "full house": "full",
      "four of a kind": "póker",
      "three of a kind": "trío",
      nothing: "nada",
    },
    shortHands: {
      "five of a kind": "5 iguales",
      "full house": "full",
      "four of a kind": "póker",
      "three of a kind": "trío",
    },

    stakes: (target) => `Carrera a **${grouped(target)}** puntos`,
    luckyHeadline: "¡Cinco iguales!",
    fiveOfAKindFor: (names) => `### 🔥 ¡Cinco iguales para ${listed(names)}!`,
    nobodyScored: "Nadie sumó puntos.",
    takesLead: (name) => `👑 **${name} toma la delantera**`,
    finalScore: (points, rounds) => `🏁 **${grouped(points)}** puntos en ${counted(rounds, "ronda")}`,

    lastRound: (total, name, needed) =>
      `🎯 **¡Última ronda!** Supera **${total}** (${name}): necesitas ${needed}`,
    behind: (target, name, gap) => `🎯 Meta **${target}**: vas ${gap} por detrás de ${name}`,
    firstTo: (target, total) => `🎯 La meta es **${target}**: llevas ${total}`,
    worth: (points, hand) => `Vale **${points}**: ${hand}`,
    worthNothing: "Por ahora vale **0**",
    howToHold: "🔓 Toca un número para guardar ese dado",
    keep: (dice) => `Guarda ${dice.join(" ")}`,
    lastTurn: "-# Turno anterior",
    holding: (dice) => `🔒 Guardas ${dice}`,
    hintStand: (points, chance) =>
      `Plántate con ${points}: tienes ${percent(chance)} de probabilidad de ganar.`,
    hintThrow: (kept, points, chance) =>
      kept.length > 0
        ? `Guarda ${kept.join(" ")} y tira el resto: tienes ${percent(chance)} de probabilidad de ganar, y el turno da ${oneDecimal(points)} puntos en promedio.`
        : `Tira los cinco: tienes ${percent(chance)} de probabilidad de ganar, y el turno da ${oneDecimal(points)} puntos en promedio.`,
  },

  attempt: {
    title: (date) => `📅 Reto diario · ${date}`,
    intro:
      "Llena una casilla por turno, tras un máximo de tres tiradas. Cuentan tus decisiones, no la suerte.",
    boxes: {
      fours: "Cuatros",
      fives: "Cincos",
      sixes: "Seises",
      twoPairs: "Doble pareja",
      triple: "Trío",
      fourAlike: "Póker",
      fullHouse: "Full",
      runOfFour: "Escalera de 4",
      runOfFive: "Escalera de 5",
      fiveAlike: "5 iguales",
      chance: "Libre",
      fiveDice: "Plantarse",
    },
    scores: {
      fours: "suma los 4",
      fives: "suma los 5",
      sixes: "suma los 6",
      twoPairs: "suma los cinco dados",
      triple: "suma los cinco dados",
      fourAlike: "suma los cinco dados",
      fullHouse: "25",
      runOfFour: "20",
      runOfFive: "35",
      fiveAlike: "50",
      chance: "suma los cinco dados",
      fiveDice: "la jugada puntúa como en /fivedice",
    },
    fillOne: "No quedan tiradas: **llena una casilla**",
    closes: (when, time) => `Cierra ${when}, a las ${time}`,
    skill: (skill) => `Destreza ${oneDecimal(skill)}`,
    skillKey: "La destreza es 100, menos la parte de los puntos esperados que cedieron tus decisiones.",
    onlyOne: "🏁 Terminaste antes que nadie",
    fill: (box, points) => `anotar ${points} (${box})`,
    open: (boxes) => `Sin llenar: ${boxes}`,
    housesGame: (date) => `🤖 La partida de la casa · ${date}`,
    yours: (points, skill) => `Tú: ${counted(points, "punto")}, destreza ${oneDecimal(skill)}`,
    closed: "Ese reto ya cerró. Así lo jugó la casa.",
    dayBefore: "Ayer",
    groupStreak: (days) => `🔥 Aquí se ha jugado **${counted(days, "día")}** seguidos`,
    turn: (turn, turns) => `Turno ${turn} de ${turns}`,
    points: (points) => `${counted(points, "punto", "puntos")}`,
    beatHouse: (house) => `🎉 Superas los **${house}** de la casa`,
    matchedHouse: (house) => `🤝 Empatas con la casa: **${house}**`,
    behindHouse: (house) => `🤖 La casa sacó **${house}** con estos dados`,
    place: (place, players) => `Puesto **${place}** de ${players}`,
    streak: (days) => `🔥 Racha de **${counted(days, "día", "días")}**`,
    yesterday: (names, figure) => `👑 Ayer: ${listed(names)} (${figure})`,
    next: (when) => `⏳ Casillas nuevas ${when}`,
    legend: (points) => `🟩 mejor juego · 🔶 menos de ${points} puntos cedidos · ❌ más`,
    challenge: "Casillas nuevas cada día, y un solo intento.",
    share: "Compartir",
    shared: "Compartido",
    play: "Jugar",
    verify: "Dados de ayer",
    proof: "Para comprobar los dados en una terminal:",
    noProof: "Esos dados solo se muestran el día siguiente a su cierre.",
    cannotShare:
      "Discord mantiene mis respuestas en privado aquí, así que no puedo publicar tu tarjeta. Prueba en otro canal.",
    shareFailed: "No se pudo publicar tu tarjeta. Pulsa Compartir otra vez.",
  },

  dailyRecords: {
    title: "Reto diario",
    tables: { day: "Reto diario, hoy", month: "Reto diario, este mes", all: "Reto diario, desde siempre" },
    players: (players) => counted(players, "persona"),
    todayKey: "Por destreza, con los puntos entre paréntesis.",
    skillKey: "Por destreza.",
    sumKey: "La suma de la destreza de cada día.",
    noFinalTables: "Aún no hay tabla final: aparece cuando cierra un día o un mes del reto diario.",
    days: (days) => counted(days, "día"),
    points: (mean, best) => `Puntos al día: **${decimal(mean)}** · récord ${best}`,
    bestMoves: (best, choices) => `**${grouped(best)} de ${grouped(choices)}** mejores jugadas`,
    monthLeaders: "Reto diario: líderes por mes",
  },

  records: {
    modes: { classic: "Clásicas", live: "En vivo" },
    periods: { month: "este mes", all: "desde siempre", previous: "reto diario: ayer y el mes pasado" },
    whatCounts: (command) =>
      `Una partida cuenta cuando termina con dos o más personas. Prueba \`/${command} @alguien\`.`,

    statsOf: (name) => `📊 **${name}** en este servidor`,
    unnamedPlayer: "Esa persona",
    youHaveNone: "Todavía no tienes partidas registradas aquí.",
    theyHaveNone: (name) => `📊 ${name} todavía no tiene partidas registradas aquí.`,
    career: (game, games) => `### ${game} · ${counted(games, "partida")}`,
    won: (wins) => `**${counted(Math.round(wins * 10) / 10, "ganada")}**`,
    byChance: (wins) => `${decimal(wins)} por azar`,
    streak: (current, best) => `🔥 Racha ${current} · récord ${best}`,
    headToHead: (games) => `### Cara a cara · ${counted(games, "partida")}`,
    ahead: (games, name) => `**${games}** para ${name}`,
    tied: (games) => `**${games}** en empate`,
    diceThrown: (dice) => counted(dice, "dado tirado", "dados tirados"),

    leaderboard: "🏆 **Clasificación**",
    allGames: "todos los juegos",
    unknownPlayer: "Sin nombre",
    noneThisMonth: (game) =>
      game
        ? `Este mes no hay partidas de ${game} registradas aquí.`
        : "Este mes no hay partidas registradas aquí.",
    noneYet: (game) =>
      game
        ? `Todavía no hay partidas de ${game} registradas aquí.`
        : "Todavía no hay partidas registradas aquí.",
    earlierMonths: "Para ver meses anteriores, elige «desde siempre» en la opción period.",

    champions: "👑 **Salón de la fama**",
    noChampions:
      "Todavía no hay nadie en el salón de la fama. Gana un `/mexico party` de cinco o más, o lidera la clasificación al terminar un mes.",
    latestParties: "Últimos torneos",
    partyWin: (name, seats, day) => `${day} ${name} ganó un torneo de ${seats} personas`,
    mostTitles: "Más títulos",
    titles: (name, titles) => `${name} ${counted(titles, "título")}`,
    moreMonths: (months) => `Y ${counted(months, "mes anterior", "meses anteriores")}.`,
    deletedPlayer: "*Alguien (registro borrado)*",
    parties: "Torneos",
    finalsReached: (finals) => `🏁 **${counted(finals, "final", "finales")}**`,
    titlesWon: (titles) => `🏆 **${counted(titles, "título")}**`,
    usualDice: "nada raro",
    unusualDice: "**un reparto raro**",
    monthLeaders: { classic: "Con más suerte por mes", live: "Líderes por mes: en vivo" },
    boards: { classic: "Suerte (clásicas)", live: "En vivo" },
    leaderboardKeys: {
      classic: "Victorias/partidas, por orden de victorias por encima del azar. Solo deciden los dados.",
      live: "Victorias/partidas, por orden de victorias por encima del azar. Jugar más no da ventaja.",
    },
    wonOf: (wins, games) => `Victorias: ${decimal(wins)} en ${counted(games, "partida", "partidas")}`,
    placeThisMonth: (place) => `Puesto **${place}** este mes`,
    unranked: "⏸️ Fuera de la clasificación por ahora",
    unrankedUntil: (day) =>
      `⏸️ Fuera de la clasificación hasta el ${day}, tras un borrado. Las partidas hasta entonces no cuentan en ninguna clasificación.`,
    deletionUnranks:
      "Si tienes resultados aquí, quedarás **fuera de la clasificación 30 días**. Lo que juegues hasta entonces, incluido el reto diario, nunca contará en una clasificación.",
  },

  settings: {
    inServer: {
      title: "⚙️ Ajustes de este servidor",
      footer:
        "Quien tenga el permiso Gestionar servidor puede cambiarlos con las opciones de /dice settings.",
    },
    inDm: {
      title: "⚙️ Ajustes de este mensaje directo",
      footer: "Cualquiera aquí puede cambiarlos con las opciones de /dice settings.",
    },
    saved: "Guardado.",
    value: (name, value, isDefault) => `**${name}: ${value}**${isDefault ? " (predeterminado)" : ""}`,
    meanings: {
      mexico: (rules) =>
        rules === "pub"
          ? "México con live y slow sigue las reglas de bar. La palabra `mexen` pide Mexen."
          : `México con live y slow es ${rules === "mia" ? "Mia" : "Mexen"}. La palabra \`pub\` pide las reglas de bar.`,
      display: (display) =>
        display === "compact"
          ? "Cada partida es un solo mensaje corto."
          : "Cada partida muestra todas las rondas.",
      solo: (solo) =>
        solo === "private"
          ? "Una partida clásica en solitario solo la ve quien la empieza."
          : "Una partida clásica en solitario la ve todo el mundo.",
      language: (name) =>
        name
          ? `Idioma de los mensajes públicos: ${name}.`
          : "Los mensajes públicos usan el idioma del servidor o, si no lo hay, el de quien empieza la partida.",
      turn: (seconds) => `Una partida en vivo da ${counted(seconds, "segundo")} por tirada.`,
      starts: (games) => `En un canal se puede empezar un máximo de ${counted(games, "partida")} por minuto.`,
      zone: () =>
        "El reto diario termina a medianoche en esta zona. Una zona nueva se aplica cuando cierra el día en curso.",
      recap: (recap) =>
        recap === "on"
          ? "El primer /dice daily del día publica los cinco mejores de ayer."
          : "El reto diario no publica ningún resumen.",
    },
    options: {
      display: "Mostrar todas las rondas o dejar cada partida en un solo mensaje corto",
      solo: "Quién ve una partida clásica en solitario: todo el mundo o solo quien la empieza",
      turn: "Segundos por tirada en una partida en vivo, de 10 a 180",
      starts: "Partidas que se pueden empezar por minuto en un canal, de 1 a 6",
      language: "El idioma de los mensajes públicos; las respuestas privadas usan el de cada persona",
      mexico: "Las reglas de México con live y slow, salvo que el comando pida otras",
      zone: "Dónde termina el reto diario a medianoche, como Madrid o UTC-6",
      recap: "Si el primer /dice daily del día publica los cinco mejores de ayer",
      reset: "Devolver un ajuste, o todos, a su valor predeterminado",
    },
  },

  privacy: {
    title: "🔐 Qué guarda Dice Cup",
    stored: [
      "**Partidas:** los ID y nombres de quienes juegan, los dados, las jugadas y decisiones, cuáles fueron tuyas o con pista, y las últimas diez pulsaciones, hasta 30 días después del final. Una partida lenta puede durar 90 días.",
      "**Registros:** tu ID, tu último nombre, tus resultados, cara a cara, finales, títulos y conteos de dados en un servidor o mensaje directo, hasta que los borres.",
      "**Reto diario:** tus jugadas hasta que cierre el día, y tus totales, racha y victorias hasta que los borres.",
      "**Límites:** quién empezó una partida, dónde y cuándo, a quién avisó, y cuánto usaste de los límites del día, durante 26 horas como máximo.",
      "**Lo que eliges aquí:** tu ID mientras tengas las menciones desactivadas, y durante 121 días después de un borrado.",
      "**Quienes administran** pueden quitar registros, o guardar una copia a la que tu borrado no llega.",
      "Si te unes a una partida, puede avisarte aunque no aceptes menciones: en tus turnos, al acabar una partida de varios días, cuando empieza un torneo y si lo ganas.",
      "No puede leer tus mensajes.",
    ],
    inDm: "Un mensaje directo guarda sus propias estadísticas y su reto diario, y los olvida tras 60 días sin jugar. Para los registros y las menciones de un servidor, usa `/dice privacy` allí.",
    inServer: "### En este servidor",
    tagsAreOn: "🔔 Pueden sumarte a partidas con una mención.",
    tagsAreOff: "🔕 Nadie puede sumarte a partidas con una mención. Aún puedes empezar una o unirte.",
    deleted:
      "🗑️ **Tus registros se borraron.** Tu próxima partida abre un registro nuevo, aunque sea otra persona quien te sume con una mención o con Revancha. Desactiva las menciones para evitarlo.",
    question: "¿Borrar tus registros?",
    warning:
      "Esto te quita de las estadísticas, las clasificaciones, el salón de la fama y los cara a cara del servidor. No se puede deshacer.",
    buttons: {
      download: "Descargar mis datos",
      ask: "Borrar mis registros",
      keep: "No, conservarlos",
      delete: "Sí, borrar",
      "tags-off": "Desactivar menciones",
      "tags-on": "Activar menciones",
      back: "Volver",
    },
    warningInDm:
      "Esto te quita de las estadísticas, las clasificaciones y los cara a cara de este chat. No se puede deshacer.",
    deletedInDm: "🗑️ **Tus registros en este chat se borraron.**",
    inServerWithId: (id) => `### En el servidor ${id}`,
    recordThere: "Tienes registros allí.",
    noRecordThere: "No tienes registros allí. Si esperabas alguno, revisa el ID.",
    deletedThere: "🗑️ **Tus registros de allí se borraron.**",
    download: "📄 Aquí están tus datos. No incluyen las partidas: cada una tiene su historial.",
    nothingToDownload: "No hay datos tuyos que descargar.",
  },

  backup: {
    title: "🗄️ Los registros de este servidor",
    lines: [
      "**Hacer copia** te da un archivo con los registros, los campeones, las clasificaciones diarias, los ajustes y las opciones de mención.",
      "`/dice records restore:` restaura ese archivo, también en una instalación nueva.",
      "`/dice records remove:` borra el registro de una persona. Si ya se fue, pega su id.",
    ],
    buttons: {
      backup: "Hacer copia",
      ask: "Borrar todo",
      cancel: "No, dejarlo así",
      erase: "Sí, borrar todo",
      restore: "Sí, restaurar",
      remove: "Sí, borrar",
    },
    unchanged: "No se cambió nada.",
    saved:
      "💾 Aquí está la copia. Descárgala ahora, porque este mensaje no se queda. Contiene ids y nombres, así que no la compartas.",
    eraseQuestion: "¿Borrar los registros de todos?",
    eraseWarning:
      "Esto vacía las estadísticas, las clasificaciones y los campeones. Los ajustes y las opciones de mención se quedan. Solo una copia lo deshace.",
    erased: "🗑️ Los registros de este servidor se han borrado.",
    restoreQuestion: "¿Restaurar esta copia?",
    file: (date, players, kilobytes) =>
      `Fecha: **${date}**\nJugadores: **${players}**\nTamaño: **${kilobytes} KB**`,
    restoreWarning:
      "Sustituye los registros, los campeones, las clasificaciones y los ajustes del servidor, así que las partidas posteriores dejan de contar. Quien haya borrado su registro o desactivado las menciones sigue así.",
    restored: "✅ La copia se ha restaurado.",
    removeQuestion: "¿Borrar este registro?",
    removeWarning: (person) =>
      `Esto quita a ${person} de las estadísticas, las clasificaciones, los campeones y los cara a cara, como si hubiera borrado su registro. Restaurar no lo deshace.`,
    removed: (person) => `🗑️ El registro de ${person} se ha borrado.`,
    noRecord: (person) =>
      `${person} no tiene ahora registro aquí. Si confirmas, ninguna copia podrá devolvérselo.`,
    ofOtherServer: "⚠️ **Se hizo en otro servidor.** Restáurala solo si esa comunidad se ha mudado aquí.",
  },

  refusals: {
    unknownWord: (word, known) =>
      `No entiendo «${word}». Usa números, menciones y las palabras ${known.join(", ")} o help. ${HOW_TO_TAG}`,
    notATag: (word) => `«${word}» es solo texto, no una mención. ${HOW_TO_TAG}`,
    commandTooLong: () => "Ese comando es demasiado largo. Bastan unas pocas palabras y menciones.",
    groupTagged: () => `Ni un rol ni un canal entero pueden ocupar un asiento. ${HOW_TO_TAG}`,
    idNotATag: () => `Ese número largo parece un ID de usuario, y eso no es una mención. ${HOW_TO_TAG}`,
    botTagged: (names) =>
      `Una cuenta de bot no puede ocupar un asiento, así que quita a ${names.map((name) => `«${name || "?"}»`).join(", ")}. La casa completa la mesa.`,
    demoWithTags: () => "En una demo solo juega la casa, así que no admite menciones.",
    noParty: () => "Este juego no tiene modo torneo (party).",
    partyWithStakes: () => "En un torneo no hay apuestas.",
    twoRuleSets: (one, other) => `«${one}» y «${other}» son reglas distintas, así que elige una.`,
    classicWithWord: (word) => `Una partida clásica se juega sola, así que no puede ser «${word}».`,
    wordOfOtherCommand: (word, command) => `«${word}» es de otro comando: /${command}.`,
    noStartTime: (seconds) =>
      `No se puede fijar una hora de inicio. La sala queda abierta ${span(seconds)}, así que empieza cuando sea la hora.`,
    startsAtOnce: () => "No se puede fijar una hora de inicio: una partida clásica empieza enseguida.",
    partyWithWord: (word) => `Un torneo es una forma de jugar aparte, así que no puede ser «${word}».`,
    tooManyPartyTags: (most) =>
      `Un torneo puede avisar a ${most} personas como máximo. Las demás pueden unirse igualmente.`,
    demoLive: () => "Una demo se juega sola, así que no puede ser en vivo.",
    tooManyFriends: () => "Una mesa tiene diez asientos: el tuyo y nueve para tu gente.",

    targetRange: (least, most) => `La meta es un solo número entero de ${grouped(least)} a ${grouped(most)}.`,
    targetHasDecimals: () =>
      "La meta es un número entero, y un punto indica decimales. Para mil, escribe 1000.",
    twoAmounts: () => "Indica una entrada y una apuesta: dos cantidades separadas por un espacio.",
    tooManyDecimals: () => "Una cantidad tiene dos decimales como máximo. Para mil, escribe 1000.",
    buyInTooHigh: (most) => `La entrada puede ser de ${amount(most)} como máximo.`,
    insufficientFunds: () => NO_FUNDS,
    noBet: () => `La apuesta debe ser mayor que 0. ${NO_FUNDS}`,
    noBuyIn: () => `La entrada debe ser mayor que 0. ${NO_FUNDS}`,
    betOverBuyIn: () => `La apuesta es mayor que la entrada, que se escribe primero. ${NO_FUNDS}`,
    notAMultiple: (buyIn, bet) =>
      `La entrada debe ser múltiplo de la apuesta, y ${amount(buyIn)} no es múltiplo de ${amount(bet)}. ${NO_FUNDS}`,
    tooManyLives: (lives, most) =>
      `Eso da ${grouped(lives)} vidas en la mesa, y el límite es ${grouped(most)}. ${FEWER_LIVES}`,
    tooManyLivesEach: (lives, most) =>
      `Eso da ${grouped(lives)} vidas por cabeza, y el límite en una partida en vivo es ${most}. ${FEWER_LIVES}`,
    misspeltWord: (word, nearest) => `No entiendo «${word}». ¿Quisiste decir «${nearest}»?`,
    misspeltOrName: (word, nearest) => `No entiendo «${word}». ¿Quisiste decir «${nearest}»? ${HOW_TO_TAG}`,
    livesNotWhole: () => "Las vidas son un número entero, 1 o más.",
    livesDoNotFit: (lives) =>
      `Esas cantidades no dan ${counted(lives, "vida")}. La entrada es la apuesta por el número de vidas.`,

    repliesArePrivate: () =>
      "Este servidor solo te muestra mis respuestas a ti, así que nadie más vería la partida. " +
      "Pide a quien lo administra que añada Dice Cup, o juega una partida clásica por tu cuenta.",
    channelLimit: (most, seconds) =>
      `En un canal se puede empezar un máximo de ${counted(most, "partida")} por minuto. ${tryAgainIn(seconds)}`,
    personLimit: (most, seconds) =>
      `Puedes empezar ${counted(most, "partida")} por hora. ${tryAgainIn(seconds)}`,
    allowanceUsed: (seconds) =>
      `Ya agotaste tu cupo de partidas de hoy. ${comeBackAtMidnight(seconds)} Aún puedes unirte a las de otras personas.`,
    allowanceTooLow: (seconds) =>
      "Esta partida es demasiado larga para lo que queda de tu cupo de hoy. " +
      `Prueba una partida clásica corta. ¿Prefieres esperar? ${comeBackAtMidnight(seconds)}`,
    settingsInDm: () =>
      "Un mensaje directo solo tiene los ajustes zone y recap. Sus partidas usan los predeterminados.",
    unknownZone: () =>
      "No se cambió nada: no conozco esa zona horaria. Elige una sugerencia, o escribe el nombre en inglés de una gran ciudad con tu hora, o algo como UTC-6.",
    onlyManagersChangeSettings: () =>
      "Para cambiar un ajuste hace falta el permiso Gestionar servidor. Cualquiera puede verlos.",
    settingNotAChoice: (name, choices) =>
      `No se cambió nada: ${name} debe ser uno de estos valores: ${choices.join(", ")}.`,
    settingOutOfRange: (name, min, max) =>
      `No se cambió nada: ${name} debe ser un número entero de ${min} a ${max}.`,
    settingsLimit: (most, seconds) =>
      `Un servidor puede cambiar sus ajustes ${most} veces al día. ${comeBackAtMidnight(seconds)}`,
    tagSwitchLimit: (most, seconds) =>
      `Puedes reactivar las menciones ${most} veces al día, así que siguen desactivadas. ${comeBackAtMidnight(seconds)}`,
    dailyClosed: () => "Ese reto diario ya cerró. Escribe /dice daily para jugar el de hoy.",
    dailyGone: (seconds) =>
      `Tu intento de hoy ya no está guardado aquí, y solo hay uno al día. El próximo reto llega en ${span(seconds)}.`,
    dailyRestored: (skill, seconds) =>
      `Tu destreza de hoy es ${oneDecimal(skill)}. Cuenta, pero sus dados no estaban en la copia restaurada. El próximo reto llega en ${span(seconds)}.`,
    dailyShared: () => "Ya compartiste este resultado.",
    backupLimit: (most, seconds) =>
      `Un servidor puede hacer ${most} copias al día. ${comeBackAtMidnight(seconds)}`,
    restoreLimit: (seconds) =>
      `Este servidor ha agotado los intentos de hoy para restaurar y borrar. ${comeBackAtMidnight(seconds)}`,
    changeOverAllowance: (seconds) =>
      `No se cambió nada: esto supera lo que queda de tu cuota diaria. Otro gestor puede hacerlo. ${comeBackAtMidnight(seconds)}`,

    recordsInDm: () => "Las copias son de un servidor, así que usa /dice records allí.",
    onlyManagersKeepRecords: () =>
      "Hace falta el permiso Gestionar servidor. Para tu propio registro, usa /dice privacy.",
    restoreOrRemove: () => "Indica restore o remove, no los dos.",
    serverTooLarge: (most) =>
      `No se hizo la copia: caben ${grouped(most)} personas, o menos si cientos han jugado todas entre sí. Los registros siguen contando. Para obtener una, quita a quienes se fueron con /dice records remove.`,
    backupOverUploadLimit: () =>
      "La copia pesa más de lo que Discord me deja enviar aquí. Prueba en un canal con un límite de subida mayor.",
    restoreExpired: () => "Esa pregunta ha caducado. Envía el archivo otra vez con /dice records.",
    fileNotFetched: () => "No pude obtener ese archivo de Discord. Envíalo otra vez.",
    fileTooLarge: () => "Ese archivo es demasiado grande para restaurarlo.",
    fileEncoding: () => "Ese archivo no es texto UTF-8. Envía la copia original o guárdala como UTF-8.",
    fileNotJson: () => "Ese archivo está cortado o no es JSON válido. Envía la copia original.",
    fileNotBackup: () => "Ese archivo no es una copia de Dice Cup.",
    fileNewer: () =>
      "Esa copia es de una versión más nueva de Dice Cup. Pide antes a quien lo aloja que lo actualice.",
    fileIdsRounded: () =>
      "Los ID de ese archivo se redondearon, como hacen algunos editores con los números largos. Envía la copia tal como se descargó.",
    fileDamaged: (place) =>
      `Esa copia está dañada: el valor de ${place} falta, está repetido o es imposible.`,

    failure: () => "Algo falló de mi lado. Vuelve a intentarlo en un momento.",
    quotaSpent: () => "Este bot agotó su alojamiento gratuito de hoy. Vuelve a funcionar a las 00:00 UTC.",
    unknownCommand: () => "No conozco ese comando.",
    unknownButton: () => "No conozco ese botón.",

    tableFull: () => "Los diez asientos están ocupados.",
    seatsKept: () => "Los asientos que quedan están reservados para las personas invitadas.",
    partyFull: (most) => `Este torneo está lleno: tiene ${most} participantes.`,
    partyNeedsTwo: () => "Un torneo necesita dos o más personas. Espera a que alguien se una.",
    notInParty: () => "No te uniste a este torneo.",
    onlyStarterSkips: (starter) => `Solo ${starter} o la moderación pueden ir al final de un torneo.`,
    rematchWithNobody: () =>
      "Las demás personas de esta partida desactivaron las menciones, así que solo ellas pueden pedir otra.",
    noBot: () => "No hay ningún bot que quitar.",
    botsRemovedTooOften: () =>
      "En esta sala se quitaron bots demasiadas veces. Empieza la partida o abre otra sala.",
    onlyStarterRemovesBots: (starter) => `Solo ${starter} puede quitar un bot.`,
    alreadySeated: () => "Ya tienes asiento.",
    joinedTooOften: () => "Saliste de esta sala demasiadas veces y ya no puedes volver a unirte.",
    noSeatToLeave: () => "No tienes ningún asiento que dejar.",
    startedWithYou: () => "La partida ya empezó, y estás dentro.",
    lobbyClosed: () => "Esa sala ya se cerró. Puedes abrir la tuya.",
    onlyStarterCancels: (starter) => `Solo ${starter} o la moderación pueden cancelar esta partida.`,
    onlyStarterAddsBots: (starter) => `Solo ${starter} puede añadir un bot.`,
    onlyStarterStarts: (starter) => `Solo ${starter} o la moderación pueden empezar esta partida.`,

    gameOver: () => "Esta partida ya terminó.",
    noSeat: () => "No tienes asiento en esta partida. Puedes empezar la tuya.",
    knockedOut: () => "Ya estás fuera de esta partida.",
    youLeft: () => "Abandonaste esta partida, y la casa juega por ti.",
    nobodyIsLate: () => "La partida no está esperando a nadie.",
    yourOwnTurn: () => "Te toca a ti.",
    notLateYet: (name, hours) =>
      `${name} tiene 24 horas para tirar. Dentro de ${counted(hours, "hora")} podrás pedir que la casa tire en su lugar.`,
    onAutopilot: () => "Estás en piloto automático. Pulsa «Ya volví» para seguir jugando.",
    notOnAutopilot: () => "No estás en piloto automático.",
    notYourTurn: (name) => `Le toca a ${name}.`,
    timeRanOut: (name) => `Se te acabó el tiempo y la casa jugó por ti. Le toca a ${name}.`,
    earlierThrow: () => "Ese botón era de una tirada anterior, así que no cambió nada. El tablero ya avanzó.",
    throwFirst: () => "Primero tienes que tirar.",
    hasLooked: () => "Ya viste tus dados, así que no puedes destapar. Pulsa Tirar para anunciar.",
    houseAnnounced: (score) => `Ese turno ya pasó: la casa anunció ${score} por ti.`,
    pressAgain: () => "Eso tardó demasiado. Pulsa Tirar otra vez: tus dados serán los mismos.",
    noSuchDie: () => "Ese dado no existe, así que no puedes guardarlo.",
    everyDieHeld: () => "Tienes todos los dados guardados. Suelta uno o plántate.",
    keepDropsHold: () => "Eso tiraría un dado que tienes guardado. Suéltalo primero, o tira el resto.",
    onlyModeratorEnds: () =>
      "Solo la moderación puede terminar una partida en la que han jugado otras personas. Tú puedes abandonarla.",
    onlyPlayersSkip: () => "Solo quienes juegan esta partida y la moderación pueden ir al final.",

    onlyPlayersRematch: () => "Solo quienes jugaron esta partida pueden pedir otra. ¡Empieza la tuya!",
    notFinished: () => "Esta partida aún no ha terminado.",
    tooLongForLive: () => "Esta partida es demasiado larga para jugarla en vivo.",
    alreadyStarted: () => "La siguiente partida ya empezó. ",
    slowToStart: () =>
      "Estoy tardando más de lo normal, así que no se empezó ni se contó nada. Inténtalo otra vez.",
    gameDeleted: () => "Esta partida ya no existe: las partidas se borran a los 30 días.",
    spendingCap: () =>
      "Este bot alcanzó el límite de gasto de quien lo aloja. Volverá cuando ese límite suba o se renueve.",
    alreadyUnderWay: () =>
      "La siguiente partida ya está en marcha. Si su tablero desapareció, vuelve a aparecer abajo.",
    stillInCannotSkip: () => "Hay gente tirando, así que nadie que siga en juego puede saltar al final.",
    notAServerId: () =>
      "Eso no es el ID de un servidor. Escribe sus 17 a 20 dígitos, o un enlace a uno de sus mensajes.",
  },
};
