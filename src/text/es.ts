import { type Chips, ONE_CHIP } from "../engine/chips.ts";
import type { Die } from "../engine/dice.ts";
import type * as english from "./en.ts";
import { formatsOf } from "./formats.ts";
import type { Catalogue, TypedWords } from "./languages.ts";

// Spaces group the digits, because countries read a dot in different ways.
const format = formatsOf("es", "\u00a0");

const grouped = format.grouped;
const amount = format.amount;
const decimal = format.decimal;
const oneDecimal = format.oneDecimal;
const listed = format.listed;
const numbers = { grouped, decimal, oneDecimal };

function counted(count: number, one: string, many: string = `${one}s`): string {
  return `${grouped(count)} ${count === 1 ? one : many}`;
}

/** Never 0% or 100% for what is not certain. */
function percent(chance: number): string {
  const rounded = Math.round(chance * 100);
  if (rounded === 0 && chance > 1e-9) return "menos del 1%";
  return rounded === 100 && chance < 1 - 1e-9 ? "más del 99%" : `${rounded}%`;
}

const words: TypedWords = {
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
  },
  labels: { buyIn: ["entrada"], bet: ["apuesta"], lives: ["vidas", "vida"], target: ["meta"] },
};

const table: Catalogue["table"] = {
  unnamedSeat: (number: number): string => `Asiento ${number}`,
  tryCommand: (command: string): string => `Prueba \`${command}\``,
  settingUp: "🎲 Preparando la mesa…",
  live: "en vivo",
  slow: "partida lenta",
  gameNumber: (number: number): string => `partida ${number}`,
  commitment: (hash: string): string => `Compromiso de los dados: ${hash}`,
  leftOut: (people: number): string =>
    `Sin asiento: ${counted(people, "persona que pidió", "personas que pidieron")} no recibir menciones aquí.`,
  dealtIn: (tags: string, starter: string): string => `${tags} ¡a jugar, que invita ${starter}!`,
  firstRound: (countdown: string): string => `⏳ **La ronda 1 empieza ${countdown}**`,
  round: (number: number): string => `Ronda ${number}`,
  latestOnly: "-# Aquí solo se ven las últimas rondas. En Historial están todas.",
  skipped: "⏩ Saltamos al final. En Historial están todas las rondas.",
  won: (winners: readonly string[]): string =>
    `¡${listed(winners)} ${winners.length > 1 ? "ganan" : "gana"} la partida!`,
  winners: (names: readonly string[]): string => `🏆 ${names.length > 1 ? "Ganan" : "Gana"} ${listed(names)}`,
  chance(chance: number): string {
    if (chance > 0 && chance < 0.01) return "**<1%**";
    return chance > 0.99 && chance < 1 ? "**>99%**" : `**${Math.round(chance * 100)}%**`;
  },
  chanceKey: "El % es la probabilidad de ganar",
  comeback: (name: string, chance: number, round: number): string =>
    `📈 **¡Remontada!** ${name} había caído a ${percent(chance)} tras la ronda ${round}`,
  series: (scores: string): string => `⚔️ Serie: ${scores}`,
  streak: (name: string, wins: number, game: string): string =>
    `🔥 ${name} lleva **${wins} victorias seguidas** en ${game}`,
  rivals: (name: string, ahead: number, behind: number, rival: string): string =>
    `🤺 Rivales: ${name} **${ahead}–${behind}** ${rival}, en total`,
  plainWin: (game: string, seats: readonly number[]): string =>
    seats.length > 1
      ? `${game}: ¡los asientos ${listed(seats.map(String))} ganan la partida!`
      : `${game}: ¡el asiento ${listed(seats.map(String))} gana la partida!`,
  plainCancelled: (game: string): string => `${game}: partida cancelada.`,
  plainCause: "Discord no permitió mostrar esta partida, quizá por algún nombre.",
  startingLate: "🎲 Se está preparando tu partida. Aparecerá aquí en un momento.",
  previewsOff: "-# ¿No ves la tarjeta? Activa las vistas previas (Ajustes, Chat).",
  pasteCommand: "Pega el comando entero: cada número largo vuelve a ser una mención.",
};

const buttons: Catalogue["buttons"] = {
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

const lobby: Catalogue["lobby"] = {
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

const menu: Catalogue["menu"] = {
  forPlayers: "Si abandonas, la casa sigue jugando por ti y su resultado cuenta como tuyo.",
  forOthers: "Lee las rondas jugadas o comprueba los dados.",
  confirmEnd: "¿Terminar esta partida para todo el mundo? Nadie gana y no se registra.",
  left: "Abandonaste la partida.",
  ended: "Partida terminada.",
};

const board: Catalogue["board"] = {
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

const answers: Catalogue["answers"] = {
  noRounds: "Todavía no se ha jugado ninguna ronda.",
  rounds: (rounds: number): string => `📜 ${counted(rounds, "ronda")}.`,
  roundsSoFar: (rounds: number): string => `📜 ${counted(rounds, "ronda")} hasta ahora.`,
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
};

const review: Catalogue["review"] = {
  title: "🔎 ¿Habilidad o suerte?",
  aims: {
    winning: "Coste y suerte se miden en probabilidad de ganar, sumada en toda la partida.",
    notPaying: "Coste y suerte se miden en probabilidad de no pagar una ronda, sumada en toda la partida.",
  },
  chance: (percents: number): string => `${decimal(percents)}%`,
  points: (points: number): string => `${oneDecimal(points)}\u00a0puntos`,
  turn: (turn: number): string => `turno ${turn}`,
  best: (best: number, choices: number): string => `🎯 La mejor jugada, **${best} de ${choices}**`,
  noChoices: "sin decisiones propias",
  cost: (value: string): string => `Los errores costaron ${value}`,
  luck: (value: string): string => `Suerte ${value}`,
  afterHint: (best: number, choices: number): string => `Con pista, ${best} de ${choices}`,
  noMistake: "✅ **Ni un solo error.**",
  mistake: "### 😬 El error más caro",
  better: (best: string, chosen: string, cost: string): string =>
    `Era mejor **${best}** que ${chosen}, por ${cost}.`,
  stand: "plantarse",
  throwAgain: "volver a tirar",
  throwAll: "tirar los cinco",
  keep: (dice: readonly Die[]): string => `guardar ${dice.join(" ")}`,
  luckiest: "### 🍀 La tirada con más suerte",
  partial: (choices: number): string => `-# Solo abarca las últimas ${choices} decisiones.`,
  nothing: "Esta partida no tiene jugadas de personas que analizar.",
  bestPlay: (names: readonly string[]): string => `🧠 Mejor juego: ${listed(names)}`,
};

const chart: Catalogue["chart"] = {
  summary: (rounds: number, start: number): string =>
    `Gráfico de la probabilidad de ganar de cada participante durante ${counted(rounds, "ronda")}, desde ${percent(start)} por cabeza.`,
  wonFrom: (name: string, chance: number, round: number): string =>
    `${name} ganó después de caer a ${percent(chance)} tras la ronda ${grouped(round)}.`,
  wonWithoutDip: (name: string): string => `${name} ganó sin bajar nunca de ahí.`,
  peaked: (name: string, chance: number, round: number): string =>
    `${name} alcanzó su máximo, ${percent(chance)}, tras la ronda ${grouped(round)}.`,
  neverRose: (name: string): string => `${name} nunca subió.`,
  title: (game: string): string => `${game}: ¿quién iba ganando?`,
  chanceAxis: "Probabilidad de ganar",
  roundAxis: "Ronda",
  chanceTick: (chance: number): string => percent(chance),
  roundTick: (round: number): string => grouped(round),
  place: (place: number): string => `Puesto ${place}`,
};

const mexicoHelp: Catalogue["mexico"]["help"] = {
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
    "`/mexico pub @a` reglas de bar, incluso donde live es Mexen",
    "`/mexico party` un torneo de hasta 100",
    "`/mexico compact` un solo mensaje corto",
    "`/mexico demo` mira jugar a la casa",
  ],
  footer: "La entrada debe ser múltiplo de la apuesta. Las fichas no son dinero real.",
};

const mexico: Catalogue["mexico"] = {
  title: "México",
  description: "Dos dados: paga la tirada más baja y gana quien conserve fichas hasta el final",
  optionHint: "10 5 @alguien (entrada, apuesta, rivales). También: live, mexen, slow, compact, demo, help",
  summary:
    "`/mexico 10 5 @a @b`\nDos dados. Paga la tirada más baja; gana quien conserve fichas hasta el final. `10 5` son 10 fichas por cabeza y 5 por cada ronda que pierdas.",
  help: mexicoHelp,
  scoring:
    "21 es México y le gana a todo; siguen los dobles, de 66 a 11, y luego de 65 a 31. Paga la tirada más baja.",
  hands: { Mexico: "México", double: "dobles" },

  stakes: (buyIn: Chips, bet: Chips): string =>
    `Entrada **${amount(buyIn)}** · apuesta **${amount(bet)}** · ${counted(buyIn / bet, "vida")} por cabeza`,
  chips: (chips: Chips): string => `${amount(chips)} ${chips === ONE_CHIP ? "ficha" : "fichas"}`,
  headlines: { mexico: "¡México!", knockout: "¡Eliminación!", tie: "Empate", tieBreak: "Desempate" },
  mexicoFor: (names: readonly string[]): string => `### 🌶️ ¡México para ${listed(names)}!`,
  tie: "Hay empate. ¡A tirar otra vez!",
  onlyTheyThrow: (names: readonly string[]): string => `Ahora solo tiran ${listed(names)}.`,
  tiedForLowest: "🔁 **Empate en la más baja: una tirada por cabeza**",
  winsRound: (names: readonly string[]): string =>
    `${listed(names)} ${names.length > 1 ? "ganan" : "gana"} esta ronda`,
  pays: (name: string, chips: Chips, pot: Chips): string =>
    `💸 ${name} paga ${amount(chips)} · pozo ${amount(pot)}`,
  paysDouble: (name: string, chips: Chips, pot: Chips): string =>
    `💸 ${name} paga ${amount(chips)} (apuesta doble) · pozo ${amount(pot)}`,
  isOut: (name: string): string => `### 💥 ¡${name} queda fuera!`,
  takesPot: (kept: Chips, pot: Chips, rounds: number): string =>
    `💰 ${amount(kept)} en mano + el pozo de ${amount(pot)} = **${amount(kept + pot)}**\n🏁 ${counted(rounds, "ronda")}`,
  outInRound: (round: number): string => `cayó en la ronda ${round}`,

  leadsOff: (name: string, die: number): string => `-# Abre ${name}, que sacó el dado más alto: ${die}`,
  betAndPot: (bet: Chips, pot: Chips): string => `-# Apuesta ${amount(bet)} · pozo ${amount(pot)}`,
  betDoubled: (bet: Chips): string => `💰 **La apuesta se duplica a ${amount(bet)}**`,
  goals: {
    beat: (score: number, names: readonly string[]): string => `🎯 Supera **${score}** (${listed(names)})`,
    match: (score: number, names: readonly string[]): string => `🎯 Iguala **${score}** (${listed(names)})`,
    level: (score: number, names: readonly string[]): string =>
      `🎯 Empatas con **${score}** (${listed(names)})`,
    beaten: (score: number, names: readonly string[]): string =>
      `✅ Eso supera **${score}** (${listed(names)})`,
  },
  youLead: "🎯 Abres tú: el resto solo tendrá tantas tiradas como uses.",
  hintFirstThrow: (risk: number): string =>
    `Tira: con el mejor juego, tienes ${percent(risk)} de probabilidad de pagar esta ronda.`,
  hintStand: (score: number, standing: number, throwing: number): string =>
    `Plántate con ${score}: tienes ${percent(standing)} de probabilidad de pagar, frente a ${percent(throwing)} si vuelves a tirar.`,
  hintThrow: (score: number, standing: number, throwing: number): string =>
    `Vuelve a tirar: tienes ${percent(throwing)} de probabilidad de pagar, frente a ${percent(standing)} si te plantas con ${score}.`,
  losesRound: (name: string, round: number, lives: number): string =>
    `### 💔 ${name} pierde la ronda ${round}${lives > 1 ? ` y ${lives} vidas` : ""}`,
};

const mexen: Catalogue["mexen"] = {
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
    "Mexen: 21 le gana a todo; siguen los dobles, de 600 a 100, y luego de 65 a 32. Paga la tirada más baja.",
  raised: (chips: Chips): string => `💰 **Quien pierda paga ${amount(chips)}**: cada 21 suma una apuesta`,
  paysRaised: (name: string, chips: Chips, pot: Chips): string =>
    `💸 ${name} paga ${amount(chips)} (subida por el 21) · pozo ${amount(pot)}`,
  thrownAgain: (names: readonly string[]): string =>
    `-# 🔁 El 31 no cuenta: tirada repetida para ${listed(names)}`,
  throwBoth: "tirar los dos",
  hint: (best: string, risk: number, others: readonly string[]): string =>
    `Lo mejor es ${best}: tienes ${percent(risk)} de probabilidad de pagar, frente a ${listed(others)}.`,
  otherMove: (move: string, risk: number): string => `${percent(risk)} (${move})`,
};

const party: Catalogue["party"] = {
  mode: "torneo",
  summary:
    "Por eliminación: en cada tanda cae el tercio más bajo. Las últimas cuatro personas juegan la final, con dos vidas cada una.",
  players: (players: number): string => `🎉 **${counted(players, "participante")}**`,
  heading: (players: number, most: number): string =>
    `### 🎉 ${counted(players, "participante")} · lugar para ${most - players} más`,
  starts: (starter: string): string => `Pulsa **Unirme**. Comienza cuando ${starter} pulse **Iniciar**.`,
  earlierJoiners: (people: number): string => `*y ${people} más*`,

  heatOf: (players: number): string => `Tanda de ${players}`,
  mexicoFor: (names: readonly string[], more: number): string =>
    `🌶️ ¡**México** para ${listed(more > 0 ? [...names, `${more} más`] : names)}!`,
  outOn: (people: number, line: string): string => `### 💥 ${people} fuera con ${line} o peor`,
  outOnExactly: (people: number, line: string): string => `### 💥 ${people} fuera con ${line}`,
  nobodyOut: "### 🔁 Nadie queda fuera\nDemasiados empates en la tirada más baja.",
  left: (players: number): string => `### ✅ Quedan ${players}`,
  finalists: "### 🏁 Pasan a la final",
  final: "La final",
  lives: (lives: number): string => counted(lives, "vida"),
  losesLife: (name: string): string => `💔 ${name} pierde una vida`,
  championOf: (players: number): string => `🎉 Primer puesto entre **${counted(players, "participante")}**`,
  championPing: (tag: string): string => `🏆 ${tag}, ¡ganaste el torneo!`,

  yourThrows: "Tus tiradas",
  noThrowsYet: "La primera ronda aún no se ha cerrado.",
  youAreOut: "💥 fuera",
  youLostALife: "💔 una vida menos",
  full: (players: number): string => `### 🎉 ${counted(players, "participante")} · el torneo está lleno`,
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
  saved: (name: string): string => `😅 salvó a ${name}`,
  sank: (name: string): string => `🙈 hundió a ${name}`,
  gaveUp: (name: string, dice: string): string => `-# ${name} volvió a tirar con ${dice}`,
  pressThrow: "Pulsa **Tirar** para ver tus dados. Plántate o vuelve a tirar una vez.",
  riskOut: (risk: number): string => `Si te plantas, tu riesgo de quedar fuera es: **${percent(risk)}**.`,
  riskLife: (risk: number): string => `Si te plantas, tu riesgo de perder una vida es: **${percent(risk)}**.`,
  throwAgain: "Tirar otra vez",
  nextThrow: "Siguiente ronda",
  youStand: "✋ **Te plantas.**",
  youThrowAgain: "🎲 **Vuelves a tirar** al cerrarse la ronda.",
  roundClosed: "Esa ronda ya se cerró.",
  stillIn: "✅ Sigues en juego.",
  youWon: "🏆 ¡Ganaste el torneo!",
  scoring: "21 es México y le gana a todo; siguen los dobles, de 66 a 11, y luego de 65 a 31.",
};

const fiveDiceHelp: Catalogue["fiveDice"]["help"] = {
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
};

const fiveDice: Catalogue["fiveDice"] = {
  title: "Cinco Dados",
  description: "Cinco dados y una carrera a 200 puntos",
  optionHint: "100 @alguien (meta, rivales). También: live, slow, compact, demo, help",
  summary: "`/fivedice @a`\nCinco dados y una carrera a 200.",
  help: fiveDiceHelp,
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

  stakes: (target: number): string => `Carrera a **${grouped(target)}** puntos`,
  luckyHeadline: "¡Cinco iguales!",
  fiveOfAKindFor: (names: readonly string[]): string => `### 🔥 ¡Cinco iguales para ${listed(names)}!`,
  nobodyScored: "-# Nadie sumó puntos.",
  takesLead: (name: string): string => `👑 **${name} toma la delantera**`,
  finalScore: (points: number, rounds: number): string =>
    `🏁 **${grouped(points)}** puntos en ${counted(rounds, "ronda")}`,

  lastRound: (total: number, name: string, needed: number): string =>
    `🎯 **¡Última ronda!** Supera **${total}** (${name}): necesitas ${needed}`,
  behind: (target: number, name: string, gap: number): string =>
    `🎯 Meta **${target}**: vas ${gap} por detrás de ${name}`,
  firstTo: (target: number, total: number): string => `🎯 La meta es **${target}**: llevas ${total}`,
  worth: (points: number, hand: string): string => `Vale **${points}**: ${hand}`,
  worthNothing: "Por ahora vale **0**",
  howToHold: "🔓 Toca un número para guardar ese dado",
  keep: (dice: readonly Die[]): string => `Guarda ${dice.join(" ")}`,
  lastTurn: "-# Turno anterior",
  holding: (dice: string): string => `🔒 Guardas ${dice}`,
  hintStand: (points: number, chance: number): string =>
    `Plántate con ${points}: tienes ${percent(chance)} de probabilidad de ganar.`,
  hintThrow: (kept: readonly Die[], points: number, chance: number): string =>
    kept.length > 0
      ? `Guarda ${kept.join(" ")} y tira el resto: tienes ${percent(chance)} de probabilidad de ganar, y el turno da ${oneDecimal(points)} puntos en promedio.`
      : `Tira los cinco: tienes ${percent(chance)} de probabilidad de ganar, y el turno da ${oneDecimal(points)} puntos en promedio.`,
};

const commands: Catalogue["commands"] = {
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

const help: Catalogue["help"] = {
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

const play: Catalogue["play"] = {
  challenge: "Retar a los dados",
  friends: "Elige a tu gente o juega contra la casa",
  guests: "Elige a quién avisar",
  game: "Juego",
  way: "Forma de jugar",
  nextTime: (command: string): string => `La próxima vez puedes escribir ${command}`,
  modes: {
    classic: { name: "Clásica", line: "Solo mira: los dados deciden." },
    live: { name: "En vivo", line: "Por turnos, y tú eliges cuándo plantarte." },
    slow: { name: "Lenta", line: "Durante días, con un aviso en cada turno." },
    party: { name: "Torneo", line: "Una eliminatoria de hasta 100 personas." },
  },
  variants: {
    pub: "Tira o plántate; un 21 de quien abre dobla la apuesta.",
    mexen: "Guarda un 1 o un 2, y cada 21 sube la apuesta.",
  },
};

const attempt: Catalogue["attempt"] = {
  title: (date: string): string => `📅 Reto diario · ${date}`,
  intro: "Un intento, cinco turnos, todos los puntos que puedas. Aquí todos tienen los mismos dados.",
  turn: (turn: number, turns: number): string => `Turno ${turn} de ${turns}`,
  points: (points: number): string => `${counted(points, "punto", "puntos")}`,
  beatHouse: (house: number): string => `🎉 Superas los **${house}** de la casa`,
  matchedHouse: (house: number): string => `🤝 Empatas con la casa: **${house}**`,
  behindHouse: (house: number): string => `🤖 La casa sacó **${house}** con estos dados`,
  place: (place: string, players: string): string => `Puesto **${place}** de ${players}`,
  streak: (days: number): string => `🔥 Racha de **${counted(days, "día", "días")}**`,
  yesterday: (names: readonly string[], points: number): string => `👑 Ayer: ${listed(names)} (${points})`,
  next: (when: string): string => `⏳ Dados nuevos ${when}`,
  legend: (points: number): string => `🟩 mejor juego · 🟨 menos de ${points} puntos cedidos · 🟥 más`,
  challenge: "Mismos dados, un intento. ¿Lo superas?",
  share: "Compartir",
  shared: "Compartido",
  play: "Jugar",
  verify: "Dados de ayer",
  proof: (date: string): string => `Esto muestra la partida de la casa con los dados del ${date}:`,
  noProof: "Los dados de ayer se muestran desde las 00:15 UTC, si alguien jugó aquí.",
  cannotShare:
    "Discord mantiene mis respuestas en privado aquí, así que no puedo publicar tu tarjeta. Prueba en otro canal.",
  shareFailed: "No se pudo publicar tu tarjeta. Pulsa Compartir otra vez.",
};

const dailyRecords: Catalogue["dailyRecords"] = {
  title: "Reto diario",
  today: (players: number): string => `Reto diario, hoy · ${counted(players, "persona")}`,
  todayKey: "Puntos y, después, puntos cedidos. ✨ es un juego perfecto.",
  month: "Reto diario, este mes",
  days: (days: number): string => counted(days, "día"),
  points: (mean: number, best: number): string => `Puntos al día: **${decimal(mean)}** · récord ${best}`,
  bestMoves: (best: number, choices: number): string =>
    `**${grouped(best)} de ${grouped(choices)}** mejores jugadas`,
  monthLeaders: "Reto diario: líderes por mes",
};

const records: Catalogue["records"] = {
  modes: { classic: "Clásicas", live: "En vivo" },
  periods: { month: "este mes", all: "desde siempre" },
  noneInDms:
    "Un mensaje directo solo guarda el reto diario, y aún no hay nada que mostrar. Prueba `/dice daily` o pídelo en un servidor.",
  whatCounts: (command: string): string =>
    `Una partida cuenta cuando termina con dos o más personas. Prueba \`/${command} @alguien\`.`,

  statsOf: (name: string): string => `📊 **${name}** en este servidor`,
  unnamedPlayer: "Esa persona",
  youHaveNone: "Todavía no tienes partidas registradas aquí.",
  theyHaveNone: (name: string): string => `📊 ${name} todavía no tiene partidas registradas aquí.`,
  career: (game: string, games: number): string => `### ${game} · ${counted(games, "partida")}`,
  won: (wins: number): string => `**${counted(Math.round(wins * 10) / 10, "ganada")}**`,
  byChance: (wins: number): string => `${decimal(wins)} por azar`,
  streak: (current: number, best: number): string => `🔥 Racha ${current} · récord ${best}`,
  headToHead: (games: number): string => `### Cara a cara · ${counted(games, "partida")}`,
  ahead: (games: number, name: string): string => `**${games}** para ${name}`,
  tied: (games: number): string => `**${games}** en empate`,
  diceThrown: (dice: number): string => counted(dice, "dado tirado", "dados tirados"),

  leaderboard: "🏆 **Clasificación**",
  allGames: "todos los juegos",
  unknownPlayer: "Sin nombre",
  noneThisMonth: (game?: string): string =>
    game
      ? `Este mes no hay partidas de ${game} registradas aquí.`
      : "Este mes no hay partidas registradas aquí.",
  noneYet: (game?: string): string =>
    game
      ? `Todavía no hay partidas de ${game} registradas aquí.`
      : "Todavía no hay partidas registradas aquí.",
  earlierMonths: "Para ver meses anteriores, elige «desde siempre» en la opción period.",

  champions: "👑 **Salón de la fama**",
  noChampions:
    "Todavía no hay nadie en el salón de la fama. Gana un `/mexico party` de cinco o más, o lidera la clasificación al terminar un mes.",
  latestParties: "Últimos torneos",
  partyWin: (name: string, seats: number, day: string): string =>
    `${day} ${name} ganó un torneo de ${seats} personas`,
  mostTitles: "Más títulos",
  titles: (name: string, titles: number): string => `${name} ${counted(titles, "título")}`,
  moreMonths: (months: number): string => `Y ${counted(months, "mes anterior", "meses anteriores")}.`,
  deletedPlayer: "*Alguien (registro borrado)*",
  parties: "Torneos",
  finalsReached: (finals: number): string => `🏁 **${counted(finals, "final", "finales")}**`,
  titlesWon: (titles: number): string => `🏆 **${counted(titles, "título")}**`,
  tooFewDice: "pocos para juzgar",
  usualDice: "nada raro",
  unusualDice: "**un reparto raro**",
  monthLeaders: { classic: "Con más suerte por mes", live: "Líderes por mes: en vivo" },
  boards: { classic: "Suerte (clásicas)", live: "En vivo" },
  leaderboardKeys: {
    classic: "Victorias por encima del azar y, después, victorias/partidas. Solo deciden los dados.",
    live: "Victorias por encima del azar y, después, victorias/partidas. Jugar más no da ventaja.",
  },
  wonOf: (wins: number, games: number): string =>
    `Victorias: ${decimal(wins)} en ${counted(games, "partida", "partidas")}`,
  placeThisMonth: (place: number): string => `Puesto **${place}** este mes`,
  unranked: "⏸️ Fuera de la clasificación este mes",
  unrankedUntil: (day: string): string =>
    `⏸️ Fuera de la clasificación hasta el ${day}, tras un borrado. Las partidas hasta entonces no cuentan en ninguna clasificación.`,
  deletionUnranks:
    "Si tienes resultados aquí, quedarás **fuera de la clasificación hasta el mes que viene** (UTC). Lo que juegues hasta entonces, incluido el reto diario, nunca contará en una clasificación.",
};

const settings: Catalogue["settings"] = {
  title: "⚙️ Ajustes de este servidor",
  saved: "Guardado. Las partidas que empiecen a partir de ahora usarán estos ajustes.",
  footer: "Quien tenga el permiso Gestionar servidor puede cambiarlos con las opciones de /dice settings.",
  value: (name: string, value: string | number, isDefault: boolean): string =>
    `**${name}: ${value}**${isDefault ? " (predeterminado)" : ""}`,
  meanings: {
    mexico: (rules: string): string =>
      rules === "mexen"
        ? "México con live y slow es Mexen. La palabra `pub` pide las reglas de bar."
        : "México con live y slow sigue las reglas de bar. La palabra `mexen` pide Mexen.",
    display: (display: string): string =>
      display === "compact"
        ? "Cada partida es un solo mensaje corto."
        : "Cada partida muestra todas las rondas.",
    solo: (solo: string): string =>
      solo === "private"
        ? "Una partida clásica en solitario solo la ve quien la empieza."
        : "Una partida clásica en solitario la ve todo el mundo.",
    language: (name: string | undefined): string =>
      name
        ? `Idioma de los mensajes públicos: ${name}.`
        : "Los mensajes públicos usan el idioma del servidor o, si no lo hay, el de quien empieza la partida.",
    turn: (seconds: number): string => `Una partida en vivo da ${counted(seconds, "segundo")} por tirada.`,
    starts: (games: number): string =>
      `En un canal se puede empezar un máximo de ${counted(games, "partida")} por minuto.`,
  },
  options: {
    display: "Mostrar todas las rondas o dejar cada partida en un solo mensaje corto",
    solo: "Quién ve una partida clásica en solitario: todo el mundo o solo quien la empieza",
    turn: "Segundos por tirada en una partida en vivo, de 10 a 180",
    starts: "Partidas que se pueden empezar por minuto en un canal, de 1 a 6",
    language: "El idioma de los mensajes públicos; las respuestas privadas usan el de cada persona",
    mexico: "Las reglas de México con live y slow, salvo que el comando diga pub o mexen",
    reset: "Devolver un ajuste, o todos, a su valor predeterminado",
  },
};

const privacy: Catalogue["privacy"] = {
  title: "🔐 Qué guarda Dice Cup",
  stored: [
    "**Partidas:** los ID y nombres de quienes juegan, los dados, las jugadas y decisiones, cuáles fueron tuyas o con pista, y las últimas diez pulsaciones, hasta 30 días después del final. Una partida lenta puede durar 90 días.",
    "**Registros:** tu ID, tu último nombre, tus resultados, finales, títulos y conteos de dados en un servidor, hasta que los borres.",
    "**Reto diario:** tus jugadas hasta que cierre el día, y tus totales, racha y victorias hasta que los borres.",
    "**Límites:** quién empezó una partida, dónde y cuándo, a quién avisó, y cuánto usaste de los límites del día, durante 26 horas como máximo.",
    "**Lo que eliges aquí:** tu ID mientras tengas las menciones desactivadas, y durante 121 días después de un borrado.",
    "**Quienes administran** pueden quitar registros, o guardar una copia a la que tu borrado no llega.",
    "Si te unes a una partida, puede avisarte aunque no aceptes menciones: en tus turnos, al acabar una partida de varios días, cuando empieza un torneo y si lo ganas.",
    "No puede leer tus mensajes.",
  ],
  inDm: "Un mensaje directo solo guarda el reto diario, y lo olvida tras 60 días sin intentos. Para los registros y las menciones de un servidor, usa `/dice privacy` allí.",
  inServer: "### En este servidor",
  tagsAreOn: "🔔 Pueden sumarte a partidas con una mención.",
  tagsAreOff: "🔕 Nadie puede sumarte a partidas con una mención. Aún puedes empezar una o unirte.",
  deleted:
    "🗑️ **Tus registros se borraron.** Tu próxima partida abre un registro nuevo, aunque sea otra persona quien te sume con una mención o con Revancha. Desactiva las menciones para evitarlo.",
  question: "¿Borrar tus registros?",
  warning:
    "Esto te quita de las estadísticas, las clasificaciones, el salón de la fama y los cara a cara del servidor, y no clasificas hasta el mes que viene. No se puede deshacer.",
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
    "Esto te quita de las clasificaciones del reto diario de este chat, junto con tu racha. No se puede deshacer.",
  deletedInDm: "🗑️ **Tus registros en este chat se borraron.**",
  inServerWithId: (id: string): string => `### En el servidor ${id}`,
  recordThere: "Tienes registros allí.",
  noRecordThere: "No tienes registros allí. Si esperabas alguno, revisa el ID.",
  deletedThere: "🗑️ **Tus registros de allí se borraron.**",
  download: "📄 Aquí están tus datos. No incluyen las partidas: cada una tiene su historial.",
  nothingToDownload: "No hay datos tuyos que descargar.",
};

const backup: Catalogue["backup"] = {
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
    "Esto vacía las estadísticas, las clasificaciones y los campeones. Los ajustes y las opciones de mención se quedan. Solo una copia lo deshace; en un servidor muy grande, hace falta otro gestor u otro día.",
  erased: "🗑️ Los registros de este servidor se han borrado.",
  restoreQuestion: "¿Restaurar esta copia?",
  file: (date: string, players: string, kilobytes: string): string =>
    `Fecha: **${date}**\nJugadores: **${players}**\nTamaño: **${kilobytes} KB**`,
  restoreWarning:
    "Sustituye los registros, los campeones, las clasificaciones y los ajustes del servidor, así que las partidas posteriores dejan de contar. Quien haya borrado su registro o desactivado las menciones sigue así.",
  restored: "✅ La copia se ha restaurado.",
  removeQuestion: "¿Borrar este registro?",
  removeWarning: (person: string): string =>
    `Esto quita a ${person} de las estadísticas, las clasificaciones, los campeones y los cara a cara, como si hubiera borrado su registro. Restaurar no lo deshace.`,
  removed: (person: string): string => `🗑️ El registro de ${person} se ha borrado.`,
  noRecord: (person: string): string => `${person} no tiene registro en este servidor.`,
};

const HOW_TO_TAG = "Para mencionar a alguien, escribe @ y elige su nombre en la lista que aparece.";
const NO_FUNDS = "Fondos insuficientes. No se puede jugar la partida.";
const FEWER_LIVES = "Sube la apuesta o baja la entrada.";

const setupRefusals: typeof english.setupRefusals = {
  unknownWord: (word: string, known: readonly string[]): string =>
    `No entiendo «${word}». Usa números, menciones y las palabras ${known.join(", ")} o help.`,
  notATag: (word: string): string => `«${word}» es solo texto, no una mención. ${HOW_TO_TAG}`,
  groupTagged: (): string => `Ni un rol ni un canal entero pueden ocupar un asiento. ${HOW_TO_TAG}`,
  idNotATag: (): string => `Ese número largo parece un ID de usuario, y eso no es una mención. ${HOW_TO_TAG}`,
  botTagged: (names: readonly string[]): string =>
    `Una cuenta de bot no puede ocupar un asiento, así que quita a ${names.map((name) => `«${name || "?"}»`).join(", ")}. La casa completa la mesa.`,
  demoWithTags: (): string => "En una demo solo juega la casa, así que no admite menciones.",
  noParty: (): string => "Este juego no tiene modo torneo (party).",
  partyWithStakes: (): string => "En un torneo no hay apuestas.",
  twoRuleSets: (one: string, other: string): string =>
    `\`${one}\` y \`${other}\` son reglas distintas, así que elige una.`,
  partyWithWord: (word: string): string =>
    `Un torneo es una forma de jugar aparte, así que no puede ser «${word}».`,
  tooManyPartyTags: (most: number): string =>
    `Un torneo puede avisar a ${most} personas como máximo. Las demás pueden unirse igualmente.`,
  demoLive: (): string => "Una demo se juega sola, así que no puede ser en vivo.",
  tooManyFriends: (): string => "Una mesa tiene diez asientos: el tuyo y nueve para tu gente.",

  targetRange: (least: number, most: number): string =>
    `La meta es un solo número entero de ${grouped(least)} a ${grouped(most)}.`,
  targetHasDecimals: (): string =>
    "La meta es un número entero, y un punto indica decimales. Para mil, escribe 1000.",
  twoAmounts: (): string => "Indica una entrada y una apuesta: dos cantidades separadas por un espacio.",
  tooManyDecimals: (): string => "Una cantidad tiene dos decimales como máximo. Para mil, escribe 1000.",
  buyInTooHigh: (most: Chips): string => `La entrada puede ser de ${amount(most)} como máximo.`,
  insufficientFunds: (): string => NO_FUNDS,
  noBet: (): string => `La apuesta debe ser mayor que 0. ${NO_FUNDS}`,
  noBuyIn: (): string => `La entrada debe ser mayor que 0. ${NO_FUNDS}`,
  betOverBuyIn: (): string => `La apuesta es mayor que la entrada, que se escribe primero. ${NO_FUNDS}`,
  notAMultiple: (buyIn: Chips, bet: Chips): string =>
    `La entrada debe ser múltiplo de la apuesta, y ${amount(buyIn)} no es múltiplo de ${amount(bet)}. ${NO_FUNDS}`,
  tooManyLives: (lives: number, most: number): string =>
    `Eso da ${grouped(lives)} vidas en la mesa, y el límite es ${grouped(most)}. ${FEWER_LIVES}`,
  tooManyLivesEach: (lives: number, most: number): string =>
    `Eso da ${grouped(lives)} vidas por cabeza, y el límite en una partida en vivo es ${most}. ${FEWER_LIVES}`,
  misspeltWord: (word: string, nearest: string): string =>
    `No entiendo «${word}». ¿Quisiste decir «${nearest}»?`,
  livesNotWhole: (): string => "Las vidas son un número entero, 1 o más.",
  livesDoNotFit: (lives: number): string =>
    `Esas cantidades no dan ${counted(lives, "vida")}. La entrada es la apuesta por el número de vidas.`,
};

function tryAgainIn(seconds: number): string {
  return `Vuelve a intentarlo en ${seconds <= 60 ? counted(seconds, "segundo") : counted(Math.ceil(seconds / 60), "minuto")}.`;
}

function comeBackAtMidnight(seconds: number): string {
  const minutes = Math.ceil(seconds / 60);
  return minutes <= 90
    ? `Vuelve a medianoche UTC, en ${counted(minutes, "minuto")}.`
    : `Vuelve a medianoche UTC, en unas ${Math.round(minutes / 60)} horas.`;
}

const limitRefusals: typeof english.limitRefusals = {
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

const backupRefusals: typeof english.backupRefusals = {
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

/** Plain text, not Markdown: a refusal is escaped as a whole, since it may quote what was typed. */
const refusals: Catalogue["refusals"] = {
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

export const es: Catalogue = {
  party,
  answers,
  board,
  buttons,
  chart,
  commands,
  fiveDice,
  help,
  lobby,
  menu,
  mexen,
  mexico,
  numbers,
  privacy,
  records,
  refusals,
  settings,
  table,
  words,
  play,
  review,
  attempt,
  dailyRecords,
  backup,
};
