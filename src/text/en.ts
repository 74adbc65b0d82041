import { type Chips, ONE_CHIP } from "../engine/chips.ts";
import type { Die } from "../engine/dice.ts";
import { formatsOf, percentWith } from "./formats.ts";

// British lists have no comma before their "and".
export const { grouped, amount, decimal, oneDecimal, listed, span } = formatsOf("en-GB");
export const percent = percentWith("under", "over");

const HOW_TO_TAG = "To tag a friend, type @ and pick them from the list that appears.";
const NO_FUNDS = "Insufficient funds. The game cannot be played.";
const FEWER_LIVES = "Raise the bet or lower the buy-in.";

export function counted(count: number, one: string, many: string = `${one}s`): string {
  return `${grouped(count)} ${count === 1 ? one : many}`;
}

function tryAgainIn(seconds: number): string {
  return `Try again in ${seconds <= 60 ? counted(seconds, "second") : counted(Math.ceil(seconds / 60), "minute")}.`;
}

function atMidnight(seconds: number): string {
  const minutes = Math.ceil(seconds / 60);
  return `at midnight UTC, in ${minutes <= 90 ? counted(minutes, "minute") : `about ${Math.round(minutes / 60)} hours`}`;
}

/** Every other language has this shape, and falls back to these words for what it lacks. */
export const en = {
  numbers: { grouped, decimal, oneDecimal },

  /** Words in lower case that a command understands, whatever the language of the person who types them. */
  words: {
    help: ["help", "rules"],
    /** These make a command read like a sentence, and change nothing. */
    joining:
      "with and vs versus against me setup race first play chip chips point points pts each at of".split(" "),
    modes: { classic: ["classic"], live: ["live"], slow: ["slow"], party: ["party"], mia: ["mia", "bluff"] },
    /** These say what the number beside them is. */
    labels: { buyIn: ["buyin"], bet: ["bet"], lives: ["lives", "life"], target: ["target", "to"] },
    /** These mark a start time, which is refused. */
    time: {
      beforeHour: ["at"],
      afterNumber: "am pm o'clock o’clock h hour hours min mins minute minutes".split(" "),
      days: "today tonight tomorrow later noon midnight".split(" "),
    },
  },

  /** What Discord's command picker shows for `/dice`. A game's own command is described with the game. */
  commands: {
    dice: "Play, help, records, privacy and settings",
    /** `inHelp` follows the subcommand's name in `/dice help`. */
    subcommands: {
      play: {
        description: "Pick a game and friends, with nothing to type",
        inHelp: null,
      },
      daily: {
        description: "A new card of five boxes every day, with the same dice for everyone here",
        inHelp: null,
      },
      games: {
        description: "Your games here, and whose turn it is",
        inHelp: "your games, and whose turn it is",
      },
      help: { description: "The games, and how to start one", inHelp: null },
      stats: {
        description: "Wins, streaks, best hands and dice in this server",
        inHelp: "wins, streaks and dice",
        player: "Whose stats; yours if left out",
      },
      leaderboard: {
        description: "This server's top ten, by wins above chance",
        inHelp: "the top ten",
        game: "All games if left out",
        period: "This month if left out",
      },
      champions: {
        description: "Party champions, and the leader of each past month",
        inHelp: "past winners",
      },
      privacy: {
        description: "What is stored, downloading or deleting your data, and turning off tags",
        server: "The id of a server that you have left, or a link to one of its messages",
        inHelp: "your data, and tags",
      },
      settings: {
        description: "See this server's settings, or change them if you have Manage Server",
        inHelp: "how games run here",
      },
      records: {
        description: "Back up, restore or erase this server's records, if you have Manage Server",
        inHelp: "backups, for managers",
        restore: "A backup to put in place of this server's records",
        remove: "Whose record to delete; paste the id of someone who has left",
      },
    },
  },

  help: {
    title: "🎲 Dice Cup",
    lines: (games: readonly string[], subcommands: readonly string[]): string[] => [
      "Start a game, tag your friends and watch the dice fall.",
      "### Games",
      ...games,
      "`/dice daily`\nA new card each day, won by skill.",
      "### Ways to play",
      "Add no word for a **classic** game: it plays itself.",
      "`/mexico live @a` take turns by buttons",
      "`/mexico slow @a` the same, over days: 24 hours a throw, and cancelled after 14 idle days",
      "`/mexico party` a knockout for up to 100",
      "`compact` one short message",
      "`demo` house players only",
      "`help` that game's rules",
      "`/dice play` start a game from a menu",
      "### This server",
      "A finished game is recorded if two or more people played it. A party of five or more records its champion.",
      ...subcommands,
    ],
    footer: "Chips are play money. Press More, then Verify, on any game to check its dice.",
  },

  play: {
    challenge: "Challenge to dice",
    friends: "Pick friends, or play the house",
    guests: "Pick friends to ping",
    game: "Game",
    way: "Way to play",
    nextTime: (command: string): string => `Next time you can type ${command}`,
    modes: {
      classic: { name: "Classic", line: "Sit back: the dice play it out." },
      live: { name: "Live", line: "Take turns now, by buttons." },
      slow: { name: "Slow", line: "Take turns over days." },
      party: { name: "Party", line: "A knockout that up to 100 can join." },
    },
    /** A line for each variant that has a word of its own, under that word. */
    variants: {
      pub: "Throw or stand; a leader's 21 doubles the bet.",
      mexen: "Keep a 1 or 2, and every 21 raises the stakes.",
      mia: "Throw in secret, bluff, and lift the cup on liars.",
    },
  },

  /** What every game's messages say, in either mode. */
  table: {
    unnamedSeat: (number: number): string => `Player ${number}`,
    tryCommand: (command: string): string => `Try \`${command}\``,
    settingUp: "🎲 Setting up the table…",
    live: "live",
    slow: "slow",
    gameNumber: (number: number): string => `game ${number}`,
    commitment: (hash: string): string => `Dice commitment: ${hash}`,
    leftOut: (people: number): string =>
      `Left out: ${people} ${people === 1 ? "person" : "people"} who asked not to be tagged here.`,
    dealtIn: (tags: string, starter: string): string => `${tags} ${starter} dealt you in!`,
    firstRound: (countdown: string): string => `⏳ **Round 1 starts ${countdown}**`,
    round: (number: number): string => `Round ${number}`,
    latestOnly: "-# Only the latest rounds are shown here. Transcript has them all.",
    won: (winners: readonly string[]): string => `${listed(winners)} won the game!`,
    winners: (names: readonly string[]): string =>
      `🏆 ${names.length > 1 ? "Winners" : "Winner"}: ${listed(names)}`,
    chance(chance: number): string {
      if (chance > 0 && chance < 0.01) return "**<1%**";
      return chance > 0.99 && chance < 1 ? "**>99%**" : `**${Math.round(chance * 100)}%**`;
    },
    chanceKey: "% is the chance of winning",
    comeback: (name: string, chance: number, round: number): string =>
      `📈 **Comeback!** ${name} was down to ${percent(chance)} after round ${round}`,
    series: (scores: string): string => `⚔️ Series: ${scores}`,
    streak: (name: string, wins: number, game: string): string =>
      `🔥 ${name} has won **${wins} in a row** at ${game}`,
    rivals: (name: string, ahead: number, behind: number, rival: string): string =>
      `🤺 Rivals: ${name} **${ahead}–${behind}** ${rival}, all time`,
    plainWin: (game: string, seats: readonly number[]): string =>
      `${game}: ${listed(seats.map((seat) => `Seat ${seat}`))} won the game!`,
    plainCancelled: (game: string): string => `${game}: cancelled.`,
    plainCause: "Discord would not show this game, perhaps because of a name.",
    startingLate: "🎲 Your game is being set up. It will appear here in a moment.",
    previewsOff: "-# No card? Turn on link previews in Settings, Chat.",
    pasteCommand: "Paste the whole command: each long number in it turns back into a friend's tag.",
  },

  buttons: {
    skip: "Skip to end",
    transcript: "Transcript",
    verify: "Verify",
    rematch: "Rematch",
    live: "Play live",
    join: "Join",
    leave: "Leave",
    bot: "Add bot",
    unbot: "Remove bot",
    start: "Start",
    cancel: "Cancel",
    throw: "Throw",
    stand: "Stand",
    hint: "Hint",
    back: "I'm back",
    playturn: "Play their turn",
    mine: "My throws",
    more: "More",
    quit: "Leave game",
    end: "End game",
    confirmend: "Yes, end it",
    review: "Review",
  },

  games: {
    title: "🎲 Your games",
    none: "You are in no game here. Start one with `/dice play`.",
    yourTurn: "**Your turn**",
    theirTurn: (name: string): string => `${name}'s turn`,
    running: "Under way",
    lobby: "Lobby",
    lobbyWaitsForYou: "**Lobby, waiting for you**",
    waited: (seconds: number): string => `for ${span(seconds)}`,
    more: (games: number): string => `-# And ${games} more`,
    dailyNotPlayed: "📅 You have not played today's daily.",
    dailyUnfinished: "📅 Your daily is not finished.",
    dailyPlayed: "📅 You have played today's daily.",
  },

  lobby: {
    invited: (tags: string): string => `${tags} you are invited to play!`,
    heading: "### 🪑 Take a seat",
    starts: (starter: string): string => `Anyone can **Join**. It starts when ${starter} presses **Start**.`,
    startsWithInvited: (starter: string): string =>
      `Anyone can **Join**. It starts when ${starter} presses **Start**, or when all who are invited have joined.`,
    waitingFor: (names: string): string => `⏳ Waiting for ${names}`,
    unnamedFriend: "a friend",
    slow: "You are pinged when it is your turn, and have 24 hours for it. After 14 days with no throw, the game is cancelled. After a day, anyone seated may start it.",
    live: (seconds: number): string =>
      `${counted(seconds, "second")} a throw, with a ping if you miss the board.`,
    houseFills: "Alone, you play a bot.",
    closes: (countdown: string): string => `Closes ${countdown}.`,
    declined: (names: string): string => `🙅 Declined: ${names}`,
    firstJoin: (tag: string, name: string): string =>
      `${tag} ${name} has joined your game. Press **Start** when everyone is in.`,
    partyStarts: (tags: string): string => `🎉 The party that you joined is starting!\n-# ${tags}`,
  },

  /** The private answer to More. */
  menu: {
    forPlayers: "If you leave, the house plays on for you, and its result is yours.",
    forOthers: "Read the rounds so far, or check the dice.",
    confirmEnd: "End this game for everyone? Nobody wins, and it is not recorded.",
    left: "You have left the game.",
    ended: "The game is ended.",
  },

  board: {
    toThrow: (tag: string): string => `${tag} to throw`,

    throwsLeft: (throws: number): string => `🎲 **${counted(throws, "throw")} left**`,
    timeLimit: (seconds: number): string => `${decimal(seconds)} s a throw`,
    ends: (countdown: string): string => `ends ${countdown}`,
    houseThrowing: (name: string): string => `### 🎲 ${name} is throwing…`,
    timedOut: (name: string): string => `-# ⏱️ ${name} ran out of time, and the house played.`,
    onAutopilot: (names: readonly string[]): string => `-# 💤 On autopilot: ${listed(names)}`,
    left: (names: readonly string[]): string => `-# 🚪 The house plays on for ${listed(names)}`,
    replaces: "-# This board replaces the one further up.",
    autopilotPing: (tag: string): string =>
      `${tag} you missed two turns, so the house now plays for you. Press **I'm back** to take over.`,
    desertedPing: (tag: string): string =>
      `${tag} nobody else is playing. Press **I'm back** within a day, or the house finishes the game.`,
    houseFinished: "-# 💤 Nobody was pressing, so the house played the rest.",
    deserted: (countdown: string): string =>
      `### 💤 Everyone is away\nPress **I'm back**, or the house finishes ${countdown}.`,
    cancelled: {
      empty: "Everyone left, so the lobby closed.",
      expired: "Nobody pressed Start, so the lobby closed.",
      "called off": "This game was cancelled before it began.",
      ended: "A moderator ended this game. Nobody wins.",
      stopped: "Its only player ended this game. Nobody wins.",
      abandoned: "This game waited 14 days for a throw, so it was cancelled. Nobody wins.",
      "too old": "This game lasted 90 days, so it was cancelled. Nobody wins.",
      unshown: "Discord could not show the board, so this game was cancelled. Nobody wins.",
    },
    slowLimits: "24 hours a throw\nCancelled after 14 days without one",
    meanwhile: "-# Meanwhile",
  },

  /** The private answers to Transcript and Verify. */
  answers: {
    noRounds: "No round has been played yet.",
    rounds: (rounds: number): string => `📜 ${counted(rounds, "round")}.`,
    roundsSoFar: (rounds: number): string => `📜 ${counted(rounds, "round")} so far.`,
    verifyTitle: "🔏 Check the dice",
    verifyIntro:
      "Every die comes from a secret seed, drawn before round 1. Its SHA-256, the commitment, has its first 12 digits in the first message.",
    commitment: "**Commitment**",
    seed: "**Seed**",
    replay: "**Replay it** in a copy of Dice Cup",
    replayFromFile: "**Replay it** in a copy of Dice Cup with the command in the file.",
    seedLater: "Press Verify again after the result to get the seed.",
    whatItProves:
      "If you noted the commitment, the seed proves that the dice were fixed before round 1 and that nothing " +
      "anyone did changed them. Whoever runs this bot could still have chosen or foreseen them.",
    method:
      "Block i is HMAC-SHA256(seed, i in decimal), from 0. Each byte under 252 gives the die byte % 6 + 1, " +
      "seat by seat, left to right.",
  },

  review: {
    title: "🔎 Skill or luck?",
    aims: {
      winning: (chance: number, other: number): string =>
        `Chance of winning: **${percent(chance)}** instead of ${percent(other)}`,
      notPaying: (chance: number, other: number): string =>
        `Chance of paying: **${percent(chance)}** instead of ${percent(other)}`,
    },
    chance: (percents: number): string => `${decimal(percents)}%`,
    points: (points: number): string => `${oneDecimal(points)}\u00a0points`,
    best: (best: number, choices: number): string => `🎯 Best moves: **${best} of ${choices}**`,
    noChoices: "no choices of their own",
    cost: (value: string): string => `Mistakes cost ${value}`,
    luck: (value: string): string => `Luck ${value}`,
    aChoice: (value: string): string => `${value} a choice`,
    aThrow: (value: string): string => `${value} a throw`,
    mistakesIn: (mistakes: number, choices: number): string =>
      `**${counted(mistakes, "mistake")}** in ${counted(choices, "choice")}`,
    afterHint: (choices: number): string => `${choices} after a Hint`,
    leading: "Leading",
    toBeat: (score: number): string => `${score} to beat`,
    totals: (own: number, rival: number, target: number): string =>
      `${grouped(own)} against ${grouped(rival)}, race to ${grouped(target)}`,
    throwsLeft: (throws: number): string => `${counted(throws, "throw")} left`,
    stillToThrow: (players: number): string => `${counted(players, "player")} to come`,
    betterMove: (best: string, chosen: string): string => `Better to **${best}** than to ${chosen}.`,
    others: "### The others",
    noMistake: "✅ **Not one mistake.**",
    better: (best: string, chosen: string, cost: string): string =>
      `Better to **${best}** than to ${chosen}, by ${cost}.`,
    stand: "stand",
    throwAgain: "throw again",
    throwAll: "throw all five",
    keep: (dice: readonly Die[]): string => `keep ${dice.join(" ")}`,
    luckiest: "### 🍀 Luckiest throw",
    partial: (choices: number): string => `-# This covers only the last ${choices} choices.`,
    nothing: "This game has no moves by people to review.",
    bestPlay: (names: readonly string[]): string => `🧠 Best play: ${listed(names)}`,
  },

  /** The words in the chart, and what a screen reader says for it. */
  chart: {
    summary: (rounds: number, start: number): string =>
      `Chart of each player's chance of winning over ${counted(rounds, "round")}, from ${percent(start)} each.`,
    wonFrom: (name: string, chance: number, round: number): string =>
      `${name} won from a low of ${percent(chance)} after round ${grouped(round)}.`,
    wonWithoutDip: (name: string): string => `${name} won without dipping below that.`,
    peaked: (name: string, chance: number, round: number): string =>
      `${name} peaked at ${percent(chance)} after round ${grouped(round)}.`,
    neverRose: (name: string): string => `${name} never rose.`,
    title: (game: string): string => `${game}: who was ahead?`,
    chanceAxis: "Chance of winning",
    roundAxis: "Round",
    chanceTick: (chance: number): string => percent(chance),
    roundTick: (round: number): string => grouped(round),
    place: (place: number): string => `${place}${["st", "nd", "rd"][place - 1] ?? "th"} place`,
  },

  mexico: {
    title: "Mexico",
    description: "Two dice, the lowest pays, and the last one with chips wins",
    optionHint: "10 5 @friend (buy-in, bet, friends). Also: live, mia, mexen, slow, compact, demo, help",
    summary:
      "`/mexico 10 5 @a @b`\nTwo dice. The lowest pays; last one with chips wins. `10 5` is 10 chips each, and 5 for each round you lose.",
    help: {
      title: "🌶️ How to play Mexico",
      lines: [
        "Everyone throws two dice. The higher die is the tens, so 4 and 5 is **54**.",
        "The lowest score pays the bet into the pot. With no chips you are out, and the last one left wins.",
        "If the lowest score is shared, those players throw again.",
        "### Best to worst",
        "🥇 **21**, called Mexico",
        "🥈 Doubles, **66** down to **11**",
        "🥉 The rest, **65** down to **31**",
        "### Live: pub rules",
        "The leader throws up to three times, and the others get no more throws than the leader used. Only the last throw counts.",
        "A leader's 21 doubles the bet and passes the lead on. The loser leads the next round.",
        "### Try",
        "`/mexico` buy-in 25, bet 5",
        "`/mexico 10 5` buy-in 10, bet 5",
        "`/mexico 10 5 @a @b` with friends",
        "`/mexico live @a` take turns by buttons",
        "`/mexico slow @a` the same, over days: 24 hours a throw, and cancelled after 14 idle days",
        "`/mexico mexen @a` live, and you may keep a 1 or 2",
        "`/mexico mia @a` live, with hidden dice and bluffing",
        "`/mexico pub @a` pub rules, even where live means Mexen",
        "`/mexico party` a knockout for up to 100",
        "`/mexico compact` one short message",
        "`/mexico demo` watch the house play",
      ],
      footer: "The buy-in must be a multiple of the bet. Chips are play money.",
    },
    scoring: "21 is Mexico and beats all, then doubles from 66 to 11, then 65 down to 31. Lowest pays.",
    hands: { Mexico: "Mexico", double: "double" },

    stakes: (buyIn: Chips, bet: Chips): string =>
      `Buy-in **${amount(buyIn)}** · bet **${amount(bet)}** · ${counted(buyIn / bet, "life", "lives")} each`,
    chips: (chips: Chips): string => `${amount(chips)} ${chips === ONE_CHIP ? "chip" : "chips"}`,
    headlines: { mexico: "Mexico!", knockout: "Knockout!", tie: "Tie", tieBreak: "Tie-break" },
    mexicoFor: (names: readonly string[]): string => `### 🌶️ Mexico for ${listed(names)}!`,
    tie: "It's a tie. Roll again!",
    lostOn: (name: string, score: number): string => `${name} lost on ${score}`,
    outOn: (name: string, score: number): string => `💥 ${name} is out, on ${score}`,
    tiedOn: (names: readonly string[], score: number): string => `${listed(names)} tied on ${score}`,
    onlyTheyThrow: (names: readonly string[]): string => `Only ${listed(names)} throw next.`,
    tiedForLowest: "🔁 **Tied for lowest: one throw each**",
    winsRound: (names: readonly string[]): string =>
      `${listed(names)} ${names.length > 1 ? "win" : "wins"} this round`,
    pays: (name: string, chips: Chips, pot: Chips): string =>
      `💸 ${name} pays ${amount(chips)} · pot ${amount(pot)}`,
    paysDouble: (name: string, chips: Chips, pot: Chips): string =>
      `💸 ${name} pays ${amount(chips)} (bet doubled) · pot ${amount(pot)}`,
    isOut: (name: string): string => `### 💥 ${name} is out!`,
    takesPot: (kept: Chips, pot: Chips, rounds: number): string =>
      `💰 ${amount(kept)} kept + the pot of ${amount(pot)} = **${amount(kept + pot)}**\n🏁 ${counted(rounds, "round")}`,
    outInRound: (round: number): string => `out in round ${round}`,

    leadsOff: (name: string, die: number): string => `-# ${name} leads, with the highest single die: ${die}`,
    livesAtStake: (lives: number, why: string): string => `💰 **${lives} lives at stake**: ${why}`,
    livesLost: (lives: number, why: string): string => `💰 **${lives} lives lost**: ${why}`,
    whyDoubled: "a leader threw 21",
    betTimes: (bets: number): string => `💰 bet ×${bets}`,
    doublesWin: "-# A double beats any mixed throw but 21.",
    goals: {
      beat: (score: number, names: readonly string[]): string => `🎯 Beat **${score}** (${listed(names)})`,
      match: (score: number, names: readonly string[]): string => `🎯 Match **${score}** (${listed(names)})`,
      level: (score: number, names: readonly string[]): string =>
        `🎯 Level with **${score}** (${listed(names)})`,
      beaten: (score: number, names: readonly string[]): string =>
        `✅ That beats **${score}** (${listed(names)})`,
    },
    youLead: "🎯 You lead: the others get only as many throws as you use.",
    hintFirstThrow: (risk: number): string =>
      `Throw: with best play your chance of paying this round is ${percent(risk)}.`,
    hintStand: (score: number, standing: number, throwing: number): string =>
      `Stand on ${score}: your chance of paying is ${percent(standing)}, against ${percent(throwing)} if you throw again.`,
    hintThrow: (score: number, standing: number, throwing: number): string =>
      `Throw again: your chance of paying is ${percent(throwing)}, against ${percent(standing)} if you stand on ${score}.`,
    losesRound: (name: string, round: number): string => `### 💔 ${name} loses round ${round}`,
  },

  mexen: {
    help: {
      title: "🌶️ How to play Mexen",
      lines: [
        "Take turns throwing two dice. The higher die is the tens, so 4 and 5 is **54**. Doubles are hundreds, so 4 and 4 is **400**.",
        "The leader throws up to three times, and the others get no more throws than the leader used. Only the last throw counts.",
        "The lowest pays the bet and leads the next round. Those tied for lowest throw once each. The last one with chips wins.",
        "### Best to worst",
        "🥇 **21**, called Mexico",
        "🥈 Doubles, **600** down to **100**",
        "🥉 The rest, **65** down to **32**",
        "### At the table",
        "You may **keep** one die that shows 1 or 2 and throw the other, but not the same die twice running.",
        "A **31** does not count: the dice just thrown are thrown again, for free.",
        "A **21** ends your turn and, outside a tie-break, adds one bet to what the loser pays. It does not pass the lead on.",
        "### Try",
        "`/mexico mexen @a` buy-in 25, bet 5",
        "`/mexico 15 5 mexen slow @a` over days",
        "`/dice settings mexico:mexen` make it this server's live Mexico",
        "`/mexico pub @a` pub rules, whatever the setting",
      ],
      footer: "The buy-in must be a multiple of the bet. Chips are play money.",
    },
    scoring:
      "21 beats all, then doubles from 600 to 100 (2 and 2 is 200), then 65 down to 32. Lowest pays. You may keep a 1 or 2 and throw the other die.",
    whyRaised: "each 21 adds one",
    howToKeep: (face: Die): string => `-# **Keep ${face}** keeps that die and throws the other.`,
    keptAlready: "-# A die cannot be kept twice running.",
    paysRaised: (name: string, chips: Chips, pot: Chips): string =>
      `💸 ${name} pays ${amount(chips)} (raised by 21) · pot ${amount(pot)}`,
    thrownAgain: (names: readonly string[]): string =>
      `-# 🔁 31 does not count: ${listed(names)} threw again`,
    throwBoth: "throw both",
    hint: (best: string, risk: number, others: readonly string[]): string =>
      `Best to ${best}: your chance of paying is ${percent(risk)}, against ${listed(others)}.`,
    otherMove: (move: string, risk: number): string => `${percent(risk)} (${move})`,
  },

  mia: {
    help: {
      title: "🤫 How to play Mia",
      lines: [
        "Throw two dice in secret, and announce a score that beats the last announcement. It need not be true. The higher die is the tens, so 4 and 5 is **54**.",
        "### The next player",
        "**Throw** believes it. You must then announce more.",
        "**Lift** shows the dice. If they are at least as good as announced, you pay the bet. If not, the announcer does.",
        "After **21**, you **Give up** and pay one bet, or **Lift** and pay two if it is true.",
        "The loser leads the next round. The last one with chips wins.",
        "### Best to worst",
        "🥇 **21**, called Mexico",
        "🥈 Doubles, **66** down to **11**",
        "🥉 The rest, **65** down to **31**",
        "### Try",
        "`/mexico mia @a` buy-in 25, bet 5",
        "`/mexico 15 5 mia slow @a` over days",
        "`/dice settings mexico:mia` make it this server's live Mexico",
      ],
      footer: "The buy-in must be a multiple of the bet. Chips are play money.",
    },
    scoring:
      "21 beats all, then doubles from 66 to 11, then 65 down to 31. Announce more than the last player, true or not. When a cup is lifted, whoever was wrong pays.",
    lift: "Lift",
    giveUp: "Give up",
    secret: "🤫 Secret dice",
    youLead: "🎯 You lead: **Throw**, then announce any score, true or not.",
    says: (name: string, score: string): string => `📣 ${name} says ${score}`,
    throwOrLift: "**Throw** to believe it and announce more, or **Lift** to call it a lie.",
    giveUpOrLift: "**Give up** and lose a life, or **Lift** and lose two if it is true.",
    lastLife: "It is your last life, so only **Lift** can save you.",
    lifts: (name: string, announcer: string, score: number): string =>
      `👀 ${name} lifts ${announcer}'s **${score}**`,
    aBluff: "a bluff!",
    noBluff: "no bluff!",
    givesUp: (name: string, announcer: string): string => `🏳️ ${name} gives up on ${announcer}'s **21**`,
    whyTwo: "the 21 was true",
    gaveUp: (name: string): string => `${name} gave up on a 21`,
    wasCaught: (name: string, said: number, had: number): string =>
      `${name} was caught: said ${said}, had ${had}`,
    liftedInVain: (name: string, said: number): string => `${name} lifted ${said}, and it was no bluff`,
    yourDice: (dice: string): string => `Your dice: ${dice}`,
    mustBluff: "That is not enough, so you must bluff.",
    announce: "What do you announce?",
    truth: "the truth",
    bluff: "bluff",
    lessThanTruth: "less than you have",
    hintLead: (score: number, chance: number): string =>
      `Throw: ${percent(chance)} of throws are ${score} or better.`,
    hintAnswer: (score: number, asGood: number, better: number): string =>
      `Of all throws, ${percent(asGood)} are ${score} or better, and ${percent(better)} beat it.`,
    hintMexico: (chance: number): string => `Of all throws, ${percent(chance)} are 21.`,
    hintTruth: (score: number, better: number): string =>
      `You have ${score}. Of all throws, ${percent(better)} beat that.`,
    hintBluff: (score: number, least: number, asGood: number): string =>
      `You have ${score}, so you must bluff. Of all throws, ${percent(asGood)} are ${least} or better.`,
    boldest: (name: string, said: number, had: number, round: number): string =>
      `🎭 Boldest bluff: ${name} said **${said}** with **${had}** in round ${round}, and was believed`,
  },

  party: {
    mode: "party",
    summary:
      "A knockout: each heat puts out the lowest third. The last four play a final with two lives each.",
    players: (players: number): string => `🎉 **${counted(players, "player")}**`,
    heading: (players: number, most: number): string =>
      `### 🎉 ${counted(players, "player")} · room for ${most - players} more`,
    starts: (starter: string): string => `Press **Join**. It starts when ${starter} presses **Start**.`,
    earlierJoiners: (people: number): string => `*and ${people} more*`,

    heatLine: (out: number, left: number): string => `💥 ${out} out, ${left} left`,
    heatOf: (players: number): string => `Heat of ${players}`,
    mexicoFor: (names: readonly string[], more: number): string =>
      `🌶️ **Mexico** for ${listed(more > 0 ? [...names, `${more} more`] : names)}!`,
    outOn: (people: number, line: string): string => `### 💥 ${people} out on ${line} or worse`,
    outOnExactly: (people: number, line: string): string => `### 💥 ${people} out on ${line}`,
    nobodyOut: "### 🔁 Nobody is out\nToo many tied for lowest.",
    left: (players: number): string => `### ✅ ${players} are left`,
    finalists: "### 🏁 Into the final",
    final: "Final",
    lives: (lives: number): string => counted(lives, "life", "lives"),
    losesLife: (name: string): string => `💔 ${name} loses a life`,
    championOf: (players: number): string => `🎉 Champion of **${counted(players, "player")}**`,
    championPing: (tag: string): string => `🏆 ${tag}, you are the champion!`,

    yourThrows: "Your throws",
    noThrowsYet: "The first round has not closed yet.",
    youAreOut: "💥 out",
    youLostALife: "💔 a life lost",
    full: (players: number): string => `### 🎉 ${counted(players, "player")} · the party is full`,
    help: {
      title: "🎉 How to play a Mexico party",
      lines: [
        "A knockout for 2 to 100 people. Press **Join**.",
        "### Heats",
        "Everyone throws two dice, and the lowest third go out. Players tied across that line all stay.",
        "Press **Throw** to see your dice, then stand or throw again, once, within 20 seconds. If you press nothing, you stand.",
        "### The final",
        "The last four have two lives each. The lowest score of a round loses one, and the last player left is the champion.",
        "### Best to worst",
        "The higher die is the tens, so 4 and 5 is **54**. **21** beats all, then doubles from **66** to **11**, then **65** down to **31**.",
        "### Try",
        "`/mexico party` open one",
        "`/mexico party @a @b` and ping friends",
      ],
      footer: "With five or more players, the champion gets a title.",
    },
    saved: (name: string): string => `😅 saved ${name}`,
    sank: (name: string): string => `🙈 sank ${name}`,
    gaveUp: (name: string, dice: string): string => `-# ${name} threw again on ${dice}`,
    pressThrow: "Press **Throw** to see your dice. Stand, or throw again once.",
    riskOut: (standing: number, throwing: number): string =>
      `Your chance of going out: **${percent(standing)}** if you stand, **${percent(throwing)}** if you throw again.`,
    riskLife: (standing: number, throwing: number): string =>
      `Your chance of losing a life: **${percent(standing)}** if you stand, **${percent(throwing)}** if you throw again.`,
    ifOthersChooseWell: "-# Assuming that the others choose well too.",
    throwAgain: "Throw again",
    nextThrow: "Next round",
    youStand: "✋ **You stand.**",
    youThrowAgain: "🎲 **You throw again** when the round closes.",
    noTitle: "-# The champion never pressed Throw, so there is no title.",
    waitsFor: (people: number): string =>
      `⏳ Waiting for ${counted(people, "player")} to choose. Then press **Next round**.`,
    roundClosed: "That round has closed.",
    stillIn: "✅ You are still in.",
    youWon: "🏆 You are the champion!",
    scoring: "21 is Mexico and beats all, then doubles from 66 to 11, then 65 down to 31.",
  },

  fiveDice: {
    title: "Five Dice",
    description: "Five dice, and a race to 200 points",
    optionHint: "100 @friend (target, friends). Also: live, slow, compact, demo, help",
    summary: "`/fivedice @a`\nFive dice, and a race to 200.",
    help: {
      title: "🎲 How to play Five Dice",
      lines: [
        "Everyone throws five dice and adds the score to their total.",
        "The game ends after the round in which someone reaches the target. The highest total wins.",
        "### Scores",
        "Five of a kind: **50**",
        "Full house: **25**",
        "Three or four of a kind: **sum of all five**",
        "Anything else, straights too: **0**",
        "### Live: with holds",
        "You get up to three throws a turn. Tap dice to hold them, then throw the rest or stand. A **Keep** button holds and throws in one tap.",
        "### Try",
        "`/fivedice` race to 200",
        "`/fivedice 100` a shorter race",
        "`/fivedice @a @b` with friends",
        "`/fivedice live @a` take turns by buttons",
        "`/fivedice slow @a` the same, over days: 24 hours a throw, and cancelled after 14 idle days",
        "`/fivedice compact` one short message",
        "`/fivedice demo` watch the house play",
      ],
      footer:
        "The target is from 10 to 1,000. House players fill a classic table to five, and a live one to two.",
    },
    scoring:
      "Five of a kind scores 50, a full house 25, three or four of a kind the sum of the dice, the rest 0.",
    hands: {
      "five of a kind": "five of a kind",
      "full house": "full house",
      "four of a kind": "four of a kind",
      "three of a kind": "three of a kind",
      nothing: "nothing",
    },
    /** Short enough to share a phone's line with five dice and a name. */
    shortHands: {
      "five of a kind": "five alike",
      "full house": "full house",
      "four of a kind": "four alike",
      "three of a kind": "triple",
    },

    stakes: (target: number): string => `Race to **${grouped(target)}** points`,
    luckyHeadline: "Five of a kind!",
    fiveOfAKindFor: (names: readonly string[]): string => `### 🔥 Five of a kind for ${listed(names)}!`,
    nobodyScored: "Nobody scored.",
    takesLead: (name: string): string => `👑 **${name} takes the lead**`,
    finalScore: (points: number, rounds: number): string =>
      `🏁 **${grouped(points)}** points after ${counted(rounds, "round")}`,

    lastRound: (total: number, name: string, needed: number): string =>
      `🎯 **Last round!** Beat **${total}** (${name}): you need ${needed}`,
    behind: (target: number, name: string, gap: number): string =>
      `🎯 First to **${target}**: you are ${gap} behind ${name}`,
    firstTo: (target: number, total: number): string => `🎯 First to **${target}**: you have ${total}`,
    worth: (points: number, hand: string): string => `Worth **${points}**: ${hand}`,
    worthNothing: "Worth **0** so far",
    howToHold: "🔓 Tap a number to hold that die",
    keep: (dice: readonly Die[]): string => `Keep ${dice.join(" ")}`,
    lastTurn: "-# Last turn",
    holding: (dice: string): string => `🔒 Holding ${dice}`,
    hintStand: (points: number, chance: number): string =>
      `Stand on ${points}: your chance of winning is ${percent(chance)}.`,
    hintThrow: (kept: readonly Die[], points: number, chance: number): string =>
      `${kept.length > 0 ? `Hold ${kept.join(" ")} and throw the rest` : "Throw all five"}: ` +
      `your chance of winning is ${percent(chance)}, and the turn averages ${points.toFixed(1)} points.`,
  },

  attempt: {
    title: (date: string): string => `📅 Daily · ${date}`,
    intro: "Fill one box a turn, after up to three throws. Good choices rank you, not luck.",
    /** Two must fit a phone side by side, each with its score. The last is the box of a day that 2.0 began. */
    boxes: {
      fours: "Fours",
      fives: "Fives",
      sixes: "Sixes",
      twoPairs: "Two pairs",
      triple: "Triple",
      fourAlike: "Four alike",
      fullHouse: "Full house",
      runOfFour: "Run of four",
      runOfFive: "Run of five",
      fiveAlike: "Five alike",
      chance: "Chance",
      fiveDice: "Stand",
    },
    scores: {
      fours: "the 4s",
      fives: "the 5s",
      sixes: "the 6s",
      twoPairs: "all five dice",
      triple: "all five dice",
      fourAlike: "all five dice",
      fullHouse: "25",
      runOfFour: "20",
      runOfFive: "35",
      fiveAlike: "50",
      chance: "any five dice",
      fiveDice: "the hand scores as in Five Dice",
    },
    fillOne: "No throws left: **fill a box**",
    closes: (when: string, time: string): string => `Closes ${when}, at ${time}`,
    skill: (skill: number): string => `Skill ${oneDecimal(skill)}`,
    skillKey: "Skill is 100, less the share of the card's expected points that your choices gave up.",
    onlyOne: "🏁 First to finish",
    /** A move, worded like those of `review`. */
    fill: (box: string, points: number): string => `take ${points} (${box})`,
    open: (boxes: string): string => `Open: ${boxes}`,
    housesGame: (date: string): string => `🤖 The house's game · ${date}`,
    yours: (points: number, skill: number): string =>
      `You: ${counted(points, "point")}, skill ${oneDecimal(skill)}`,
    closed: "That daily has closed. This is how the house played it.",
    dayBefore: "Yesterday",
    groupStreak: (days: number): string => `🔥 Played here **${counted(days, "day")}** running`,
    turn: (turn: number, turns: number): string => `Turn ${turn} of ${turns}`,
    points: (points: number): string => `${counted(points, "point")}`,
    beatHouse: (house: number): string => `🎉 You beat the house's **${house}** on these dice`,
    matchedHouse: (house: number): string => `🤝 Level with the house's **${house}** on these dice`,
    behindHouse: (house: number): string => `🤖 The house made **${house}** of these dice`,
    place: (place: string, players: string): string => `Place **${place}** of ${players}`,
    streak: (days: number): string => `🔥 **${counted(days, "day")}** running`,
    yesterday: (names: readonly string[], figure: string): string =>
      `👑 Yesterday: ${listed(names)} (${figure})`,
    next: (when: string): string => `⏳ New card ${when}`,
    legend: (points: number): string => `🟩 best play · 🔶 under ${points} points given up · ❌ more`,
    challenge: "A new card every day, and one attempt at it.",
    share: "Share",
    shared: "Shared",
    play: "Play",
    verify: "Yesterday's dice",
    proof: "To check the dice in a terminal:",
    noProof: "Those dice are shown only on the day after they close.",
    cannotShare:
      "Discord keeps my replies to you private here, so I cannot post your card. Try another channel.",
    shareFailed: "Your card could not be posted. Press Share to try again.",
  },

  dailyRecords: {
    title: "Daily",
    tables: { day: "Daily, today", month: "Daily, this month", all: "Daily, all time" },
    players: (players: number): string => counted(players, "player"),
    todayKey: "Ranked by skill, with points in brackets.",
    skillKey: "Ranked by skill.",
    sumKey: "The sum of each day's skill.",
    noFinalTables: "No final table yet: one appears when a day or a month of the daily closes.",
    days: (days: number): string => counted(days, "day"),
    points: (mean: number, best: number): string => `Points a day: **${decimal(mean)}** · best ${best}`,
    bestMoves: (best: number, choices: number): string =>
      `**${grouped(best)} of ${grouped(choices)}** best moves`,
    monthLeaders: "Daily leaders by month",
  },

  records: {
    modes: { classic: "Classic", live: "Live" },
    periods: { month: "this month", all: "all time", previous: "daily: yesterday and last month" },
    whatCounts: (command: string): string =>
      `A game counts once it is finished with two or more people. Try \`/${command} @friend\`.`,

    statsOf: (name: string): string => `📊 **${name}** in this server`,
    unnamedPlayer: "That player",
    youHaveNone: "You have no games on record here yet.",
    theyHaveNone: (name: string): string => `📊 ${name} has no games on record here yet.`,
    career: (game: string, games: number): string => `### ${game} · ${counted(games, "game")}`,
    won: (wins: number): string => `**${decimal(wins)} won**`,
    byChance: (wins: number): string => `${decimal(wins)} by chance`,
    streak: (current: number, best: number): string => `🔥 Streak ${current} · best ${best}`,
    headToHead: (games: number): string => `### Head to head · ${counted(games, "game")}`,
    ahead: (games: number, name: string): string => `**${games}** ${name} ahead`,
    tied: (games: number): string => `**${games}** tied`,
    diceThrown: (dice: number): string => `${counted(dice, "die", "dice")} thrown`,

    leaderboard: "🏆 **Leaderboard**",
    allGames: "all games",
    unknownPlayer: "Unknown player",
    noneThisMonth: (game?: string): string =>
      `No ${game ? `${game} ` : ""}games are on record here this month.`,
    noneYet: (game?: string): string => `No ${game ? `${game} ` : ""}games are on record here yet.`,
    earlierMonths: "For earlier months, set the period to all time.",

    champions: "👑 **Champions**",
    noChampions:
      "No champions here yet. Win a `/mexico party` of five or more, or lead the leaderboard when a month ends.",
    latestParties: "Latest parties",
    partyWin: (name: string, seats: number, day: string): string =>
      `${day} ${name} won a party of ${seats} players`,
    mostTitles: "Most titles",
    titles: (name: string, titles: number): string => `${name} ${counted(titles, "title")}`,
    moreMonths: (months: number): string => `And ${counted(months, "earlier month")}.`,
    deletedPlayer: "*Someone (record deleted)*",
    parties: "Parties",
    finalsReached: (finals: number): string => `🏁 **${counted(finals, "final")}**`,
    titlesWon: (titles: number): string => `🏆 **${counted(titles, "title")}**`,
    usualDice: "nothing unusual",
    unusualDice: "**unusually uneven**",
    monthLeaders: { classic: "Luckiest by month", live: "Live leaders by month" },
    boards: { classic: "Luck (classic)", live: "Live" },
    leaderboardKeys: {
      classic: "Wins/games, ranked by wins above chance. The dice alone decide.",
      live: "Wins/games, ranked by wins above chance. Playing more earns nothing.",
    },
    wonOf: (wins: number, games: number): string => `Won ${decimal(wins)} of ${counted(games, "game")}`,
    placeThisMonth: (place: number): string => `Place **${place}** this month`,
    unranked: "⏸️ Unranked for now",
    unrankedUntil: (day: string): string =>
      `⏸️ Unranked until ${day}, after a deleted record. Games before then count on no leaderboard.`,
    deletionUnranks:
      "If you have a record, you are then **unranked for 30 days**. What you play until then, the daily included, never counts on a leaderboard.",
  },

  settings: {
    inServer: {
      title: "⚙️ This server's settings",
      footer: "Anyone with Manage Server can change these with the options of /dice settings.",
    },
    inDm: {
      title: "⚙️ This DM's settings",
      footer: "Anyone here can change these with the options of /dice settings.",
    },
    saved: "Saved.",
    value: (name: string, value: string | number, isDefault: boolean): string =>
      `**${name}: ${value}**${isDefault ? " (default)" : ""}`,
    meanings: {
      mexico: (rules: string): string =>
        rules === "pub"
          ? "Live and slow Mexico has pub rules. The word `mexen` asks for Mexen."
          : `Live and slow Mexico is ${rules === "mia" ? "Mia" : "Mexen"}. The word \`pub\` asks for pub rules.`,
      display: (display: string): string =>
        display === "compact" ? "A game is one short message." : "A game shows every round.",
      solo: (solo: string): string =>
        solo === "private"
          ? "A classic game played alone is shown only to its starter."
          : "A classic game played alone is shown to everyone.",
      /** `name` is missing while the language is chosen automatically. */
      language: (name: string | undefined): string =>
        name
          ? `Public messages are in ${name}.`
          : "Public messages are in the server's language, or else the starter's.",
      turn: (seconds: number): string => `A live game allows ${counted(seconds, "second")} a throw.`,
      starts: (games: number): string => `A channel can start ${counted(games, "game")} a minute.`,
      zone: (): string =>
        "The daily ends at midnight in this zone. A new zone applies once the open day closes.",
      recap: (recap: string): string =>
        recap === "on"
          ? "The day's first /dice daily posts yesterday's top five."
          : "The daily posts no recap.",
    },
    /** What Discord's command picker shows. */
    options: {
      display: "Show every round, or keep each game to one short message",
      solo: "Who sees a classic game played alone: everyone, or only its starter",
      turn: "Seconds for a throw in a live game, from 10 to 180",
      starts: "Games that a channel can start in a minute, from 1 to 6",
      language: "The language of public messages; private replies follow each reader's own",
      mexico: "The rules of live and slow Mexico, unless the command says otherwise",
      zone: "Where the daily's day ends at midnight, such as Berlin or UTC+2",
      recap: "Whether the day's first /dice daily posts yesterday's top five",
      reset: "Put one setting, or all of them, back to the default",
    },
  },

  privacy: {
    title: "🔐 What Dice Cup stores",
    stored: [
      "**Games:** the players' ids and names, the dice, the moves (your own, hinted or automatic) and the last ten presses, until 30 days after the end. A slow game can last 90 days.",
      "**Records:** your id, latest name, results, head-to-heads, finals, titles and dice counts in a server or DM, until you delete them.",
      "**The daily:** your moves until the day closes, and your totals, streak and wins until you delete them.",
      "**Limits:** who started a game, where and when, whom it pinged, and how much of the day's limits you used, for up to 26 hours.",
      "**Your choices here:** your id while tags are off, and for 121 days after a deletion.",
      "**Managers** can remove records, or keep a backup that your deletion does not reach.",
      "Joining a game lets it ping you, even with tags off: on your turns, at a slow game's result, when a party starts and when you win one.",
      "It cannot read your messages.",
    ],
    inDm: "A DM keeps its own stats and daily, and forgets them after 60 days without play. For a server's records and tags, use `/dice privacy` there.",
    inServer: "### In this server",
    tagsAreOn: "🔔 Others can tag you into games.",
    tagsAreOff: "🔕 Others cannot tag you into games. You can still start or join one.",
    deleted:
      "🗑️ **Your records are deleted.** Your next game starts a new record, even if someone else seats you by a tag or Rematch. Turn tags off to prevent that.",
    question: "Delete your records?",
    warning:
      "This removes you from the server's stats, leaderboards, champions and head-to-heads. It cannot be undone.",
    buttons: {
      download: "Download my data",
      ask: "Delete my records",
      keep: "No, keep my records",
      delete: "Yes, delete",
      "tags-off": "Don't let others tag me",
      "tags-on": "Let others tag me",
      back: "Back",
    },
    warningInDm:
      "This removes you from this DM's stats, leaderboards and head-to-heads. It cannot be undone.",
    deletedInDm: "🗑️ **Your records in this DM are deleted.**",
    inServerWithId: (id: string): string => `### In server ${id}`,
    recordThere: "You have a record there.",
    noRecordThere: "You have no record there. If you expected one, check the id.",
    deletedThere: "🗑️ **Your records there are deleted.**",
    download: "📄 Here is your data. Games are not in it: each has its transcript.",
    nothingToDownload: "There is no record of you to download.",
  },

  backup: {
    title: "🗄️ This server's records",
    lines: [
      "**Back up** gives you one file with the records, champions, daily standings, settings and tag choices.",
      "`/dice records restore:` puts such a file back, on a new deployment too.",
      "`/dice records remove:` deletes one person's record. For someone who has left, paste their id.",
    ],
    buttons: {
      backup: "Back up",
      ask: "Erase all",
      cancel: "No, change nothing",
      erase: "Yes, erase all",
      restore: "Yes, restore",
      remove: "Yes, remove",
    },
    unchanged: "Nothing was changed.",
    saved:
      "💾 Here is the backup. Download it now, as this message will not stay. It holds people's ids and names, so keep it private.",
    eraseQuestion: "Erase everyone's records?",
    eraseWarning:
      "This empties the stats, leaderboards, champions and daily standings. Settings and tag choices stay. Only a backup can undo it.",
    erased: "🗑️ This server's records are erased.",
    restoreQuestion: "Restore this backup?",
    file: (date: string, players: string, kilobytes: string): string =>
      `Made: **${date}**\nPlayers: **${players}**\nSize: **${kilobytes} KB**`,
    restoreWarning:
      "It replaces this server's records, champions, daily standings and settings, so games played since then no longer count. Whoever has deleted their record or turned tags off since stays so.",
    restored: "✅ The backup is restored.",
    removeQuestion: "Remove this record?",
    removeWarning: (person: string): string =>
      `This takes ${person} out of this server's stats, leaderboards, champions and head-to-heads, as if they had deleted their record. A restore does not undo it.`,
    removed: (person: string): string => `🗑️ The record of ${person} is removed.`,
    noRecord: (person: string): string =>
      `${person} has no record here now. Removing them keeps any backup from bringing one back.`,
    ofOtherServer: "⚠️ **It was made in another server.** Restore it only if that community has moved here.",
  },

  /** Plain text, not Markdown: a refusal is escaped as a whole, since it may quote what was typed. */
  refusals: {
    unknownWord: (word: string, known: readonly string[]): string =>
      `I don't understand “${word}”. Use numbers, tags and the words ${known.join(", ")} or help. ${HOW_TO_TAG}`,
    notATag: (word: string): string => `“${word}” is only text, not a tag. ${HOW_TO_TAG}`,
    commandTooLong: (): string => "That command is too long. It takes only a few words, and tags.",
    groupTagged: (): string => `A role or a whole channel cannot take a seat. ${HOW_TO_TAG}`,
    idNotATag: (): string => `That long number looks like a user id, which is not a tag. ${HOW_TO_TAG}`,
    botTagged: (names: readonly string[]): string =>
      `A bot account cannot take a seat, so leave out ${names.map((name) => `“${name || "?"}”`).join(", ")}. House players fill the table.`,
    demoWithTags: (): string => "A demo seats house players only, so it cannot have tags.",
    noParty: (): string => "This game has no party mode.",
    partyWithStakes: (): string => "A party takes no stakes.",
    twoRuleSets: (one: string, other: string): string =>
      `“${one}” and “${other}” are different rules, so choose one.`,
    classicWithWord: (word: string): string => `A classic game plays itself, so it cannot be “${word}”.`,
    wordOfOtherCommand: (word: string, command: string): string =>
      `“${word}” belongs to another command: /${command}.`,
    noStartTime: (seconds: number): string =>
      `A start time cannot be set. The lobby stays open for ${span(seconds)}, so press Start when it is time.`,
    startsAtOnce: (): string => "A start time cannot be set: a classic game starts at once.",
    partyWithWord: (word: string): string =>
      `A party is a way to play of its own, so it cannot be “${word}”.`,
    tooManyPartyTags: (most: number): string =>
      `A party can ping ${most} people at most. Others can still join it.`,
    demoLive: (): string => "A demo plays itself, so it cannot be live.",
    tooManyFriends: (): string => "A table has ten seats: yours and nine for friends.",

    targetRange: (least: number, most: number): string =>
      `The target is one whole number from ${grouped(least)} to ${grouped(most)}.`,
    targetHasDecimals: (): string =>
      "The target is a whole number, and a dot starts decimals. For a thousand, write 1000.",
    twoAmounts: (): string => "Give a buy-in and a bet: two amounts, with a space between them.",
    tooManyDecimals: (): string => "An amount has two decimals at most. For a thousand, write 1000.",
    buyInTooHigh: (most: Chips): string => `The buy-in can be ${amount(most)} at most.`,
    insufficientFunds: (): string => NO_FUNDS,
    noBet: (): string => `The bet must be more than 0. ${NO_FUNDS}`,
    noBuyIn: (): string => `The buy-in must be more than 0. ${NO_FUNDS}`,
    betOverBuyIn: (): string => `The bet is more than the buy-in, which comes first. ${NO_FUNDS}`,
    notAMultiple: (buyIn: Chips, bet: Chips): string =>
      `The buy-in must be a multiple of the bet, and ${amount(buyIn)} is not a multiple of ${amount(bet)}. ${NO_FUNDS}`,
    tooManyLives: (lives: number, most: number): string =>
      `That makes ${grouped(lives)} lives at the table, and the limit is ${grouped(most)}. ${FEWER_LIVES}`,
    tooManyLivesEach: (lives: number, most: number): string =>
      `That makes ${grouped(lives)} lives each, and the limit in a live game is ${most}. ${FEWER_LIVES}`,
    misspeltWord: (word: string, nearest: string): string =>
      `I don't understand “${word}”. Did you mean “${nearest}”?`,
    misspeltOrName: (word: string, nearest: string): string =>
      `I don't understand “${word}”. Did you mean “${nearest}”? ${HOW_TO_TAG}`,
    livesNotWhole: (): string => "Lives are a whole number, 1 or more.",
    livesDoNotFit: (lives: number): string =>
      `Those amounts do not make ${counted(lives, "life", "lives")}. The buy-in is the bet times the lives.`,

    repliesArePrivate: (): string =>
      "This server shows my replies only to you, so nobody else could see the game. " +
      "Ask an admin to add Dice Cup, or play a classic game alone.",
    channelLimit: (most: number, seconds: number): string =>
      `A channel can start ${counted(most, "game")} a minute. ${tryAgainIn(seconds)}`,
    personLimit: (most: number, seconds: number): string =>
      `You can start ${most} games an hour. ${tryAgainIn(seconds)}`,
    allowanceUsed: (seconds: number): string =>
      `You have started your share of today's games. Come back ${atMidnight(seconds)}. You can still join other people's.`,
    allowanceTooLow: (seconds: number): string =>
      "This game is too long for what is left of your share of today's games. " +
      `Try a short classic game, or come back ${atMidnight(seconds)}.`,
    settingsInDm: (): string => "A DM has only the settings zone and recap. Its games use the defaults.",
    unknownZone: (): string =>
      "Nothing was changed: I don't know that time zone. Pick a suggestion, or type a large city that has your time, or an offset such as UTC+2.",
    onlyManagersChangeSettings: (): string =>
      "Changing a setting takes the Manage Server permission. Anyone can see them.",
    settingNotAChoice: (name: string, choices: readonly string[]): string =>
      `Nothing was changed: ${name} must be one of ${choices.join(", ")}.`,
    settingOutOfRange: (name: string, min: number, max: number): string =>
      `Nothing was changed: ${name} must be a whole number from ${min} to ${max}.`,
    settingsLimit: (most: number, seconds: number): string =>
      `A server can change its settings ${most} times a day. Try again ${atMidnight(seconds)}.`,
    tagSwitchLimit: (most: number, seconds: number): string =>
      `You can turn tags back on ${most} times a day, so they stay off. Try again ${atMidnight(seconds)}.`,
    dailyClosed: (): string => "That daily has closed. Type /dice daily for today's.",
    dailyGone: (seconds: number): string =>
      `Today's attempt is no longer stored here, and there is only one a day. The next card comes in ${span(seconds)}.`,
    dailyRestored: (skill: number, seconds: number): string =>
      `Your skill today is ${oneDecimal(skill)}. It counts, but its dice were not in the backup that was restored. The next card comes in ${span(seconds)}.`,
    dailyShared: (): string => "You have already shared this result.",
    backupLimit: (most: number, seconds: number): string =>
      `A server can make ${most} backups a day. Try again ${atMidnight(seconds)}.`,
    restoreLimit: (seconds: number): string =>
      `This server has had all of today's tries at restoring and erasing. Try again ${atMidnight(seconds)}.`,
    changeOverAllowance: (seconds: number): string =>
      `Nothing was changed: this takes more than is left of your daily share. Ask another manager, or try again ${atMidnight(seconds)}.`,

    recordsInDm: (): string => "Backups belong to a server, so use /dice records there.",
    onlyManagersKeepRecords: (): string =>
      "This takes the Manage Server permission. For your own record, use /dice privacy.",
    restoreOrRemove: (): string => "Give either restore or remove, one at a time.",
    serverTooLarge: (most: number): string =>
      `No backup was made: one holds ${grouped(most)} people, or fewer if hundreds have all met. The records still count. To get a backup, remove people who have left, with /dice records remove.`,
    backupOverUploadLimit: (): string =>
      "The backup is larger than Discord lets me send here. Try again in a channel with a higher upload limit.",
    restoreExpired: (): string => "That question is out of date. Send the file again with /dice records.",
    fileNotFetched: (): string => "I could not get that file from Discord. Send it again.",
    fileTooLarge: (): string => "That file is larger than any backup that can be restored.",
    fileEncoding: (): string =>
      "That file is not UTF-8 text. Send the backup as it was downloaded, or save it as UTF-8.",
    fileNotJson: (): string =>
      "That file is cut short, or is not valid JSON. Send the backup as it was downloaded.",
    fileNotBackup: (): string => "That file is not a Dice Cup backup.",
    fileNewer: (): string =>
      "That backup is from a newer version of Dice Cup. Ask the host to upgrade first.",
    fileIdsRounded: (): string =>
      "The ids in that file were rounded, which some editors do to long numbers. Send the backup as it was downloaded.",
    fileDamaged: (place: string): string =>
      `That backup is damaged: the value at ${place} is missing, repeated or impossible.`,

    failure: (): string => "Something went wrong on my side. Please try again in a moment.",
    quotaSpent: (): string => "This bot has used up its free hosting for today. It is back at 00:00 UTC.",
    unknownCommand: (): string => "I don't know that command.",
    unknownButton: (): string => "I don't know that button.",

    tableFull: (): string => "All ten seats are taken.",
    seatsKept: (): string => "The seats that are left are kept for invited friends.",
    partyFull: (most: number): string => `This party is full: it has ${most} players.`,
    partyNeedsTwo: (): string => "A party needs two or more. Wait for someone to join.",
    notInParty: (): string => "You did not join this party.",
    onlyStarterSkips: (starter: string): string =>
      `Only ${starter} or a moderator can skip to the end of a party.`,
    rematchWithNobody: (): string =>
      "The others in this game have turned tags off, so only they can ask for another.",
    noBot: (): string => "There is no bot to remove.",
    botsRemovedTooOften: (): string =>
      "Bots have been removed too often in this lobby. Start it, or open a new one.",
    onlyStarterRemovesBots: (starter: string): string => `Only ${starter} can remove a bot.`,
    alreadySeated: (): string => "You already have a seat.",
    joinedTooOften: (): string => "You have left this lobby too often to join it again.",
    noSeatToLeave: (): string => "You have no seat to leave.",
    startedWithYou: (): string => "The game has started, and you are in it.",
    lobbyClosed: (): string => "That lobby has closed. You can open your own.",
    onlyStarterCancels: (starter: string): string => `Only ${starter} or a moderator can cancel this game.`,
    onlyStarterAddsBots: (starter: string): string => `Only ${starter} can add a bot.`,
    onlyStarterStarts: (starter: string): string => `Only ${starter} or a moderator can start this game.`,

    gameOver: (): string => "This game is over.",
    noSeat: (): string => "You have no seat in this game. You can start your own.",
    knockedOut: (): string => "You are out of this game.",
    youLeft: (): string => "You have left this game, and the house plays for you.",
    nobodyIsLate: (): string => "The game is not waiting for anyone.",
    yourOwnTurn: (): string => "It is your own turn.",
    notLateYet: (name: string, hours: number): string =>
      `${name} has 24 hours for a throw. You can have the house play it in ${counted(hours, "hour")}.`,
    onAutopilot: (): string => "You are on autopilot. Press I'm back to play again.",
    notOnAutopilot: (): string => "You are not on autopilot.",
    notYourTurn: (name: string): string => `It is ${name}'s turn.`,
    timeRanOut: (name: string): string =>
      `Your time ran out, so the house played for you. It is ${name}'s turn.`,
    earlierThrow: (): string =>
      "That button was for an earlier throw, so nothing changed. The board has moved on.",
    throwFirst: (): string => "Throw first.",
    hasLooked: (): string => "You have seen your dice, so you can no longer lift. Press Throw to announce.",
    houseAnnounced: (score: number): string => `That turn is over: the house announced ${score} for you.`,
    pressAgain: (): string => "That took too long. Press Throw again: your dice will be the same.",
    noSuchDie: (): string => "There is no such die to hold.",
    everyDieHeld: (): string => "Every die is held. Release one, or stand.",
    keepDropsHold: (): string => "That would throw a die that you hold. Release it first, or press Throw.",
    onlyModeratorEnds: (): string =>
      "Only a moderator can end a game that others have sat in. You can leave it.",
    onlyPlayersSkip: (): string => "Only this game's players and moderators can skip to the end.",

    onlyPlayersRematch: (): string => "Only this game's players can ask for another. Start your own!",
    notFinished: (): string => "This game has not finished.",
    tooLongForLive: (): string => "This game is too long to play live.",
    alreadyStarted: (): string => "The next game has already been started. ",
    slowToStart: (): string => "I am slow just now, so nothing was started or counted. Please try again.",
    gameDeleted: (): string => "This game is gone: games are deleted after 30 days.",
    spendingCap: (): string =>
      "This bot has reached its host's spending limit. It is back once the host raises it, or it is renewed.",
    alreadyUnderWay: (): string =>
      "The next game is already under way. If its board is gone, it comes back below.",
    stillInCannotSkip: (): string => "People are throwing, so nobody who is still in may skip to the end.",
    notAServerId: (): string =>
      "That is not a server's id. Give its 17 to 20 digits, or a link to one of its messages.",
  },
};
