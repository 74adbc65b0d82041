import { ONE_CHIP } from "../engine/chips.ts";
import { formatsOf, percentWith } from "./formats.ts";
import type { Translation } from "./languages.ts";

// The usual narrow space is hard to see on a phone.
const { grouped, amount, decimal, oneDecimal, listed, span } = formatsOf("fr", "\u00a0");
const percent = percentWith("moins de", "plus de", "\u00a0%");

const HOW_TO_TAG = "Pour mentionner quelqu'un, tape @ et choisis son nom dans la liste qui s'affiche.";
const NO_FUNDS = "Fonds insuffisants. Impossible de jouer cette partie.";
const FEWER_LIVES = "Augmente la mise ou baisse la cave.";

/** French keeps the singular below two: `0 partie`, `1,5 victoire`. */
function counted(count: number, one: string, many: string = `${one}s`): string {
  return `${grouped(count)} ${count < 2 ? one : many}`;
}

function withPercentSign(hundredths: number): string {
  return `${hundredths}\u00a0%`;
}

function tryAgainIn(seconds: number): string {
  return `Réessaie dans ${seconds <= 60 ? counted(seconds, "seconde") : counted(Math.ceil(seconds / 60), "minute")}.`;
}

function duration(seconds: number): string {
  const minutes = Math.ceil(seconds / 60);
  return minutes <= 90 ? counted(minutes, "minute") : `environ ${Math.round(minutes / 60)} heures`;
}

export const fr: Translation = {
  numbers: { grouped, decimal, oneDecimal },

  words: {
    help: ["aide", "règles", "regles", "règle", "regle"],
    joining:
      "avec et contre à a en jusqu'à jusqu'a jusqu’à jusqu’a moi jouer joue course premier jeton jetons point points partie de".split(
        " ",
      ),
    modes: {
      classic: ["classique"],
      live: [],
      slow: ["lente", "lent"],
      party: ["tournoi"],
      mia: ["menteur"],
    },
    labels: { buyIn: ["cave"], bet: ["mise"], lives: ["vies", "vie"], target: ["objectif"] },
    time: {
      beforeHour: ["vers"],
      afterNumber: ["heure", "heures"],
      days: ["aujourd'hui", "soir", "demain", "midi", "minuit"],
    },
  },

  commands: {
    dice: "Jouer, aide, résultats, confidentialité et paramètres",
    subcommands: {
      play: {
        description: "Choisis un jeu et des potes, sans rien taper",
        inHelp: null,
      },
      daily: {
        description:
          "Une nouvelle grille de cinq cases chaque jour, avec les mêmes dés pour tout le monde ici",
        inHelp: null,
      },
      games: { description: "Tes parties ici, et à qui de jouer", inHelp: "tes parties, et à qui de jouer" },
      help: { description: "Les jeux, et comment lancer une partie", inHelp: null },
      stats: {
        description: "Victoires, séries, meilleures mains et dés sur ce serveur",
        inHelp: "victoires, séries et dés",
        player: "Les stats de qui\u00a0; les tiennes par défaut",
      },
      leaderboard: {
        description: "Le top 10 du serveur, selon les victoires au-delà du hasard",
        inHelp: "le top 10",
        game: "Tous les jeux par défaut",
        period: "Ce mois-ci par défaut",
      },
      champions: {
        description: "Les vainqueurs des tournois et de chaque mois passé",
        inHelp: "le palmarès",
      },
      privacy: {
        description:
          "Voir ce qui est conservé, télécharger ou supprimer tes données, désactiver les mentions",
        server: "L'identifiant d'un serveur que tu as quitté, ou le lien d'un de ses messages",
        inHelp: "tes données et mentions",
      },
      settings: {
        description: "Voir les paramètres du serveur, ou les modifier avec la permission Gérer le serveur",
        inHelp: "les paramètres d'ici",
      },
      records: {
        description: "Sauvegarder, restaurer ou effacer les résultats du serveur, avec Gérer le serveur",
        inHelp: "sauvegardes, pour les responsables",
        restore: "Une sauvegarde qui remplace les résultats de ce serveur",
        remove: "La personne à effacer\u00a0; colle son identifiant si elle est partie",
      },
    },
  },

  help: {
    title: "🎲 Dice Cup",
    lines: (games, subcommands) => [
      "Lance une partie, mentionne tes potes et regarde rouler les dés.",
      "### Jeux",
      ...games,
      "`/dice daily`\nUne grille par jour, où la maîtrise gagne.",
      "### Façons de jouer",
      "N'ajoute aucun mot pour une partie **classique**\u00a0: elle se joue toute seule.",
      "`/mexico live @a` à tour de rôle, par boutons",
      "`/mexico slow @a` pareil, sur plusieurs jours\u00a0: 24 heures par lancer, annulée après 14 jours d'inactivité",
      "`/mexico party` un tournoi, jusqu'à 100",
      "`compact` un seul message court",
      "`demo` seule la maison joue",
      "`help` les règles du jeu",
      "`/dice play` lancer une partie par un menu",
      "### Ce serveur",
      "Une partie terminée est enregistrée si au moins deux personnes y ont joué. Un tournoi à cinq ou plus entre au palmarès.",
      ...subcommands,
    ],
    footer:
      "Les jetons sont fictifs. Appuie sur Plus puis Vérifier dans n'importe quelle partie pour contrôler ses dés.",
  },

  play: {
    challenge: "Défier aux dés",
    friends: "Choisis des potes, ou affronte la maison",
    guests: "Choisis des potes à prévenir",
    game: "Jeu",
    way: "Façon de jouer",
    nextTime: (command) => `La prochaine fois, tu peux taper ${command}`,
    modes: {
      classic: { name: "Classique", line: "Regarde, les dés font tout." },
      live: { name: "Live", line: "À tour de rôle, et tu choisis quand t'arrêter." },
      slow: { name: "Slow", line: "Sur plusieurs jours, avec un rappel à chaque tour." },
      party: { name: "Tournoi", line: "À élimination, jusqu'à 100 personnes." },
    },
    variants: {
      pub: "Lance ou reste\u00a0; un 21 de qui a la main double la mise.",
      mexen: "Garde un 1 ou un 2, et chaque 21 fait monter la mise.",
      mia: "Lance en secret, bluffe et démasque les menteurs.",
    },
  },

  table: {
    unnamedSeat: (number) => `Place ${number}`,
    tryCommand: (command) => `Essaie \`${command}\``,
    settingUp: "🎲 On prépare la table…",
    live: "live",
    slow: "partie lente",
    gameNumber: (number) => `partie ${number}`,
    commitment: (hash) => `Empreinte des dés\u00a0: ${hash}`,
    leftOut: (people) =>
      `On joue sans ${counted(people, "personne qui refuse", "personnes qui refusent")} les mentions ici.`,
    dealtIn: (tags, starter) => `${tags} ${starter} t'a gardé une place à table\u00a0!`,
    firstRound: (countdown) => `⏳ **La manche 1 commence ${countdown}**`,
    round: (number) => `Manche ${number}`,
    latestOnly: "-# Seules les dernières manches s'affichent ici. Elles sont toutes dans Historique.",
    won: (winners) => `${listed(winners)} ${winners.length > 1 ? "ont" : "a"} gagné la partie\u00a0!`,
    winners: (names) => `🏆 Victoire\u00a0: ${listed(names)}`,
    chance(chance) {
      if (chance > 0 && chance < 0.01) return `**<${withPercentSign(1)}**`;
      if (chance > 0.99 && chance < 1) return `**>${withPercentSign(99)}**`;
      return `**${withPercentSign(Math.round(chance * 100))}**`;
    },
    chanceKey: "Le % indique les chances de gagner",
    comeback: (name, chance, round) =>
      `📈 **Quelle remontée\u00a0!** ${name} était à ${percent(chance)} après la manche ${round}`,
    series: (scores) => `⚔️ Série\u00a0: ${scores}`,
    streak: (name, wins, game) => `🔥 ${name} a gagné **${wins} parties d'affilée** (${game})`,
    rivals: (name, ahead, behind, rival) =>
      `🤺 Rivalité\u00a0: ${name} **${ahead}–${behind}** ${rival}, depuis le début`,
    plainWin: (game, seats) =>
      seats.length > 1
        ? `${game}\u00a0: les places ${listed(seats.map(String))} ont gagné la partie\u00a0!`
        : `${game}\u00a0: la place ${listed(seats.map(String))} a gagné la partie\u00a0!`,
    plainCancelled: (game) => `${game}\u00a0: partie annulée.`,
    plainCause: "Discord a refusé d'afficher cette partie, peut-être à cause d'un nom.",
    startingLate: "🎲 Ta partie se prépare. Elle arrive ici dans un instant.",
    previewsOff: "-# Pas de carte\u00a0? Active les aperçus de liens (Paramètres, Discussion).",
    pasteCommand: "Colle la commande entière\u00a0: chaque long nombre y redevient une mention.",
  },

  buttons: {
    skip: "Aller à la fin",
    transcript: "Historique",
    verify: "Vérifier",
    rematch: "Revanche",
    live: "Jouer en live",
    join: "Jouer",
    leave: "Partir",
    bot: "Ajouter bot",
    unbot: "Ôter bot",
    start: "Débuter",
    cancel: "Annuler",
    throw: "Lancer",
    stand: "Rester",
    hint: "Conseil",
    back: "Me revoilà",
    playturn: "Jouer son tour",
    mine: "Mes lancers",
    more: "Plus",
    quit: "Quitter la partie",
    end: "Arrêter la partie",
    confirmend: "Oui, arrêter",
    review: "Bilan",
  },

  games: {
    title: "🎲 Tes parties",
    none: "Tu n'as aucune partie ici. Lances-en une avec `/dice play`.",
    yourTurn: "**À toi de jouer**",
    theirTurn: (name) => `À ${name} de jouer`,
    running: "En cours",
    lobby: "Salle d'attente",
    lobbyWaitsForYou: "**La salle d'attente t'attend**",
    waited: (seconds) => `depuis ${span(seconds)}`,
    more: (games) => `-# Et ${games} de plus`,
    dailyNotPlayed: "📅 Tu n'as pas encore joué le défi du jour.",
    dailyUnfinished: "📅 Ton défi du jour n'est pas fini.",
    dailyPlayed: "📅 Tu as joué le défi du jour.",
  },

  lobby: {
    invited: (tags) => `${tags} une partie, ça te dit\u00a0?`,
    heading: "### 🪑 Prends place",
    starts: (starter) => `Tout le monde peut **Jouer**. Ça commence quand ${starter} appuie sur **Débuter**.`,
    startsWithInvited: (starter) =>
      `Tout le monde peut **Jouer**. Ça commence quand ${starter} appuie sur **Débuter**, ou quand toutes les personnes invitées sont là.`,
    waitingFor: (names) => `⏳ On attend ${names}`,
    unnamedFriend: "quelqu'un",
    slow: "Tu reçois un ping à ton tour, et tu as 24 heures pour jouer. Après 14 jours sans lancer, la partie est annulée. Après un jour, toute personne assise peut la débuter.",
    live: (seconds) => `${counted(seconds, "seconde")} par lancer, avec un ping si tu rates le plateau.`,
    houseFills: "En solo, tu affrontes un bot.",
    closes: (countdown) => `Fermeture ${countdown}.`,
    declined: (names) => `🙅 Ont décliné\u00a0: ${names}`,
    firstJoin: (tag, name) =>
      `${tag} ${name} a rejoint ta partie. Appuie sur **Débuter** quand tout le monde est là.`,
    partyStarts: (tags) => `🎉 Le tournoi que tu as rejoint commence\u00a0!\n-# ${tags}`,
  },

  menu: {
    forPlayers: "Si tu pars, la maison continue à ta place, et son résultat sera le tien.",
    forOthers: "Relis les manches jouées, ou vérifie les dés.",
    confirmEnd:
      "Arrêter cette partie pour tout le monde\u00a0? Personne ne gagne, et elle n'est pas enregistrée.",
    left: "Tu as quitté la partie.",
    ended: "La partie est arrêtée.",
  },

  board: {
    toThrow: (tag) => `${tag}, à toi de lancer`,

    throwsLeft: (throws) => `🎲 **Encore ${counted(throws, "lancer")}**`,
    timeLimit: (seconds) => `${decimal(seconds)} s/lancer`,
    ends: (countdown) => `fin ${countdown}`,
    houseThrowing: (name) => `### 🎲 ${name} lance les dés…`,
    timedOut: (name) => `-# ⏱️ Temps écoulé pour ${name}\u00a0: la maison a joué.`,
    onAutopilot: (names) => `-# 💤 En pilote automatique\u00a0: ${listed(names)}`,
    left: (names) => `-# 🚪 La maison continue pour ${listed(names)}`,
    replaces: "-# Ce plateau remplace celui plus haut.",
    autopilotPing: (tag) =>
      `${tag} tu as manqué deux tours, alors la maison joue pour toi. Appuie sur **Me revoilà** pour reprendre la main.`,
    desertedPing: (tag) =>
      `${tag} plus personne ne joue. Appuie sur **Me revoilà** d'ici un jour, sinon la maison finit la partie.`,
    houseFinished: "-# 💤 Plus personne ne jouait, alors la maison a fini la partie.",
    deserted: (countdown) =>
      `### 💤 Il n'y a plus personne\nAppuie sur **Me revoilà**, sinon la maison termine ${countdown}.`,
    cancelled: {
      empty: "Tout le monde est parti, alors la table a fermé.",
      expired: "Personne n'a appuyé sur Débuter, alors la table a fermé.",
      "called off": "Cette partie a été annulée avant de commencer.",
      ended: "La modération a arrêté cette partie. Personne ne gagne.",
      stopped: "La seule personne en jeu a arrêté cette partie. Personne ne gagne.",
      abandoned: "Cette partie a été annulée après 14 jours sans lancer. Personne ne gagne.",
      "too old": "Cette partie a été annulée car elle durait depuis 90 jours. Personne ne gagne.",
      unshown: "Discord n'a pas pu afficher le plateau, alors cette partie a été annulée. Personne ne gagne.",
    },
    slowLimits: "24 heures par lancer\nAnnulée après 14 jours sans lancer",
    meanwhile: "-# Entre-temps",
  },

  answers: {
    noRounds: "Aucune manche n'a encore été jouée.",
    rounds: (rounds) => `📜 ${counted(rounds, "manche")}.`,
    roundsSoFar: (rounds) => `📜 ${counted(rounds, "manche")} pour l'instant.`,
    verifyTitle: "🔏 Vérifier les dés",
    verifyIntro:
      "Chaque dé vient d'une graine secrète, tirée avant la manche 1. Son SHA-256, l'empreinte, a ses 12 premiers chiffres dans le premier message.",
    commitment: "**Empreinte**",
    seed: "**Graine**",
    replay: "**Rejoue la partie** dans une copie de Dice Cup",
    replayFromFile: "**Rejoue la partie** dans une copie de Dice Cup avec la commande du fichier.",
    seedLater: "Appuie de nouveau sur Vérifier après le résultat pour obtenir la graine.",
    whatItProves:
      "Si tu as noté l'empreinte, la graine prouve que les dés étaient fixés avant la manche 1 et que personne " +
      "n'a pu les changer ensuite. La personne qui héberge ce bot a tout de même pu les choisir ou les connaître d'avance.",
    method:
      "Le bloc i vaut HMAC-SHA256(graine, i en décimal), à partir de 0. Chaque octet inférieur à 252 donne le dé octet % 6 + 1, " +
      "place par place, de gauche à droite.",
  },

  review: {
    title: "🔎 Talent ou chance\u00a0?",
    aims: {
      winning: (chance, other) =>
        `Probabilité de gagner\u00a0: **${percent(chance)}** au lieu de ${percent(other)}`,
      notPaying: (chance, other) =>
        `Risque de payer\u00a0: **${percent(chance)}** au lieu de ${percent(other)}`,
    },
    chance: (percents) => `${decimal(percents)}\u00a0%`,
    points: (points) => `${oneDecimal(points)}\u00a0${points < 2 ? "point" : "points"}`,
    best: (best, choices) => `🎯 Meilleur coup **${best} fois sur ${choices}**`,
    noChoices: "aucun choix sans aide",
    cost: (value) => `Coût des erreurs ${value}`,
    luck: (value) => `Chance ${value}`,
    aChoice: (value) => `${value} par choix`,
    aThrow: (value) => `${value} par lancer`,
    mistakesIn: (mistakes, choices) =>
      `**${counted(mistakes, "erreur")}** sur ${counted(choices, "choix", "choix")}`,
    afterHint: (choices) => `${choices} avec conseil`,
    leading: "Tu ouvrais",
    toBeat: (score) => `${score} à battre`,
    totals: (own, rival, target) => `${grouped(own)} contre ${grouped(rival)}, objectif ${grouped(target)}`,
    throwsLeft: (throws) => `encore ${counted(throws, "lancer")}`,
    stillToThrow: (players) => `${players} après toi`,
    betterMove: (best, chosen) => `Mieux valait **${best}** que ${chosen}.`,
    others: "### Les autres",
    noMistake: "✅ **Pas une seule erreur.**",
    better: (best, chosen, cost) => `Mieux valait **${best}** que ${chosen}, de ${cost}.`,
    stand: "rester",
    throwAgain: "relancer",
    throwAll: "relancer les cinq",
    keep: (dice) => `garder ${dice.join(" ")}`,
    luckiest: "### 🍀 Le lancer le plus heureux",
    partial: (choices) => `-# Seuls les ${choices} derniers choix sont analysés.`,
    nothing: "Cette partie n'a aucun coup humain à analyser.",
    bestPlay: (names) => `🧠 Meilleur jeu\u00a0: ${listed(names)}`,
  },

  chart: {
    summary: (rounds, start) =>
      `Graphique des chances de victoire sur ${counted(rounds, "manche")}, avec ${percent(start)} par personne au départ.`,
    wonFrom: (name, chance, round) =>
      `${name} a gagné malgré un creux à ${percent(chance)} après la manche ${grouped(round)}.`,
    wonWithoutDip: (name) => `${name} a gagné sans jamais descendre plus bas.`,
    peaked: (name, chance, round) =>
      `${name} a culminé à ${percent(chance)} après la manche ${grouped(round)}.`,
    neverRose: (name) => `${name} n'a jamais fait mieux.`,
    title: (game) => `${game}\u00a0: qui menait\u00a0?`,
    chanceAxis: "Chances de victoire",
    roundAxis: "Manche",
    chanceTick: (chance) => percent(chance),
    roundTick: (round) => grouped(round),
    place: (place) => `${place}${place === 1 ? "re" : "e"} place`,
  },

  mexico: {
    title: "Mexico",
    description: "Deux dés, le plus petit score paie, et la dernière personne à avoir des jetons gagne",
    optionHint: "10 5 @pote (cave, mise, potes). Aussi\u00a0: live, mia, mexen, slow, compact, demo, help",
    summary:
      "`/mexico 10 5 @a @b`\nDeux dés. Le plus petit score paie\u00a0; la dernière personne à avoir des jetons gagne. `10 5`, c'est 10 jetons par tête, et 5 par manche perdue.",
    help: {
      title: "🌶️ Comment jouer au Mexico",
      lines: [
        "Tout le monde lance deux dés. Le plus fort donne les dizaines\u00a0: 4 et 5 font **54**.",
        "Le plus petit score paie la mise au pot. Sans jetons, tu sors, et la dernière personne en jeu gagne.",
        "En cas d'égalité au plus petit score, les ex æquo relancent.",
        "### Du meilleur au pire",
        "🥇 **21**, le Mexico",
        "🥈 Les doubles, de **66** à **11**",
        "🥉 Le reste, de **65** à **31**",
        "### En live\u00a0: règles de comptoir",
        "La personne qui a la main lance jusqu'à trois fois, et les autres ne peuvent pas lancer plus de fois qu'elle. Seul le dernier lancer compte.",
        "Faire 21 quand on a la main double la mise et passe la main. Qui perd ouvre la manche suivante.",
        "### Essaie",
        "`/mexico` cave de 25, mise de 5",
        "`/mexico 10 5` cave de 10, mise de 5",
        "`/mexico 10 5 @a @b` entre potes",
        "`/mexico live @a` à tour de rôle, par boutons",
        "`/mexico slow @a` pareil, sur plusieurs jours\u00a0: 24 heures par lancer, annulée après 14 jours d'inactivité",
        "`/mexico mexen @a` en live, et tu peux garder un 1 ou un 2",
        "`/mexico mia @a` en live, avec dés cachés et bluff",
        "`/mexico pub @a` règles de comptoir, même là où live lance le Mexen",
        "`/mexico party` un tournoi, jusqu'à 100",
        "`/mexico compact` un seul message court",
        "`/mexico demo` regarde jouer la maison",
      ],
      footer: "La cave doit être un multiple de la mise. Les jetons sont fictifs.",
    },
    scoring:
      "21, le Mexico, bat tout. Suivent les doubles de 66 à 11, puis de 65 à 31. Le plus petit score paie.",
    hands: { Mexico: "Mexico", double: "double" },

    stakes: (buyIn, bet) =>
      `Cave **${amount(buyIn)}** · mise **${amount(bet)}** · ${counted(buyIn / bet, "vie")} par tête`,
    chips: (chips) => `${amount(chips)} ${chips < 2 * ONE_CHIP ? "jeton" : "jetons"}`,
    headlines: {
      mexico: "Mexico\u00a0!",
      knockout: "Élimination\u00a0!",
      tie: "Égalité",
      tieBreak: "Barrage",
    },
    mexicoFor: (names) => `### 🌶️ Mexico pour ${listed(names)}\u00a0!`,
    tie: "Égalité. On relance\u00a0!",
    lostOn: (name, score) => `${name} perd avec ${score}`,
    outOn: (name, score) => `💥 ${name} sort sur ${score}`,
    tiedOn: (names, score) => `${listed(names)} à égalité sur ${score}`,
    onlyTheyThrow: (names) => `Ça se joue entre ${listed(names)}.`,
    tiedForLowest: "🔁 **Égalité au plus bas\u00a0: un lancer par tête**",
    winsRound: (names) => `${listed(names)} ${names.length > 1 ? "gagnent" : "gagne"} cette manche`,
    pays: (name, chips, pot) => `💸 ${name} paie ${amount(chips)} · pot ${amount(pot)}`,
    paysDouble: (name, chips, pot) => `💸 ${name} paie ${amount(chips)} (mise doublée) · pot ${amount(pot)}`,
    isOut: (name) => `### 💥 C'est fini pour ${name}\u00a0!`,
    takesPot: (kept, pot, rounds) =>
      `💰 ${amount(kept)} en poche + le pot de ${amount(pot)} = **${amount(kept + pot)}**\n🏁 ${counted(rounds, "manche")}`,
    outInRound: (round) => `sort à la manche ${round}`,

    leadsOff: (name, die) => `-# ${name} a la main, avec le dé le plus fort\u00a0: ${die}`,
    livesAtStake: (lives, why) => `💰 **${lives} vies en jeu**\u00a0: ${why}`,
    livesLost: (lives, why) => `💰 **${lives} vies perdues**\u00a0: ${why}`,
    whyDoubled: "qui avait la main a fait 21",
    betTimes: (bets) => `💰 mise ×${bets}`,
    doublesWin: "-# Un double bat tout lancer de deux dés différents, sauf 21.",
    goals: {
      beat: (score, names) => `🎯 Bats **${score}** (${listed(names)})`,
      match: (score, names) => `🎯 Égale **${score}** (${listed(names)})`,
      level: (score, names) => `🎯 À égalité avec **${score}** (${listed(names)})`,
      beaten: (score, names) => `✅ Ça bat **${score}** (${listed(names)})`,
    },
    youLead: "🎯 Tu as la main\u00a0: les autres n'auront pas plus de lancers que toi.",
    hintFirstThrow: (risk) =>
      `Lance\u00a0: en jouant au mieux, ton risque de payer cette manche est de ${percent(risk)}.`,
    hintStand: (score, standing, throwing) =>
      `Reste à ${score}\u00a0: ton risque de payer est de ${percent(standing)}, contre ${percent(throwing)} si tu relances.`,
    hintThrow: (score, standing, throwing) =>
      `Relance\u00a0: ton risque de payer est de ${percent(throwing)}, contre ${percent(standing)} si tu restes à ${score}.`,
    losesRound: (name, round) => `### 💔 ${name} perd la manche ${round}`,
  },

  mexen: {
    help: {
      title: "🌶️ Comment jouer au Mexen",
      lines: [
        "Lancez deux dés à tour de rôle. Le plus fort donne les dizaines, donc 4 et 5 font **54**. Les doubles sont des centaines, donc 4 et 4 font **400**.",
        "La personne qui a la main lance jusqu'à trois fois, et les autres ne peuvent pas lancer plus de fois qu'elle. Seul le dernier lancer compte.",
        "Le plus petit score paie la mise et prend la main. Les derniers à égalité lancent une fois chacun. La dernière personne à avoir des jetons gagne.",
        "### Du meilleur au pire",
        "🥇 **21**, le Mexico",
        "🥈 Les doubles, de **600** à **100**",
        "🥉 Le reste, de **65** à **32**",
        "### À table",
        "Tu peux **garder** un 1 ou un 2 et relancer l'autre dé, mais pas garder le même dé deux fois de suite.",
        "Un **31** ne compte pas\u00a0: les dés qui viennent d'être lancés sont relancés, sans coûter de lancer.",
        "Un **21** termine ton tour et, hors départage, ajoute une mise à payer. Il ne fait pas passer la main.",
        "### Essaie",
        "`/mexico mexen @a` cave de 25, mise de 5",
        "`/mexico 15 5 mexen slow @a` sur plusieurs jours",
        "`/dice settings mexico:mexen` en faire le Mexico live de ce serveur",
        "`/mexico pub @a` règles de comptoir, quel que soit le réglage",
      ],
      footer: "La cave doit être un multiple de la mise. Les jetons sont fictifs.",
    },
    scoring:
      "21 bat tout. Suivent les doubles de 600 à 100 (2 et 2 font 200), puis de 65 à 32. Le plus petit score paie. Tu peux garder un 1 ou un 2 et relancer l'autre dé.",
    whyRaised: "une de plus par 21",
    howToKeep: (face) => `-# **Garder ${face}** garde ce dé et relance l'autre.`,
    keptAlready: "-# Un dé ne se garde pas deux fois de suite.",
    paysRaised: (name, chips, pot) =>
      `💸 ${name} paie ${amount(chips)} (hausse due au 21) · pot ${amount(pot)}`,
    thrownAgain: (names) => `-# 🔁 31 ne compte pas\u00a0: dés relancés pour ${listed(names)}`,
    throwBoth: "relancer les deux",
    hint: (best, risk, others) =>
      `Mieux vaut ${best}\u00a0: ton risque de payer est de ${percent(risk)}, contre ${listed(others)}.`,
    otherMove: (move, risk) => `${percent(risk)} (${move})`,
  },

  mia: {
    help: {
      title: "🤫 Comment jouer au Mia",
      lines: [
        "Lance deux dés en secret et annonce un score qui bat la dernière annonce. Il peut être faux. Le dé le plus fort donne les dizaines\u00a0: 4 et 5 font **54**.",
        "### Le joueur suivant",
        "**Lancer**, c'est y croire. Tu dois alors annoncer plus.",
        "**Soulever** montre les dés. S'ils valent au moins l'annonce, tu paies la mise. Sinon, c'est l'auteur de l'annonce qui paie.",
        "Après un **21**, tu peux **Céder** et payer une mise, ou **Soulever** et en payer deux s'il est vrai.",
        "Qui perd ouvre la manche suivante. La dernière personne à avoir des jetons gagne.",
        "### Du meilleur au pire",
        "🥇 **21**, le Mexico",
        "🥈 Les doubles, de **66** à **11**",
        "🥉 Le reste, de **65** à **31**",
        "### Essaie",
        "`/mexico mia @a` cave de 25, mise de 5",
        "`/mexico 15 5 mia slow @a` sur plusieurs jours",
        "`/dice settings mexico:mia` en faire le Mexico live de ce serveur",
      ],
      footer: "La cave doit être un multiple de la mise. Les jetons sont fictifs.",
    },
    scoring:
      "21 bat tout, puis les doubles de 66 à 11, puis de 65 à 31. Annonce plus que le joueur précédent, vrai ou non. Quand on soulève, qui avait tort paie.",
    lift: "Soulever",
    giveUp: "Céder",
    secret: "🤫 Dés cachés",
    youLead: "🎯 Tu ouvres\u00a0: **Lancer**, puis annonce un score, vrai ou non.",
    says: (name, score) => `📣 ${name} annonce ${score}`,
    throwOrLift: "**Lancer** pour y croire et annoncer plus, ou **Soulever** pour crier au mensonge.",
    giveUpOrLift: "**Céder** coûte une vie. **Soulever** en coûte deux si c'est vrai.",
    lastLife: "C'est ta dernière vie\u00a0: seul **Soulever** peut te sauver.",
    lifts: (name, announcer, score) => `👀 ${name} soulève le **${score}** de ${announcer}`,
    aBluff: "du bluff\u00a0!",
    noBluff: "pas de bluff\u00a0!",
    givesUp: (name, announcer) => `🏳️ ${name} cède devant le **21** de ${announcer}`,
    whyTwo: "le 21 était vrai",
    gaveUp: (name) => `${name} a cédé devant un 21`,
    wasCaught: (name, said, had) => `${name} a annoncé ${said} avec ${had}, et a perdu`,
    liftedInVain: (name, said) => `${name} a soulevé ${said}, et ce n'était pas du bluff`,
    yourDice: (dice) => `Tes dés\u00a0: ${dice}`,
    mustBluff: "Ça ne suffit pas, tu dois donc bluffer.",
    announce: "Qu'annonces-tu\u00a0?",
    truth: "la vérité",
    bluff: "bluff",
    lessThanTruth: "moins que tes dés",
    hintLead: (score, chance) => `Lance\u00a0: ${percent(chance)} des lancers font ${score} ou mieux.`,
    hintAnswer: (score, asGood, better) =>
      `Sur tous les lancers, ${percent(asGood)} font ${score} ou mieux, et ${percent(better)} le battent.`,
    hintMexico: (chance) => `Sur tous les lancers, ${percent(chance)} font 21.`,
    hintTruth: (score, better) => `Tu as ${score}. Sur tous les lancers, ${percent(better)} font mieux.`,
    hintBluff: (score, least, asGood) =>
      `Tu as ${score}, tu dois donc bluffer. Sur tous les lancers, ${percent(asGood)} font ${least} ou mieux.`,
    boldest: (name, said, had, round) =>
      `🎭 Bluff le plus osé\u00a0: ${name} a annoncé **${said}** avec **${had}** à la manche ${round}, et c'est passé`,
  },

  party: {
    mode: "tournoi",
    summary:
      "Chaque manche élimine le tiers le plus faible. Les quatre qui restent jouent une finale avec deux vies par tête.",
    players: (players) => `🎉 **${counted(players, "personne")}**`,
    heading: (players, most) =>
      `### 🎉 ${counted(players, "personne")} · ${counted(most - players, "place libre", "places libres")}`,
    starts: (starter) => `Appuie sur **Jouer**. Ça commence quand ${starter} appuie sur **Débuter**.`,
    earlierJoiners: (people) => `*et ${counted(people, "autre")}*`,

    heatLine: (out, left) => `💥 ${out} de moins, encore ${left}`,
    heatOf: (players) => `${players} en lice`,
    mexicoFor: (names, more) =>
      `🌶️ **Mexico** pour ${listed(more > 0 ? [...names, counted(more, "autre")] : names)}\u00a0!`,
    outOn: (people, line) => `### 💥 ${people} dehors avec ${line} ou pire`,
    outOnExactly: (people, line) => `### 💥 ${people} dehors avec ${line}`,
    nobodyOut: "### 🔁 Personne ne sort\nTrop d'ex æquo au plus bas.",
    left: (players) => `### ✅ Il en reste ${players}`,
    finalists: "### 🏁 En finale",
    final: "Finale",
    lives: (lives) => counted(lives, "vie"),
    losesLife: (name) => `💔 ${name} perd une vie`,
    championOf: (players) => `🎉 Remporte un tournoi à **${counted(players, "personne")}**`,
    championPing: (tag) => `🏆 ${tag}, tu remportes le tournoi\u00a0!`,

    yourThrows: "Tes lancers",
    noThrowsYet: "La première manche n'est pas finie.",
    youAreOut: "💥 dehors",
    youLostALife: "💔 une vie perdue",
    full: (players) => `### 🎉 ${counted(players, "personne")} · le tournoi est complet`,
    help: {
      title: "🎉 Comment jouer un tournoi de Mexico",
      lines: [
        "Un tournoi de 2 à 100 personnes. Appuie sur **Jouer**.",
        "### Éliminatoires",
        "Tout le monde lance deux dés, et le tiers le plus faible sort. Les ex æquo à cheval sur cette limite restent.",
        "Appuie sur **Lancer**, puis reste ou relance une fois, en 20 secondes. Sans appuyer, tu restes.",
        "### La finale",
        "Les quatre qui restent ont deux vies par tête. Le plus petit score d'une manche en perd une, et la dernière personne en lice gagne.",
        "### Du meilleur au pire",
        "Le dé le plus fort donne les dizaines, donc 4 et 5 font **54**. **21** bat tout, puis les doubles de **66** à **11**, puis de **65** à **31**.",
        "### Essaie",
        "`/mexico party` ouvre un tournoi",
        "`/mexico party @a @b` et préviens tes potes",
      ],
      footer: "À cinq ou plus, la victoire donne un titre.",
    },
    saved: (name) => `😅 a sauvé ${name}`,
    sank: (name) => `🙈 a coulé ${name}`,
    gaveUp: (name, dice) => `-# ${name} a relancé après ${dice}`,
    pressThrow: "Appuie sur **Lancer** pour voir tes dés. Reste, ou relance une fois.",
    riskOut: (standing, throwing) =>
      `Ton risque de sortir\u00a0: **${percent(standing)}** si tu restes, **${percent(throwing)}** si tu relances.`,
    riskLife: (standing, throwing) =>
      `Ton risque de perdre une vie\u00a0: **${percent(standing)}** si tu restes, **${percent(throwing)}** si tu relances.`,
    ifOthersChooseWell: "-# En supposant que les autres choisissent bien aussi.",
    throwAgain: "Relancer",
    nextThrow: "Manche suivante",
    youStand: "✋ **Tu restes.**",
    youThrowAgain: "🎲 **Tu relances** à la fin de la manche.",
    noTitle: "-# Aucun titre, car la personne qui gagne n'a jamais lancé.",
    waitsFor: (people) => `⏳ Il reste ${people} choix à faire. Appuie ensuite sur **Manche suivante**.`,
    roundClosed: "Cette manche est terminée.",
    stillIn: "✅ Tu es encore en lice.",
    youWon: "🏆 Tu remportes le tournoi\u00a0!",
    scoring: "21, le Mexico, bat tout. Suivent les doubles de 66 à 11, puis de 65 à 31.",
  },

  fiveDice: {
    title: "Cinq Dés",
    description: "Cinq dés, et une course aux 200 points",
    optionHint: "100 @pote (objectif, potes). Aussi\u00a0: live, slow, compact, demo, help",
    summary: "`/fivedice @a`\nCinq dés, et une course aux 200 points.",
    help: {
      title: "🎲 Comment jouer aux Cinq Dés",
      lines: [
        "Tout le monde lance cinq dés et ajoute le score à son total.",
        "La partie s'arrête à la fin de la manche où quelqu'un atteint l'objectif. Le plus gros total gagne.",
        "### Valeur des mains",
        "Cinq identiques\u00a0: **50**",
        "Full\u00a0: **25**",
        "Brelan ou carré\u00a0: **somme des cinq dés**",
        "Tout le reste, même les suites\u00a0: **0**",
        "### En live\u00a0: on garde des dés",
        "Tu as jusqu'à trois lancers par tour. Touche des dés pour les garder, puis relance les autres ou restes-en là. Un bouton **Garder** garde et relance d'un seul coup.",
        "### Essaie",
        "`/fivedice` course aux 200 points",
        "`/fivedice 100` une course plus courte",
        "`/fivedice @a @b` entre potes",
        "`/fivedice live @a` à tour de rôle, par boutons",
        "`/fivedice slow @a` pareil, sur plusieurs jours\u00a0: 24 heures par lancer, annulée après 14 jours d'inactivité",
        "`/fivedice compact` un seul message court",
        "`/fivedice demo` regarde jouer la maison",
      ],
      footer: `L'objectif va de 10 à ${grouped(1000)}. La maison complète la table jusqu'à cinq en classique, et jusqu'à deux en live.`,
    },
    scoring: "Cinq dés identiques valent 50, un full 25, un brelan ou un carré la somme des dés, le reste 0.",
    hands: {
      "five of a kind": "cinq identiques",
      "full house": "full",
      "four of a kind": "carré",
      "three of a kind": "brelan",
      nothing: "rien",
    },
    shortHands: {
      "five of a kind": "5 pareils",
      "full house": "full",
      "four of a kind": "carré",
      "three of a kind": "brelan",
    },

    stakes: (target) => `Course aux **${grouped(target)}** points`,
    luckyHeadline: "Cinq identiques\u00a0!",
    fiveOfAKindFor: (names) => `### 🔥 Cinq identiques pour ${listed(names)}\u00a0!`,
    nobodyScored: "Personne n'a marqué.",
    takesLead: (name) => `👑 **${name} prend la tête**`,
    finalScore: (points, rounds) => `🏁 **${grouped(points)}** points en ${counted(rounds, "manche")}`,

    lastRound: (total, name, needed) =>
      `🎯 **Dernière manche\u00a0!** Bats **${total}** (${name})\u00a0: il te faut ${needed}`,
    behind: (target, name, gap) => `🎯 Objectif **${target}**\u00a0: tu as ${gap} de retard sur ${name}`,
    firstTo: (target, total) => `🎯 Objectif **${target}**\u00a0: tu en es à ${total}`,
    worth: (points, hand) => `Vaut **${points}**\u00a0: ${hand}`,
    worthNothing: "Vaut **0** pour l'instant",
    howToHold: "🔓 Touche un chiffre pour garder ce dé",
    keep: (dice) => `Garder ${dice.join(" ")}`,
    lastTurn: "-# Tour précédent",
    holding: (dice) => `🔒 De côté\u00a0: ${dice}`,
    hintStand: (points, chance) => `Reste à ${points}\u00a0: tu as ${percent(chance)} de chances de gagner.`,
    hintThrow: (kept, points, chance) =>
      kept.length > 0
        ? `Garde ${kept.join(" ")} et relance le reste\u00a0: tu as ${percent(chance)} de chances de gagner, et le tour rapporte ${oneDecimal(points)} points en moyenne.`
        : `Lance les cinq dés\u00a0: tu as ${percent(chance)} de chances de gagner, et le tour rapporte ${oneDecimal(points)} points en moyenne.`,
  },

  attempt: {
    title: (date) => `📅 Défi du jour · ${date}`,
    intro:
      "Remplis une case par tour, après trois lancers au plus. Ce sont tes choix qui comptent, pas la chance.",
    boxes: {
      fours: "Les 4",
      fives: "Les 5",
      sixes: "Les 6",
      twoPairs: "Deux paires",
      triple: "Brelan",
      fourAlike: "Carré",
      fullHouse: "Full",
      runOfFour: "Petite suite",
      runOfFive: "Grande suite",
      fiveAlike: "5 pareils",
      chance: "Chance",
      fiveDice: "Rester",
    },
    scores: {
      fours: "total des 4",
      fives: "total des 5",
      sixes: "total des 6",
      twoPairs: "total des cinq dés",
      triple: "total des cinq dés",
      fourAlike: "total des cinq dés",
      fullHouse: "25",
      runOfFour: "20",
      runOfFive: "35",
      fiveAlike: "50",
      chance: "total des cinq dés",
      fiveDice: "la main compte comme à /fivedice",
    },
    fillOne: "Plus de lancer\u00a0: **remplis une case**",
    closes: (when, time) => `Ferme ${when}, à ${time}`,
    skill: (skill) => `Maîtrise ${oneDecimal(skill)}`,
    skillKey: "La maîtrise vaut 100, moins la part des points attendus que tes choix ont cédée.",
    onlyOne: "🏁 Fini avant tout le monde",
    fill: (box, points) => `prendre ${points} (${box})`,
    open: (boxes) => `Cases libres\u00a0: ${boxes}`,
    housesGame: (date) => `🤖 La partie de la maison · ${date}`,
    yours: (points, skill) => `Toi\u00a0: ${counted(points, "point")}, maîtrise ${oneDecimal(skill)}`,
    closed: "Ce défi est clos. Voici comment la maison l'a joué.",
    dayBefore: "Hier",
    groupStreak: (days) => `🔥 Joué ici **${counted(days, "jour")}** de suite`,
    turn: (turn, turns) => `Tour ${turn} sur ${turns}`,
    points: (points) => `${counted(points, "point")}`,
    beatHouse: (house) => `🎉 Tu bats la maison et ses **${house}**`,
    matchedHouse: (house) => `🤝 À égalité avec la maison\u00a0: **${house}**`,
    behindHouse: (house) => `🤖 La maison a fait **${house}** avec ces dés`,
    place: (place, players) => `Place **${place}** sur ${players}`,
    streak: (days) => `🔥 Série de **${counted(days, "jour")}**`,
    yesterday: (names, figure) => `👑 Hier\u00a0: ${listed(names)} (${figure})`,
    next: (when) => `⏳ Nouvelle grille ${when}`,
    legend: (points) => `🟩 meilleur jeu · 🔶 moins de ${points} points cédés · ❌ plus`,
    challenge: "Une nouvelle grille chaque jour, et un seul essai.",
    share: "Partager",
    shared: "Partagé",
    play: "Jouer",
    verify: "Dés d'hier",
    proof: "Pour vérifier les dés dans un terminal\u00a0:",
    noProof: "Ces dés ne sont visibles que le jour qui suit leur clôture.",
    cannotShare:
      "Discord garde mes réponses privées ici, donc je ne peux pas publier ta carte. Essaie un autre salon.",
    shareFailed: "Ta carte n'a pas pu être publiée. Appuie de nouveau sur Partager.",
  },

  dailyRecords: {
    title: "Défi du jour",
    tables: { day: "Défi du jour", month: "Défi du jour, ce mois-ci", all: "Défi du jour, depuis le début" },
    players: (players) => counted(players, "personne"),
    todayKey: "Classement par maîtrise, avec les points entre parenthèses.",
    skillKey: "Classement par maîtrise.",
    sumKey: "La somme des maîtrises de chaque jour.",
    noFinalTables:
      "Pas encore de classement final\u00a0: il paraît à la clôture d'un jour ou d'un mois du défi.",
    days: (days) => counted(days, "jour"),
    points: (mean, best) => `Points par jour\u00a0: **${decimal(mean)}** · record ${best}`,
    bestMoves: (best, choices) => `**${grouped(best)} sur ${grouped(choices)}** meilleurs coups`,
    monthLeaders: "Défi du jour\u00a0: en tête par mois",
  },

  records: {
    modes: { classic: "Classique", live: "En live" },
    periods: {
      month: "ce mois-ci",
      all: "depuis le début",
      previous: "défi du jour\u00a0: hier et le mois dernier",
    },
    whatCounts: (command) =>
      `Une partie compte une fois terminée, avec au moins deux personnes. Essaie \`/${command} @pote\`.`,

    statsOf: (name) => `📊 **${name}** sur ce serveur`,
    unnamedPlayer: "Cette personne",
    youHaveNone: "Tu n'as encore aucune partie enregistrée ici.",
    theyHaveNone: (name) => `📊 ${name} n'a encore aucune partie enregistrée ici.`,
    career: (game, games) => `### ${game} · ${counted(games, "partie")}`,
    won: (wins) => `**${decimal(wins)} ${wins < 2 ? "gagnée" : "gagnées"}**`,
    byChance: (wins) => `${decimal(wins)} selon le hasard`,
    streak: (current, best) => `🔥 Série de ${current} · record ${best}`,
    headToHead: (games) => `### Face-à-face · ${counted(games, "partie")}`,
    ahead: (games, name) => `**${games}** ${name} devant`,
    tied: (games) => `**${games}** à égalité`,
    diceThrown: (dice) => counted(dice, "dé lancé", "dés lancés"),

    leaderboard: "🏆 **Classement**",
    allGames: "tous les jeux",
    unknownPlayer: "Anonyme",
    noneThisMonth: (game) =>
      game
        ? `Aucune partie de ${game} n'est enregistrée ici ce mois-ci.`
        : "Aucune partie n'est enregistrée ici ce mois-ci.",
    noneYet: (game) =>
      game
        ? `Aucune partie de ${game} n'est encore enregistrée ici.`
        : "Aucune partie n'est encore enregistrée ici.",
    earlierMonths: "Pour les mois précédents, choisis la période «\u00a0depuis le début\u00a0».",

    champions: "👑 **Palmarès**",
    noChampions:
      "Pas encore de palmarès ici. Gagne un `/mexico party` à cinq ou plus, ou finis un mois en tête du classement.",
    latestParties: "Derniers tournois",
    partyWin: (name, seats, day) => `${day} ${name} a gagné un tournoi à ${seats} personnes`,
    mostTitles: "Le plus de titres",
    titles: (name, titles) => `${name} ${counted(titles, "titre")}`,
    moreMonths: (months) => `Et ${counted(months, "mois plus ancien", "mois plus anciens")}.`,
    deletedPlayer: "*Quelqu'un (résultats supprimés)*",
    parties: "Tournois",
    finalsReached: (finals) => `🏁 **${counted(finals, "finale")}**`,
    titlesWon: (titles) => `🏆 **${counted(titles, "titre")}**`,
    usualDice: "rien d'inhabituel",
    unusualDice: "**écart inhabituel**",
    monthLeaders: { classic: "Les plus chanceux par mois", live: "En tête par mois, en live" },
    boards: { classic: "Chance (classique)", live: "En live" },
    leaderboardKeys: {
      classic: "Victoires/parties, classées par victoires au-delà du hasard. Seuls les dés décident.",
      live: "Victoires/parties, classées par victoires au-delà du hasard. Jouer plus ne rapporte rien.",
    },
    wonOf: (wins, games) => `Victoires\u00a0: ${decimal(wins)} sur ${counted(games, "partie", "parties")}`,
    placeThisMonth: (place) => `Place **${place}** ce mois-ci`,
    unranked: "⏸️ Hors classement pour l'instant",
    unrankedUntil: (day) =>
      `⏸️ Hors classement jusqu'au ${day}, après une suppression. D'ici là, les parties ne comptent dans aucun classement.`,
    deletionUnranks:
      "Si tu as des résultats ici, tu seras ensuite **hors classement pendant 30 jours**. Ce que tu joues d'ici là, défi du jour compris, ne comptera dans aucun classement.",
  },

  settings: {
    inServer: {
      title: "⚙️ Paramètres de ce serveur",
      footer: "Avec la permission Gérer le serveur, on peut les modifier par les options de /dice settings.",
    },
    inDm: {
      title: "⚙️ Paramètres de ce MP",
      footer: "Tout le monde ici peut les changer avec les options de /dice settings.",
    },
    saved: "C'est enregistré.",
    value: (name, value, isDefault) => `**${name}\u00a0: ${value}**${isDefault ? " (par défaut)" : ""}`,
    meanings: {
      mexico: (rules) =>
        rules === "pub"
          ? "En live et en slow, Mexico suit les règles de comptoir. Le mot `mexen` demande le Mexen."
          : `En live et en slow, Mexico se joue en ${rules === "mia" ? "Mia" : "Mexen"}. Le mot \`pub\` demande les règles de comptoir.`,
      display: (display) =>
        display === "compact"
          ? "Une partie tient en un message court."
          : "Une partie affiche toutes ses manches.",
      solo: (solo) =>
        solo === "private"
          ? "Une partie classique en solo n'est visible que par la personne qui la lance."
          : "Tout le monde voit une partie classique en solo.",
      language: (name) =>
        name
          ? `Langue des messages publics\u00a0: ${name}.`
          : "Les messages publics sont dans la langue du serveur, ou sinon de la personne qui lance la partie.",
      turn: (seconds) => `Une partie en live laisse ${counted(seconds, "seconde")} par lancer.`,
      starts: (games) => `Un salon peut lancer ${counted(games, "partie")} par minute.`,
      zone: () =>
        "Le défi du jour finit à minuit dans ce fuseau. Un nouveau fuseau s'applique dès la clôture du jour en cours.",
      recap: (recap) =>
        recap === "on"
          ? "Le premier /dice daily du jour publie le top cinq de la veille."
          : "Le défi du jour ne publie pas de résumé.",
    },
    options: {
      display: "Afficher toutes les manches, ou limiter chaque partie à un message court",
      solo: "Qui voit une partie classique en solo\u00a0: tout le monde, ou seulement qui la lance",
      turn: "Secondes par lancer dans une partie en live, de 10 à 180",
      starts: "Parties qu'un salon peut lancer par minute, de 1 à 6",
      language: "La langue des messages publics\u00a0; les réponses privées suivent celle de chaque membre",
      mexico: "Les règles du Mexico en live et en slow, sauf si la commande en nomme d'autres",
      zone: "Où le défi du jour finit à minuit, par exemple Paris ou UTC+2",
      recap: "Si le premier /dice daily du jour publie le top cinq de la veille",
      reset: "Remettre un paramètre, ou tous, à la valeur par défaut",
    },
  },

  privacy: {
    title: "🔐 Ce que Dice Cup conserve",
    stored: [
      "**Parties\u00a0:** les identifiants et noms des personnes qui jouent, les dés, les coups et les choix, ceux joués par toi ou avec un conseil, et les dix derniers clics, jusqu'à 30 jours après la fin. Une partie lente peut durer 90 jours.",
      "**Résultats\u00a0:** ton identifiant, ton dernier nom, tes résultats, tes face-à-face, tes finales, tes titres et le décompte de tes dés sur un serveur ou en MP, jusqu'à ce que tu les supprimes.",
      "**Défi du jour\u00a0:** tes coups jusqu'à la clôture du jour, et tes totaux, ta série et tes victoires jusqu'à ce que tu les supprimes.",
      "**Limites\u00a0:** qui a lancé une partie, où et quand, qui a reçu un ping, et la part des limites du jour que tu as utilisée, pendant 26 heures au plus.",
      "**Tes choix ici\u00a0:** ton identifiant tant que les mentions sont désactivées, et pendant 121 jours après une suppression.",
      "**Les gestionnaires** peuvent retirer des résultats, ou garder une sauvegarde que ta suppression n'atteint pas.",
      "Rejoindre une partie l'autorise à t'envoyer un ping, même si tu refuses les mentions\u00a0: à ton tour, à la fin d'une partie sur plusieurs jours, au début d'un tournoi et si tu le gagnes.",
      "Il ne peut pas lire tes messages.",
    ],
    inDm: "Un MP garde ses propres stats et son défi du jour, et les oublie après 60 jours sans partie. Pour les résultats et les mentions d'un serveur, utilise `/dice privacy` là-bas.",
    inServer: "### Sur ce serveur",
    tagsAreOn: "🔔 Les autres peuvent t'ajouter à une partie en te mentionnant.",
    tagsAreOff:
      "🔕 Les autres ne peuvent pas t'ajouter à une partie en te mentionnant. Tu peux toujours en lancer ou en rejoindre une.",
    deleted:
      "🗑️ **Tes résultats sont supprimés.** Ta prochaine partie en créera de nouveaux, même si quelqu'un t'y ajoute par une mention ou avec Revanche. Désactive les mentions pour l'éviter.",
    question: "Supprimer tes résultats\u00a0?",
    warning:
      "Tu disparaîtras des stats, des classements, du palmarès et des face-à-face du serveur. C'est irréversible.",
    buttons: {
      download: "Télécharger mes données",
      ask: "Supprimer mes résultats",
      keep: "Non, les garder",
      delete: "Oui, supprimer",
      "tags-off": "Refuser les mentions",
      "tags-on": "Accepter les mentions",
      back: "Retour",
    },
    warningInDm:
      "Tu disparaîtras des stats, des classements et des face-à-face de ce MP. C'est irréversible.",
    deletedInDm: "🗑️ **Tes résultats dans ce MP sont supprimés.**",
    inServerWithId: (id) => `### Sur le serveur ${id}`,
    recordThere: "Tu y as des résultats.",
    noRecordThere: "Tu n'y as aucun résultat. Si tu en attendais, vérifie l'identifiant.",
    deletedThere: "🗑️ **Tes résultats y sont supprimés.**",
    download: "📄 Voici tes données. Les parties n'y sont pas\u00a0: chacune a son historique.",
    nothingToDownload: "Il n'y a aucune donnée à ton sujet à télécharger.",
  },

  backup: {
    title: "🗄️ Les résultats de ce serveur",
    lines: [
      "**Sauvegarder** te donne un fichier avec les résultats, les champions, les classements du jour, les paramètres et les choix de mention.",
      "`/dice records restore:` remet ce fichier en place, même sur un nouveau déploiement.",
      "`/dice records remove:` efface les résultats d'une personne. Si elle est partie, colle son identifiant.",
    ],
    buttons: {
      backup: "Sauvegarder",
      ask: "Tout effacer",
      cancel: "Non, ne rien changer",
      erase: "Oui, tout effacer",
      restore: "Oui, restaurer",
      remove: "Oui, effacer",
    },
    unchanged: "Rien n'a été modifié.",
    saved:
      "💾 Voici la sauvegarde. Télécharge-la maintenant, car ce message ne restera pas. Elle contient des identifiants et des noms\u00a0: garde-la pour toi.",
    eraseQuestion: "Effacer les résultats de tout le monde\u00a0?",
    eraseWarning:
      "Cela vide les statistiques, les classements et les champions. Les paramètres et les choix de mention restent. Seule une sauvegarde peut l'annuler.",
    erased: "🗑️ Les résultats de ce serveur sont effacés.",
    restoreQuestion: "Restaurer cette sauvegarde\u00a0?",
    file: (date, players, kilobytes) =>
      `Date\u00a0: **${date}**\nJoueurs\u00a0: **${players}**\nTaille\u00a0: **${kilobytes} Ko**`,
    restoreWarning:
      "Elle remplace les résultats, les champions, les classements et les paramètres du serveur\u00a0: les parties jouées depuis ne comptent plus. Les résultats supprimés et les mentions refusées depuis le restent.",
    restored: "✅ La sauvegarde est restaurée.",
    removeQuestion: "Effacer les résultats de cette personne\u00a0?",
    removeWarning: (person) =>
      `Cela retire ${person} des statistiques, des classements, des champions et des face-à-face, comme une suppression de sa part. Une restauration ne l'annule pas.`,
    removed: (person) => `🗑️ Les résultats de ${person} sont effacés.`,
    noRecord: (person) =>
      `${person} n'a aucun résultat ici pour l'instant. Après ce retrait, aucune sauvegarde n'en ramènera.`,
    ofOtherServer:
      "⚠️ **Elle vient d'un autre serveur.** Ne la restaure que si cette communauté a déménagé ici.",
  },

  refusals: {
    unknownWord: (word, known) =>
      `Je ne comprends pas «\u00a0${word}\u00a0». Utilise des nombres, des mentions et les mots ${known.join(", ")} ou help. ${HOW_TO_TAG}`,
    notATag: (word) => `«\u00a0${word}\u00a0» n'est que du texte, pas une mention. ${HOW_TO_TAG}`,
    commandTooLong: () => "Cette commande est trop longue. Quelques mots et des mentions suffisent.",
    groupTagged: () => `Un rôle ou tout un salon ne peut pas prendre place. ${HOW_TO_TAG}`,
    idNotATag: () => `Ce long nombre ressemble à un identifiant, et ce n'est pas une mention. ${HOW_TO_TAG}`,
    botTagged: (names) =>
      `Un compte de bot ne peut pas prendre place, alors retire ${names.map((name) => `«\u00a0${name || "?"}\u00a0»`).join(", ")}. La maison complète la table.`,
    demoWithTags: () => "Dans une démo, seule la maison joue\u00a0: pas de mentions.",
    noParty: () => "Ce jeu n'a pas de mode tournoi (party).",
    partyWithStakes: () => "Un tournoi se joue sans cave ni mise.",
    twoRuleSets: (one, other) =>
      `«\u00a0${one}\u00a0» et «\u00a0${other}\u00a0» sont des règles différentes, il faut choisir.`,
    classicWithWord: (word) =>
      `Une partie classique se joue toute seule, elle ne peut donc pas être «\u00a0${word}\u00a0».`,
    wordOfOtherCommand: (word, command) =>
      `«\u00a0${word}\u00a0» va avec une autre commande\u00a0: /${command}.`,
    noStartTime: (seconds) =>
      `On ne peut pas fixer d'heure de début. La table reste ouverte ${span(seconds)}, alors lance la partie le moment venu.`,
    startsAtOnce: () =>
      "On ne peut pas fixer d'heure de début\u00a0: une partie classique commence tout de suite.",
    partyWithWord: (word) =>
      `Un tournoi est une façon de jouer à part, il ne peut donc pas être «\u00a0${word}\u00a0».`,
    tooManyPartyTags: (most) =>
      `Un tournoi peut mentionner ${most} personnes au plus. Les autres peuvent quand même le rejoindre.`,
    demoLive: () => "Une démo se joue toute seule, donc pas en live.",
    tooManyFriends: () => "Une table a dix places\u00a0: la tienne et neuf pour tes potes.",

    targetRange: (least, most) => `L'objectif est un seul nombre entier, de ${least} à ${most}.`,
    targetHasDecimals: () =>
      "L'objectif est un nombre entier, et un point introduit des décimales. Pour mille, écris 1000.",
    twoAmounts: () => "Indique une cave et une mise\u00a0: deux montants, séparés par un espace.",
    tooManyDecimals: () => "Un montant a deux décimales au plus. Pour mille, écris 1000.",
    buyInTooHigh: (most) => `La cave ne peut pas dépasser ${amount(most)}.`,
    insufficientFunds: () => NO_FUNDS,
    noBet: () => `La mise doit être supérieure à 0. ${NO_FUNDS}`,
    noBuyIn: () => `La cave doit être supérieure à 0. ${NO_FUNDS}`,
    betOverBuyIn: () => `La mise dépasse la cave, qui s'écrit en premier. ${NO_FUNDS}`,
    notAMultiple: (buyIn, bet) =>
      `La cave doit être un multiple de la mise, et ${amount(buyIn)} n'est pas un multiple de ${amount(bet)}. ${NO_FUNDS}`,
    tooManyLives: (lives, most) =>
      `Ça fait ${grouped(lives)} vies à la table, et la limite est de ${grouped(most)}. ${FEWER_LIVES}`,
    tooManyLivesEach: (lives, most) =>
      `Ça fait ${grouped(lives)} vies par tête, et la limite en live est de ${most}. ${FEWER_LIVES}`,
    misspeltWord: (word, nearest) =>
      `Je ne comprends pas «\u00a0${word}\u00a0». Tu veux dire «\u00a0${nearest}\u00a0»\u00a0?`,
    misspeltOrName: (word, nearest) =>
      `Je ne comprends pas «\u00a0${word}\u00a0». Tu veux dire «\u00a0${nearest}\u00a0»\u00a0? ${HOW_TO_TAG}`,
    livesNotWhole: () => "Le nombre de vies est un entier, 1 ou plus.",
    livesDoNotFit: (lives) =>
      `Ces montants ne font pas ${counted(lives, "vie")}. La cave vaut la mise fois le nombre de vies.`,

    repliesArePrivate: () =>
      "Ce serveur ne montre mes réponses qu'à toi, donc personne d'autre ne verrait la partie. " +
      "Demande aux admins d'ajouter Dice Cup, ou joue une partie classique en solo.",
    channelLimit: (most, seconds) =>
      `Un salon peut lancer ${counted(most, "partie")} par minute. ${tryAgainIn(seconds)}`,
    personLimit: (most, seconds) =>
      `Tu peux lancer ${counted(most, "partie")} par heure. ${tryAgainIn(seconds)}`,
    allowanceUsed: (seconds) =>
      `Tu as épuisé ton quota de parties du jour. Reviens à minuit UTC, dans ${duration(seconds)}. Tu peux toujours rejoindre celles des autres.`,
    allowanceTooLow: (seconds) =>
      "Cette partie est trop longue pour ce qu'il reste de ton quota du jour. " +
      `Essaie une courte partie classique, ou reviens à minuit UTC, dans ${duration(seconds)}.`,
    settingsInDm: () => "Un MP n'a que les paramètres zone et recap. Ses parties utilisent ceux par défaut.",
    unknownZone: () =>
      "Rien n'a changé\u00a0: je ne connais pas ce fuseau. Choisis une suggestion, ou tape le nom anglais d'une grande ville à ton heure, ou un décalage comme UTC+2.",
    onlyManagersChangeSettings: () =>
      "Il faut la permission Gérer le serveur pour modifier un paramètre. Tout le monde peut les voir.",
    settingNotAChoice: (name, choices) =>
      `Rien n'a changé\u00a0: ${name} doit avoir une valeur parmi ${choices.join(", ")}.`,
    settingOutOfRange: (name, min, max) =>
      `Rien n'a changé\u00a0: ${name} doit être un nombre entier de ${min} à ${max}.`,
    settingsLimit: (most, seconds) =>
      `Un serveur peut modifier ses paramètres ${most} fois par jour. Réessaie à minuit UTC, dans ${duration(seconds)}.`,
    tagSwitchLimit: (most, seconds) =>
      `Tu ne peux réactiver les mentions que ${most} fois par jour, donc elles restent désactivées. Réessaie à minuit UTC, dans ${duration(seconds)}.`,
    dailyClosed: () => "Ce défi du jour est terminé. Tape /dice daily pour celui d'aujourd'hui.",
    dailyGone: (seconds) =>
      `Ton essai du jour n'est plus enregistré ici, et il n'y en a qu'un par jour. La prochaine grille arrive dans ${span(seconds)}.`,
    dailyRestored: (skill, seconds) =>
      `Ta maîtrise du jour est de ${oneDecimal(skill)}. Elle compte, mais ses dés n'étaient pas dans la sauvegarde restaurée. La prochaine grille arrive dans ${span(seconds)}.`,
    dailyShared: () => "Tu as déjà partagé ce résultat.",
    backupLimit: (most, seconds) =>
      `Un serveur peut faire ${most} sauvegardes par jour. Réessaie à minuit UTC, dans ${duration(seconds)}.`,
    restoreLimit: (seconds) =>
      `Ce serveur a épuisé ses essais de restauration et d'effacement du jour. Réessaie à minuit UTC, dans ${duration(seconds)}.`,
    changeOverAllowance: (seconds) =>
      `Rien n'a été modifié\u00a0: cela dépasse ce qui reste de ta part du jour. Demande à un autre responsable, ou réessaie à minuit UTC, dans ${duration(seconds)}.`,

    recordsInDm: () => "Les sauvegardes concernent un serveur\u00a0: utilise /dice records là-bas.",
    onlyManagersKeepRecords: () =>
      "Il faut la permission Gérer le serveur. Pour tes propres résultats, utilise /dice privacy.",
    restoreOrRemove: () => "Indique restore ou remove, pas les deux.",
    serverTooLarge: (most) =>
      `Aucune sauvegarde n'a été faite. Elle contient ${grouped(most)} personnes, ou moins si des centaines se sont toutes affrontées. Les résultats comptent toujours. Pour en obtenir une, retire les anciens membres avec /dice records remove.`,
    backupOverUploadLimit: () =>
      "La sauvegarde dépasse ce que Discord me laisse envoyer ici. Réessaie dans un salon où la limite d'envoi est plus haute.",
    restoreExpired: () => "Cette question n'est plus valable. Renvoie le fichier avec /dice records.",
    fileNotFetched: () => "Je n'ai pas pu récupérer ce fichier sur Discord. Renvoie-le.",
    fileTooLarge: () => "Ce fichier est trop grand pour une restauration.",
    fileEncoding: () =>
      "Ce fichier n'est pas du texte UTF-8. Envoie la sauvegarde d'origine, ou enregistre-la en UTF-8.",
    fileNotJson: () => "Ce fichier est tronqué, ou n'est pas du JSON valide. Envoie la sauvegarde d'origine.",
    fileNotBackup: () => "Ce fichier n'est pas une sauvegarde de Dice Cup.",
    fileNewer: () =>
      "Cette sauvegarde vient d'une version plus récente de Dice Cup. Demande d'abord une mise à jour à l'hébergeur.",
    fileIdsRounded: () =>
      "Les identifiants de ce fichier ont été arrondis, comme le font certains éditeurs avec les longs nombres. Envoie la sauvegarde telle qu'elle a été téléchargée.",
    fileDamaged: (place) =>
      `Cette sauvegarde est abîmée\u00a0: la valeur de ${place} est absente, en double ou impossible.`,

    failure: () => "Il y a eu un problème de mon côté. Réessaie dans un instant.",
    quotaSpent: () => "Ce bot a épuisé son hébergement gratuit pour aujourd'hui. Il revient à 00:00 UTC.",
    unknownCommand: () => "Je ne connais pas cette commande.",
    unknownButton: () => "Je ne connais pas ce bouton.",

    tableFull: () => "Les dix places sont prises.",
    seatsKept: () => "Les places restantes sont réservées aux personnes invitées.",
    partyFull: (most) => `Ce tournoi est complet\u00a0: il compte ${most} personnes.`,
    partyNeedsTwo: () => "Il faut être au moins deux pour un tournoi. Attends que quelqu'un le rejoigne.",
    notInParty: () => "Tu n'as pas rejoint ce tournoi.",
    onlyStarterSkips: (starter) =>
      `Personne ne peut aller à la fin d'un tournoi, sauf ${starter} ou la modération.`,
    rematchWithNobody: () =>
      "Les autres personnes de cette partie ont désactivé les mentions\u00a0: elles seules peuvent en redemander une.",
    noBot: () => "Il n'y a aucun bot à ôter.",
    botsRemovedTooOften: () =>
      "Des bots ont été ôtés trop souvent de cette table. Démarre la partie, ou ouvre une autre table.",
    onlyStarterRemovesBots: (starter) => `Personne ne peut ôter un bot, sauf ${starter}.`,
    alreadySeated: () => "Tu as déjà une place.",
    joinedTooOften: () => "Tu as quitté cette table trop souvent pour y revenir.",
    noSeatToLeave: () => "Tu n'as pas de place à quitter.",
    startedWithYou: () => "La partie a commencé, et tu y participes.",
    lobbyClosed: () => "Cette table est fermée. Tu peux ouvrir la tienne.",
    onlyStarterCancels: (starter) =>
      `Personne ne peut annuler cette partie, sauf ${starter} ou la modération.`,
    onlyStarterAddsBots: (starter) => `Personne ne peut ajouter un bot, sauf ${starter}.`,
    onlyStarterStarts: (starter) =>
      `Personne ne peut démarrer cette partie, sauf ${starter} ou la modération.`,

    gameOver: () => "Cette partie est terminée.",
    noSeat: () => "Tu n'as pas de place dans cette partie. Tu peux lancer la tienne.",
    knockedOut: () => "Tu n'es plus en jeu dans cette partie.",
    youLeft: () => "Tu as quitté cette partie, et la maison joue à ta place.",
    nobodyIsLate: () => "La partie n'attend personne.",
    yourOwnTurn: () => "C'est à toi de jouer.",
    notLateYet: (name, hours) =>
      `${name} a 24 heures pour lancer. Tu pourras faire jouer la maison à sa place dans ${counted(hours, "heure")}.`,
    onAutopilot: () => "Tu es en pilote automatique. Appuie sur Me revoilà pour rejouer.",
    notOnAutopilot: () => "Tu n'es pas en pilote automatique.",
    notYourTurn: (name) => `C'est à ${name} de jouer.`,
    timeRanOut: (name) => `Ton temps est écoulé, alors la maison a joué pour toi. C'est à ${name} de jouer.`,
    earlierThrow: () => "Ce bouton concernait un lancer précédent, donc rien n'a changé. La partie a avancé.",
    throwFirst: () => "Lance d'abord les dés.",
    hasLooked: () => "Tu as vu tes dés, tu ne peux donc plus soulever. Appuie sur Lancer pour annoncer.",
    houseAnnounced: (score) => `Ce tour est fini\u00a0: la maison a annoncé ${score} pour toi.`,
    pressAgain: () => "C'était trop long. Appuie encore sur Lancer\u00a0: tes dés seront les mêmes.",
    noSuchDie: () => "Impossible de garder ce dé\u00a0: il n'existe pas.",
    everyDieHeld: () => "Tu gardes tous les dés. Libères-en un, ou appuie sur Rester.",
    keepDropsHold: () => "Cela relancerait un dé que tu gardes. Libère-le d'abord, ou relance les autres.",
    onlyModeratorEnds: () =>
      "Seule la modération peut arrêter une partie où d'autres ont pris place. Tu peux la quitter.",
    onlyPlayersSkip: () => "Seules les personnes de cette partie et la modération peuvent aller à la fin.",

    onlyPlayersRematch: () =>
      "Seules les personnes de cette partie peuvent en redemander une. Lance la tienne\u00a0!",
    notFinished: () => "Cette partie n'est pas terminée.",
    tooLongForLive: () => "Cette partie est trop longue pour se jouer en live.",
    alreadyStarted: () => "La partie suivante a déjà été lancée. ",
    slowToStart: () => "Je rame un peu, alors rien n'a été lancé ni compté. Réessaie.",
    gameDeleted: () => "Cette partie n'existe plus\u00a0: les parties sont supprimées au bout de 30 jours.",
    spendingCap: () =>
      "Ce bot a atteint le plafond de dépenses de son hôte. Il revient dès que ce plafond est relevé ou renouvelé.",
    alreadyUnderWay: () =>
      "La partie suivante est déjà en cours. Si son plateau a disparu, il revient ci-dessous.",
    stillInCannotSkip: () =>
      "Des gens lancent les dés, donc personne encore en lice ne peut passer à la fin.",
    notAServerId: () =>
      "Ce n'est pas l'identifiant d'un serveur. Donne ses 17 à 20 chiffres, ou le lien d'un de ses messages.",
  },
};
