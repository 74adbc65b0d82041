import { ONE_CHIP } from "../engine/chips.ts";
import { formatsOf, percentWith } from "./formats.ts";
import type { Translation } from "./languages.ts";

const { grouped, amount, decimal, oneDecimal, listed, span } = formatsOf("nl");
const percent = percentWith("minder dan", "meer dan");

const HOW_TO_TAG = "Om iemand te taggen typ je @ en kies je de naam uit de lijst die verschijnt.";
const NO_FUNDS = "Onvoldoende saldo. Het spel kan niet worden gespeeld.";
const FEWER_LIVES = "Verhoog de inzet of verlaag de inleg.";

function counted(count: number, one: string, many: string): string {
  return `${grouped(count)} ${count === 1 ? one : many}`;
}

function tryAgainIn(seconds: number): string {
  const wait =
    seconds <= 60
      ? counted(seconds, "seconde", "seconden")
      : counted(Math.ceil(seconds / 60), "minuut", "minuten");
  return `Probeer het over ${wait} opnieuw.`;
}

function tryAgainAtMidnight(seconds: number): string {
  const minutes = Math.ceil(seconds / 60);
  return minutes <= 90
    ? `Om middernacht UTC, over ${counted(minutes, "minuut", "minuten")}, kan het weer.`
    : `Om middernacht UTC, over ongeveer ${Math.round(minutes / 60)} uur, kan het weer.`;
}

export const nl: Translation = {
  numbers: { grouped, decimal, oneDecimal },

  words: {
    help: ["hulp", "uitleg", "regels", "spelregels"],
    joining: "met en tegen tot naar mij me ik speel spelen fiche fiches punt punten elk".split(" "),
    modes: { classic: ["klassiek"], live: [], slow: ["langzaam"], party: ["toernooi"], mia: ["bluffen"] },
    labels: { buyIn: ["inleg"], bet: ["inzet"], lives: ["levens", "leven"], target: ["doel"] },
    time: {
      beforeHour: ["om"],
      afterNumber: ["uur", "minuut", "minuten"],
      days: ["vandaag", "vanavond", "morgen", "straks"],
    },
  },

  commands: {
    dice: "Spelen, uitleg, resultaten, privacy en instellingen",
    subcommands: {
      play: {
        description: "Kies een spel en vrienden, zonder te typen",
        inHelp: null,
      },
      daily: {
        description: "Elke dag een nieuwe kaart met vijf vakken, met dezelfde stenen voor iedereen hier",
        inHelp: null,
      },
      games: {
        description: "Je spellen hier, en wie aan de beurt is",
        inHelp: "je spellen, en wie aan de beurt is",
      },
      help: { description: "De spellen, en hoe je er een start", inHelp: null },
      stats: {
        description: "Zeges, reeksen, beste worpen en dobbelstenen in deze server",
        inHelp: "zeges, reeksen en worpen",
        player: "Van wie je de statistieken wilt zien; standaard van jezelf",
      },
      leaderboard: {
        description: "De top tien van deze server, op zeges boven verwachting",
        inHelp: "de top tien",
        game: "Standaard alle spellen",
        period: "Standaard deze maand",
      },
      champions: {
        description: "Toernooikampioenen, en de koploper van elke afgelopen maand",
        inHelp: "eerdere winnaars",
      },
      privacy: {
        description: "Wat er wordt bewaard, je gegevens downloaden of wissen, en tags uitzetten",
        server: "Het ID van een server die je hebt verlaten, of een link naar een bericht daar",
        inHelp: "je gegevens en tags",
      },
      settings: {
        description: "Bekijk de instellingen van deze server, of wijzig ze als je de server mag beheren",
        inHelp: "hoe er hier wordt gespeeld",
      },
      records: {
        description: "Gegevens van deze server opslaan, terugzetten of wissen, met Server beheren",
        inHelp: "back-ups, voor beheerders",
        restore: "Een back-up die de gegevens van deze server vervangt",
        remove: "Van wie je de gegevens wist; plak de id van wie vertrokken is",
      },
    },
  },

  help: {
    title: "🎲 Dice Cup",
    lines: (games, subcommands) => [
      "Start een spel, tag je vrienden en laat de dobbelstenen rollen.",
      "### Spellen",
      ...games,
      "`/dice daily`\nElke dag een nieuwe kaart, inzicht wint.",
      "### Speelwijzen",
      "Zonder extra woord krijg je een **klassiek** spel: dat speelt zichzelf.",
      "`/mexico live @a` om de beurt, met knoppen",
      "`/mexico slow @a` hetzelfde, maar dagenlang: 24 uur per worp, en vervalt na 14 stille dagen",
      "`/mexico party` een afvalrace voor max. 100",
      "`compact` één kort bericht",
      "`demo` alleen spelers van het huis",
      "`help` de regels van dat spel",
      "`/dice play` start een spel via een menu",
      "### Deze server",
      "Een uitgespeeld spel telt mee als er minstens twee mensen meededen. Van een toernooi met vijf of meer spelers wordt de kampioen bewaard.",
      ...subcommands,
    ],
    footer: "Fiches zijn speelgeld. Druk bij een spel op Meer en Controleer om de worpen na te gaan.",
  },

  play: {
    challenge: "Uitdagen om te dobbelen",
    friends: "Kies vrienden of speel tegen het huis",
    guests: "Kies vrienden om te pingen",
    game: "Spel",
    way: "Speelwijze",
    nextTime: (command) => `Typ de volgende keer ${command}`,
    modes: {
      classic: { name: "Klassiek", line: "Leun achterover, de stenen beslissen." },
      live: { name: "Live", line: "Nu om de beurt, en je kiest zelf wanneer je stopt." },
      slow: { name: "Slow", line: "Dagenlang om de beurt, met een ping per beurt." },
      party: { name: "Toernooi", line: "Een afvalrace voor max. 100." },
    },
    variants: {
      pub: "Gooien of passen; 21 van wie begint verdubbelt de inzet.",
      mexen: "Houd een 1 of 2, en elke 21 verhoogt de inzet.",
      mia: "Gooi in het geheim, bluf en betrap leugenaars.",
    },
  },

  table: {
    unnamedSeat: (number) => `Speler ${number}`,
    tryCommand: (command) => `Probeer \`${command}\``,
    settingUp: "🎲 De tafel wordt klaargezet…",
    live: "live",
    slow: "langzaam",
    gameNumber: (number) => `potje ${number}`,
    commitment: (hash) => `Vingerafdruk van de worpen: ${hash}`,
    leftOut: (people) =>
      `Weggelaten: ${counted(people, "persoon die hier niet getagd wil worden", "mensen die hier niet getagd willen worden")}.`,
    dealtIn: (tags, starter) => `${tags} ${starter} heeft je aan tafel gezet!`,
    firstRound: (countdown) => `⏳ **Ronde 1 begint ${countdown}**`,
    round: (number) => `Ronde ${number}`,
    latestOnly: "-# Hier zie je alleen de laatste rondes. In Verslag staan ze allemaal.",
    won: (winners) =>
      winners.length > 1 ? `${listed(winners)} hebben gewonnen!` : `${listed(winners)} heeft gewonnen!`,
    winners: (names) => `🏆 ${names.length > 1 ? "Winnaars" : "Winnaar"}: ${listed(names)}`,
    chance(chance) {
      if (chance > 0 && chance < 0.01) return "**<1%**";
      return chance > 0.99 && chance < 1 ? "**>99%**" : `**${Math.round(chance * 100)}%**`;
    },
    chanceKey: "% is de kans om te winnen",
    comeback: (name, chance, round) =>
      `📈 **Wat een inhaalrace!** ${name} stond na ronde ${round} op ${percent(chance)}`,
    series: (scores) => `⚔️ Tussenstand: ${scores}`,
    streak: (name, wins, game) => `🔥 ${name} won **${wins} keer op rij** met ${game}`,
    rivals: (name, ahead, behind, rival) =>
      `🤺 Rivalen: ${name} **${ahead}–${behind}** ${rival}, over alle potjes`,
    plainWin(game, seats) {
      const winners = listed(seats.map((seat) => `Speler ${seat}`));
      return seats.length > 1
        ? `${game}: ${winners} hebben gewonnen!`
        : `${game}: ${winners} heeft gewonnen!`;
    },
    plainCancelled: (game) => `${game}: geannuleerd.`,
    plainCause: "Discord wilde dit spel niet tonen, misschien vanwege een naam.",
    startingLate: "🎲 Je spel wordt klaargezet. Het verschijnt hier zo.",
    previewsOff: "-# Geen kaart? Zet linkvoorbeelden aan (Instellingen, Chat).",
    pasteCommand: "Plak het hele commando: elk lang getal erin wordt weer de tag van een vriend.",
  },

  buttons: {
    skip: "Naar einde",
    transcript: "Verslag",
    verify: "Controleer",
    rematch: "Revanche",
    live: "Speel live",
    join: "Doe mee",
    leave: "Verlaat",
    bot: "Bot erbij",
    unbot: "Bot eruit",
    start: "Start",
    cancel: "Stop",
    throw: "Gooi",
    stand: "Pas",
    hint: "Tip",
    back: "Ik ben terug",
    playturn: "Speel de beurt",
    mine: "Mijn worpen",
    more: "Meer",
    quit: "Verlaat spel",
    end: "Stop spel",
    confirmend: "Ja, stoppen",
    review: "Analyse",
  },

  games: {
    title: "🎲 Je spellen",
    none: "Je zit hier in geen enkel spel. Begin er een met `/dice play`.",
    yourTurn: "**Jouw beurt**",
    theirTurn: (name) => `${name} is aan de beurt`,
    running: "Bezig",
    lobby: "Lobby",
    lobbyWaitsForYou: "**De lobby wacht op jou**",
    waited: (seconds) => `al ${span(seconds)}`,
    more: (games) => `-# En nog ${games}`,
    dailyNotPlayed: "📅 Je hebt het dagspel van vandaag nog niet gespeeld.",
    dailyUnfinished: "📅 Je dagspel is nog niet af.",
    dailyPlayed: "📅 Je hebt het dagspel van vandaag gespeeld.",
  },

  lobby: {
    invited: (tags) => `${tags} je bent uitgenodigd voor een potje!`,
    heading: "### 🪑 Schuif aan",
    starts: (starter) => `Iedereen mag op **Doe mee** drukken. Het begint als ${starter} op **Start** drukt.`,
    startsWithInvited: (starter) =>
      `Iedereen mag op **Doe mee** drukken. Het begint als ${starter} op **Start** drukt, of als alle genodigden er zijn.`,
    waitingFor: (names) => `⏳ Wachten op ${names}`,
    unnamedFriend: "een gast",
    slow: "Je krijgt een ping als je aan de beurt bent, en hebt dan 24 uur. Na 14 dagen zonder worp vervalt het spel. Na een dag mag iedereen aan tafel starten.",
    live: (seconds) =>
      `${counted(seconds, "seconde", "seconden")} per worp, met een ping als je het bord mist.`,
    houseFills: "In je eentje speel je tegen een bot.",
    closes: (countdown) => `Sluit ${countdown}.`,
    declined: (names) => `🙅 Afgezegd: ${names}`,
    firstJoin: (tag, name) => `${tag} ${name} doet mee met je spel. Druk op **Start** als iedereen er is.`,
    partyStarts: (tags) => `🎉 Het toernooi waaraan je meedoet, begint!\n-# ${tags}`,
  },

  menu: {
    forPlayers: "Als je weggaat, speelt het huis voor je verder en telt die uitslag voor jou.",
    forOthers: "Lees de rondes tot nu toe, of controleer de dobbelstenen.",
    confirmEnd: "Dit spel voor iedereen stoppen? Niemand wint, en het telt niet mee.",
    left: "Je hebt het spel verlaten.",
    ended: "Het spel is gestopt.",
  },

  board: {
    toThrow: (tag) => `${tag} mag gooien`,

    throwsLeft: (throws) => `🎲 **Nog ${counted(throws, "worp", "worpen")}**`,
    timeLimit: (seconds) => `${decimal(seconds)} s per worp`,
    ends: (countdown) => `eindigt ${countdown}`,
    houseThrowing: (name) => `### 🎲 ${name} gooit…`,
    timedOut: (name) => `-# ⏱️ ${name} was te laat, dus het huis heeft gespeeld.`,
    onAutopilot: (names) => `-# 💤 Op de automatische piloot: ${listed(names)}`,
    left: (names) => `-# 🚪 Het huis speelt verder voor ${listed(names)}`,
    replaces: "-# Dit bord vervangt dat hierboven.",
    autopilotPing: (tag) =>
      `${tag} je miste twee beurten, dus het huis speelt nu voor je. Druk op **Ik ben terug** om over te nemen.`,
    desertedPing: (tag) =>
      `${tag} verder speelt niemand meer. Druk binnen een dag op **Ik ben terug**, anders speelt het huis het uit.`,
    houseFinished: "-# 💤 Niemand drukte nog, dus het huis speelde de rest.",
    deserted: (countdown) =>
      `### 💤 Iedereen is weg\nDruk op **Ik ben terug**, anders speelt het huis het spel ${countdown} uit.`,
    cancelled: {
      empty: "Iedereen is vertrokken, dus de lobby is gesloten.",
      expired: "Niemand drukte op Start, dus de lobby is gesloten.",
      "called off": "Dit spel is geannuleerd voordat het begon.",
      ended: "Een moderator heeft dit spel gestopt. Niemand wint.",
      stopped: "De enige speler heeft dit spel gestopt. Niemand wint.",
      abandoned: "Dit spel wachtte 14 dagen op een worp en is daarom geannuleerd. Niemand wint.",
      "too old": "Dit spel duurde 90 dagen en is daarom geannuleerd. Niemand wint.",
      unshown: "Discord kon het bord niet tonen, dus dit spel is geannuleerd. Niemand wint.",
    },
    slowLimits: "24 uur per worp\nVervalt na 14 dagen zonder worp",
    meanwhile: "-# Intussen",
  },

  answers: {
    noRounds: "Er is nog geen ronde gespeeld.",
    rounds: (rounds) => `📜 ${counted(rounds, "ronde", "rondes")}.`,
    roundsSoFar: (rounds) => `📜 ${counted(rounds, "ronde", "rondes")} tot nu toe.`,
    verifyTitle: "🔏 Controleer de dobbelstenen",
    verifyIntro:
      "Elke worp komt uit een geheime seed, getrokken vóór ronde 1. De SHA-256 ervan, de vingerafdruk, staat met de eerste 12 tekens in het eerste bericht.",
    commitment: "**Vingerafdruk**",
    seed: "**Seed**",
    replay: "**Speel het na** in een kopie van Dice Cup",
    replayFromFile: "**Speel het na** in een kopie van Dice Cup met het commando in het bestand.",
    seedLater: "Druk na de uitslag opnieuw op Controleer om de seed te krijgen.",
    whatItProves:
      "Als je de vingerafdruk hebt genoteerd, bewijst de seed dat de worpen vóór ronde 1 vastlagen en dat niemand " +
      "er iets aan heeft veranderd. Wie deze bot beheert, kan ze nog wel hebben gekozen of vooraf hebben gekend.",
    method:
      "Blok i is HMAC-SHA256(seed, i als decimaal getal), vanaf 0. Elke byte onder 252 geeft een steen met byte % 6 + 1 ogen, " +
      "speler voor speler, van links naar rechts.",
  },

  review: {
    title: "🔎 Kunde of geluk?",
    aims: {
      winning: (chance, other) => `Winstkans: **${percent(chance)}** in plaats van ${percent(other)}`,
      notPaying: (chance, other) =>
        `Kans om te betalen: **${percent(chance)}** in plaats van ${percent(other)}`,
    },
    chance: (percents) => `${decimal(percents)}%`,
    points: (points) => `${oneDecimal(points)}\u00a0punten`,
    best: (best, choices) => `🎯 **${best} van ${choices}** keer de beste zet`,
    noChoices: "geen eigen keuzes",
    cost: (value) => `Fouten kostten ${value}`,
    luck: (value) => `Geluk ${value}`,
    aChoice: (value) => `${value} per keuze`,
    aThrow: (value) => `${value} per worp`,
    mistakesIn: (mistakes, choices) =>
      `**${counted(mistakes, "fout", "fouten")}** in ${counted(choices, "keuze", "keuzes")}`,
    afterHint: (choices) => `${choices} na een tip`,
    leading: "Jij begon",
    toBeat: (score) => `${score} te verslaan`,
    totals: (own, rival, target) => `${grouped(own)} tegen ${grouped(rival)}, doel ${grouped(target)}`,
    throwsLeft: (throws) => `nog ${counted(throws, "worp", "worpen")}`,
    stillToThrow: (players) => `${players} na jou`,
    betterMove: (best, chosen) => `Liever **${best}** dan ${chosen}.`,
    others: "### De anderen",
    noMistake: "✅ **Geen enkele fout.**",
    better: (best, chosen, cost) => `Liever **${best}** dan ${chosen}: dat scheelt ${cost}.`,
    stand: "passen",
    throwAgain: "opnieuw gooien",
    throwAll: "alle vijf gooien",
    keep: (dice) => `${dice.join(" ")} houden`,
    luckiest: "### 🍀 Gelukkigste worp",
    partial: (choices) => `-# Dit gaat alleen over de laatste ${choices} keuzes.`,
    nothing: "Dit spel heeft geen zetten van mensen om te analyseren.",
    bestPlay: (names) => `🧠 Best gespeeld: ${listed(names)}`,
  },

  chart: {
    summary: (rounds, start) =>
      `Grafiek van ieders winkans over ${counted(rounds, "ronde", "rondes")}. Iedereen begon op ${percent(start)}.`,
    wonFrom: (name, chance, round) =>
      `${name} won, na een dieptepunt van ${percent(chance)} na ronde ${grouped(round)}.`,
    wonWithoutDip: (name) => `${name} won zonder daaronder te zakken.`,
    peaked: (name, chance, round) => `${name} piekte op ${percent(chance)} na ronde ${grouped(round)}.`,
    neverRose: (name) => `${name} kwam nooit hoger.`,
    title: (game) => `${game}: wie stond voor?`,
    chanceAxis: "Winkans",
    roundAxis: "Ronde",
    chanceTick: (chance) => percent(chance),
    roundTick: (round) => grouped(round),
    place: (place) => `${place}e plaats`,
  },

  mexico: {
    title: "Mexico",
    description: "Twee dobbelstenen, de laagste betaalt, en de laatste met fiches wint",
    optionHint: "10 5 @vriend (inleg, inzet, vrienden). Ook: live, mia, mexen, slow, compact, demo, help",
    summary:
      "`/mexico 10 5 @a @b`\nTwee dobbelstenen. De laagste betaalt; de laatste met fiches wint. `10 5` is 10 fiches per speler, en 5 voor elke ronde die je verliest.",
    help: {
      title: "🌶️ Zo speel je Mexico",
      lines: [
        "Iedereen gooit twee dobbelstenen. De hoogste steen is het tiental, dus 4 en 5 is **54**.",
        "De laagste worp betaalt de inzet aan de pot. Zonder fiches lig je eruit, en wie als laatste overblijft, wint.",
        "Hebben meer spelers de laagste worp, dan gooien zij opnieuw.",
        "### Van hoog naar laag",
        "🥇 **21**, oftewel Mexico",
        "🥈 Dubbels, van **66** tot **11**",
        "🥉 De rest, van **65** tot **31**",
        "### Live: kroegregels",
        "Wie begint, gooit tot drie keer, en de anderen mogen niet vaker gooien dan die speler deed. Alleen de laatste worp telt.",
        "Gooit wie begint 21, dan verdubbelt de inzet en bepaalt de volgende het aantal worpen. De verliezer begint de volgende ronde.",
        "### Probeer",
        "`/mexico` inleg 25, inzet 5",
        "`/mexico 10 5` inleg 10, inzet 5",
        "`/mexico 10 5 @a @b` met vrienden",
        "`/mexico live @a` om de beurt, met knoppen",
        "`/mexico slow @a` hetzelfde, maar dagenlang: 24 uur per worp, en vervalt na 14 stille dagen",
        "`/mexico mexen @a` Mexen: live, en je mag een 1 of 2 houden",
        "`/mexico mia @a` live, met verborgen stenen en bluf",
        "`/mexico pub @a` kroegregels, ook waar live Mexen is",
        "`/mexico party` een afvalrace voor max. 100",
        "`/mexico compact` één kort bericht",
        "`/mexico demo` kijk hoe het huis speelt",
      ],
      footer: "De inleg moet een veelvoud van de inzet zijn. Fiches zijn speelgeld.",
    },
    scoring: "21 is Mexico en wint van alles, dan dubbels van 66 tot 11, dan 65 tot 31. De laagste betaalt.",
    hands: { Mexico: "Mexico", double: "dubbel" },

    stakes: (buyIn, bet) =>
      `Inleg **${amount(buyIn)}** · inzet **${amount(bet)}** · elk ${counted(buyIn / bet, "leven", "levens")}`,
    chips: (chips) => `${amount(chips)} ${chips === ONE_CHIP ? "fiche" : "fiches"}`,
    headlines: { mexico: "Mexico!", knockout: "Uitgeschakeld!", tie: "Gelijk", tieBreak: "Overgooien" },
    mexicoFor: (names) => `### 🌶️ Mexico voor ${listed(names)}!`,
    tie: "Gelijkspel. Gooi opnieuw!",
    lostOn: (name, score) => `${name} verliest met ${score}`,
    outOn: (name, score) => `💥 ${name} ligt eruit, met ${score}`,
    tiedOn: (names, score) => `${listed(names)} gelijk met ${score}`,
    onlyTheyThrow: (names) => `Nu gooien alleen ${listed(names)}.`,
    tiedForLowest: "🔁 **Samen het laagst: ieder één worp**",
    winsRound: (names) =>
      names.length > 1 ? `${listed(names)} winnen deze ronde` : `${listed(names)} wint deze ronde`,
    pays: (name, chips, pot) => `💸 ${name} betaalt ${amount(chips)} · pot ${amount(pot)}`,
    paysDouble: (name, chips, pot) =>
      `💸 ${name} betaalt ${amount(chips)} (dubbele inzet) · pot ${amount(pot)}`,
    isOut: (name) => `### 💥 ${name} ligt eruit!`,
    takesPot: (kept, pot, rounds) =>
      `💰 ${amount(kept)} over + de pot van ${amount(pot)} = **${amount(kept + pot)}**\n🏁 ${counted(rounds, "ronde", "rondes")}`,
    outInRound: (round) => `eruit in ronde ${round}`,

    leadsOff: (name, die) => `-# ${name} begint, met de hoogste losse steen: ${die}`,
    livesAtStake: (lives, why) => `💰 **${lives} levens op het spel**: ${why}`,
    livesLost: (lives, why) => `💰 **${lives} levens kwijt**: ${why}`,
    whyDoubled: "wie begon, gooide 21",
    betTimes: (bets) => `💰 inzet ×${bets}`,
    doublesWin: "-# Een dubbel wint van elke gemengde worp behalve 21.",
    goals: {
      beat: (score, names) => `🎯 Versla **${score}** (${listed(names)})`,
      match: (score, names) => `🎯 Evenaar **${score}** (${listed(names)})`,
      level: (score, names) => `🎯 Gelijk met **${score}** (${listed(names)})`,
      beaten: (score, names) => `✅ Dat wint van **${score}** (${listed(names)})`,
    },
    youLead: "🎯 Jij begint: de anderen mogen niet vaker gooien dan jij.",
    hintFirstThrow: (risk) =>
      `Gooi: als je optimaal speelt, is de kans dat je deze ronde betaalt ${percent(risk)}.`,
    hintStand: (score, standing, throwing) =>
      `Pas met ${score}: de kans dat je betaalt is ${percent(standing)}, tegen ${percent(throwing)} als je opnieuw gooit.`,
    hintThrow: (score, standing, throwing) =>
      `Gooi opnieuw: de kans dat je betaalt is ${percent(throwing)}, tegen ${percent(standing)} als je past met ${score}.`,
    losesRound: (name, round) => `### 💔 ${name} verliest ronde ${round}`,
  },

  mexen: {
    help: {
      title: "🌶️ Zo speel je Mexen",
      lines: [
        "Gooi om de beurt twee dobbelstenen. De hoogste steen is het tiental, dus 4 en 5 is **54**. Dubbels zijn honderdtallen, dus 4 en 4 is **400**.",
        "Wie begint, gooit tot drie keer, en de anderen mogen niet vaker gooien dan die speler deed. Alleen de laatste worp telt.",
        "De laagste betaalt de inzet en begint de volgende ronde. Wie samen het laagst zijn, gooien ieder één keer. De laatste met fiches wint.",
        "### Van hoog naar laag",
        "🥇 **21**, oftewel Mexico",
        "🥈 Dubbels, van **600** tot **100**",
        "🥉 De rest, van **65** tot **32**",
        "### Aan tafel",
        "Je mag één 1 of 2 **houden** en de andere steen gooien, maar niet twee keer achter elkaar dezelfde steen houden.",
        "Een **31** telt niet: de net gegooide stenen gaan opnieuw, zonder dat het een worp kost.",
        "Een **21** beëindigt je beurt en kost de verliezer een inzet extra, behalve bij overgooien. Wie begint, bepaalt ook dan het aantal worpen.",
        "### Probeer",
        "`/mexico mexen @a` inleg 25, inzet 5",
        "`/mexico 15 5 mexen slow @a` dagenlang",
        "`/dice settings mexico:mexen` maak er het live Mexico van deze server van",
        "`/mexico pub @a` kroegregels, wat er ook is ingesteld",
      ],
      footer: "De inleg moet een veelvoud van de inzet zijn. Fiches zijn speelgeld.",
    },
    scoring:
      "21 wint van alles, dan dubbels van 600 tot 100 (2 en 2 is 200), dan 65 tot 32. De laagste betaalt. Je mag een 1 of 2 houden en de andere steen gooien.",
    whyRaised: "per 21 één extra",
    howToKeep: (face) => `-# **Houd ${face}** houdt die steen en gooit de andere.`,
    keptAlready: "-# Je mag een steen niet twee keer achter elkaar houden.",
    paysRaised: (name, chips, pot) =>
      `💸 ${name} betaalt ${amount(chips)} (verhoogd door 21) · pot ${amount(pot)}`,
    thrownAgain: (names) => `-# 🔁 31 telt niet: opnieuw gegooid voor ${listed(names)}`,
    throwBoth: "beide gooien",
    hint: (best, risk, others) =>
      `Je kunt het best ${best}: de kans dat je betaalt is ${percent(risk)}, tegen ${listed(others)}.`,
    otherMove: (move, risk) => `${percent(risk)} (${move})`,
  },

  mia: {
    help: {
      title: "🤫 Zo speel je Mia",
      lines: [
        "Gooi twee stenen in het geheim en noem een hogere score dan de vorige. Het hoeft niet waar te zijn. De hoogste steen is het tiental, dus 4 en 5 is **54**.",
        "### De volgende speler",
        "Met **Gooi** geloof je het. Daarna moet je meer noemen.",
        "**Til op** laat de stenen zien. Zijn ze minstens zo goed als genoemd, dan betaal jij de inzet. Anders betaalt wie ze noemde.",
        "Na **21** kies je **Geef op** en betaal je één inzet, of **Til op** en betaal je er twee als het waar is.",
        "De verliezer begint de volgende ronde. Wie als laatste fiches heeft, wint.",
        "### Van hoog naar laag",
        "🥇 **21**, oftewel Mexico",
        "🥈 Dubbels, van **66** tot **11**",
        "🥉 De rest, van **65** tot **31**",
        "### Probeer",
        "`/mexico mia @a` inleg 25, inzet 5",
        "`/mexico 15 5 mia slow @a` dagenlang",
        "`/dice settings mexico:mia` maak er het live Mexico van deze server van",
      ],
      footer: "De inleg moet een veelvoud van de inzet zijn. Fiches zijn speelgeld.",
    },
    scoring:
      "21 wint van alles, dan dubbels van 66 tot 11, dan 65 tot 31. Noem meer dan de vorige, waar of niet. Gaat de beker omhoog, dan betaalt wie fout zat.",
    lift: "Til op",
    giveUp: "Geef op",
    secret: "🤫 Geheime stenen",
    youLead: "🎯 Jij begint: **Gooi** en noem dan een score, waar of niet.",
    says: (name, score) => `📣 ${name} zegt ${score}`,
    throwOrLift: "**Gooi** als je het gelooft en noem dan meer, of **Til op** als je twijfelt.",
    giveUpOrLift: "**Geef op** kost één leven. **Til op** kost er twee als het waar is.",
    lastLife: "Dit is je laatste leven, dus alleen **Til op** kan je redden.",
    lifts: (name, announcer, score) => `👀 ${name} tilt de **${score}** van ${announcer} op`,
    aBluff: "bluf!",
    noBluff: "geen bluf!",
    givesUp: (name, announcer) => `🏳️ ${name} geeft op bij de **21** van ${announcer}`,
    whyTwo: "de 21 was echt",
    gaveUp: (name) => `${name} gaf op bij een 21`,
    wasCaught: (name, said, had) => `${name} werd betrapt: zei ${said}, had ${had}`,
    liftedInVain: (name, said) => `${name} tilde ${said} op, en het was geen bluf`,
    yourDice: (dice) => `Jouw stenen: ${dice}`,
    mustBluff: "Dat is niet genoeg, dus je moet bluffen.",
    announce: "Wat noem je?",
    truth: "de waarheid",
    bluff: "bluf",
    lessThanTruth: "minder dan je hebt",
    hintLead: (score, chance) => `Gooi: ${percent(chance)} van alle worpen is ${score} of beter.`,
    hintAnswer: (score, asGood, better) =>
      `Van alle worpen is ${percent(asGood)} minstens ${score}, en ${percent(better)} is beter.`,
    hintMexico: (chance) => `Van alle worpen is ${percent(chance)} een 21.`,
    hintTruth: (score, better) => `Je hebt ${score}. Van alle worpen is ${percent(better)} beter.`,
    hintBluff: (score, least, asGood) =>
      `Je hebt ${score}, dus je moet bluffen. Van alle worpen is ${percent(asGood)} minstens ${least}.`,
    boldest: (name, said, had, round) =>
      `🎭 Brutaalste bluf: ${name} zei **${said}** met **${had}** in ronde ${round}, en werd geloofd`,
  },

  party: {
    mode: "toernooi",
    summary:
      "Een afvalrace: in elke voorronde valt het laagste derde deel af. De laatste vier spelen een finale met elk twee levens.",
    players: (players) => `🎉 **${counted(players, "speler", "spelers")}**`,
    heading: (players, most) =>
      `### 🎉 ${counted(players, "speler", "spelers")} · nog plek voor ${most - players}`,
    starts: (starter) => `Druk op **Doe mee**. Het begint als ${starter} op **Start** drukt.`,
    earlierJoiners: (people) => `*en nog ${people}*`,

    heatLine: (out, left) => `💥 ${out} eruit, ${left} over`,
    heatOf: (players) => `Voorronde met ${players}`,
    mexicoFor: (names, more) => `🌶️ **Mexico** voor ${listed(more > 0 ? [...names, `nog ${more}`] : names)}!`,
    outOn: (people, line) => `### 💥 ${people} eruit met ${line} of lager`,
    outOnExactly: (people, line) => `### 💥 ${people} eruit met ${line}`,
    nobodyOut: "### 🔁 Niemand ligt eruit\nTe veel spelers delen de laagste worp.",
    left: (players) => `### ✅ Nog ${players} over`,
    finalists: "### 🏁 Door naar de finale",
    final: "Finale",
    lives: (lives) => counted(lives, "leven", "levens"),
    losesLife: (name) => `💔 ${name} verliest een leven`,
    championOf: (players) => `🎉 De beste van **${counted(players, "speler", "spelers")}**`,
    championPing: (tag) => `🏆 ${tag}, jij bent de kampioen!`,

    yourThrows: "Jouw worpen",
    noThrowsYet: "De eerste ronde loopt nog.",
    youAreOut: "💥 eruit",
    youLostALife: "💔 een leven kwijt",
    full: (players) => `### 🎉 ${counted(players, "speler", "spelers")} · het toernooi is vol`,
    help: {
      title: "🎉 Zo speel je een Mexico-toernooi",
      lines: [
        "Een afvalrace voor 2 tot 100 mensen. Druk op **Doe mee**.",
        "### Voorrondes",
        "Iedereen gooit met twee dobbelstenen, en het laagste derde deel valt af. Bij een gelijke worp aan beide kanten van die grens blijven die spelers erin.",
        "Druk op **Gooi** en pas of gooi één keer opnieuw, binnen 20 seconden. Wie niets indrukt, past.",
        "### De finale",
        "De laatste vier hebben elk twee levens. De laagste worp van een ronde kost er één, en wie overblijft is kampioen.",
        "### Van hoog naar laag",
        "De hoogste steen is het tiental, dus 4 en 5 is **54**. **21** wint van alles, dan dubbels van **66** tot **11**, dan **65** tot **31**.",
        "### Probeer",
        "`/mexico party` open een toernooi",
        "`/mexico party @a @b` en ping vrienden",
      ],
      footer: "Bij vijf of meer spelers krijgt de kampioen een titel.",
    },
    saved: (name) => `😅 redde ${name}`,
    sank: (name) => `🙈 nekte ${name}`,
    gaveUp: (name, dice) => `-# ${name} gooide na ${dice} opnieuw`,
    pressThrow: "Druk op **Gooi** om je stenen te zien. Pas, of gooi één keer opnieuw.",
    riskOut: (standing, throwing) =>
      `Je kans om af te vallen: **${percent(standing)}** als je past, **${percent(throwing)}** als je opnieuw gooit.`,
    riskLife: (standing, throwing) =>
      `Je kans om een leven te verliezen: **${percent(standing)}** als je past, **${percent(throwing)}** als je opnieuw gooit.`,
    ifOthersChooseWell: "-# Als ook de anderen goed kiezen.",
    throwAgain: "Gooi opnieuw",
    nextThrow: "Volgende ronde",
    youStand: "✋ **Je past.**",
    youThrowAgain: "🎲 **Je gooit opnieuw** als de ronde sluit.",
    noTitle: "-# De kampioen heeft nooit gegooid, dus er is geen titel.",
    waitsFor: (people) => `⏳ Nog te kiezen: ${people}. Druk daarna op **Volgende ronde**.`,
    roundClosed: "Die ronde is gesloten.",
    stillIn: "✅ Je doet nog mee.",
    youWon: "🏆 Jij bent de kampioen!",
    scoring: "21 is Mexico en wint van alles, dan dubbels van 66 tot 11, dan 65 tot 31.",
  },

  fiveDice: {
    title: "Vijf Stenen",
    description: "Vijf dobbelstenen en een race naar 200 punten",
    optionHint: "100 @vriend (doel, vrienden). Ook: live, slow, compact, demo, help",
    summary: "`/fivedice @a`\nVijf dobbelstenen en een race naar 200.",
    help: {
      title: "🎲 Zo speel je Vijf Stenen",
      lines: [
        "Iedereen gooit vijf dobbelstenen en telt de score op bij het eigen totaal.",
        "Het spel stopt na de ronde waarin iemand het doel haalt. Het hoogste totaal wint.",
        "### Punten",
        "Vijf gelijke: **50**",
        "Full house: **25**",
        "Drie of vier gelijke: **som van alle vijf**",
        "Al het andere, ook een straat: **0**",
        "### Live: met vasthouden",
        "Je mag tot drie keer per beurt gooien. Tik op stenen om ze vast te houden, en gooi dan de rest of pas. Met een **Houd**-knop houd je vast en gooi je in één tik.",
        "### Probeer",
        "`/fivedice` race naar 200",
        "`/fivedice 100` een kortere race",
        "`/fivedice @a @b` met vrienden",
        "`/fivedice live @a` om de beurt, met knoppen",
        "`/fivedice slow @a` hetzelfde, maar dagenlang: 24 uur per worp, en vervalt na 14 stille dagen",
        "`/fivedice compact` één kort bericht",
        "`/fivedice demo` kijk hoe het huis speelt",
      ],
      footer:
        "Het doel ligt tussen 10 en 1000. Het huis vult een klassieke tafel aan tot vijf spelers, en een live tafel tot twee.",
    },
    scoring:
      "Vijf gelijke is 50 waard, een full house 25, drie of vier gelijke de som van de ogen, de rest 0.",
    hands: {
      "five of a kind": "vijf gelijke",
      "full house": "full house",
      "four of a kind": "carré",
      "three of a kind": "drie gelijke",
      nothing: "niets",
    },
    shortHands: {
      "five of a kind": "5 gelijke",
      "full house": "full house",
      "four of a kind": "carré",
      "three of a kind": "3 gelijke",
    },

    stakes: (target) => `Race naar **${grouped(target)}** punten`,
    luckyHeadline: "Vijf gelijke!",
    fiveOfAKindFor: (names) => `### 🔥 Vijf gelijke voor ${listed(names)}!`,
    nobodyScored: "Niemand scoorde.",
    takesLead: (name) => `👑 **${name} neemt de leiding**`,
    finalScore: (points, rounds) =>
      `🏁 **${grouped(points)}** punten na ${counted(rounds, "ronde", "rondes")}`,

    lastRound: (total, name, needed) =>
      `🎯 **Laatste ronde!** Versla **${total}** (${name}): je hebt ${needed} nodig`,
    behind: (target, name, gap) => `🎯 Als eerste naar **${target}**: je staat ${gap} achter op ${name}`,
    firstTo: (target, total) => `🎯 Als eerste naar **${target}**: je hebt ${total}`,
    worth: (points, hand) => `Goed voor **${points}**: ${hand}`,
    worthNothing: "Voorlopig goed voor **0**",
    howToHold: "🔓 Tik op een cijfer om het vast te houden",
    keep: (dice) => `Houd ${dice.join(" ")}`,
    lastTurn: "-# Vorige beurt",
    holding: (dice) => `🔒 Vast: ${dice}`,
    hintStand: (points, chance) => `Pas met ${points} punten: je winkans is ${percent(chance)}.`,
    hintThrow: (kept, points, chance) =>
      kept.length > 0
        ? `Houd ${kept.join(" ")} vast en gooi de rest: je winkans is ${percent(chance)}, en de beurt levert gemiddeld ${oneDecimal(points)} punten op.`
        : `Gooi alle vijf: je winkans is ${percent(chance)}, en de beurt levert gemiddeld ${oneDecimal(points)} punten op.`,
  },

  attempt: {
    title: (date) => `📅 Dagspel · ${date}`,
    intro: "Vul elke beurt één vak in, na hooguit drie worpen. Goede keuzes tellen, geluk niet.",
    boxes: {
      fours: "Vieren",
      fives: "Vijven",
      sixes: "Zessen",
      twoPairs: "Twee paar",
      triple: "3 gelijke",
      fourAlike: "Carré",
      fullHouse: "Full house",
      runOfFour: "Kleine straat",
      runOfFive: "Grote straat",
      fiveAlike: "5 gelijke",
      chance: "Kans",
      fiveDice: "Pas",
    },
    scores: {
      fours: "tel de vieren op",
      fives: "tel de vijven op",
      sixes: "tel de zessen op",
      twoPairs: "tel alle vijf op",
      triple: "tel alle vijf op",
      fourAlike: "vier gelijke, tel alle vijf op",
      fullHouse: "25",
      runOfFour: "20",
      runOfFive: "35",
      fiveAlike: "50",
      chance: "tel alle vijf op",
      fiveDice: "de worp telt zoals bij /fivedice",
    },
    fillOne: "Geen worp meer: **vul een vak in**",
    closes: (when, time) => `Sluit ${when}, om ${time}`,
    skill: (skill) => `Inzicht ${oneDecimal(skill)}`,
    skillKey: "Inzicht is 100, min het deel van de verwachte punten dat je keuzes hebben gekost.",
    onlyOne: "🏁 Als eerste klaar",
    fill: (box, points) => `${points} nemen (${box})`,
    open: (boxes) => `Open: ${boxes}`,
    housesGame: (date) => `🤖 Het spel van het huis · ${date}`,
    yours: (points, skill) => `Jij: ${counted(points, "punt", "punten")}, inzicht ${oneDecimal(skill)}`,
    closed: "Dat dagspel is gesloten. Zo speelde het huis het.",
    dayBefore: "Gisteren",
    groupStreak: (days) => `🔥 Hier **${counted(days, "dag", "dagen")}** op rij gespeeld`,
    turn: (turn, turns) => `Beurt ${turn} van ${turns}`,
    points: (points) => `${counted(points, "punt", "punten")}`,
    beatHouse: (house) => `🎉 Beter dan het huis met **${house}**`,
    matchedHouse: (house) => `🤝 Gelijk met het huis: **${house}**`,
    behindHouse: (house) => `🤖 Het huis haalde **${house}** met deze stenen`,
    place: (place, players) => `Plaats **${place}** van ${players}`,
    streak: (days) => `🔥 **${counted(days, "dag", "dagen")}** op rij`,
    yesterday: (names, figure) => `👑 Gisteren: ${listed(names)} (${figure})`,
    next: (when) => `⏳ Nieuwe kaart ${when}`,
    legend: (points) => `🟩 beste spel · 🔶 minder dan ${points} punten gemist · ❌ meer`,
    challenge: "Elke dag een nieuwe kaart, en één poging.",
    share: "Delen",
    shared: "Gedeeld",
    play: "Spelen",
    verify: "Stenen van gisteren",
    proof: "Zo controleer je de stenen in een terminal:",
    noProof: "Die stenen zie je alleen op de dag na de sluiting.",
    cannotShare:
      "Discord houdt mijn antwoorden aan jou hier privé, dus ik kan je kaart niet plaatsen. Probeer een ander kanaal.",
    shareFailed: "Je kaart kon niet worden geplaatst. Druk nog eens op Delen.",
  },

  dailyRecords: {
    title: "Dagspel",
    tables: { day: "Dagspel, vandaag", month: "Dagspel, deze maand", all: "Dagspel, aller tijden" },
    players: (players) => counted(players, "speler", "spelers"),
    todayKey: "Op volgorde van inzicht, met de punten tussen haakjes.",
    skillKey: "Op volgorde van inzicht.",
    sumKey: "Het inzicht van alle dagen, opgeteld.",
    noFinalTables: "Nog geen eindstand: die komt zodra een dag of maand van het dagspel sluit.",
    days: (days) => counted(days, "dag", "dagen"),
    points: (mean, best) => `Punten per dag: **${decimal(mean)}** · record ${best}`,
    bestMoves: (best, choices) => `**${grouped(best)} van ${grouped(choices)}** beste zetten`,
    monthLeaders: "Dagspel: koplopers per maand",
  },

  records: {
    modes: { classic: "Klassiek", live: "Live" },
    periods: { month: "deze maand", all: "aller tijden", previous: "dagspel: gisteren en vorige maand" },
    whatCounts: (command) =>
      `Een spel telt mee zodra het met twee of meer mensen is uitgespeeld. Probeer \`/${command} @vriend\`.`,

    statsOf: (name) => `📊 **${name}** in deze server`,
    unnamedPlayer: "Die speler",
    youHaveNone: "Je hebt hier nog geen potjes op je naam staan.",
    theyHaveNone: (name) => `📊 ${name} heeft hier nog geen potjes die meetellen.`,
    career: (game, games) => `### ${game} · ${counted(games, "potje", "potjes")}`,
    won: (wins) => `**${decimal(wins)} gewonnen**`,
    byChance: (wins) => `${decimal(wins)} verwacht`,
    streak: (current, best) => `🔥 Reeks ${current} · record ${best}`,
    headToHead: (games) => `### Onderling · ${counted(games, "potje", "potjes")}`,
    ahead: (games, name) => `**${games}** keer ${name} hoger`,
    tied: (games) => `**${games}** keer gelijk`,
    diceThrown: (dice) => `${counted(dice, "dobbelsteen", "dobbelstenen")} gegooid`,

    leaderboard: "🏆 **Ranglijst**",
    allGames: "alle spellen",
    unknownPlayer: "Onbekende speler",
    noneThisMonth: (game) =>
      game
        ? `Er zijn hier deze maand geen potjes ${game} vastgelegd.`
        : "Er zijn hier deze maand geen potjes vastgelegd.",
    noneYet: (game) =>
      game ? `Er zijn hier nog geen potjes ${game} vastgelegd.` : "Er zijn hier nog geen potjes vastgelegd.",
    earlierMonths: "Kies voor eerdere maanden de periode ‘aller tijden’.",

    champions: "👑 **Kampioenen**",
    noChampions:
      "Hier zijn nog geen kampioenen. Win een `/mexico party` met vijf of meer spelers, of sta aan het eind van een maand bovenaan de ranglijst.",
    latestParties: "Laatste toernooien",
    partyWin: (name, seats, day) => `${day} ${name} won een toernooi met ${seats} spelers`,
    mostTitles: "Meeste titels",
    titles: (name, titles) => `${name} ${counted(titles, "titel", "titels")}`,
    moreMonths: (months) => `En ${counted(months, "eerdere maand", "eerdere maanden")}.`,
    deletedPlayer: "*Iemand (gegevens gewist)*",
    parties: "Toernooien",
    finalsReached: (finals) => `🏁 **${counted(finals, "finale", "finales")}**`,
    titlesWon: (titles) => `🏆 **${counted(titles, "titel", "titels")}**`,
    usualDice: "niets bijzonders",
    unusualDice: "**opvallend scheef**",
    monthLeaders: { classic: "Geluksvogels per maand", live: "Koplopers per maand: live" },
    boards: { classic: "Geluk (klassiek)", live: "Live" },
    leaderboardKeys: {
      classic: "Zeges/potjes, op volgorde van zeges boven verwachting. Alleen de dobbelstenen beslissen.",
      live: "Zeges/potjes, op volgorde van zeges boven verwachting. Vaker spelen levert niets op.",
    },
    wonOf: (wins, games) => `${decimal(wins)} van ${counted(games, "potje", "potjes")} gewonnen`,
    placeThisMonth: (place) => `Plaats **${place}** deze maand`,
    unranked: "⏸️ Voorlopig buiten de ranglijst",
    unrankedUntil: (day) =>
      `⏸️ Na het wissen tot ${day} buiten de ranglijst. Potjes tot dan tellen voor geen enkele ranglijst.`,
    deletionUnranks:
      "Heb je hier resultaten, dan sta je daarna **30 dagen buiten de ranglijst**. Wat je tot dan speelt, ook het dagspel, telt nooit voor een ranglijst.",
  },

  settings: {
    inServer: {
      title: "⚙️ Instellingen van deze server",
      footer: "Wie de machtiging Server beheren heeft, kan dit wijzigen met de opties van /dice settings.",
    },
    inDm: {
      title: "⚙️ Instellingen van dit privégesprek",
      footer: "Iedereen hier kan ze wijzigen met de opties van /dice settings.",
    },
    saved: "Opgeslagen.",
    value: (name, value, isDefault) => `**${name}: ${value}**${isDefault ? " (standaard)" : ""}`,
    meanings: {
      mexico: (rules) =>
        rules === "pub"
          ? "Mexico met live en slow volgt de kroegregels. Het woord `mexen` kiest Mexen."
          : `Mexico met live en slow is ${rules === "mia" ? "Mia" : "Mexen"}. Het woord \`pub\` kiest de kroegregels.`,
      display: (display) =>
        display === "compact" ? "Een spel is één kort bericht." : "Een spel toont elke ronde.",
      solo: (solo) =>
        solo === "private"
          ? "Een klassiek spel zonder vrienden is alleen zichtbaar voor wie het start."
          : "Iedereen ziet een klassiek spel zonder vrienden.",
      language: (name) =>
        name
          ? `Taal van openbare berichten: ${name}.`
          : "Openbare berichten zijn in de taal van de server, of anders in die van wie het spel start.",
      turn: (seconds) => `In een live spel heb je ${counted(seconds, "seconde", "seconden")} per worp.`,
      starts: (games) => `Een kanaal kan ${counted(games, "spel", "spellen")} per minuut starten.`,
      zone: () =>
        "Het dagspel eindigt om middernacht in deze tijdzone. Een nieuwe geldt zodra de lopende dag sluit.",
      recap: (recap) =>
        recap === "on"
          ? "De eerste /dice daily van de dag plaatst de top vijf van gisteren."
          : "Het dagspel plaatst geen terugblik.",
    },
    options: {
      display: "Toon elke ronde, of houd elk spel bij één kort bericht",
      solo: "Wie een klassiek spel zonder vrienden ziet: iedereen, of alleen wie het start",
      turn: "Seconden per worp in een live spel, van 10 tot 180",
      starts: "Spellen die een kanaal per minuut kan starten, van 1 tot 6",
      language: "De taal van openbare berichten; privéantwoorden volgen de taal van de lezer",
      mexico: "De regels van Mexico met live en slow, tenzij het commando er zelf noemt",
      zone: "Waar het dagspel om middernacht eindigt, zoals Amsterdam of UTC+2",
      recap: "Of de eerste /dice daily van de dag de top vijf van gisteren plaatst",
      reset: "Zet één instelling, of allemaal, terug naar de standaard",
    },
  },

  privacy: {
    title: "🔐 Wat Dice Cup bewaart",
    stored: [
      "**Spellen:** de ID's en namen van de spelers, de worpen, de zetten en keuzes, welke je zelf of met een tip deed, en de laatste tien keer dat er op een knop is gedrukt, tot 30 dagen na afloop. Een langzaam spel kan 90 dagen duren.",
      "**Resultaten:** je ID, laatste naam, uitslagen, onderlinge standen, finales, titels en aantallen gegooide ogen in een server of privégesprek, tot je ze wist.",
      "**Dagspel:** je zetten tot de dag sluit, en je totalen, reeks en overwinningen tot je ze wist.",
      "**Limieten:** wie waar en wanneer een spel startte, wie het pingde, en hoeveel van de daglimieten je hebt gebruikt, maximaal 26 uur lang.",
      "**Je keuzes hier:** je ID zolang tags uit staan, en tot 121 dagen na het wissen.",
      "**Beheerders** kunnen resultaten verwijderen, of een back-up bewaren waar jouw wissen niet bij komt.",
      "Als je meedoet, mag het spel je pingen, ook met tags uit: bij je beurt, bij de uitslag van een meerdaags spel, als een toernooi begint en als je het wint.",
      "Dice Cup kan je berichten niet lezen.",
    ],
    inDm: "Een privégesprek houdt eigen statistieken en een eigen dagspel bij, en vergeet die na 60 dagen zonder spel. Gebruik `/dice privacy` in een server voor de resultaten en tags daar.",
    inServer: "### In deze server",
    tagsAreOn: "🔔 Anderen kunnen je taggen voor een spel.",
    tagsAreOff:
      "🔕 Anderen kunnen je niet taggen voor een spel. Je kunt er nog wel zelf een starten of meedoen.",
    deleted:
      "🗑️ **Je resultaten zijn gewist.** Bij je volgende spel worden ze weer bijgehouden, ook als iemand anders je aan tafel zet met een tag of Revanche. Zet tags uit om dat te voorkomen.",
    question: "Je resultaten wissen?",
    warning:
      "Je verdwijnt dan uit de statistieken, ranglijsten, kampioenen en onderlinge standen van de server. Dit kun je niet ongedaan maken.",
    buttons: {
      download: "Download mijn gegevens",
      ask: "Wis mijn resultaten",
      keep: "Nee, bewaar ze",
      delete: "Ja, wissen",
      "tags-off": "Niemand mag me taggen",
      "tags-on": "Anderen mogen me taggen",
      back: "Terug",
    },
    warningInDm:
      "Je verdwijnt dan uit de statistieken, ranglijsten en onderlinge standen van dit gesprek. Dit kun je niet ongedaan maken.",
    deletedInDm: "🗑️ **Je resultaten in dit gesprek zijn gewist.**",
    inServerWithId: (id) => `### In server ${id}`,
    recordThere: "Je hebt daar resultaten.",
    noRecordThere: "Je hebt daar geen resultaten. Verwachtte je die wel, controleer dan het ID.",
    deletedThere: "🗑️ **Je resultaten daar zijn gewist.**",
    download: "📄 Hier zijn je gegevens. De spellen zelf staan er niet in: elk heeft zijn verslag.",
    nothingToDownload: "Er zijn geen gegevens van je om te downloaden.",
  },

  backup: {
    title: "🗄️ De gegevens van deze server",
    lines: [
      "**Back-up maken** geeft je één bestand met statistieken, kampioenen, dagstanden, instellingen en tagkeuzes.",
      "`/dice records restore:` zet zo'n bestand terug, ook op een nieuwe installatie.",
      "`/dice records remove:` wist de gegevens van één persoon. Plak de id van wie vertrokken is.",
    ],
    buttons: {
      backup: "Back-up maken",
      ask: "Alles wissen",
      cancel: "Nee, laat maar",
      erase: "Ja, alles wissen",
      restore: "Ja, terugzetten",
      remove: "Ja, wissen",
    },
    unchanged: "Er is niets veranderd.",
    saved:
      "💾 Hier is de back-up. Download hem nu, want dit bericht blijft niet staan. Er staan id's en namen in, dus houd hem privé.",
    eraseQuestion: "De gegevens van iedereen wissen?",
    eraseWarning:
      "Dit leegt de statistieken, ranglijsten, kampioenen en dagstanden. Instellingen en tagkeuzes blijven. Alleen een back-up maakt het ongedaan.",
    erased: "🗑️ De gegevens van deze server zijn gewist.",
    restoreQuestion: "Deze back-up terugzetten?",
    file: (date, players, kilobytes) =>
      `Gemaakt: **${date}**\nSpelers: **${players}**\nGrootte: **${kilobytes} KB**`,
    restoreWarning:
      "Hij vervangt de statistieken, kampioenen, dagstanden en instellingen van deze server, dus latere spellen tellen niet meer mee. Heeft iemand sindsdien gegevens gewist of tags uitgezet, dan blijft dat zo.",
    restored: "✅ De back-up is teruggezet.",
    removeQuestion: "De gegevens van deze persoon wissen?",
    removeWarning: (person) =>
      `Dit haalt ${person} uit de statistieken, ranglijsten, kampioenen en onderlinge standen, alsof die zelf alles had gewist. Een back-up maakt dit niet ongedaan.`,
    removed: (person) => `🗑️ De gegevens van ${person} zijn gewist.`,
    noRecord: (person) =>
      `${person} heeft hier nu geen gegevens. Na verwijderen brengt ook geen back-up ze terug.`,
    ofOtherServer:
      "⚠️ **Deze is op een andere server gemaakt.** Zet hem alleen terug als die groep hierheen is verhuisd.",
  },

  refusals: {
    unknownWord: (word, known) =>
      `Ik begrijp “${word}” niet. Gebruik getallen, tags en de woorden ${known.join(", ")} of help. ${HOW_TO_TAG}`,
    notATag: (word) => `“${word}” is gewone tekst, geen tag. ${HOW_TO_TAG}`,
    commandTooLong: () => "Dat commando is te lang. Een paar woorden en tags zijn genoeg.",
    groupTagged: () => `Een rol of een heel kanaal kan niet aanschuiven. ${HOW_TO_TAG}`,
    idNotATag: () => `Dat lange getal lijkt op een gebruikers-ID, en dat is geen tag. ${HOW_TO_TAG}`,
    botTagged: (names) =>
      `Een botaccount kan niet aanschuiven, dus laat ${names.map((name) => `“${name || "?"}”`).join(", ")} weg. Spelers van het huis vullen de tafel aan.`,
    demoWithTags: () => "In een demo spelen alleen spelers van het huis, dus je kunt niemand taggen.",
    noParty: () => "Dit spel kun je niet als toernooi (party) spelen.",
    partyWithStakes: () => "Een toernooi speel je zonder inleg of inzet.",
    twoRuleSets: (one, other) => `“${one}” en “${other}” zijn verschillende regels, dus kies er één.`,
    classicWithWord: (word) => `Een klassiek spel speelt zichzelf en kan dus niet “${word}” zijn.`,
    wordOfOtherCommand: (word, command) => `“${word}” hoort bij een ander commando: /${command}.`,
    noStartTime: (seconds) =>
      `Je kunt geen starttijd instellen. De lobby blijft ${span(seconds)} open, dus start als het zover is.`,
    startsAtOnce: () => "Je kunt geen starttijd instellen: een klassiek spel begint meteen.",
    partyWithWord: (word) => `Een toernooi is een eigen speelwijze en kan dus niet “${word}” zijn.`,
    tooManyPartyTags: (most) =>
      `Een toernooi kan hoogstens ${most} mensen pingen. Anderen kunnen nog wel meedoen.`,
    demoLive: () => "Een demo speelt zichzelf en kan dus niet live zijn.",
    tooManyFriends: () => "Een tafel heeft tien plekken: die van jou en negen voor vrienden.",

    targetRange: (least, most) => `Het doel is één heel getal van ${least} tot en met ${most}.`,
    targetHasDecimals: () =>
      "Het doel is een heel getal, en na een punt lees ik decimalen. Schrijf duizend als 1000.",
    twoAmounts: () => "Geef een inleg en een inzet op: twee bedragen, met een spatie ertussen.",
    tooManyDecimals: () => "Een bedrag heeft hoogstens twee decimalen. Schrijf duizend als 1000.",
    buyInTooHigh: (most) => `De inleg mag hoogstens ${amount(most)} zijn.`,
    insufficientFunds: () => NO_FUNDS,
    noBet: () => `De inzet moet hoger zijn dan 0. ${NO_FUNDS}`,
    noBuyIn: () => `De inleg moet hoger zijn dan 0. ${NO_FUNDS}`,
    betOverBuyIn: () => `De inzet is hoger dan de inleg, die je als eerste opgeeft. ${NO_FUNDS}`,
    notAMultiple: (buyIn, bet) =>
      `De inleg moet een veelvoud van de inzet zijn, en ${amount(buyIn)} is geen veelvoud van ${amount(bet)}. ${NO_FUNDS}`,
    tooManyLives: (lives, most) =>
      `Dat zijn ${grouped(lives)} levens aan tafel, en de limiet is ${grouped(most)}. ${FEWER_LIVES}`,
    tooManyLivesEach: (lives, most) =>
      `Dat zijn ${grouped(lives)} levens per speler, en de limiet in een live spel is ${most}. ${FEWER_LIVES}`,
    misspeltWord: (word, nearest) => `Ik begrijp “${word}” niet. Bedoel je “${nearest}”?`,
    misspeltOrName: (word, nearest) => `Ik begrijp “${word}” niet. Bedoel je “${nearest}”? ${HOW_TO_TAG}`,
    livesNotWhole: () => "Het aantal levens is een heel getal, 1 of meer.",
    livesDoNotFit: (lives) =>
      `Die bedragen geven geen ${counted(lives, "leven", "levens")}. De inleg is de inzet maal het aantal levens.`,

    repliesArePrivate: () =>
      "Deze server toont mijn antwoorden alleen aan jou, dus niemand anders zou het spel zien. " +
      "Vraag een beheerder om Dice Cup toe te voegen, of speel in je eentje een klassiek spel.",
    channelLimit: (most, seconds) =>
      `Een kanaal kan ${counted(most, "spel", "spellen")} per minuut starten. ${tryAgainIn(seconds)}`,
    personLimit: (most, seconds) => `Je kunt ${most} spellen per uur starten. ${tryAgainIn(seconds)}`,
    allowanceUsed: (seconds) =>
      `Je hebt je tegoed om spellen te starten voor vandaag opgebruikt. ${tryAgainAtMidnight(seconds)} Je kunt nog wel met anderen meedoen.`,
    allowanceTooLow: (seconds) =>
      `Dit spel is te lang voor wat er vandaag van je tegoed over is. ${tryAgainAtMidnight(seconds)} Of probeer een kort klassiek spel.`,
    settingsInDm: () =>
      "Een privégesprek heeft alleen de instellingen zone en recap. De spellen gebruiken de standaardinstellingen.",
    unknownZone: () =>
      "Er is niets gewijzigd: die tijdzone ken ik niet. Kies een suggestie, of typ de Engelse naam van een grote stad met jouw tijd, of iets als UTC+2.",
    onlyManagersChangeSettings: () =>
      "Om een instelling te wijzigen heb je de machtiging Server beheren nodig. Iedereen mag ze bekijken.",
    settingNotAChoice: (name, choices) =>
      `Er is niets gewijzigd: kies voor ${name} uit ${choices.join(", ")}.`,
    settingOutOfRange: (name, min, max) =>
      `Er is niets gewijzigd: ${name} moet een heel getal van ${min} tot en met ${max} zijn.`,
    settingsLimit: (most, seconds) =>
      `Een server kan de instellingen ${most} keer per dag wijzigen. ${tryAgainAtMidnight(seconds)}`,
    tagSwitchLimit: (most, seconds) =>
      `Je kunt tags ${most} keer per dag weer aanzetten, dus ze blijven uit. ${tryAgainAtMidnight(seconds)}`,
    dailyClosed: () => "Dat dagspel is gesloten. Typ /dice daily voor dat van vandaag.",
    dailyGone: (seconds) =>
      `Je poging van vandaag is hier niet meer opgeslagen, en je krijgt er maar één per dag. De volgende kaart komt over ${span(seconds)}.`,
    dailyRestored: (skill, seconds) =>
      `Je inzicht van vandaag: ${oneDecimal(skill)}. Dat telt, maar de worpen zaten niet in de teruggezette back-up. De volgende kaart komt over ${span(seconds)}.`,
    dailyShared: () => "Je hebt deze uitslag al gedeeld.",
    backupLimit: (most, seconds) =>
      `Een server kan ${most} back-ups per dag maken. ${tryAgainAtMidnight(seconds)}`,
    restoreLimit: (seconds) =>
      `Deze server heeft vandaag alle pogingen om terug te zetten of te wissen gebruikt. ${tryAgainAtMidnight(seconds)}`,
    changeOverAllowance: (seconds) =>
      `Er is niets veranderd: dit kost meer dan er over is van je dagdeel. Een andere beheerder kan het doen. ${tryAgainAtMidnight(seconds)}`,

    recordsInDm: () => "Back-ups horen bij een server, dus gebruik /dice records daar.",
    onlyManagersKeepRecords: () =>
      "Hiervoor heb je het recht Server beheren nodig. Gebruik /dice privacy voor je eigen gegevens.",
    restoreOrRemove: () => "Geef restore of remove op, niet allebei.",
    serverTooLarge: (most) =>
      `Er is geen back-up gemaakt: er passen ${grouped(most)} mensen in, of minder als honderden allemaal tegen elkaar speelden. De gegevens blijven tellen. Verwijder voor een back-up vertrokken leden met /dice records remove.`,
    backupOverUploadLimit: () =>
      "De back-up is groter dan Discord mij hier laat sturen. Probeer het in een kanaal met een hogere uploadlimiet.",
    restoreExpired: () => "Die vraag is verlopen. Stuur het bestand opnieuw met /dice records.",
    fileNotFetched: () => "Ik kon dat bestand niet bij Discord ophalen. Stuur het opnieuw.",
    fileTooLarge: () => "Dat bestand is groter dan een back-up die teruggezet kan worden.",
    fileEncoding: () =>
      "Dat bestand is geen UTF-8-tekst. Stuur de back-up ongewijzigd, of sla hem op als UTF-8.",
    fileNotJson: () => "Dat bestand is afgebroken of geen geldige JSON. Stuur de back-up ongewijzigd.",
    fileNotBackup: () => "Dat bestand is geen back-up van Dice Cup.",
    fileNewer: () =>
      "Die back-up komt van een nieuwere versie van Dice Cup. Vraag de host eerst om bij te werken.",
    fileIdsRounded: () =>
      "De id's in dat bestand zijn afgerond, wat sommige editors met lange getallen doen. Stuur de back-up zoals hij is gedownload.",
    fileDamaged: (place) =>
      `Die back-up is beschadigd: de waarde bij ${place} ontbreekt, is dubbel of kan niet kloppen.`,

    failure: () => "Er ging iets mis aan mijn kant. Probeer het zo nog eens.",
    quotaSpent: () => "De gratis hosting van deze bot is op voor vandaag. Om 00:00 UTC is hij er weer.",
    unknownCommand: () => "Dat commando ken ik niet.",
    unknownButton: () => "Die knop ken ik niet.",

    tableFull: () => "Alle tien de plekken zijn bezet.",
    seatsKept: () => "De overige plekken zijn gereserveerd voor genodigden.",
    partyFull: (most) => `Dit toernooi zit vol: er doen ${most} spelers mee.`,
    partyNeedsTwo: () => "Voor een toernooi zijn minstens twee spelers nodig. Wacht tot er iemand meedoet.",
    notInParty: () => "Je doet niet mee aan dit toernooi.",
    onlyStarterSkips: (starter) =>
      `Alleen ${starter} of een moderator kan naar het einde van een toernooi springen.`,
    rematchWithNobody: () =>
      "De anderen in dit spel hebben tags uitgezet, dus alleen zij kunnen om revanche vragen.",
    noBot: () => "Er is geen bot om weg te halen.",
    botsRemovedTooOften: () =>
      "Er zijn in deze lobby te vaak bots weggehaald. Start het spel, of open een nieuwe lobby.",
    onlyStarterRemovesBots: (starter) => `Alleen ${starter} kan een bot weghalen.`,
    alreadySeated: () => "Je zit al aan tafel.",
    joinedTooOften: () => "Je hebt deze lobby te vaak verlaten om nog mee te doen.",
    noSeatToLeave: () => "Je zit niet aan deze tafel, dus je kunt hem niet verlaten.",
    startedWithYou: () => "Het spel is begonnen, en jij doet mee.",
    lobbyClosed: () => "Die lobby is gesloten. Je kunt er zelf een openen.",
    onlyStarterCancels: (starter) => `Alleen ${starter} of een moderator kan dit spel annuleren.`,
    onlyStarterAddsBots: (starter) => `Alleen ${starter} kan een bot toevoegen.`,
    onlyStarterStarts: (starter) => `Alleen ${starter} of een moderator kan dit spel starten.`,

    gameOver: () => "Dit spel is afgelopen.",
    noSeat: () => "Je doet niet mee aan dit spel. Je kunt er zelf een starten.",
    knockedOut: () => "Je ligt uit dit spel.",
    youLeft: () => "Je hebt dit spel verlaten, en het huis speelt voor je.",
    nobodyIsLate: () => "Het spel wacht op niemand.",
    yourOwnTurn: () => "Je bent zelf aan de beurt.",
    notLateYet: (name, hours) =>
      `${name} heeft 24 uur voor een worp. Over ${hours} uur kun je het huis laten spelen.`,
    onAutopilot: () => "Je staat op de automatische piloot. Druk op ‘Ik ben terug’ om weer zelf te spelen.",
    notOnAutopilot: () => "Je staat niet op de automatische piloot.",
    notYourTurn: (name) => `${name} is aan de beurt.`,
    timeRanOut: (name) => `Je tijd was om, dus het huis heeft voor je gespeeld. ${name} is aan de beurt.`,
    earlierThrow: () =>
      "Die knop hoorde bij een eerdere worp, dus er is niets veranderd. Het spel is al verder.",
    throwFirst: () => "Je moet eerst gooien.",
    hasLooked: () =>
      "Je hebt je stenen gezien, dus optillen kan niet meer. Druk op Gooi om een score te noemen.",
    houseAnnounced: (score) => `Die beurt is voorbij: het huis heeft ${score} voor je genoemd.`,
    pressAgain: () => "Dat duurde te lang. Druk opnieuw op Gooi: je stenen blijven dezelfde.",
    noSuchDie: () => "Die dobbelsteen bestaat niet, dus je kunt hem niet vasthouden.",
    everyDieHeld: () => "Je houdt alle stenen vast. Laat er een los, of pas.",
    keepDropsHold: () => "Daarmee gooi je een steen die je vasthoudt. Laat hem eerst los, of gooi de rest.",
    onlyModeratorEnds: () =>
      "Alleen een moderator kan een spel stoppen waaraan anderen hebben meegedaan. Je kunt het wel verlaten.",
    onlyPlayersSkip: () => "Alleen de spelers van dit spel en moderators kunnen naar het einde springen.",

    onlyPlayersRematch: () => "Alleen de spelers van dit spel kunnen om revanche vragen. Start er zelf een!",
    notFinished: () => "Dit spel is nog niet afgelopen.",
    tooLongForLive: () => "Dit spel is te lang om live te spelen.",
    alreadyStarted: () => "Het volgende spel is al gestart. ",
    slowToStart: () => "Ik ben even traag, dus er is niets gestart of geteld. Probeer het nog een keer.",
    gameDeleted: () => "Dit spel is er niet meer: spellen worden na 30 dagen gewist.",
    spendingCap: () =>
      "Deze bot heeft de bestedingslimiet van zijn host bereikt. Hij is terug zodra die wordt verhoogd of vernieuwd.",
    alreadyUnderWay: () => "Het volgende spel is al bezig. Als het bord weg is, komt het hieronder terug.",
    stillInCannotSkip: () => "Er wordt gegooid, dus wie nog meedoet, mag niet naar het einde springen.",
    notAServerId: () =>
      "Dat is geen server-ID. Geef de 17 tot 20 cijfers, of een link naar een bericht daar.",
  },
};
