import { ONE_CHIP } from "../engine/chips.ts";
import { formatsOf, percentWith } from "./formats.ts";
import type { Translation } from "./languages.ts";

const { grouped, amount, decimal, oneDecimal, listed, span } = formatsOf("de");
const percent = percentWith("unter", "über", "\u00a0%");

const HOW_TO_TAG = "Um jemanden zu erwähnen, tipp @ und wähl die Person aus der Liste.";
const NO_FUNDS = "Das Guthaben reicht nicht. So kann nicht gespielt werden.";
const FEWER_LIVES = "Erhöh den Einsatz oder senk den Buy-in.";

/** The caller gives both forms in the case that its sentence needs. */
function counted(count: number, one: string, many: string): string {
  return `${grouped(count)} ${count === 1 ? one : many}`;
}

function won(winners: readonly string[]): string {
  return `${listed(winners)} ${winners.length > 1 ? "haben" : "hat"} gewonnen!`;
}

function tryAgainIn(seconds: number): string {
  return seconds <= 60
    ? `Versuch es in ${counted(seconds, "Sekunde", "Sekunden")} noch mal.`
    : `Versuch es in ${Math.ceil(seconds / 60)} Minuten noch mal.`;
}

function tryAgainAtMidnight(seconds: number): string {
  const minutes = Math.ceil(seconds / 60);
  return minutes <= 90
    ? `Um Mitternacht UTC geht es wieder, also in ${counted(minutes, "Minute", "Minuten")}.`
    : `Um Mitternacht UTC geht es wieder, also in etwa ${Math.round(minutes / 60)} Stunden.`;
}

export const de: Translation = {
  numbers: { grouped, decimal, oneDecimal },

  words: {
    help: ["hilfe", "regeln", "anleitung"],
    joining:
      "mit und gegen bis zu auf ich mir mich spiel spiele spielen chip chips punkt punkte punkten pkt je".split(
        " ",
      ),
    modes: {
      classic: ["klassisch"],
      live: [],
      slow: ["langsam"],
      party: ["turnier"],
      mia: ["meiern", "mäxchen", "maexchen", "mäxle"],
    },
    labels: { buyIn: [], bet: ["einsatz"], lives: ["leben"], target: ["ziel"] },
    time: {
      beforeHour: ["um"],
      afterNumber: ["uhr", "stunde", "stunden", "minuten"],
      days: ["heute", "morgen", "später"],
    },
  },

  commands: {
    dice: "Spielen, Hilfe, Statistiken, Datenschutz und Einstellungen",
    subcommands: {
      play: { description: "Spiel und Leute wählen, ganz ohne Tippen", inHelp: null },
      daily: { description: "Jeden Tag fünf neue Felder, mit denselben Würfeln für alle hier", inHelp: null },
      games: { description: "Deine Spiele hier, und wer dran ist", inHelp: "deine Spiele, und wer dran ist" },
      help: { description: "Die Spiele und wie du eins startest", inHelp: null },
      stats: {
        description: "Siege, Serien, beste Würfe und Augenzahlen auf diesem Server",
        inHelp: "Siege, Serien und Würfel",
        player: "Wessen Statistik; ohne Angabe deine",
      },
      leaderboard: {
        description: "Die Top Ten dieses Servers, nach Siegen über dem Zufallswert",
        inHelp: "die Top Ten",
        game: "Ohne Angabe alle Spiele",
        period: "Ohne Angabe dieser Monat",
      },
      champions: {
        description: "Party-Champions und Platz eins jedes vergangenen Monats",
        inHelp: "frühere Champions",
      },
      privacy: {
        description: "Was gespeichert wird, deine Daten herunterladen oder löschen, Erwähnungen ausschalten",
        server: "Die ID eines Servers, den du verlassen hast, oder ein Link zu einer Nachricht dort",
        inHelp: "Daten und Erwähnungen",
      },
      settings: {
        description: "Einstellungen dieses Servers ansehen oder mit „Server verwalten“ ändern",
        inHelp: "wie Spiele hier laufen",
      },
      records: {
        description: "Daten dieses Servers sichern, wiederherstellen oder löschen, mit „Server verwalten“",
        inHelp: "Sicherungen, für die Verwaltung",
        restore: "Eine Sicherung, die die Daten dieses Servers ersetzt",
        remove: "Wessen Daten gelöscht werden; bei Ehemaligen die ID einfügen",
      },
    },
  },

  help: {
    title: "🎲 Dice Cup",
    lines: (games, subcommands) => [
      "Starte ein Spiel, erwähne deine Leute und sieh zu, wie die Würfel fallen.",
      "### Spiele",
      ...games,
      "`/dice daily`\nJeden Tag neue Felder, Können gewinnt.",
      "### Spielarten",
      "Ohne Zusatzwort ist das Spiel **klassisch**: Es läuft von selbst.",
      "`/mexico live @a` reihum per Button",
      "`/mexico slow @a` genauso, über Tage: 24 Stunden pro Wurf, Abbruch nach 14 Tagen Pause",
      "`/mexico party` K.-o.-Turnier für bis zu 100",
      "`compact` eine kurze Nachricht",
      "`demo` nur Bots",
      "`help` die Regeln des Spiels",
      "`/dice play` ein Spiel per Menü starten",
      "### Dieser Server",
      "Ein fertiges Spiel wird gewertet, wenn mindestens zwei Leute mitgespielt haben. Bei einer Party ab fünf wird der Champion eingetragen.",
      ...subcommands,
    ],
    footer:
      "Chips sind Spielgeld. Mit „Prüfen“ unter „Mehr“ kannst du die Würfel jedes Spiels kontrollieren.",
  },

  play: {
    challenge: "Zum Würfeln herausfordern",
    friends: "Wähle Leute oder spiel gegen das Haus",
    guests: "Wähle, wen du anpingst",
    game: "Spiel",
    way: "Spielweise",
    nextTime: (command) => `Nächstes Mal kannst du ${command} tippen`,
    modes: {
      classic: { name: "Klassisch", line: "Lehn dich zurück, die Würfel entscheiden." },
      live: { name: "Live", line: "Jetzt reihum würfeln und selbst entscheiden." },
      slow: { name: "Slow", line: "Reihum über Tage, mit Ping zu jedem Zug." },
      party: { name: "Party", line: "Ein K.-o.-Turnier für bis zu 100." },
    },
    variants: {
      pub: "Würfeln oder bleiben; eine vorgelegte 21 verdoppelt.",
      mexen: "Halte eine 1 oder 2, und jede 21 erhöht den Einsatz.",
      mia: "Würfle verdeckt, bluffe und decke Lügen auf.",
    },
  },

  table: {
    unnamedSeat: (number) => `Gast ${number}`,
    tryCommand: (command) => `Probier \`${command}\``,
    settingUp: "🎲 Der Tisch wird vorbereitet…",
    live: "live",
    slow: "langsam",
    gameNumber: (number) => `Spiel ${number}`,
    commitment: (hash) => `Würfel-Prüfwert: ${hash}`,
    leftOut: (people) =>
      `Nicht dabei: ${counted(people, "Person, die hier nicht erwähnt werden will", "Personen, die hier nicht erwähnt werden wollen")}.`,
    dealtIn: (tags, starter) => `${tags} ${starter} bittet an den Würfeltisch!`,
    firstRound: (countdown) => `⏳ **Runde 1 beginnt ${countdown}**`,
    round: (number) => `Runde ${number}`,
    latestOnly: "-# Hier stehen nur die letzten Runden. Im Protokoll findest du alle.",
    won,
    winners: (names) => `🏆 Sieg für ${listed(names)}`,
    // No space before the sign, since this shares a phone's line with dice and a name.
    chance(chance) {
      if (chance > 0 && chance < 0.01) return "**<1%**";
      return chance > 0.99 && chance < 1 ? "**>99%**" : `**${Math.round(chance * 100)}%**`;
    },
    chanceKey: "% ist die Siegchance",
    comeback: (name, chance, round) =>
      `📈 **Aufholjagd!** ${name} lag nach Runde ${round} bei ${percent(chance)}`,
    series: (scores) => `⚔️ Gesamtstand: ${scores}`,
    streak: (name, wins, game) => `🔥 ${name} hat bei ${game} **${wins}-mal in Folge** gewonnen`,
    rivals: (name, ahead, behind, rival) => `🤺 Ewiges Duell: ${name} **${ahead}:${behind}** ${rival}`,
    plainWin: (game, seats) => `${game}: ${won(seats.map((seat) => `Sitzplatz ${seat}`))}`,
    plainCancelled: (game) => `${game}: abgebrochen.`,
    plainCause: "Discord wollte dieses Spiel nicht anzeigen, vielleicht wegen eines Namens.",
    startingLate: "🎲 Dein Spiel wird vorbereitet. Es erscheint gleich hier.",
    previewsOff: "-# Keine Karte? Aktiviere Link-Vorschauen (Einstellungen, Chat).",
    pasteCommand: "Füg den ganzen Befehl ein: Jede lange Zahl darin wird wieder zur Erwähnung.",
  },

  buttons: {
    skip: "Vorspulen",
    transcript: "Protokoll",
    verify: "Prüfen",
    rematch: "Revanche",
    live: "Live spielen",
    join: "Dabei",
    leave: "Gehen",
    bot: "Bot dazu",
    unbot: "Bot raus",
    start: "Start",
    cancel: "Abbruch",
    throw: "Würfeln",
    stand: "Bleiben",
    hint: "Tipp",
    back: "Bin zurück",
    playturn: "Haus würfelt",
    mine: "Meine Würfe",
    more: "Mehr",
    quit: "Aussteigen",
    end: "Spiel beenden",
    confirmend: "Ja, beenden",
    review: "Analyse",
  },

  games: {
    title: "🎲 Deine Spiele",
    none: "Du bist hier in keinem Spiel. Starte eins mit `/dice play`.",
    yourTurn: "**Du bist dran**",
    theirTurn: (name) => `${name} ist dran`,
    running: "Läuft",
    lobby: "Lobby",
    lobbyWaitsForYou: "**Die Lobby wartet auf dich**",
    waited: (seconds) => `Wartezeit: ${span(seconds)}`,
    more: (games) => `-# Und ${games} weitere`,
    dailyNotPlayed: "📅 Du hast das Tagesspiel heute noch nicht gespielt.",
    dailyUnfinished: "📅 Dein Tagesspiel ist noch nicht fertig.",
    dailyPlayed: "📅 Du hast das Tagesspiel heute gespielt.",
  },

  lobby: {
    invited: (tags) => `${tags} Lust auf eine Partie? Hier ist die Einladung!`,
    heading: "### 🪑 Setz dich dazu",
    starts: (starter) =>
      `Wer mitspielen will, drückt **Dabei**. Es geht los, wenn ${starter} auf **Start** drückt.`,
    startsWithInvited: (starter) =>
      `Wer mitspielen will, drückt **Dabei**. Es geht los, wenn ${starter} auf **Start** drückt oder alle Eingeladenen da sind.`,
    waitingFor: (names) => `⏳ Wir warten auf ${names}`,
    unnamedFriend: "jemanden",
    slow: "Du wirst angepingt, wenn du dran bist, und hast 24 Stunden Zeit. Nach 14 Tagen ohne Wurf wird das Spiel abgebrochen. Nach einem Tag dürfen alle am Tisch starten.",
    live: (seconds) =>
      `${counted(seconds, "Sekunde", "Sekunden")} pro Wurf, mit Ping, falls du das Spielbrett übersiehst.`,
    houseFills: "Allein spielst du gegen einen Bot.",
    closes: (countdown) => `Schließt ${countdown}.`,
    declined: (names) => `🙅 Abgesagt: ${names}`,
    firstJoin: (tag, name) =>
      `${tag} ${name} ist bei deinem Spiel dabei. Drück **Start**, wenn alle da sind.`,
    partyStarts: (tags) => `🎉 Die Party, bei der du dabei bist, geht los!\n-# ${tags}`,
  },

  menu: {
    forPlayers: "Wenn du aussteigst, spielt das Haus für dich weiter, und sein Ergebnis zählt als deins.",
    forOthers: "Lies die bisherigen Runden nach oder prüf die Würfel.",
    confirmEnd: "Dieses Spiel für alle beenden? Niemand gewinnt, und es wird nicht gewertet.",
    left: "Du bist aus dem Spiel ausgestiegen.",
    ended: "Das Spiel ist beendet.",
  },

  board: {
    toThrow: (tag) => `${tag} ist dran`,

    throwsLeft: (throws) => `🎲 **Noch ${counted(throws, "Wurf", "Würfe")}**`,
    timeLimit: (seconds) => `${decimal(seconds)} s/Wurf`,
    ends: (countdown) => `endet ${countdown}`,
    houseThrowing: (name) => `### 🎲 ${name} würfelt…`,
    timedOut: (name) => `-# ⏱️ Die Zeit für ${name} war um, das Haus hat gespielt.`,
    onAutopilot: (names) => `-# 💤 Auf Autopilot: ${listed(names)}`,
    left: (names) => `-# 🚪 Das Haus spielt für ${listed(names)} weiter`,
    replaces: "-# Dieses Brett ersetzt das weiter oben.",
    autopilotPing: (tag) =>
      `${tag} du hast zwei Züge verpasst, also spielt jetzt das Haus für dich. Drücke **Bin zurück**, um zu übernehmen.`,
    desertedPing: (tag) =>
      `${tag} sonst spielt niemand mehr. Drücke innerhalb eines Tages **Bin zurück**, sonst spielt das Haus zu Ende.`,
    houseFinished: "-# 💤 Niemand hat mehr gedrückt, also hat das Haus zu Ende gespielt.",
    deserted: (countdown) =>
      `### 💤 Alle sind weg\nDrück **Bin zurück**, sonst spielt das Haus ${countdown} zu Ende.`,
    cancelled: {
      empty: "Alle sind gegangen, also wurde die Lobby geschlossen.",
      expired: "Niemand hat auf „Start“ gedrückt, also wurde die Lobby geschlossen.",
      "called off": "Dieses Spiel wurde vor dem Start abgebrochen.",
      ended: "Ein Mod hat dieses Spiel beendet. Niemand gewinnt.",
      stopped: "Die einzige Person am Tisch hat dieses Spiel beendet. Niemand gewinnt.",
      abandoned: "Dieses Spiel hat 14 Tage auf einen Wurf gewartet und wurde abgebrochen. Niemand gewinnt.",
      "too old": "Dieses Spiel lief 90 Tage und wurde abgebrochen. Niemand gewinnt.",
      unshown:
        "Discord konnte das Spielbrett nicht anzeigen, also wurde das Spiel abgebrochen. Niemand gewinnt.",
    },
    slowLimits: "24 Stunden pro Wurf\nAbbruch nach 14 Tagen ohne Wurf",
    meanwhile: "-# Inzwischen",
  },

  answers: {
    noRounds: "Es wurde noch keine Runde gespielt.",
    rounds: (rounds) => `📜 ${counted(rounds, "Runde", "Runden")}.`,
    roundsSoFar: (rounds) => `📜 Bisher ${counted(rounds, "Runde", "Runden")}.`,
    verifyTitle: "🔏 Würfel prüfen",
    verifyIntro:
      "Jeder Wurf stammt aus einem geheimen Seed, der vor Runde 1 gezogen wird. Sein SHA-256, der Prüfwert, steht mit seinen ersten 12 Stellen in der ersten Nachricht.",
    commitment: "**Prüfwert**",
    seed: "**Seed**",
    replay: "**Spiel es nach**, in einer Kopie von Dice Cup",
    replayFromFile: "**Spiel es nach**, in einer Kopie von Dice Cup mit dem Befehl aus der Datei.",
    seedLater: "Drück nach dem Ergebnis noch mal auf „Prüfen“, dann bekommst du den Seed.",
    whatItProves:
      "Wenn du dir den Prüfwert notiert hast, beweist der Seed, dass die Würfel vor Runde 1 feststanden und " +
      "niemand sie danach verändert hat. Wer diesen Bot betreibt, könnte sie trotzdem ausgesucht oder vorher gekannt haben.",
    method:
      "Block i ist HMAC-SHA256(Seed, i als Dezimalzahl), ab 0. Jedes Byte unter 252 ergibt die Augenzahl Byte % 6 + 1, " +
      "Platz für Platz, von links nach rechts.",
  },

  review: {
    title: "🔎 Können oder Glück?",
    aims: {
      winning: (chance, other) => `Siegchance: **${percent(chance)}** statt ${percent(other)}`,
      notPaying: (chance, other) => `Risiko zu zahlen: **${percent(chance)}** statt ${percent(other)}`,
    },
    chance: (percents) => `${decimal(percents)}\u00a0%`,
    points: (points) => `${oneDecimal(points)}\u00a0Punkte`,
    best: (best, choices) => `🎯 **${best} von ${choices}** Mal der beste Zug`,
    noChoices: "keine eigene Entscheidung",
    cost: (value) => `Fehler kosteten ${value}`,
    luck: (value) => `Glück ${value}`,
    aChoice: (value) => `${value} pro Entscheidung`,
    aThrow: (value) => `${value} pro Wurf`,
    mistakesIn: (mistakes, choices) =>
      `**${counted(mistakes, "Fehler", "Fehler")}** bei ${counted(choices, "Entscheidung", "Entscheidungen")}`,
    afterHint: (choices) => `${choices} nach Tipp`,
    leading: "Du legst vor",
    toBeat: (score) => `${score} zu schlagen`,
    totals: (own, rival, target) => `${grouped(own)} zu ${grouped(rival)}, Ziel ${grouped(target)}`,
    throwsLeft: (throws) => `noch ${counted(throws, "Wurf", "Würfe")}`,
    stillToThrow: (players) => `${players} nach dir`,
    betterMove: (best, chosen) => `Lieber **${best}** als ${chosen}.`,
    others: "### Die anderen",
    noMistake: "✅ **Kein einziger Fehler.**",
    better: (best, chosen, cost) => `Lieber **${best}** als ${chosen}: ${cost} mehr.`,
    stand: "bleiben",
    throwAgain: "noch mal würfeln",
    throwAll: "alle fünf werfen",
    keep: (dice) => `${dice.join(" ")} halten`,
    luckiest: "### 🍀 Glücklichster Wurf",
    partial: (choices) => `-# Das umfasst nur die letzten ${choices} Entscheidungen.`,
    nothing: "In diesem Spiel gibt es keine Züge von Menschen zu analysieren.",
    bestPlay: (names) => `🧠 Am besten gespielt: ${listed(names)}`,
  },

  chart: {
    summary: (rounds, start) =>
      `Diagramm aller Siegchancen über ${counted(rounds, "Runde", "Runden")}, anfangs je ${percent(start)}.`,
    wonFrom: (name, chance, round) =>
      `${name} gewann nach einem Tiefstand von ${percent(chance)} in Runde ${grouped(round)}.`,
    wonWithoutDip: (name) => `${name} gewann, ohne je darunter zu fallen.`,
    peaked: (name, chance, round) =>
      `${name} stand nach Runde ${grouped(round)} mit ${percent(chance)} am besten da.`,
    neverRose: (name) => `${name} kam nie über den Startwert hinaus.`,
    title: (game) => `${game}: Wer lag vorn?`,
    chanceAxis: "Siegchance",
    roundAxis: "Runde",
    chanceTick: (chance) => percent(chance),
    roundTick: (round) => grouped(round),
    place: (place) => `Platz ${place}`,
  },

  mexico: {
    title: "Mexico",
    description: "Zwei Würfel, der niedrigste Wurf zahlt, und wer zuletzt noch Chips hat, gewinnt",
    optionHint:
      "10 5 @name (Buy-in, Einsatz, deine Leute). Außerdem: live, mia, mexen, slow, compact, demo, help",
    summary:
      "`/mexico 10 5 @a @b`\nZwei Würfel. Der niedrigste Wurf zahlt; wer zuletzt noch Chips hat, gewinnt. `10 5` heißt: je 10 Chips, und jede verlorene Runde kostet 5.",
    help: {
      title: "🌶️ So geht Mexico",
      lines: [
        "Alle werfen zwei Würfel. Der höhere ist der Zehner, 4 und 5 ergibt also **54**.",
        "Der niedrigste Wurf zahlt den Einsatz in den Pott. Ohne Chips bist du raus, und wer übrig bleibt, gewinnt.",
        "Haben mehrere den niedrigsten Wurf, gehen sie ins Stechen.",
        "### Von hoch nach niedrig",
        "🥇 **21**, genannt Mexico",
        "🥈 Päsche, **66** bis **11**",
        "🥉 Der Rest, **65** bis **31**",
        "### Live: Kneipenregeln",
        "Wer vorlegt, würfelt bis zu dreimal, die anderen dann höchstens genauso oft. Nur der letzte Wurf zählt.",
        "Eine vorgelegte 21 verdoppelt den Einsatz, und die nächste Person legt vor. Wer verliert, legt in der nächsten Runde vor.",
        "### Probier mal",
        "`/mexico` Buy-in 25, Einsatz 5",
        "`/mexico 10 5` Buy-in 10, Einsatz 5",
        "`/mexico 10 5 @a @b` mit deinen Leuten",
        "`/mexico live @a` reihum per Button",
        "`/mexico slow @a` genauso, über Tage: 24 Stunden pro Wurf, Abbruch nach 14 Tagen Pause",
        "`/mexico mexen @a` live, und du darfst eine 1 oder 2 halten",
        "`/mexico mia @a` Mäxchen: live, verdeckt und mit Bluffs",
        "`/mexico pub @a` Kneipenregeln, auch wo live Mexen heißt",
        "`/mexico party` K.-o.-Turnier für bis zu 100",
        "`/mexico compact` eine kurze Nachricht",
        "`/mexico demo` dem Haus zuschauen",
      ],
      footer: "Der Buy-in muss ein Vielfaches des Einsatzes sein. Chips sind Spielgeld.",
    },
    scoring:
      "21 ist Mexico und schlägt alles, dann Päsche von 66 bis 11, dann 65 bis 31. Der niedrigste Wurf zahlt.",
    hands: { Mexico: "Mexico", double: "Pasch" },

    stakes: (buyIn, bet) =>
      `Buy-in **${amount(buyIn)}** · Einsatz **${amount(bet)}** · je ${counted(buyIn / bet, "Leben", "Leben")}`,
    chips: (chips) => `${amount(chips)} ${chips === ONE_CHIP ? "Chip" : "Chips"}`,
    headlines: { mexico: "Mexico!", knockout: "K. o.!", tie: "Gleichstand", tieBreak: "Stechen" },
    mexicoFor: (names) => `### 🌶️ Mexico für ${listed(names)}!`,
    tie: "Gleichstand. Noch mal würfeln!",
    lostOn: (name, score) => `${name} verliert mit ${score}`,
    outOn: (name, score) => `💥 ${name} ist raus, mit ${score}`,
    tiedOn: (names, score) => `Gleichstand mit ${score}: ${listed(names)}`,
    onlyTheyThrow: (names) => `Jetzt würfeln nur ${listed(names)}.`,
    tiedForLowest: "🔁 **Stechen um den letzten Platz: je ein Wurf**",
    winsRound: (names) => `${listed(names)} ${names.length > 1 ? "gewinnen" : "gewinnt"} diese Runde`,
    pays: (name, chips, pot) => `💸 ${name} zahlt ${amount(chips)} · Pott ${amount(pot)}`,
    paysDouble: (name, chips, pot) =>
      `💸 ${name} zahlt ${amount(chips)} (doppelter Einsatz) · Pott ${amount(pot)}`,
    isOut: (name) => `### 💥 ${name} ist raus!`,
    takesPot: (kept, pot, rounds) =>
      `💰 ${amount(kept)} behalten + ${amount(pot)} im Pott = **${amount(kept + pot)}**\n🏁 ${counted(rounds, "Runde", "Runden")}`,
    outInRound: (round) => `raus in Runde ${round}`,

    leadsOff: (name, die) => `-# ${name} legt vor, mit dem höchsten Einzelwürfel: ${die}`,
    livesAtStake: (lives, why) => `💰 **Es geht um ${lives} Leben**: ${why}`,
    livesLost: (lives, why) => `💰 **${lives} Leben verloren**: ${why}`,
    whyDoubled: "eine 21 wurde vorgelegt",
    betTimes: (bets) => `💰 Einsatz ×${bets}`,
    doublesWin: "-# Ein Pasch schlägt jeden gemischten Wurf außer 21.",
    goals: {
      beat: (score, names) => `🎯 Schlag **${score}** (${listed(names)})`,
      match: (score, names) => `🎯 Zieh mit **${score}** gleich (${listed(names)})`,
      level: (score, names) => `🎯 Gleichauf mit **${score}** (${listed(names)})`,
      beaten: (score, names) => `✅ Das schlägt **${score}** (${listed(names)})`,
    },
    youLead: "🎯 Du legst vor: Die anderen dürfen nur so oft würfeln wie du.",
    hintFirstThrow: (risk) =>
      `Würfle: Bei bestem Spiel beträgt dein Risiko, diese Runde zu zahlen, ${percent(risk)}.`,
    hintStand: (score, standing, throwing) =>
      `Bleib bei ${score}: Dein Risiko zu zahlen beträgt ${percent(standing)}, mit einem neuen Wurf ${percent(throwing)}.`,
    hintThrow: (score, standing, throwing) =>
      `Würfle noch mal: Dein Risiko zu zahlen beträgt ${percent(throwing)}. Bleibst du bei ${score}, beträgt es ${percent(standing)}.`,
    losesRound: (name, round) => `### 💔 ${name} verliert Runde ${round}`,
  },

  mexen: {
    help: {
      title: "🌶️ So geht Mexen",
      lines: [
        "Ihr würfelt reihum mit zwei Würfeln. Der höhere ist der Zehner, 4 und 5 ist also **54**. Päsche sind Hunderter, 4 und 4 ist also **400**.",
        "Wer vorlegt, würfelt bis zu dreimal, die anderen dann höchstens genauso oft. Nur der letzte Wurf zählt.",
        "Der niedrigste Wurf zahlt den Einsatz und legt als Nächstes vor. Bei Gleichstand würfeln die Niedrigsten je einmal. Wer zuletzt noch Chips hat, gewinnt.",
        "### Von hoch nach niedrig",
        "🥇 **21**, genannt Mexico",
        "🥈 Päsche, von **600** bis **100**",
        "🥉 Der Rest, von **65** bis **32**",
        "### Am Tisch",
        "Du darfst eine 1 oder 2 **halten** und den anderen Würfel werfen, aber nicht denselben Würfel zweimal in Folge halten.",
        "Eine **31** zählt nicht: Die eben geworfenen Würfel fallen noch mal, ohne dass es einen Wurf kostet.",
        "Eine **21** beendet deinen Zug und kostet den Verlierer einen Einsatz mehr, außer im Stechen. Das Vorlegen geht nicht weiter.",
        "### Probier mal",
        "`/mexico mexen @a` Buy-in 25, Einsatz 5",
        "`/mexico 15 5 mexen slow @a` über Tage",
        "`/dice settings mexico:mexen` macht es zum Live-Mexico dieses Servers",
        "`/mexico pub @a` Kneipenregeln, egal was eingestellt ist",
      ],
      footer: "Der Buy-in muss ein Vielfaches des Einsatzes sein. Chips sind Spielgeld.",
    },
    scoring:
      "21 schlägt alles, dann Päsche von 600 bis 100 (2 und 2 ist 200), dann 65 bis 32. Der niedrigste Wurf zahlt. Du darfst eine 1 oder 2 halten und den anderen Würfel werfen.",
    whyRaised: "je 21 eins mehr",
    howToKeep: (face) => `-# **Halte ${face}** hält diesen Würfel und wirft den anderen.`,
    keptAlready: "-# Ein Würfel lässt sich nicht zweimal in Folge halten.",
    paysRaised: (name, chips, pot) =>
      `💸 ${name} zahlt ${amount(chips)} (durch 21 erhöht) · Pott ${amount(pot)}`,
    thrownAgain: (names) => `-# 🔁 31 zählt nicht: neuer Wurf für ${listed(names)}`,
    throwBoth: "beide würfeln",
    hint: (best, risk, others) =>
      `Am besten ${best}: Dein Risiko zu zahlen beträgt ${percent(risk)}, sonst ${listed(others)}.`,
    otherMove: (move, risk) => `${percent(risk)} (${move})`,
  },

  mia: {
    help: {
      title: "🤫 So geht Mia (Mäxchen)",
      lines: [
        "Würfle verdeckt mit zwei Würfeln und sag mehr an, als zuletzt angesagt wurde. Es muss nicht stimmen. Der höhere Würfel zählt als Zehner, 4 und 5 ist also **54**.",
        "### Wer als Nächstes dran ist",
        "**Würfeln** heißt glauben. Dann musst du mehr ansagen.",
        "**Aufdecken** zeigt die Würfel. Sind sie mindestens so gut wie angesagt, zahlst du den Einsatz. Sonst zahlt, wer angesagt hat.",
        "Nach **21** kannst du **Aufgeben** und einen Einsatz zahlen, oder **Aufdecken** und zwei zahlen, wenn es stimmt.",
        "Wer verliert, beginnt die nächste Runde. Wer zuletzt noch Chips hat, gewinnt.",
        "### Von hoch nach niedrig",
        "🥇 **21**, genannt Mexico",
        "🥈 Päsche, **66** bis **11**",
        "🥉 Der Rest, **65** bis **31**",
        "### Probier mal",
        "`/mexico mia @a` Buy-in 25, Einsatz 5",
        "`/mexico 15 5 mia slow @a` über Tage",
        "`/dice settings mexico:mia` macht es zum Live-Mexico dieses Servers",
      ],
      footer: "Der Buy-in muss ein Vielfaches des Einsatzes sein. Chips sind Spielgeld.",
    },
    scoring:
      "21 schlägt alles, dann Pasch von 66 bis 11, dann 65 bis 31. Sag mehr an als zuletzt, wahr oder nicht. Wird aufgedeckt, zahlt, wer falschlag.",
    lift: "Aufdecken",
    giveUp: "Aufgeben",
    secret: "🤫 Verdeckt",
    youLead: "🎯 Du beginnst: **Würfeln**, dann irgendetwas ansagen, wahr oder nicht.",
    says: (name, score) => `📣 ${name} sagt ${score}`,
    throwOrLift: "**Würfeln** heißt glauben und mehr ansagen. **Aufdecken** heißt zweifeln.",
    giveUpOrLift: "**Aufgeben** kostet ein Leben. **Aufdecken** kostet zwei, wenn es stimmt.",
    lastLife: "Es ist dein letztes Leben, also kann dich nur **Aufdecken** retten.",
    lifts: (name, announcer, score) => `👀 ${name} deckt die **${score}** von ${announcer} auf`,
    aBluff: "geblufft!",
    noBluff: "kein Bluff!",
    givesUp: (name, announcer) => `🏳️ ${name} gibt bei der **21** von ${announcer} auf`,
    whyTwo: "die 21 war echt",
    gaveUp: (name) => `${name} gab bei einer 21 auf`,
    wasCaught: (name, said, had) => `${name} flog auf: ${said} gesagt, ${had} gehabt`,
    liftedInVain: (name, said) => `${name} deckte ${said} auf, und es war kein Bluff`,
    yourDice: (dice) => `Deine Würfel: ${dice}`,
    mustBluff: "Das reicht nicht, also musst du bluffen.",
    announce: "Was sagst du an?",
    truth: "die Wahrheit",
    bluff: "Bluff",
    lessThanTruth: "weniger, als du hast",
    hintLead: (score, chance) => `Würfle: ${percent(chance)} aller Würfe sind ${score} oder besser.`,
    hintAnswer: (score, asGood, better) =>
      `Von allen Würfen sind ${percent(asGood)} mindestens ${score}, und ${percent(better)} sind besser.`,
    hintMexico: (chance) => `Von allen Würfen sind ${percent(chance)} eine 21.`,
    hintTruth: (score, better) => `Du hast ${score}. Von allen Würfen sind ${percent(better)} besser.`,
    hintBluff: (score, least, asGood) =>
      `Du hast ${score}, also musst du bluffen. Von allen Würfen sind ${percent(asGood)} mindestens ${least}.`,
    boldest: (name, said, had, round) =>
      `🎭 Kühnster Bluff: ${name} sagte in Runde ${round} **${said}** an, hatte **${had}** und kam damit durch`,
  },

  party: {
    mode: "party",
    summary:
      "Ein K.-o.-Turnier: In jeder Vorrunde fliegt das schwächste Drittel raus. Die letzten vier spielen ein Finale mit je zwei Leben.",
    players: (players) => `🎉 **${counted(players, "Person", "Leute")}**`,
    heading: (players, most) =>
      `### 🎉 ${counted(players, "Person", "Leute")} · noch Platz für ${most - players}`,
    starts: (starter) => `Drück **Dabei**. Es geht los, wenn ${starter} auf **Start** drückt.`,
    earlierJoiners: (people) => `*und ${people} weitere*`,

    heatLine: (out, left) => `💥 ${out} raus, ${left} weiter`,
    heatOf: (players) => `Vorrunde mit ${players}`,
    mexicoFor: (names, more) =>
      `🌶️ **Mexico** für ${listed(more > 0 ? [...names, `${more} weitere`] : names)}!`,
    outOn: (people, line) => `### 💥 ${people} raus mit ${line} oder weniger`,
    outOnExactly: (people, line) => `### 💥 ${people} raus mit ${line}`,
    nobodyOut: "### 🔁 Niemand ist raus\nZu viele teilen sich den niedrigsten Wurf.",
    left: (players) => `### ✅ Noch ${players} im Rennen`,
    finalists: "### 🏁 Im Finale",
    final: "Finale",
    lives: (lives) => counted(lives, "Leben", "Leben"),
    losesLife: (name) => `💔 ${name} verliert ein Leben`,
    championOf: (players) => `🎉 Champion unter **${counted(players, "Person", "Leuten")}**`,
    championPing: (tag) => `🏆 ${tag}, du bist Champion!`,

    yourThrows: "Deine Würfe",
    noThrowsYet: "Die erste Runde läuft noch.",
    youAreOut: "💥 raus",
    youLostALife: "💔 ein Leben weg",
    full: (players) => `### 🎉 ${counted(players, "Person", "Leute")} · die Party ist voll`,
    help: {
      title: "🎉 So geht eine Mexico-Party",
      lines: [
        "Ein K.-o.-Turnier für 2 bis 100 Leute. Drück **Dabei**.",
        "### Vorrunden",
        "Alle werfen zwei Würfel, und das schwächste Drittel fliegt raus. Bei Gleichstand über diese Grenze hinweg bleiben alle Betroffenen drin.",
        "Drück **Würfeln**, dann bleib oder würfle einmal neu, binnen 20 Sekunden. Wer nichts drückt, bleibt.",
        "### Das Finale",
        "Die letzten vier haben je zwei Leben. Der niedrigste Wurf einer Runde kostet eins, und wer übrig bleibt, ist Champion.",
        "### Rangfolge",
        "Der höhere Würfel gibt die Zehner, 4 und 5 sind also **54**. **21** schlägt alles, dann kommen Päsche von **66** bis **11**, dann **65** bis **31**.",
        "### Probier",
        "`/mexico party` eine Party eröffnen",
        "`/mexico party @a @b` und deine Leute anpingen",
      ],
      footer: "Ab fünf Leuten gibt es für den Sieg einen Titel.",
    },
    saved: (name) => `😅 rettete ${name}`,
    sank: (name) => `🙈 warf ${name} raus`,
    gaveUp: (name, dice) => `-# ${name} würfelte nach ${dice} noch mal`,
    pressThrow: "Drück **Würfeln**, um deine Würfel zu sehen. Bleib, oder würfle einmal neu.",
    riskOut: (standing, throwing) =>
      `Dein Risiko rauszufliegen: **${percent(standing)}**, wenn du bleibst, **${percent(throwing)}**, wenn du noch mal würfelst.`,
    riskLife: (standing, throwing) =>
      `Dein Risiko, ein Leben zu verlieren: **${percent(standing)}**, wenn du bleibst, **${percent(throwing)}**, wenn du noch mal würfelst.`,
    ifOthersChooseWell: "-# Sofern auch die anderen gut wählen.",
    throwAgain: "Noch mal",
    nextThrow: "Nächste Runde",
    youStand: "✋ **Du bleibst.**",
    youThrowAgain: "🎲 **Du würfelst noch mal**, wenn die Runde endet.",
    noTitle: "-# Der Champion hat nie gewürfelt, also gibt es keinen Titel.",
    waitsFor: (people) => `⏳ Es fehlen noch Entscheidungen: ${people}. Drücke danach **Nächste Runde**.`,
    roundClosed: "Diese Runde ist vorbei.",
    stillIn: "✅ Du bist noch dabei.",
    youWon: "🏆 Du bist Champion!",
    scoring: "21 ist Mexico und schlägt alles, dann Päsche von 66 bis 11, dann 65 bis 31.",
  },

  fiveDice: {
    title: "Fünf Würfel",
    description: "Fünf Würfel und ein Rennen bis 200 Punkte",
    optionHint: "100 @name (Ziel, deine Leute). Außerdem: live, slow, compact, demo, help",
    summary: "`/fivedice @a`\nFünf Würfel und ein Rennen bis 200.",
    help: {
      title: "🎲 So geht Fünf Würfel",
      lines: [
        "Alle werfen fünf Würfel und zählen die Punkte zu ihrem Stand dazu.",
        "Das Spiel endet nach der Runde, in der jemand das Ziel erreicht. Wer die meisten Punkte hat, gewinnt.",
        "### Punkte",
        "Fünferpasch: **50**",
        "Full House: **25**",
        "Dreier- oder Viererpasch: **alle fünf Würfel zählen**",
        "Alles andere, auch Straßen: **0**",
        "### Live: mit Halten",
        "Du hast bis zu drei Würfe pro Zug. Tipp Würfel an, um sie zu halten, und wirf dann den Rest oder bleib. Ein **Halte**-Button hält und würfelt in einem.",
        "### Probier mal",
        "`/fivedice` Rennen bis 200",
        "`/fivedice 100` ein kürzeres Rennen",
        "`/fivedice @a @b` mit deinen Leuten",
        "`/fivedice live @a` reihum per Button",
        "`/fivedice slow @a` genauso, über Tage: 24 Stunden pro Wurf, Abbruch nach 14 Tagen Pause",
        "`/fivedice compact` eine kurze Nachricht",
        "`/fivedice demo` dem Haus zuschauen",
      ],
      footer:
        "Das Ziel liegt zwischen 10 und 1.000. Bots füllen einen klassischen Tisch auf fünf Plätze auf, einen Live-Tisch auf zwei.",
    },
    scoring:
      "Ein Fünferpasch bringt 50, ein Full House 25, ein Dreier- oder Viererpasch die Augensumme, der Rest 0.",
    hands: {
      "five of a kind": "Fünferpasch",
      "full house": "Full House",
      "four of a kind": "Viererpasch",
      "three of a kind": "Dreierpasch",
      nothing: "nichts",
    },
    shortHands: {
      "five of a kind": "5er-Pasch",
      "full house": "Full House",
      "four of a kind": "4er-Pasch",
      "three of a kind": "3er-Pasch",
    },

    stakes: (target) => `Rennen bis **${grouped(target)}** Punkte`,
    luckyHeadline: "Fünferpasch!",
    fiveOfAKindFor: (names) => `### 🔥 Fünferpasch für ${listed(names)}!`,
    nobodyScored: "Niemand hat gepunktet.",
    takesLead: (name) => `👑 **${name} geht in Führung**`,
    finalScore: (points, rounds) =>
      `🏁 **${grouped(points)}** Punkte nach ${counted(rounds, "Runde", "Runden")}`,

    lastRound: (total, name, needed) =>
      `🎯 **Letzte Runde!** Schlag **${total}** (${name}): Du brauchst ${needed}`,
    behind: (target, name, gap) => `🎯 Ziel **${target}**: Du liegst ${gap} hinter ${name}`,
    firstTo: (target, total) => `🎯 Das Ziel ist **${target}**: Du hast ${total}`,
    worth: (points, hand) => `Bringt **${points}**: ${hand}`,
    worthNothing: "Bringt bisher **0**",
    howToHold: "🔓 Zum Halten eine Zahl antippen",
    keep: (dice) => `Halte ${dice.join(" ")}`,
    lastTurn: "-# Voriger Zug",
    holding: (dice) => `🔒 Gehalten: ${dice}`,
    hintStand: (points, chance) => `Bleib bei ${points}: Deine Siegchance beträgt ${percent(chance)}.`,
    hintThrow: (kept, points, chance) =>
      `${kept.length > 0 ? `Halte ${kept.join(" ")} und wirf den Rest.` : "Wirf alle fünf."} ` +
      `Deine Siegchance beträgt ${percent(chance)}, und der Zug bringt im Schnitt ${oneDecimal(points)} Punkte.`,
  },

  attempt: {
    title: (date) => `📅 Tagesspiel · ${date}`,
    intro: "Füll pro Zug ein Feld, nach bis zu drei Würfen. Es zählen gute Entscheidungen, nicht Glück.",
    boxes: {
      fours: "Vierer",
      fives: "Fünfer",
      sixes: "Sechser",
      twoPairs: "Zwei Paare",
      triple: "3er-Pasch",
      fourAlike: "4er-Pasch",
      fullHouse: "Full House",
      runOfFour: "Kleine Straße",
      runOfFive: "Große Straße",
      fiveAlike: "5er-Pasch",
      chance: "Chance",
      fiveDice: "Bleiben",
    },
    scores: {
      fours: "alle 4en zählen",
      fives: "alle 5en zählen",
      sixes: "alle 6en zählen",
      twoPairs: "alle Augen zählen",
      triple: "alle Augen zählen",
      fourAlike: "alle Augen zählen",
      fullHouse: "25",
      runOfFour: "20",
      runOfFive: "35",
      fiveAlike: "50",
      chance: "alle Augen zählen",
      fiveDice: "der Wurf zählt wie bei /fivedice",
    },
    fillOne: "Kein Wurf mehr: **füll ein Feld**",
    closes: (when, time) => `Endet ${when}, um ${time}`,
    skill: (skill) => `Können ${oneDecimal(skill)}`,
    skillKey:
      "Können ist 100, minus der Anteil der erwarteten Punkte, den deine Entscheidungen verschenkt haben.",
    onlyOne: "🏁 Vor allen anderen fertig",
    fill: (box, points) => `${points} nehmen (${box})`,
    open: (boxes) => `Offen: ${boxes}`,
    housesGame: (date) => `🤖 Das Spiel des Hauses · ${date}`,
    yours: (points, skill) => `Du: ${counted(points, "Punkt", "Punkte")}, Können ${oneDecimal(skill)}`,
    closed: "Dieses Tagesspiel ist vorbei. So hat das Haus es gespielt.",
    dayBefore: "Gestern",
    groupStreak: (days) => `🔥 Hier wurde **${counted(days, "Tag", "Tage")}** in Folge gespielt`,
    turn: (turn, turns) => `Zug ${turn} von ${turns}`,
    points: (points) => `${counted(points, "Punkt", "Punkte")}`,
    beatHouse: (house) => `🎉 Besser als das Haus mit **${house}**`,
    matchedHouse: (house) => `🤝 Gleichauf mit dem Haus: **${house}**`,
    behindHouse: (house) => `🤖 Das Haus holte mit diesen Würfeln **${house}**`,
    place: (place, players) => `Platz **${place}** von ${players}`,
    streak: (days) => `🔥 **${counted(days, "Tag", "Tage")}** in Folge`,
    yesterday: (names, figure) => `👑 Gestern: ${listed(names)} (${figure})`,
    next: (when) => `⏳ Neue Felder ${when}`,
    legend: (points) => `🟩 bestes Spiel · 🔶 unter ${points} Punkte verschenkt · ❌ mehr`,
    challenge: "Jeden Tag neue Felder und ein Versuch.",
    share: "Teilen",
    shared: "Geteilt",
    play: "Spielen",
    verify: "Würfel von gestern",
    proof: "So prüfst du die Würfel im Terminal:",
    noProof: "Diese Würfel gibt es nur am Tag nach ihrem Ende zu sehen.",
    cannotShare:
      "Discord hält meine Antworten an dich hier privat, also kann ich deine Karte nicht posten. Versuch es in einem anderen Kanal.",
    shareFailed: "Deine Karte ließ sich nicht posten. Drück noch einmal auf Teilen.",
  },

  dailyRecords: {
    title: "Tagesspiel",
    tables: { day: "Tagesspiel, heute", month: "Tagesspiel, dieser Monat", all: "Tagesspiel, gesamt" },
    players: (players) => counted(players, "Person", "Personen"),
    todayKey: "Nach Können geordnet, Punkte in Klammern.",
    skillKey: "Nach Können geordnet.",
    sumKey: "Das Können aller Tage, zusammengezählt.",
    noFinalTables:
      "Noch keine Abschlusstabelle: Es gibt eine, sobald ein Tag oder Monat des Tagesspiels endet.",
    days: (days) => counted(days, "Tag", "Tage"),
    points: (mean, best) => `Punkte pro Tag: **${decimal(mean)}** · Rekord ${best}`,
    bestMoves: (best, choices) => `**${grouped(best)} von ${grouped(choices)}** beste Züge`,
    monthLeaders: "Tagesspiel: die Besten nach Monat",
  },

  records: {
    modes: { classic: "Klassisch", live: "Live" },
    periods: { month: "dieser Monat", all: "gesamt", previous: "Tagesspiel: gestern und letzter Monat" },
    whatCounts: (command) =>
      `Ein Spiel zählt, sobald es mit mindestens zwei Leuten zu Ende gespielt ist. Probier \`/${command} @name\`.`,

    statsOf: (name) => `📊 **${name}** auf diesem Server`,
    unnamedPlayer: "Diese Person",
    youHaveNone: "Du hast hier noch keine gewerteten Spiele.",
    theyHaveNone: (name) => `📊 ${name} hat hier noch keine gewerteten Spiele.`,
    career: (game, games) => `### ${game} · ${counted(games, "Spiel", "Spiele")}`,
    won: (wins) => `**${decimal(wins)} gewonnen**`,
    byChance: (wins) => `${decimal(wins)} laut Zufall`,
    streak: (current, best) => `🔥 Serie ${current} · Rekord ${best}`,
    headToHead: (games) => `### Direkter Vergleich · ${counted(games, "Spiel", "Spiele")}`,
    ahead: (games, name) => `**${games}** ${name} vorn`,
    tied: (games) => `**${games}** gleichauf`,
    diceThrown: (dice) => `${counted(dice, "Würfel", "Würfel")} geworfen`,

    leaderboard: "🏆 **Bestenliste**",
    allGames: "alle Spiele",
    unknownPlayer: "Unbekannt",
    noneThisMonth: (game) =>
      game
        ? `Für ${game} wurde hier diesen Monat kein Spiel gewertet.`
        : "Diesen Monat wurde hier kein Spiel gewertet.",
    noneYet: (game) =>
      game ? `Für ${game} wurde hier noch kein Spiel gewertet.` : "Hier wurde noch kein Spiel gewertet.",
    earlierMonths: "Für frühere Monate stell period auf „gesamt“.",

    champions: "👑 **Champions**",
    noChampions:
      "Hier gibt es noch keine Champions. Gewinn eine `/mexico party` ab fünf Leuten oder führ am Monatsende die Bestenliste an.",
    latestParties: "Letzte Partys",
    partyWin: (name, seats, day) => `${day} ${name} hat eine Party mit ${seats} Leuten gewonnen`,
    mostTitles: "Die meisten Titel",
    titles: (name, titles) => `${name} ${counted(titles, "Titel", "Titel")}`,
    moreMonths: (months) => `Und ${counted(months, "früherer Monat", "frühere Monate")}.`,
    deletedPlayer: "*Jemand (Daten gelöscht)*",
    parties: "Partys",
    finalsReached: (finals) => `🏁 **${counted(finals, "Finale", "Finals")}**`,
    titlesWon: (titles) => `🏆 **${counted(titles, "Titel", "Titel")}**`,
    usualDice: "nichts Auffälliges",
    unusualDice: "**auffällig ungleich**",
    monthLeaders: { classic: "Glückspilze des Monats", live: "Monatsbeste: live" },
    boards: { classic: "Glück (klassisch)", live: "Live" },
    leaderboardKeys: {
      classic: "Siege/Spiele, geordnet nach Siegen über dem Zufallswert. Nur die Würfel entscheiden.",
      live: "Siege/Spiele, geordnet nach Siegen über dem Zufallswert. Öfter spielen allein bringt nichts.",
    },
    wonOf: (wins, games) => `${decimal(wins)} von ${counted(games, "Spiel", "Spielen")} gewonnen`,
    placeThisMonth: (place) => `Platz **${place}** in diesem Monat`,
    unranked: "⏸️ Vorerst ohne Wertung",
    unrankedUntil: (day) =>
      `⏸️ Nach einer Löschung bis ${day} ohne Wertung. Spiele davor zählen für keine Bestenliste.`,
    deletionUnranks:
      "Hast du hier Ergebnisse, bleibst du danach **30 Tage ohne Wertung**. Was du bis dahin spielst, auch das Tagesspiel, zählt nie für eine Bestenliste.",
  },

  settings: {
    inServer: {
      title: "⚙️ Einstellungen dieses Servers",
      footer: "Wer „Server verwalten“ darf, kann sie mit den Optionen von /dice settings ändern.",
    },
    inDm: {
      title: "⚙️ Einstellungen dieser DM",
      footer: "Alle hier können sie mit den Optionen von /dice settings ändern.",
    },
    saved: "Gespeichert.",
    value: (name, value, isDefault) => `**${name}: ${value}**${isDefault ? " (Standard)" : ""}`,
    meanings: {
      mexico: (rules) =>
        rules === "pub"
          ? "Mexico mit live und slow hat Kneipenregeln. Das Wort `mexen` wählt Mexen."
          : `Mexico mit live und slow ist ${rules === "mia" ? "Mia" : "Mexen"}. Das Wort \`pub\` wählt die Kneipenregeln.`,
      display: (display) =>
        display === "compact" ? "Ein Spiel ist eine kurze Nachricht." : "Ein Spiel zeigt jede Runde.",
      solo: (solo) =>
        solo === "private"
          ? "Ein klassisches Solospiel sieht nur, wer es gestartet hat."
          : "Ein klassisches Solospiel sehen alle.",
      language: (name) =>
        name
          ? `Die Sprache öffentlicher Nachrichten ist ${name}.`
          : "Öffentliche Nachrichten nutzen die Sprache des Servers, sonst die der Person, die das Spiel startet.",
      turn: (seconds) => `Ein Live-Spiel lässt ${counted(seconds, "Sekunde", "Sekunden")} Zeit pro Wurf.`,
      starts: (games) => `Ein Kanal kann ${counted(games, "Spiel", "Spiele")} pro Minute starten.`,
      zone: () =>
        "Das Tagesspiel endet um Mitternacht in dieser Zeitzone. Eine neue gilt, sobald der laufende Tag vorbei ist.",
      recap: (recap) =>
        recap === "on"
          ? "Das erste /dice daily des Tages postet die fünf Besten von gestern."
          : "Das Tagesspiel postet keinen Rückblick.",
    },
    options: {
      display: "Jede Runde zeigen oder jedes Spiel auf eine kurze Nachricht beschränken",
      solo: "Wer ein klassisches Solospiel sieht: alle oder nur, wer es gestartet hat",
      turn: "Sekunden pro Wurf in einem Live-Spiel, von 10 bis 180",
      starts: "Spiele, die ein Kanal pro Minute starten kann, von 1 bis 6",
      language: "Die Sprache öffentlicher Nachrichten; private Antworten kommen in der eigenen Sprache",
      mexico: "Die Regeln für Mexico mit live und slow, wenn der Befehl keine nennt",
      zone: "Wo das Tagesspiel um Mitternacht endet, etwa Berlin oder UTC+2",
      recap: "Ob das erste /dice daily des Tages die fünf Besten von gestern postet",
      reset: "Eine Einstellung oder alle auf den Standard zurücksetzen",
    },
  },

  privacy: {
    title: "🔐 Was Dice Cup speichert",
    stored: [
      "**Spiele:** IDs und Namen aller am Tisch, die Würfel, die Züge und Entscheidungen, welche davon deine eigenen waren oder einen Tipp hatten, und die letzten zehn Klicks, bis 30 Tage nach Spielende. Ein langsames Spiel kann 90 Tage dauern.",
      "**Statistik:** deine ID, dein letzter Name, Ergebnisse, direkte Vergleiche, Finals, Titel und gezählte Würfel auf einem Server oder in einer DM, bis du sie löschst.",
      "**Tagesspiel:** deine Züge, bis der Tag schließt, und deine Summen, Serie und Siege, bis du sie löschst.",
      "**Limits:** wer wo und wann ein Spiel gestartet hat, wen es angepingt hat und wie viel der Tageslimits du verbraucht hast, bis zu 26 Stunden lang.",
      "**Deine Auswahl hier:** deine ID, solange Erwähnungen aus sind, und 121 Tage lang nach einer Löschung.",
      "**Die Serververwaltung** kann Statistiken entfernen oder eine Sicherung behalten, die deine Löschung nicht erreicht.",
      "Wenn du mitspielst, darf dich das Spiel anpingen, auch wenn Erwähnungen aus sind: wenn du dran bist, wenn ein Spiel über Tage endet, wenn eine Party losgeht und wenn du sie gewinnst.",
      "Dice Cup kann deine Nachrichten nicht lesen.",
    ],
    inDm: "Eine DM führt ihre eigene Statistik samt Tagesspiel und vergisst beides nach 60 Tagen ohne Spiel. Für Statistik und Erwähnungen eines Servers nutze dort `/dice privacy`.",
    inServer: "### Auf diesem Server",
    tagsAreOn: "🔔 Andere können dich per Erwähnung in Spiele holen.",
    tagsAreOff:
      "🔕 Andere können dich nicht per Erwähnung in Spiele holen. Du kannst weiter selbst starten oder mitspielen.",
    deleted:
      "🗑️ **Deine Statistik ist gelöscht.** Mit deinem nächsten Spiel beginnt eine neue, auch wenn dich jemand per Erwähnung oder „Revanche“ an den Tisch holt. Schalte Erwähnungen aus, um das zu verhindern.",
    question: "Deine Statistik löschen?",
    warning:
      "Damit verschwindest du aus den Statistiken, Bestenlisten, Champions und direkten Vergleichen des Servers. Das lässt sich nicht rückgängig machen.",
    buttons: {
      download: "Meine Daten herunterladen",
      ask: "Statistik löschen",
      keep: "Nein, behalten",
      delete: "Ja, löschen",
      "tags-off": "Erwähnungen ausschalten",
      "tags-on": "Erwähnungen erlauben",
      back: "Zurück",
    },
    warningInDm:
      "Damit verschwindest du aus den Statistiken, Bestenlisten und direkten Vergleichen dieser DM. Das lässt sich nicht rückgängig machen.",
    deletedInDm: "🗑️ **Deine Statistik in dieser DM ist gelöscht.**",
    inServerWithId: (id) => `### Auf Server ${id}`,
    recordThere: "Du hast dort eine Statistik.",
    noRecordThere: "Du hast dort keine Statistik. Falls du eine erwartet hast, prüfe die ID.",
    deletedThere: "🗑️ **Deine Statistik dort ist gelöscht.**",
    download: "📄 Hier sind deine Daten. Die Spiele selbst fehlen darin: Jedes hat sein Protokoll.",
    nothingToDownload: "Es gibt keine Daten von dir zum Herunterladen.",
  },

  backup: {
    title: "🗄️ Die Daten dieses Servers",
    lines: [
      "**Sichern** gibt dir eine Datei mit Statistiken, Champions, Tagesranglisten, Einstellungen und der Wahl zu Erwähnungen.",
      "`/dice records restore:` spielt so eine Datei wieder ein, auch auf einer neuen Installation.",
      "`/dice records remove:` löscht die Daten einer Person. Füge bei Ehemaligen die ID ein.",
    ],
    buttons: {
      backup: "Sichern",
      ask: "Alles löschen",
      cancel: "Nein, nichts ändern",
      erase: "Ja, alles löschen",
      restore: "Ja, einspielen",
      remove: "Ja, löschen",
    },
    unchanged: "Nichts wurde geändert.",
    saved:
      "💾 Hier ist die Sicherung. Lade sie jetzt herunter, denn diese Nachricht bleibt nicht. Sie enthält IDs und Namen, also gib sie nicht weiter.",
    eraseQuestion: "Die Daten aller löschen?",
    eraseWarning:
      "Das leert Statistiken, Bestenlisten, Champions und Tagesranglisten. Einstellungen und die Wahl zu Erwähnungen bleiben. Nur eine Sicherung macht es rückgängig.",
    erased: "🗑️ Die Daten dieses Servers sind gelöscht.",
    restoreQuestion: "Diese Sicherung einspielen?",
    file: (date, players, kilobytes) =>
      `Erstellt: **${date}**\nPersonen: **${players}**\nGröße: **${kilobytes} KB**`,
    restoreWarning:
      "Sie ersetzt Statistiken, Champions, Tagesranglisten und Einstellungen dieses Servers; spätere Spiele zählen dann nicht mehr. Wer seither Daten gelöscht oder Erwähnungen abgestellt hat, für den bleibt es dabei.",
    restored: "✅ Die Sicherung ist eingespielt.",
    removeQuestion: "Die Daten dieser Person löschen?",
    removeWarning: (person) =>
      `Das entfernt ${person} aus Statistiken, Bestenlisten, Champions und direkten Vergleichen, wie bei einer eigenen Löschung. Eine Sicherung macht das nicht rückgängig.`,
    removed: (person) => `🗑️ Die Daten von ${person} sind gelöscht.`,
    noRecord: (person) =>
      `Zu ${person} gibt es hier gerade keine Daten. Nach dem Entfernen bringt auch keine Sicherung welche zurück.`,
    ofOtherServer:
      "⚠️ **Sie stammt von einem anderen Server.** Spiele sie nur ein, wenn diese Community hierher umgezogen ist.",
  },

  refusals: {
    unknownWord: (word, known) =>
      `„${word}“ verstehe ich nicht. Nutze Zahlen, Erwähnungen und die Wörter ${known.join(", ")} oder help. ${HOW_TO_TAG}`,
    notATag: (word) => `„${word}“ ist nur Text, keine Erwähnung. ${HOW_TO_TAG}`,
    commandTooLong: () => "Dieser Befehl ist zu lang. Er braucht nur ein paar Wörter und Erwähnungen.",
    groupTagged: () => `Eine Rolle oder ein ganzer Kanal kann nicht mitspielen. ${HOW_TO_TAG}`,
    idNotATag: () =>
      `Die lange Zahl sieht aus wie eine Nutzer-ID, und die ist keine Erwähnung. ${HOW_TO_TAG}`,
    botTagged: (names) =>
      `Ein Bot-Konto kann nicht mitspielen, also lass ${names.map((name) => `„${name || "?"}“`).join(", ")} weg. Das Haus füllt den Tisch auf.`,
    demoWithTags: () => "In einer Demo spielt nur das Haus, also kannst du niemanden erwähnen.",
    noParty: () => "Dieses Spiel hat keinen Party-Modus.",
    partyWithStakes: () => "Bei einer Party gibt es keine Einsätze.",
    twoRuleSets: (one, other) => `„${one}“ und „${other}“ sind verschiedene Regeln, wähle also eins davon.`,
    classicWithWord: (word) => `Ein klassisches Spiel läuft von selbst und kann daher nicht „${word}“ sein.`,
    wordOfOtherCommand: (word, command) => `„${word}“ gehört zu einem anderen Befehl: /${command}.`,
    noStartTime: (seconds) =>
      `Eine Startzeit lässt sich nicht festlegen. Die Lobby bleibt ${span(seconds)} offen, starte also, wenn es so weit ist.`,
    startsAtOnce: () => "Eine Startzeit lässt sich nicht festlegen: Ein klassisches Spiel beginnt sofort.",
    partyWithWord: (word) => `Eine Party ist eine eigene Spielart und kann daher nicht „${word}“ sein.`,
    tooManyPartyTags: (most) =>
      `Eine Party kann höchstens ${most} Leute anpingen. Andere können trotzdem mitspielen.`,
    demoLive: () => "Eine Demo läuft von selbst, also geht sie nicht live.",
    tooManyFriends: () => "Ein Tisch hat zehn Plätze: deinen und neun für deine Leute.",

    targetRange: (least, most) =>
      `Das Ziel ist eine einzelne ganze Zahl von ${grouped(least)} bis ${grouped(most)}.`,
    targetHasDecimals: () =>
      "Das Ziel ist eine ganze Zahl, und ein Punkt gilt hier als Dezimalzeichen. Für tausend schreib 1000.",
    twoAmounts: () => "Gib Buy-in und Einsatz an: zwei Beträge mit einem Leerzeichen dazwischen.",
    tooManyDecimals: () => "Ein Betrag hat höchstens zwei Nachkommastellen. Für tausend schreib 1000.",
    buyInTooHigh: (most) => `Der Buy-in darf höchstens ${amount(most)} betragen.`,
    insufficientFunds: () => NO_FUNDS,
    noBet: () => `Der Einsatz muss größer als 0 sein. ${NO_FUNDS}`,
    noBuyIn: () => `Der Buy-in muss größer als 0 sein. ${NO_FUNDS}`,
    betOverBuyIn: () => `Der Einsatz ist höher als der Buy-in, der zuerst kommt. ${NO_FUNDS}`,
    notAMultiple: (buyIn, bet) =>
      `Der Buy-in muss ein Vielfaches des Einsatzes sein, und ${amount(buyIn)} ist kein Vielfaches von ${amount(bet)}. ${NO_FUNDS}`,
    tooManyLives: (lives, most) =>
      `Das wären ${grouped(lives)} Leben am Tisch, erlaubt sind ${grouped(most)}. ${FEWER_LIVES}`,
    tooManyLivesEach: (lives, most) =>
      `Das wären je ${grouped(lives)} Leben, in einem Live-Spiel sind ${most} erlaubt. ${FEWER_LIVES}`,
    misspeltWord: (word, nearest) => `„${word}“ verstehe ich nicht. Meinst du „${nearest}“?`,
    misspeltOrName: (word, nearest) => `„${word}“ verstehe ich nicht. Meinst du „${nearest}“? ${HOW_TO_TAG}`,
    livesNotWhole: () => "Die Zahl der Leben ist eine ganze Zahl ab 1.",
    livesDoNotFit: (lives) =>
      `Diese Beträge ergeben nicht ${counted(lives, "Leben", "Leben")}. Der Buy-in ist Einsatz mal Leben.`,

    repliesArePrivate: () =>
      "Dieser Server zeigt meine Antworten nur dir, also könnte sonst niemand das Spiel sehen. " +
      "Bitte einen Admin, Dice Cup hinzuzufügen, oder spiel allein ein klassisches Spiel.",
    channelLimit: (most, seconds) =>
      `Ein Kanal kann ${counted(most, "Spiel", "Spiele")} pro Minute starten. ${tryAgainIn(seconds)}`,
    personLimit: (most, seconds) => `Du kannst ${most} Spiele pro Stunde starten. ${tryAgainIn(seconds)}`,
    allowanceUsed: (seconds) =>
      `Du hast deinen Anteil an den heutigen Spielen schon gestartet. ${tryAgainAtMidnight(seconds)} Bei anderen kannst du weiter mitspielen.`,
    allowanceTooLow: (seconds) =>
      "Dieses Spiel ist zu lang für den Rest deines Anteils an den heutigen Spielen. " +
      `Probier ein kurzes klassisches Spiel oder warte. ${tryAgainAtMidnight(seconds)}`,
    settingsInDm: () =>
      "Eine DM hat nur die Einstellungen zone und recap. Ihre Spiele nutzen die Standardwerte.",
    unknownZone: () =>
      "Nichts wurde geändert: Diese Zeitzone kenne ich nicht. Wähl einen Vorschlag, oder tipp den englischen Namen einer Großstadt mit deiner Uhrzeit oder etwas wie UTC+2.",
    onlyManagersChangeSettings: () =>
      "Zum Ändern einer Einstellung brauchst du die Berechtigung „Server verwalten“. Ansehen können sie alle.",
    settingNotAChoice: (name, choices) =>
      `Nichts wurde geändert: ${name} muss einer dieser Werte sein: ${choices.join(", ")}.`,
    settingOutOfRange: (name, min, max) =>
      `Nichts wurde geändert: ${name} muss eine ganze Zahl von ${min} bis ${max} sein.`,
    settingsLimit: (most, seconds) =>
      `Ein Server kann seine Einstellungen ${most}-mal am Tag ändern. ${tryAgainAtMidnight(seconds)}`,
    tagSwitchLimit: (most, seconds) =>
      `Du kannst Erwähnungen nur ${most}-mal am Tag wieder erlauben, also bleiben sie aus. ${tryAgainAtMidnight(seconds)}`,
    dailyClosed: () => "Dieses Tagesspiel ist vorbei. Mit /dice daily bekommst du das von heute.",
    dailyGone: (seconds) =>
      `Dein heutiger Versuch ist hier nicht mehr gespeichert, und es gibt nur einen pro Tag. Weiter geht es in ${span(seconds)}.`,
    dailyRestored: (skill, seconds) =>
      `Dein Können heute: ${oneDecimal(skill)}. Es zählt, aber die Würfel dazu waren nicht in der eingespielten Sicherung. Weiter geht es in ${span(seconds)}.`,
    dailyShared: () => "Du hast dieses Ergebnis schon geteilt.",
    backupLimit: (most, seconds) =>
      `Ein Server kann ${most} Sicherungen am Tag erstellen. ${tryAgainAtMidnight(seconds)}`,
    restoreLimit: (seconds) =>
      `Dieser Server hat heute alle Versuche zum Einspielen und Löschen verbraucht. ${tryAgainAtMidnight(seconds)}`,
    changeOverAllowance: (seconds) =>
      `Nichts wurde geändert: Dafür reicht dein Tagesanteil nicht mehr. Jemand anderes aus der Verwaltung kann es tun. ${tryAgainAtMidnight(seconds)}`,

    recordsInDm: () => "Sicherungen gehören zu einem Server. Nutze /dice records dort.",
    onlyManagersKeepRecords: () =>
      "Dafür brauchst du die Berechtigung „Server verwalten“. Für deine eigenen Daten gibt es /dice privacy.",
    restoreOrRemove: () => "Gib entweder restore oder remove an, nicht beides.",
    serverTooLarge: (most) =>
      `Es wurde keine Sicherung erstellt: Sie fasst ${grouped(most)} Personen, oder weniger, wenn Hunderte alle gegeneinander gespielt haben. Die Daten zählen weiter. Entferne für eine Sicherung Ehemalige mit /dice records remove.`,
    backupOverUploadLimit: () =>
      "Die Sicherung ist größer, als Discord mich hier senden lässt. Versuche es in einem Kanal mit höherem Upload-Limit.",
    restoreExpired: () =>
      "Diese Frage ist nicht mehr aktuell. Sende die Datei noch einmal mit /dice records.",
    fileNotFetched: () => "Ich konnte die Datei nicht von Discord laden. Sende sie noch einmal.",
    fileTooLarge: () => "Diese Datei ist größer als jede Sicherung, die sich einspielen lässt.",
    fileEncoding: () =>
      "Diese Datei ist kein UTF-8-Text. Sende die Sicherung unverändert oder speichere sie als UTF-8.",
    fileNotJson: () =>
      "Diese Datei ist abgeschnitten oder kein gültiges JSON. Sende die Sicherung unverändert.",
    fileNotBackup: () => "Diese Datei ist keine Sicherung von Dice Cup.",
    fileNewer: () =>
      "Diese Sicherung stammt von einer neueren Version von Dice Cup. Bitte erst um ein Update des Bots.",
    fileIdsRounded: () =>
      "Die IDs in dieser Datei wurden gerundet, was manche Editoren mit langen Zahlen tun. Sende die Sicherung so, wie sie heruntergeladen wurde.",
    fileDamaged: (place) =>
      `Diese Sicherung ist beschädigt: Der Wert bei ${place} fehlt, ist doppelt oder unmöglich.`,

    failure: () => "Bei mir ist etwas schiefgegangen. Bitte versuch es gleich noch mal.",
    quotaSpent: () =>
      "Dieser Bot hat sein kostenloses Hosting für heute aufgebraucht. Um 00:00 UTC ist er zurück.",
    unknownCommand: () => "Diesen Befehl kenne ich nicht.",
    unknownButton: () => "Diesen Button kenne ich nicht.",

    tableFull: () => "Alle zehn Plätze sind besetzt.",
    seatsKept: () => "Die übrigen Plätze sind für Eingeladene reserviert.",
    partyFull: (most) => `Diese Party ist voll: ${most} Leute sind dabei.`,
    partyNeedsTwo: () => "Für eine Party braucht es mindestens zwei. Warte, bis jemand dazukommt.",
    notInParty: () => "Du bist bei dieser Party nicht dabei.",
    onlyStarterSkips: (starter) => `Nur ${starter} oder ein Mod kann eine Party vorspulen.`,
    rematchWithNobody: () =>
      "Die anderen in diesem Spiel haben Erwähnungen ausgeschaltet, also können nur sie eine Revanche fordern.",
    noBot: () => "Am Tisch sitzt kein Bot, den du entfernen könntest.",
    botsRemovedTooOften: () =>
      "In dieser Lobby wurden zu oft Bots entfernt. Starte das Spiel oder öffne eine neue.",
    onlyStarterRemovesBots: (starter) => `Nur ${starter} kann einen Bot entfernen.`,
    alreadySeated: () => "Du hast schon einen Platz.",
    joinedTooOften: () => "Du hast diese Lobby zu oft verlassen und kannst nicht mehr zurück.",
    noSeatToLeave: () => "Du sitzt gar nicht am Tisch.",
    startedWithYou: () => "Das Spiel hat begonnen, und du bist dabei.",
    lobbyClosed: () => "Diese Lobby ist geschlossen. Du kannst eine eigene öffnen.",
    onlyStarterCancels: (starter) => `Nur ${starter} oder ein Mod kann dieses Spiel abbrechen.`,
    onlyStarterAddsBots: (starter) => `Nur ${starter} kann einen Bot dazuholen.`,
    onlyStarterStarts: (starter) => `Nur ${starter} oder ein Mod kann dieses Spiel starten.`,

    gameOver: () => "Dieses Spiel ist vorbei.",
    noSeat: () => "Du spielst hier nicht mit. Du kannst ein eigenes Spiel starten.",
    knockedOut: () => "Du bist in diesem Spiel ausgeschieden.",
    youLeft: () => "Du bist aus diesem Spiel ausgestiegen, und das Haus spielt für dich.",
    nobodyIsLate: () => "Das Spiel wartet auf niemanden.",
    yourOwnTurn: () => "Du bist selbst dran.",
    notLateYet: (name, hours) =>
      `${name} hat 24 Stunden pro Wurf. In ${counted(hours, "Stunde", "Stunden")} kannst du das Haus würfeln lassen.`,
    onAutopilot: () => "Du bist auf Autopilot. Drück „Bin zurück“, um weiterzuspielen.",
    notOnAutopilot: () => "Du bist nicht auf Autopilot.",
    notYourTurn: (name) => `${name} ist dran.`,
    timeRanOut: (name) => `Deine Zeit war um, also hat das Haus für dich gespielt. ${name} ist dran.`,
    earlierThrow: () =>
      "Der Button gehörte zu einem früheren Wurf, also hat sich nichts geändert. Das Spiel ist schon weiter.",
    throwFirst: () => "Würfle zuerst.",
    hasLooked: () =>
      "Du hast deine Würfel gesehen und kannst nicht mehr aufdecken. Drück Würfeln, um anzusagen.",
    houseAnnounced: (score) => `Dieser Zug ist vorbei: Das Haus hat ${score} für dich angesagt.`,
    pressAgain: () => "Das hat zu lange gedauert. Drück noch einmal Würfeln: Deine Würfel bleiben dieselben.",
    noSuchDie: () => "Diesen Würfel gibt es nicht.",
    everyDieHeld: () => "Du hältst alle Würfel. Gib einen frei oder drück „Bleiben“.",
    keepDropsHold: () =>
      "Damit würdest du einen Würfel werfen, den du hältst. Gib ihn erst frei oder wirf den Rest.",
    onlyModeratorEnds: () =>
      "Nur ein Mod kann ein Spiel beenden, bei dem andere mitgespielt haben. Du kannst aber aussteigen.",
    onlyPlayersSkip: () => "Vorspulen können nur Mods und die Leute am Tisch.",

    onlyPlayersRematch: () =>
      "Nur wer mitgespielt hat, kann eine Revanche fordern. Starte dein eigenes Spiel!",
    notFinished: () => "Dieses Spiel ist noch nicht zu Ende.",
    tooLongForLive: () => "Dieses Spiel ist zu lang, um es live zu spielen.",
    alreadyStarted: () => "Das nächste Spiel wurde schon gestartet. ",
    slowToStart: () =>
      "Ich bin gerade langsam, also wurde nichts gestartet oder gezählt. Bitte versuch es noch mal.",
    gameDeleted: () => "Dieses Spiel gibt es nicht mehr: Spiele werden nach 30 Tagen gelöscht.",
    spendingCap: () =>
      "Dieser Bot hat das Ausgabenlimit seines Hosts erreicht. Er ist zurück, sobald es erhöht oder erneuert wird.",
    alreadyUnderWay: () =>
      "Das nächste Spiel läuft schon. Falls sein Spielbrett fehlt, erscheint es unten wieder.",
    stillInCannotSkip: () => "Es wird gewürfelt, also darf niemand vorspulen, der noch dabei ist.",
    notAServerId: () =>
      "Das ist keine Server-ID. Gib ihre 17 bis 20 Ziffern an oder einen Link zu einer Nachricht dort.",
  },
};
