// Made from library/ by `npm run generate`. Do not edit it.
// src/engine/dice.ts
import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";
var FACES = [1, 2, 3, 4, 5, 6];
var SEED_BYTES = 32;
var FAIR_BYTES = 252;
function toHex(bytes) {
  return bytesToHex(bytes);
}
function fromHex(hex, length) {
  return hex.length === length * 2 && !/[^0-9a-f]/i.test(hex) ? hexToBytes(hex) : void 0;
}
function seedBytes(seed) {
  const bytes = fromHex(seed, SEED_BYTES);
  if (!bytes) throw new RangeError(`A seed is ${SEED_BYTES} bytes of hex`);
  return bytes;
}
function seededDice(seed) {
  const key = seedBytes(seed);
  let block = new Uint8Array();
  let blocks = 0;
  let read2 = 0;
  return () => {
    for (; ; ) {
      const byte = block[read2++];
      if (byte === void 0) {
        block = hmac(sha256, key, utf8ToBytes(String(blocks++)));
        read2 = 0;
      } else if (byte < FAIR_BYTES) {
        return byte % 6 + 1;
      }
    }
  };
}
function seededLuck(seed) {
  return (step) => {
    const block = hmac(sha256, seedBytes(seed), utf8ToBytes(`house:${step}`));
    return new DataView(block.buffer, block.byteOffset).getUint32(0) / 2 ** 32;
  };
}

// src/util.ts
function at(list2, index) {
  const item = list2.at(index);
  if (item === void 0) throw new RangeError(`No item ${index} in a list of ${list2.length}`);
  return item;
}
function range(length) {
  const indexes = [];
  for (let index = 0; index < length; index++) indexes.push(index);
  return indexes;
}
function sum(values) {
  return values.reduce((total, value) => total + value, 0);
}
function highest(items, value) {
  let top = -Infinity;
  for (const item of items) top = Math.max(top, value(item));
  return items.filter((item) => value(item) === top);
}
var SECOND = 1e3;
var MINUTE = 60 * SECOND;
var HOUR = 60 * MINUTE;
var DAY = 24 * HOUR;

// src/text/refusal.ts
function refuse(refusalCode, ...facts) {
  return { refusalCode, facts };
}
function withExample({ refusalCode, facts }, example) {
  return { refusalCode, facts, example };
}
function isRefusal(value) {
  return "refusalCode" in value;
}
function explain({ refusalCode, facts }, text) {
  return String(Reflect.apply(text.refusals[refusalCode], void 0, facts));
}

// src/games/controls.ts
var LOOK = "look";
var SUBMIT = "submit";
var THROW = "T";
var STAND = "S";
function throwButton(text, disabled) {
  return { name: "throw", values: [], label: text.buttons.throw, style: "main", disabled };
}
function standButton({ moves }, text) {
  const disabled = !moves.includes(STAND);
  return { name: "stand", values: [], label: text.buttons.stand, style: "go", disabled };
}
function pressStand({ moves }) {
  return moves.includes(STAND) ? { move: STAND } : refuse("throwFirst");
}
var REST_STAND = "N";
var ALL_STAND_TO_END = "X";

// src/games/fivedice/race.ts
var HAND_SIZE = 5;
function handOf(dice) {
  const counts2 = FACES.map((face) => dice.filter((die) => die === face).length);
  if (counts2.includes(5)) return "five of a kind";
  if (counts2.includes(4)) return "four of a kind";
  if (!counts2.includes(3)) return "nothing";
  return counts2.includes(2) ? "full house" : "three of a kind";
}
function scoreOf(dice) {
  const hand = handOf(dice);
  if (hand === "five of a kind") return 50;
  if (hand === "full house") return 25;
  return hand === "nothing" ? 0 : sum(dice);
}
function throwHolding(held) {
  return held === 0 ? THROW : held.toString(32);
}
var LATER_MOVES = [STAND, ...range(2 ** HAND_SIZE - 1).map(throwHolding)];
function heldBy(move) {
  return move === THROW ? 0 : parseInt(move, 32);
}
function startRace({ target }, seats) {
  return { round: 1, tallies: range(seats).map(() => 0), winners: [], target };
}
function leaders(tallies) {
  return highest(range(tallies.length), (seat) => at(tallies, seat));
}
function soleLeader(tallies) {
  const seats = leaders(tallies);
  return seats.length === 1 ? seats[0] : void 0;
}
function addScores(tallies, turns) {
  return tallies.map((total, seat) => total + (turns[seat]?.score ?? 0));
}
function endRound(race, turns) {
  const { round: number, target } = race;
  const tallies = addScores(race.tallies, turns);
  const leader = soleLeader(tallies);
  const winners = Math.max(...tallies) >= target ? leaders(tallies) : [];
  return {
    state: { round: number + 1, tallies, winners, target },
    round: { number, turns, tallies, newLeader: leader === soleLeader(race.tallies) ? void 0 : leader }
  };
}
var SPARE_ROUNDS = 3;
function roundsToReach({ target }, pointsARound) {
  return target / pointsARound + SPARE_ROUNDS;
}

// src/games/mexico/scoring.ts
var MEXICO = 21;
function diceRoll(dice) {
  return dice();
}
function getScore(first, second) {
  return Math.max(first, second) * 10 + Math.min(first, second);
}
function playOneRound(seat, dice) {
  const first = diceRoll(dice);
  const second = diceRoll(dice);
  return { seat, throws: [{ dice: [first, second], held: 0 }], score: getScore(first, second) };
}
function isDouble(score) {
  return score % 11 === 0 || score % 100 === 0;
}
function strength(score) {
  if (score === MEXICO) return 1e3;
  return isDouble(score) ? 100 + score : score;
}
var SCORES = FACES.flatMap(
  (high) => FACES.slice(0, high).map((low) => getScore(high, low))
).toSorted((a, b) => strength(a) - strength(b));
function chanceOfScore(score) {
  return (isDouble(score) ? 1 : 2) / 36;
}
function getWinner(turns) {
  return highest(turns, ({ score }) => strength(score)).map(({ seat }) => seat);
}
function getLowest(turns) {
  return highest(turns, ({ score }) => -strength(score)).map(({ seat }) => seat);
}
function canPlay(buyIn2, bet) {
  return bet > 0 && buyIn2 > 0 && buyIn2 % bet === 0;
}
function buyIn(stakes, seats) {
  return { round: 1, tallies: range(seats).map(() => stakes.buyIn), winners: [], bet: stakes.bet, pot: 0 };
}
function seatsWithChips(tallies) {
  return range(tallies.length).filter((seat) => tallies[seat] !== 0);
}
function settleRound(state, turns, loser, bets) {
  const payment = { seat: loser, chips: Math.min(state.bet * bets, at(state.tallies, loser)) };
  const tallies = state.tallies.with(loser, at(state.tallies, loser) - payment.chips);
  const pot = state.pot + payment.chips;
  const left = seatsWithChips(tallies);
  const everyoneThrew = turns.length === seatsWithChips(state.tallies).length;
  const allTied = getLowest(turns).length === turns.length;
  const best = everyoneThrew && !allTied ? getWinner(turns) : [];
  return {
    state: { round: state.round + 1, tallies, winners: left.length === 1 ? left : [], bet: state.bet, pot },
    round: { number: state.round, turns, tallies, pot, best, payment }
  };
}
function knockedOut({ payment, tallies }) {
  return payment && at(tallies, payment.seat) === 0 ? payment.seat : void 0;
}
function livesAtTable({ buyIn: chips, bet }, seats) {
  return chips / bet * seats;
}
function finishes(rounds) {
  return at(rounds, 0).tallies.map((_, seat) => rounds.filter(({ tallies }) => at(tallies, seat) > 0).length);
}

// src/engine/chips.ts
var ONE_CHIP = 100;
function typedChips(chips) {
  const hundredths = chips % ONE_CHIP;
  const whole = String((chips - hundredths) / ONE_CHIP);
  return hundredths === 0 ? whole : `${whole}.${String(hundredths).padStart(2, "0")}`;
}

// src/setup/amounts.ts
var CURRENCY_WORDS = [
  ..."kr zł zl kč ft lei лв руб грн rs rp rm tl fr 円 元 원".split(" "),
  ..."usd eur gbp chf sek nok dkk pln czk brl mxn cad aud inr jpy cny".split(" ")
];
var CURRENCY_PREFIXES = "r us u a au c ca nz hk s nt mx ar rd cn jp".split(" ");
var DIGIT = /\p{Nd}/u;
var PUNCTUATION = [
  [".", /[\u066b\u06d4。｡।॥።։။។]/gu],
  [",", /[\u060c\u066c፣၊]/gu],
  ["?", /[\u061f፧]/gu],
  [" ", /[\u061b、､・¿¡«»„「」]/gu]
];
function valueOf(digit) {
  const code = digit.codePointAt(0) ?? 0;
  let first = code;
  while (DIGIT.test(String.fromCodePoint(first - 1))) first--;
  return (code - first) % 10;
}
function withAsciiNumbers(text) {
  return PUNCTUATION.reduce(
    (rewritten, [ascii, marks]) => rewritten.replace(marks, ascii),
    text.replace(/(?!\d)\p{Nd}/gu, (digit) => String(valueOf(digit)))
  );
}
var FORMS = [
  /^(\d+)$/,
  /^([1-9]\d{0,2}(?:,\d{3})+)(?:\.(\d+))?$/,
  /^([1-9]\d{0,2}(?:\.\d{3})+),(\d+)$/,
  // Indian grouping, as in `1,00,000`.
  /^([1-9]\d?(?:,\d{2})+,\d{3})(?:\.(\d+))?$/,
  // A single dot is left to the next form: `1.000` could be one or a thousand.
  /^([1-9]\d{0,2}(?:\.\d{3}){2,})$/,
  /^(\d*)[.,](\d+)$/
];
var ZEROS = { k: 3, m: 6 };
function readAmount(word) {
  if (isUserId(word)) return void 0;
  const [, sign = "", digits = "", suffix = ""] = /^(-?)([\d.,]+)([km]?)$/i.exec(word) ?? [];
  const form = FORMS.find((pattern) => pattern.test(digits))?.exec(digits);
  if (!form) return void 0;
  const [, whole = "", decimals = ""] = form;
  const places = 2 + (ZEROS[suffix.toLowerCase()] ?? 0);
  if (decimals.length > places) return "too fine";
  return Number(sign + whole.replace(/\D/g, "") + decimals.padEnd(places, "0"));
}
var CURRENCY_WORD = new RegExp(`(?<![\\p{L}@])(?:${CURRENCY_WORDS.join("|")})(?!\\p{L})\\.?`, "giu");
var CURRENCY_PREFIX = new RegExp(`(?<![\\p{L}@])(?:${CURRENCY_PREFIXES.join("|")})(?=\\p{Sc})`, "giu");
var DASH_AFTER_AMOUNT = /(?<=\d[km]?\p{Sc}?)(?:-|\s+-(?=\s))/giu;
var START_OF_UNIT = /(?<=(?:^|[\s,])[\d.]{0,20}\d)(?=\p{L}{3})/gu;
function isUserId(typed) {
  return /^[1-9]\d{16,19}$/.test(typed);
}
function tidy(text) {
  return text.replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize("NFKC")).replace(/\p{Cf}/gu, "").replace(/[\u2212\u2013\u2014]/g, "-");
}
function normalised(text) {
  return withAsciiNumbers(tidy(text));
}
function splitAtCommas(word) {
  return readAmount(word) === void 0 ? word.split(",") : [word];
}
function withoutPunctuation(word) {
  return /^[?!]+$/.test(word) && word.includes("?") ? "?" : word.replace(/[.,!?]+$/, "").replace(/^,(?=\d)/, "");
}
function splitWords(text) {
  return normalised(text).replace(/`([^`]*)`/g, " $1 ").replace(CURRENCY_PREFIX, "").replace(CURRENCY_WORD, "¤").replace(/buy[\s-]?in/gi, " buyin ").replace(/(?<=\d)['’](?=\d{3}(?!\d))/g, "").replace(DASH_AFTER_AMOUNT, " ").replace(/-(?!¢)\p{Sc}/gu, "-").replace(/(?!¢)\p{Sc}|(?<=\d)(?=chip|point|pts)/giu, " ").replace(START_OF_UNIT, " ").split(/[\s/|:=;+"“”()&]+/u).map(withoutPunctuation).flatMap(splitAtCommas).filter((word) => word !== "");
}

// src/text/formats.ts
var UNITS = [
  ["day", 86400],
  ["hour", 3600],
  ["minute", 60]
];
function formatsOf(locale, groupWith) {
  const withDecimals = (fewest, most) => {
    const numbers = new Intl.NumberFormat(locale, {
      minimumFractionDigits: fewest,
      maximumFractionDigits: most
    });
    return (number) => numbers.formatToParts(number).map(({ type, value }) => type === "group" ? groupWith ?? value : value).join("");
  };
  const [decimal2, twoDecimals] = [withDecimals(0, 1), withDecimals(2, 2)];
  const lists = new Intl.ListFormat(locale);
  return {
    grouped: decimal2,
    amount: (chips) => (chips % ONE_CHIP === 0 ? decimal2 : twoDecimals)(chips / ONE_CHIP),
    decimal: decimal2,
    oneDecimal: withDecimals(1, 1),
    listed: (items) => lists.format(items),
    span(seconds) {
      const [unit, length] = UNITS.find(([, one]) => seconds >= one) ?? ["second", 1];
      return new Intl.NumberFormat(locale, { style: "unit", unit, unitDisplay: "long" }).format(
        Math.floor(seconds / length)
      );
    }
  };
}
function percentWith(under, over, sign = "%") {
  return (chance) => {
    const rounded = Math.round(chance * 100);
    if (rounded === 0 && chance > 1e-9) return `${under} 1${sign}`;
    return rounded === 100 && chance < 1 - 1e-9 ? `${over} 99${sign}` : `${rounded}${sign}`;
  };
}

// src/text/en.ts
var { grouped, amount, decimal, oneDecimal, listed, span } = formatsOf("en-GB");
var percent = percentWith("under", "over");
var HOW_TO_TAG = "To tag a friend, type @ and pick them from the list that appears.";
var NO_FUNDS = "Insufficient funds. The game cannot be played.";
var FEWER_LIVES = "Raise the bet or lower the buy-in.";
function counted(count, one, many = `${one}s`) {
  return `${grouped(count)} ${count === 1 ? one : many}`;
}
function tryAgainIn(seconds) {
  return `Try again in ${seconds <= 60 ? counted(seconds, "second") : counted(Math.ceil(seconds / 60), "minute")}.`;
}
function atMidnight(seconds) {
  const minutes = Math.ceil(seconds / 60);
  return `at midnight UTC, in ${minutes <= 90 ? counted(minutes, "minute") : `about ${Math.round(minutes / 60)} hours`}`;
}
var en = {
  numbers: { grouped, decimal, oneDecimal },
  /** Words in lower case that a command understands, whatever the language of the person who types them. */
  words: {
    help: ["help", "rules"],
    /** These make a command read like a sentence, and change nothing. */
    joining: "with and vs versus against me setup race first play chip chips point points pts each at of".split(" "),
    modes: { classic: ["classic"], live: ["live"], slow: ["slow"], party: ["party"], mia: ["mia", "bluff"] },
    /** These say what the number beside them is. */
    labels: { buyIn: ["buyin"], bet: ["bet"], lives: ["lives", "life"], target: ["target", "to"] },
    /** These mark a start time, which is refused. */
    time: {
      beforeHour: ["at"],
      afterNumber: "am pm o'clock o’clock h hour hours min mins minute minutes".split(" "),
      days: "today tonight tomorrow later noon midnight".split(" ")
    }
  },
  /** What Discord's command picker shows for `/dice`. A game's own command is described with the game. */
  commands: {
    dice: "Play, help, records, privacy and settings",
    /** `inHelp` follows the subcommand's name in `/dice help`. */
    subcommands: {
      play: {
        description: "Pick a game and friends, with nothing to type",
        inHelp: null
      },
      daily: {
        description: "A new card of five boxes every day, with the same dice for everyone here",
        inHelp: null
      },
      games: {
        description: "Your games here, and whose turn it is",
        inHelp: "your games, and whose turn it is"
      },
      help: { description: "The games, and how to start one", inHelp: null },
      stats: {
        description: "Wins, streaks, best hands and dice in this server",
        inHelp: "wins, streaks and dice",
        player: "Whose stats; yours if left out"
      },
      leaderboard: {
        description: "This server's top ten, by wins above chance",
        inHelp: "the top ten",
        game: "All games if left out",
        period: "This month if left out"
      },
      champions: {
        description: "Party champions, and the leader of each past month",
        inHelp: "past winners"
      },
      privacy: {
        description: "What is stored, downloading or deleting your data, and turning off tags",
        server: "The id of a server that you have left, or a link to one of its messages",
        inHelp: "your data, and tags"
      },
      settings: {
        description: "See this server's settings, or change them if you have Manage Server",
        inHelp: "how games run here"
      },
      records: {
        description: "Back up, restore or erase this server's records, if you have Manage Server",
        inHelp: "backups, for managers",
        restore: "A backup to put in place of this server's records",
        remove: "Whose record to delete; paste the id of someone who has left"
      }
    }
  },
  help: {
    title: "🎲 Dice Cup",
    lines: (games, subcommands) => [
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
      ...subcommands
    ],
    footer: "Chips are play money. Press More, then Verify, on any game to check its dice."
  },
  play: {
    challenge: "Challenge to dice",
    friends: "Pick friends, or play the house",
    guests: "Pick friends to ping",
    game: "Game",
    way: "Way to play",
    nextTime: (command) => `Next time you can type ${command}`,
    modes: {
      classic: { name: "Classic", line: "Sit back: the dice play it out." },
      live: { name: "Live", line: "Take turns now, by buttons." },
      slow: { name: "Slow", line: "Take turns over days." },
      party: { name: "Party", line: "A knockout that up to 100 can join." }
    },
    /** A line for each variant that has a word of its own, under that word. */
    variants: {
      pub: "Throw or stand; a leader's 21 doubles the bet.",
      mexen: "Keep a 1 or 2, and every 21 raises the stakes.",
      mia: "Throw in secret, bluff, and lift the cup on liars."
    }
  },
  /** What every game's messages say, in either mode. */
  table: {
    unnamedSeat: (number) => `Player ${number}`,
    tryCommand: (command) => `Try \`${command}\``,
    settingUp: "🎲 Setting up the table…",
    live: "live",
    slow: "slow",
    gameNumber: (number) => `game ${number}`,
    commitment: (hash) => `Dice commitment: ${hash}`,
    leftOut: (people) => `Left out: ${people} ${people === 1 ? "person" : "people"} who asked not to be tagged here.`,
    dealtIn: (tags, starter) => `${tags} ${starter} dealt you in!`,
    firstRound: (countdown) => `⏳ **Round 1 starts ${countdown}**`,
    round: (number) => `Round ${number}`,
    latestOnly: "-# Only the latest rounds are shown here. Transcript has them all.",
    won: (winners) => `${listed(winners)} won the game!`,
    winners: (names) => `🏆 ${names.length > 1 ? "Winners" : "Winner"}: ${listed(names)}`,
    chance(chance) {
      if (chance > 0 && chance < 0.01) return "**<1%**";
      return chance > 0.99 && chance < 1 ? "**>99%**" : `**${Math.round(chance * 100)}%**`;
    },
    chanceKey: "% is the chance of winning",
    comeback: (name, chance, round) => `📈 **Comeback!** ${name} was down to ${percent(chance)} after round ${round}`,
    series: (scores) => `⚔️ Series: ${scores}`,
    streak: (name, wins, game) => `🔥 ${name} has won **${wins} in a row** at ${game}`,
    rivals: (name, ahead, behind, rival) => `🤺 Rivals: ${name} **${ahead}–${behind}** ${rival}, all time`,
    plainWin: (game, seats) => `${game}: ${listed(seats.map((seat) => `Seat ${seat}`))} won the game!`,
    plainCancelled: (game) => `${game}: cancelled.`,
    plainCause: "Discord would not show this game, perhaps because of a name.",
    startingLate: "🎲 Your game is being set up. It will appear here in a moment.",
    previewsOff: "-# No card? Turn on link previews in Settings, Chat.",
    pasteCommand: "Paste the whole command: each long number in it turns back into a friend's tag."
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
    review: "Review"
  },
  games: {
    title: "🎲 Your games",
    none: "You are in no game here. Start one with `/dice play`.",
    yourTurn: "**Your turn**",
    theirTurn: (name) => `${name}'s turn`,
    running: "Under way",
    lobby: "Lobby",
    lobbyWaitsForYou: "**Lobby, waiting for you**",
    waited: (seconds) => `for ${span(seconds)}`,
    more: (games) => `-# And ${games} more`,
    dailyNotPlayed: "📅 You have not played today's daily.",
    dailyUnfinished: "📅 Your daily is not finished.",
    dailyPlayed: "📅 You have played today's daily."
  },
  lobby: {
    invited: (tags) => `${tags} you are invited to play!`,
    heading: "### 🪑 Take a seat",
    starts: (starter) => `Anyone can **Join**. It starts when ${starter} presses **Start**.`,
    startsWithInvited: (starter) => `Anyone can **Join**. It starts when ${starter} presses **Start**, or when all who are invited have joined.`,
    waitingFor: (names) => `⏳ Waiting for ${names}`,
    unnamedFriend: "a friend",
    slow: "You are pinged when it is your turn, and have 24 hours for it. After 14 days with no throw, the game is cancelled. After a day, anyone seated may start it.",
    live: (seconds) => `${counted(seconds, "second")} a throw, with a ping if you miss the board.`,
    houseFills: "Alone, you play a bot.",
    closes: (countdown) => `Closes ${countdown}.`,
    declined: (names) => `🙅 Declined: ${names}`,
    firstJoin: (tag, name) => `${tag} ${name} has joined your game. Press **Start** when everyone is in.`,
    partyStarts: (tags) => `🎉 The party that you joined is starting!
-# ${tags}`
  },
  /** The private answer to More. */
  menu: {
    forPlayers: "If you leave, the house plays on for you, and its result is yours.",
    forOthers: "Read the rounds so far, or check the dice.",
    confirmEnd: "End this game for everyone? Nobody wins, and it is not recorded.",
    left: "You have left the game.",
    ended: "The game is ended."
  },
  board: {
    toThrow: (tag) => `${tag} to throw`,
    throwsLeft: (throws) => `🎲 **${counted(throws, "throw")} left**`,
    timeLimit: (seconds) => `${decimal(seconds)} s a throw`,
    ends: (countdown) => `ends ${countdown}`,
    houseThrowing: (name) => `### 🎲 ${name} is throwing…`,
    timedOut: (name) => `-# ⏱️ ${name} ran out of time, and the house played.`,
    onAutopilot: (names) => `-# 💤 On autopilot: ${listed(names)}`,
    left: (names) => `-# 🚪 The house plays on for ${listed(names)}`,
    replaces: "-# This board replaces the one further up.",
    autopilotPing: (tag) => `${tag} you missed two turns, so the house now plays for you. Press **I'm back** to take over.`,
    desertedPing: (tag) => `${tag} nobody else is playing. Press **I'm back** within a day, or the house finishes the game.`,
    houseFinished: "-# 💤 Nobody was pressing, so the house played the rest.",
    deserted: (countdown) => `### 💤 Everyone is away
Press **I'm back**, or the house finishes ${countdown}.`,
    cancelled: {
      empty: "Everyone left, so the lobby closed.",
      expired: "Nobody pressed Start, so the lobby closed.",
      "called off": "This game was cancelled before it began.",
      ended: "A moderator ended this game. Nobody wins.",
      stopped: "Its only player ended this game. Nobody wins.",
      abandoned: "This game waited 14 days for a throw, so it was cancelled. Nobody wins.",
      "too old": "This game lasted 90 days, so it was cancelled. Nobody wins.",
      unshown: "Discord could not show the board, so this game was cancelled. Nobody wins."
    },
    slowLimits: "24 hours a throw\nCancelled after 14 days without one",
    meanwhile: "-# Meanwhile"
  },
  /** The private answers to Transcript and Verify. */
  answers: {
    noRounds: "No round has been played yet.",
    rounds: (rounds) => `📜 ${counted(rounds, "round")}.`,
    roundsSoFar: (rounds) => `📜 ${counted(rounds, "round")} so far.`,
    verifyTitle: "🔏 Check the dice",
    verifyIntro: "Every die comes from a secret seed, drawn before round 1. Its SHA-256, the commitment, has its first 12 digits in the first message.",
    commitment: "**Commitment**",
    seed: "**Seed**",
    replay: "**Replay it** in a copy of Dice Cup",
    replayFromFile: "**Replay it** in a copy of Dice Cup with the command in the file.",
    seedLater: "Press Verify again after the result to get the seed.",
    whatItProves: "If you noted the commitment, the seed proves that the dice were fixed before round 1 and that nothing anyone did changed them. Whoever runs this bot could still have chosen or foreseen them.",
    method: "Block i is HMAC-SHA256(seed, i in decimal), from 0. Each byte under 252 gives the die byte % 6 + 1, seat by seat, left to right."
  },
  review: {
    title: "🔎 Skill or luck?",
    aims: {
      winning: (chance, other) => `Chance of winning: **${percent(chance)}** instead of ${percent(other)}`,
      notPaying: (chance, other) => `Chance of paying: **${percent(chance)}** instead of ${percent(other)}`
    },
    chance: (percents) => `${decimal(percents)}%`,
    points: (points) => `${oneDecimal(points)} points`,
    best: (best, choices) => `🎯 Best moves: **${best} of ${choices}**`,
    noChoices: "no choices of their own",
    cost: (value) => `Mistakes cost ${value}`,
    luck: (value) => `Luck ${value}`,
    aChoice: (value) => `${value} a choice`,
    aThrow: (value) => `${value} a throw`,
    mistakesIn: (mistakes, choices) => `**${counted(mistakes, "mistake")}** in ${counted(choices, "choice")}`,
    afterHint: (choices) => `${choices} after a Hint`,
    leading: "Leading",
    toBeat: (score) => `${score} to beat`,
    totals: (own, rival, target) => `${grouped(own)} against ${grouped(rival)}, race to ${grouped(target)}`,
    throwsLeft: (throws) => `${counted(throws, "throw")} left`,
    stillToThrow: (players) => `${counted(players, "player")} to come`,
    betterMove: (best, chosen) => `Better to **${best}** than to ${chosen}.`,
    others: "### The others",
    noMistake: "✅ **Not one mistake.**",
    better: (best, chosen, cost) => `Better to **${best}** than to ${chosen}, by ${cost}.`,
    stand: "stand",
    throwAgain: "throw again",
    throwAll: "throw all five",
    keep: (dice) => `keep ${dice.join(" ")}`,
    luckiest: "### 🍀 Luckiest throw",
    partial: (choices) => `-# This covers only the last ${choices} choices.`,
    nothing: "This game has no moves by people to review.",
    bestPlay: (names) => `🧠 Best play: ${listed(names)}`
  },
  /** The words in the chart, and what a screen reader says for it. */
  chart: {
    summary: (rounds, start) => `Chart of each player's chance of winning over ${counted(rounds, "round")}, from ${percent(start)} each.`,
    wonFrom: (name, chance, round) => `${name} won from a low of ${percent(chance)} after round ${grouped(round)}.`,
    wonWithoutDip: (name) => `${name} won without dipping below that.`,
    peaked: (name, chance, round) => `${name} peaked at ${percent(chance)} after round ${grouped(round)}.`,
    neverRose: (name) => `${name} never rose.`,
    title: (game) => `${game}: who was ahead?`,
    chanceAxis: "Chance of winning",
    roundAxis: "Round",
    chanceTick: (chance) => percent(chance),
    roundTick: (round) => grouped(round),
    place: (place) => `${place}${["st", "nd", "rd"][place - 1] ?? "th"} place`
  },
  mexico: {
    title: "Mexico",
    description: "Two dice, the lowest pays, and the last one with chips wins",
    optionHint: "10 5 @friend (buy-in, bet, friends). Also: live, mia, mexen, slow, compact, demo, help",
    summary: "`/mexico 10 5 @a @b`\nTwo dice. The lowest pays; last one with chips wins. `10 5` is 10 chips each, and 5 for each round you lose.",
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
        "`/mexico demo` watch the house play"
      ],
      footer: "The buy-in must be a multiple of the bet. Chips are play money."
    },
    scoring: "21 is Mexico and beats all, then doubles from 66 to 11, then 65 down to 31. Lowest pays.",
    hands: { Mexico: "Mexico", double: "double" },
    stakes: (buyIn2, bet) => `Buy-in **${amount(buyIn2)}** · bet **${amount(bet)}** · ${counted(buyIn2 / bet, "life", "lives")} each`,
    chips: (chips) => `${amount(chips)} ${chips === ONE_CHIP ? "chip" : "chips"}`,
    headlines: { mexico: "Mexico!", knockout: "Knockout!", tie: "Tie", tieBreak: "Tie-break" },
    mexicoFor: (names) => `### 🌶️ Mexico for ${listed(names)}!`,
    tie: "It's a tie. Roll again!",
    lostOn: (name, score) => `${name} lost on ${score}`,
    outOn: (name, score) => `💥 ${name} is out, on ${score}`,
    tiedOn: (names, score) => `${listed(names)} tied on ${score}`,
    onlyTheyThrow: (names) => `Only ${listed(names)} throw next.`,
    tiedForLowest: "🔁 **Tied for lowest: one throw each**",
    winsRound: (names) => `${listed(names)} ${names.length > 1 ? "win" : "wins"} this round`,
    pays: (name, chips, pot) => `💸 ${name} pays ${amount(chips)} · pot ${amount(pot)}`,
    paysDouble: (name, chips, pot) => `💸 ${name} pays ${amount(chips)} (bet doubled) · pot ${amount(pot)}`,
    isOut: (name) => `### 💥 ${name} is out!`,
    takesPot: (kept, pot, rounds) => `💰 ${amount(kept)} kept + the pot of ${amount(pot)} = **${amount(kept + pot)}**
🏁 ${counted(rounds, "round")}`,
    outInRound: (round) => `out in round ${round}`,
    leadsOff: (name, die) => `-# ${name} leads, with the highest single die: ${die}`,
    livesAtStake: (lives, why) => `💰 **${lives} lives at stake**: ${why}`,
    livesLost: (lives, why) => `💰 **${lives} lives lost**: ${why}`,
    whyDoubled: "a leader threw 21",
    betTimes: (bets) => `💰 bet ×${bets}`,
    doublesWin: "-# A double beats any mixed throw but 21.",
    goals: {
      beat: (score, names) => `🎯 Beat **${score}** (${listed(names)})`,
      match: (score, names) => `🎯 Match **${score}** (${listed(names)})`,
      level: (score, names) => `🎯 Level with **${score}** (${listed(names)})`,
      beaten: (score, names) => `✅ That beats **${score}** (${listed(names)})`
    },
    youLead: "🎯 You lead: the others get only as many throws as you use.",
    hintFirstThrow: (risk) => `Throw: with best play your chance of paying this round is ${percent(risk)}.`,
    hintStand: (score, standing, throwing) => `Stand on ${score}: your chance of paying is ${percent(standing)}, against ${percent(throwing)} if you throw again.`,
    hintThrow: (score, standing, throwing) => `Throw again: your chance of paying is ${percent(throwing)}, against ${percent(standing)} if you stand on ${score}.`,
    losesRound: (name, round) => `### 💔 ${name} loses round ${round}`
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
        "`/mexico pub @a` pub rules, whatever the setting"
      ],
      footer: "The buy-in must be a multiple of the bet. Chips are play money."
    },
    scoring: "21 beats all, then doubles from 600 to 100 (2 and 2 is 200), then 65 down to 32. Lowest pays. You may keep a 1 or 2 and throw the other die.",
    whyRaised: "each 21 adds one",
    howToKeep: (face) => `-# **Keep ${face}** keeps that die and throws the other.`,
    keptAlready: "-# A die cannot be kept twice running.",
    paysRaised: (name, chips, pot) => `💸 ${name} pays ${amount(chips)} (raised by 21) · pot ${amount(pot)}`,
    thrownAgain: (names) => `-# 🔁 31 does not count: ${listed(names)} threw again`,
    throwBoth: "throw both",
    hint: (best, risk, others) => `Best to ${best}: your chance of paying is ${percent(risk)}, against ${listed(others)}.`,
    otherMove: (move, risk) => `${percent(risk)} (${move})`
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
        "`/dice settings mexico:mia` make it this server's live Mexico"
      ],
      footer: "The buy-in must be a multiple of the bet. Chips are play money."
    },
    scoring: "21 beats all, then doubles from 66 to 11, then 65 down to 31. Announce more than the last player, true or not. When a cup is lifted, whoever was wrong pays.",
    lift: "Lift",
    giveUp: "Give up",
    secret: "🤫 Secret dice",
    youLead: "🎯 You lead: **Throw**, then announce any score, true or not.",
    says: (name, score) => `📣 ${name} says ${score}`,
    throwOrLift: "**Throw** to believe it and announce more, or **Lift** to call it a lie.",
    giveUpOrLift: "**Give up** and lose a life, or **Lift** and lose two if it is true.",
    lastLife: "It is your last life, so only **Lift** can save you.",
    lifts: (name, announcer, score) => `👀 ${name} lifts ${announcer}'s **${score}**`,
    aBluff: "a bluff!",
    noBluff: "no bluff!",
    givesUp: (name, announcer) => `🏳️ ${name} gives up on ${announcer}'s **21**`,
    whyTwo: "the 21 was true",
    gaveUp: (name) => `${name} gave up on a 21`,
    wasCaught: (name, said, had) => `${name} was caught: said ${said}, had ${had}`,
    liftedInVain: (name, said) => `${name} lifted ${said}, and it was no bluff`,
    yourDice: (dice) => `Your dice: ${dice}`,
    mustBluff: "That is not enough, so you must bluff.",
    announce: "What do you announce?",
    truth: "the truth",
    bluff: "bluff",
    lessThanTruth: "less than you have",
    hintLead: (score, chance) => `Throw: ${percent(chance)} of throws are ${score} or better.`,
    hintAnswer: (score, asGood, better) => `Of all throws, ${percent(asGood)} are ${score} or better, and ${percent(better)} beat it.`,
    hintMexico: (chance) => `Of all throws, ${percent(chance)} are 21.`,
    hintTruth: (score, better) => `You have ${score}. Of all throws, ${percent(better)} beat that.`,
    hintBluff: (score, least, asGood) => `You have ${score}, so you must bluff. Of all throws, ${percent(asGood)} are ${least} or better.`,
    boldest: (name, said, had, round) => `🎭 Boldest bluff: ${name} said **${said}** with **${had}** in round ${round}, and was believed`
  },
  party: {
    mode: "party",
    summary: "A knockout: each heat puts out the lowest third. The last four play a final with two lives each.",
    players: (players) => `🎉 **${counted(players, "player")}**`,
    heading: (players, most) => `### 🎉 ${counted(players, "player")} · room for ${most - players} more`,
    starts: (starter) => `Press **Join**. It starts when ${starter} presses **Start**.`,
    earlierJoiners: (people) => `*and ${people} more*`,
    heatLine: (out, left) => `💥 ${out} out, ${left} left`,
    heatOf: (players) => `Heat of ${players}`,
    mexicoFor: (names, more) => `🌶️ **Mexico** for ${listed(more > 0 ? [...names, `${more} more`] : names)}!`,
    outOn: (people, line) => `### 💥 ${people} out on ${line} or worse`,
    outOnExactly: (people, line) => `### 💥 ${people} out on ${line}`,
    nobodyOut: "### 🔁 Nobody is out\nToo many tied for lowest.",
    left: (players) => `### ✅ ${players} are left`,
    finalists: "### 🏁 Into the final",
    final: "Final",
    lives: (lives) => counted(lives, "life", "lives"),
    losesLife: (name) => `💔 ${name} loses a life`,
    championOf: (players) => `🎉 Champion of **${counted(players, "player")}**`,
    championPing: (tag) => `🏆 ${tag}, you are the champion!`,
    yourThrows: "Your throws",
    noThrowsYet: "The first round has not closed yet.",
    youAreOut: "💥 out",
    youLostALife: "💔 a life lost",
    full: (players) => `### 🎉 ${counted(players, "player")} · the party is full`,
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
        "`/mexico party @a @b` and ping friends"
      ],
      footer: "With five or more players, the champion gets a title."
    },
    saved: (name) => `😅 saved ${name}`,
    sank: (name) => `🙈 sank ${name}`,
    gaveUp: (name, dice) => `-# ${name} threw again on ${dice}`,
    pressThrow: "Press **Throw** to see your dice. Stand, or throw again once.",
    riskOut: (standing, throwing) => `Your chance of going out: **${percent(standing)}** if you stand, **${percent(throwing)}** if you throw again.`,
    riskLife: (standing, throwing) => `Your chance of losing a life: **${percent(standing)}** if you stand, **${percent(throwing)}** if you throw again.`,
    ifOthersChooseWell: "-# Assuming that the others choose well too.",
    throwAgain: "Throw again",
    nextThrow: "Next round",
    youStand: "✋ **You stand.**",
    youThrowAgain: "🎲 **You throw again** when the round closes.",
    noTitle: "-# The champion never pressed Throw, so there is no title.",
    waitsFor: (people) => `⏳ Waiting for ${counted(people, "player")} to choose. Then press **Next round**.`,
    roundClosed: "That round has closed.",
    stillIn: "✅ You are still in.",
    youWon: "🏆 You are the champion!",
    scoring: "21 is Mexico and beats all, then doubles from 66 to 11, then 65 down to 31."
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
        "`/fivedice demo` watch the house play"
      ],
      footer: "The target is from 10 to 1,000. House players fill a classic table to five, and a live one to two."
    },
    scoring: "Five of a kind scores 50, a full house 25, three or four of a kind the sum of the dice, the rest 0.",
    hands: {
      "five of a kind": "five of a kind",
      "full house": "full house",
      "four of a kind": "four of a kind",
      "three of a kind": "three of a kind",
      nothing: "nothing"
    },
    /** Short enough to share a phone's line with five dice and a name. */
    shortHands: {
      "five of a kind": "five alike",
      "full house": "full house",
      "four of a kind": "four alike",
      "three of a kind": "triple"
    },
    stakes: (target) => `Race to **${grouped(target)}** points`,
    luckyHeadline: "Five of a kind!",
    fiveOfAKindFor: (names) => `### 🔥 Five of a kind for ${listed(names)}!`,
    nobodyScored: "Nobody scored.",
    takesLead: (name) => `👑 **${name} takes the lead**`,
    finalScore: (points, rounds) => `🏁 **${grouped(points)}** points after ${counted(rounds, "round")}`,
    lastRound: (total, name, needed) => `🎯 **Last round!** Beat **${total}** (${name}): you need ${needed}`,
    behind: (target, name, gap) => `🎯 First to **${target}**: you are ${gap} behind ${name}`,
    firstTo: (target, total) => `🎯 First to **${target}**: you have ${total}`,
    worth: (points, hand) => `Worth **${points}**: ${hand}`,
    worthNothing: "Worth **0** so far",
    howToHold: "🔓 Tap a number to hold that die",
    keep: (dice) => `Keep ${dice.join(" ")}`,
    lastTurn: "-# Last turn",
    holding: (dice) => `🔒 Holding ${dice}`,
    hintStand: (points, chance) => `Stand on ${points}: your chance of winning is ${percent(chance)}.`,
    hintThrow: (kept, points, chance) => `${kept.length > 0 ? `Hold ${kept.join(" ")} and throw the rest` : "Throw all five"}: your chance of winning is ${percent(chance)}, and the turn averages ${points.toFixed(1)} points.`
  },
  attempt: {
    title: (date) => `📅 Daily · ${date}`,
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
      fiveDice: "Stand"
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
      fiveDice: "the hand scores as in Five Dice"
    },
    fillOne: "No throws left: **fill a box**",
    closes: (when, time) => `Closes ${when}, at ${time}`,
    skill: (skill) => `Skill ${oneDecimal(skill)}`,
    skillKey: "Skill is 100, less the share of the card's expected points that your choices gave up.",
    onlyOne: "🏁 First to finish",
    /** A move, worded like those of `review`. */
    fill: (box, points) => `take ${points} (${box})`,
    open: (boxes) => `Open: ${boxes}`,
    housesGame: (date) => `🤖 The house's game · ${date}`,
    yours: (points, skill) => `You: ${counted(points, "point")}, skill ${oneDecimal(skill)}`,
    closed: "That daily has closed. This is how the house played it.",
    dayBefore: "Yesterday",
    groupStreak: (days) => `🔥 Played here **${counted(days, "day")}** running`,
    turn: (turn, turns) => `Turn ${turn} of ${turns}`,
    points: (points) => `${counted(points, "point")}`,
    beatHouse: (house) => `🎉 You beat the house's **${house}** on these dice`,
    matchedHouse: (house) => `🤝 Level with the house's **${house}** on these dice`,
    behindHouse: (house) => `🤖 The house made **${house}** of these dice`,
    place: (place, players) => `Place **${place}** of ${players}`,
    streak: (days) => `🔥 **${counted(days, "day")}** running`,
    yesterday: (names, figure) => `👑 Yesterday: ${listed(names)} (${figure})`,
    next: (when) => `⏳ New card ${when}`,
    legend: (points) => `🟩 best play · 🔶 under ${points} points given up · ❌ more`,
    challenge: "A new card every day, and one attempt at it.",
    share: "Share",
    shared: "Shared",
    play: "Play",
    verify: "Yesterday's dice",
    proof: "To check the dice in a terminal:",
    noProof: "Those dice are shown only on the day after they close.",
    cannotShare: "Discord keeps my replies to you private here, so I cannot post your card. Try another channel.",
    shareFailed: "Your card could not be posted. Press Share to try again."
  },
  dailyRecords: {
    title: "Daily",
    tables: { day: "Daily, today", month: "Daily, this month", all: "Daily, all time" },
    players: (players) => counted(players, "player"),
    todayKey: "Ranked by skill, with points in brackets.",
    skillKey: "Ranked by skill.",
    sumKey: "The sum of each day's skill.",
    noFinalTables: "No final table yet: one appears when a day or a month of the daily closes.",
    days: (days) => counted(days, "day"),
    points: (mean, best) => `Points a day: **${decimal(mean)}** · best ${best}`,
    bestMoves: (best, choices) => `**${grouped(best)} of ${grouped(choices)}** best moves`,
    monthLeaders: "Daily leaders by month"
  },
  records: {
    modes: { classic: "Classic", live: "Live" },
    periods: { month: "this month", all: "all time", previous: "daily: yesterday and last month" },
    whatCounts: (command) => `A game counts once it is finished with two or more people. Try \`/${command} @friend\`.`,
    statsOf: (name) => `📊 **${name}** in this server`,
    unnamedPlayer: "That player",
    youHaveNone: "You have no games on record here yet.",
    theyHaveNone: (name) => `📊 ${name} has no games on record here yet.`,
    career: (game, games) => `### ${game} · ${counted(games, "game")}`,
    won: (wins) => `**${decimal(wins)} won**`,
    byChance: (wins) => `${decimal(wins)} by chance`,
    streak: (current, best) => `🔥 Streak ${current} · best ${best}`,
    headToHead: (games) => `### Head to head · ${counted(games, "game")}`,
    ahead: (games, name) => `**${games}** ${name} ahead`,
    tied: (games) => `**${games}** tied`,
    diceThrown: (dice) => `${counted(dice, "die", "dice")} thrown`,
    leaderboard: "🏆 **Leaderboard**",
    allGames: "all games",
    unknownPlayer: "Unknown player",
    noneThisMonth: (game) => `No ${game ? `${game} ` : ""}games are on record here this month.`,
    noneYet: (game) => `No ${game ? `${game} ` : ""}games are on record here yet.`,
    earlierMonths: "For earlier months, set the period to all time.",
    champions: "👑 **Champions**",
    noChampions: "No champions here yet. Win a `/mexico party` of five or more, or lead the leaderboard when a month ends.",
    latestParties: "Latest parties",
    partyWin: (name, seats, day) => `${day} ${name} won a party of ${seats} players`,
    mostTitles: "Most titles",
    titles: (name, titles) => `${name} ${counted(titles, "title")}`,
    moreMonths: (months) => `And ${counted(months, "earlier month")}.`,
    deletedPlayer: "*Someone (record deleted)*",
    parties: "Parties",
    finalsReached: (finals) => `🏁 **${counted(finals, "final")}**`,
    titlesWon: (titles) => `🏆 **${counted(titles, "title")}**`,
    usualDice: "nothing unusual",
    unusualDice: "**unusually uneven**",
    monthLeaders: { classic: "Luckiest by month", live: "Live leaders by month" },
    boards: { classic: "Luck (classic)", live: "Live" },
    leaderboardKeys: {
      classic: "Wins/games, ranked by wins above chance. The dice alone decide.",
      live: "Wins/games, ranked by wins above chance. Playing more earns nothing."
    },
    wonOf: (wins, games) => `Won ${decimal(wins)} of ${counted(games, "game")}`,
    placeThisMonth: (place) => `Place **${place}** this month`,
    unranked: "⏸️ Unranked for now",
    unrankedUntil: (day) => `⏸️ Unranked until ${day}, after a deleted record. Games before then count on no leaderboard.`,
    deletionUnranks: "If you have a record, you are then **unranked for 30 days**. What you play until then, the daily included, never counts on a leaderboard."
  },
  settings: {
    inServer: {
      title: "⚙️ This server's settings",
      footer: "Anyone with Manage Server can change these with the options of /dice settings."
    },
    inDm: {
      title: "⚙️ This DM's settings",
      footer: "Anyone here can change these with the options of /dice settings."
    },
    saved: "Saved.",
    value: (name, value, isDefault) => `**${name}: ${value}**${isDefault ? " (default)" : ""}`,
    meanings: {
      mexico: (rules) => rules === "pub" ? "Live and slow Mexico has pub rules. The word `mexen` asks for Mexen." : `Live and slow Mexico is ${rules === "mia" ? "Mia" : "Mexen"}. The word \`pub\` asks for pub rules.`,
      display: (display) => display === "compact" ? "A game is one short message." : "A game shows every round.",
      solo: (solo) => solo === "private" ? "A classic game played alone is shown only to its starter." : "A classic game played alone is shown to everyone.",
      /** `name` is missing while the language is chosen automatically. */
      language: (name) => name ? `Public messages are in ${name}.` : "Public messages are in the server's language, or else the starter's.",
      turn: (seconds) => `A live game allows ${counted(seconds, "second")} a throw.`,
      starts: (games) => `A channel can start ${counted(games, "game")} a minute.`,
      zone: () => "The daily ends at midnight in this zone. A new zone applies once the open day closes.",
      recap: (recap) => recap === "on" ? "The day's first /dice daily posts yesterday's top five." : "The daily posts no recap."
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
      reset: "Put one setting, or all of them, back to the default"
    }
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
      "It cannot read your messages."
    ],
    inDm: "A DM keeps its own stats and daily, and forgets them after 60 days without play. For a server's records and tags, use `/dice privacy` there.",
    inServer: "### In this server",
    tagsAreOn: "🔔 Others can tag you into games.",
    tagsAreOff: "🔕 Others cannot tag you into games. You can still start or join one.",
    deleted: "🗑️ **Your records are deleted.** Your next game starts a new record, even if someone else seats you by a tag or Rematch. Turn tags off to prevent that.",
    question: "Delete your records?",
    warning: "This removes you from the server's stats, leaderboards, champions and head-to-heads. It cannot be undone.",
    buttons: {
      download: "Download my data",
      ask: "Delete my records",
      keep: "No, keep my records",
      delete: "Yes, delete",
      "tags-off": "Don't let others tag me",
      "tags-on": "Let others tag me",
      back: "Back"
    },
    warningInDm: "This removes you from this DM's stats, leaderboards and head-to-heads. It cannot be undone.",
    deletedInDm: "🗑️ **Your records in this DM are deleted.**",
    inServerWithId: (id) => `### In server ${id}`,
    recordThere: "You have a record there.",
    noRecordThere: "You have no record there. If you expected one, check the id.",
    deletedThere: "🗑️ **Your records there are deleted.**",
    download: "📄 Here is your data. Games are not in it: each has its transcript.",
    nothingToDownload: "There is no record of you to download."
  },
  backup: {
    title: "🗄️ This server's records",
    lines: [
      "**Back up** gives you one file with the records, champions, daily standings, settings and tag choices.",
      "`/dice records restore:` puts such a file back, on a new deployment too.",
      "`/dice records remove:` deletes one person's record. For someone who has left, paste their id."
    ],
    buttons: {
      backup: "Back up",
      ask: "Erase all",
      cancel: "No, change nothing",
      erase: "Yes, erase all",
      restore: "Yes, restore",
      remove: "Yes, remove"
    },
    unchanged: "Nothing was changed.",
    saved: "💾 Here is the backup. Download it now, as this message will not stay. It holds people's ids and names, so keep it private.",
    eraseQuestion: "Erase everyone's records?",
    eraseWarning: "This empties the stats, leaderboards, champions and daily standings. Settings and tag choices stay. Only a backup can undo it.",
    erased: "🗑️ This server's records are erased.",
    restoreQuestion: "Restore this backup?",
    file: (date, players, kilobytes) => `Made: **${date}**
Players: **${players}**
Size: **${kilobytes} KB**`,
    restoreWarning: "It replaces this server's records, champions, daily standings and settings, so games played since then no longer count. Whoever has deleted their record or turned tags off since stays so.",
    restored: "✅ The backup is restored.",
    removeQuestion: "Remove this record?",
    removeWarning: (person) => `This takes ${person} out of this server's stats, leaderboards, champions and head-to-heads, as if they had deleted their record. A restore does not undo it.`,
    removed: (person) => `🗑️ The record of ${person} is removed.`,
    noRecord: (person) => `${person} has no record here now. Removing them keeps any backup from bringing one back.`,
    ofOtherServer: "⚠️ **It was made in another server.** Restore it only if that community has moved here."
  },
  /** Plain text, not Markdown: a refusal is escaped as a whole, since it may quote what was typed. */
  refusals: {
    unknownWord: (word, known) => `I don't understand “${word}”. Use numbers, tags and the words ${known.join(", ")} or help. ${HOW_TO_TAG}`,
    notATag: (word) => `“${word}” is only text, not a tag. ${HOW_TO_TAG}`,
    commandTooLong: () => "That command is too long. It takes only a few words, and tags.",
    groupTagged: () => `A role or a whole channel cannot take a seat. ${HOW_TO_TAG}`,
    idNotATag: () => `That long number looks like a user id, which is not a tag. ${HOW_TO_TAG}`,
    botTagged: (names) => `A bot account cannot take a seat, so leave out ${names.map((name) => `“${name || "?"}”`).join(", ")}. House players fill the table.`,
    demoWithTags: () => "A demo seats house players only, so it cannot have tags.",
    noParty: () => "This game has no party mode.",
    partyWithStakes: () => "A party takes no stakes.",
    twoRuleSets: (one, other) => `“${one}” and “${other}” are different rules, so choose one.`,
    classicWithWord: (word) => `A classic game plays itself, so it cannot be “${word}”.`,
    wordOfOtherCommand: (word, command) => `“${word}” belongs to another command: /${command}.`,
    noStartTime: (seconds) => `A start time cannot be set. The lobby stays open for ${span(seconds)}, so press Start when it is time.`,
    startsAtOnce: () => "A start time cannot be set: a classic game starts at once.",
    partyWithWord: (word) => `A party is a way to play of its own, so it cannot be “${word}”.`,
    tooManyPartyTags: (most) => `A party can ping ${most} people at most. Others can still join it.`,
    demoLive: () => "A demo plays itself, so it cannot be live.",
    tooManyFriends: () => "A table has ten seats: yours and nine for friends.",
    targetRange: (least, most) => `The target is one whole number from ${grouped(least)} to ${grouped(most)}.`,
    targetHasDecimals: () => "The target is a whole number, and a dot starts decimals. For a thousand, write 1000.",
    twoAmounts: () => "Give a buy-in and a bet: two amounts, with a space between them.",
    tooManyDecimals: () => "An amount has two decimals at most. For a thousand, write 1000.",
    buyInTooHigh: (most) => `The buy-in can be ${amount(most)} at most.`,
    insufficientFunds: () => NO_FUNDS,
    noBet: () => `The bet must be more than 0. ${NO_FUNDS}`,
    noBuyIn: () => `The buy-in must be more than 0. ${NO_FUNDS}`,
    betOverBuyIn: () => `The bet is more than the buy-in, which comes first. ${NO_FUNDS}`,
    notAMultiple: (buyIn2, bet) => `The buy-in must be a multiple of the bet, and ${amount(buyIn2)} is not a multiple of ${amount(bet)}. ${NO_FUNDS}`,
    tooManyLives: (lives, most) => `That makes ${grouped(lives)} lives at the table, and the limit is ${grouped(most)}. ${FEWER_LIVES}`,
    tooManyLivesEach: (lives, most) => `That makes ${grouped(lives)} lives each, and the limit in a live game is ${most}. ${FEWER_LIVES}`,
    misspeltWord: (word, nearest) => `I don't understand “${word}”. Did you mean “${nearest}”?`,
    misspeltOrName: (word, nearest) => `I don't understand “${word}”. Did you mean “${nearest}”? ${HOW_TO_TAG}`,
    livesNotWhole: () => "Lives are a whole number, 1 or more.",
    livesDoNotFit: (lives) => `Those amounts do not make ${counted(lives, "life", "lives")}. The buy-in is the bet times the lives.`,
    repliesArePrivate: () => "This server shows my replies only to you, so nobody else could see the game. Ask an admin to add Dice Cup, or play a classic game alone.",
    channelLimit: (most, seconds) => `A channel can start ${counted(most, "game")} a minute. ${tryAgainIn(seconds)}`,
    personLimit: (most, seconds) => `You can start ${most} games an hour. ${tryAgainIn(seconds)}`,
    allowanceUsed: (seconds) => `You have started your share of today's games. Come back ${atMidnight(seconds)}. You can still join other people's.`,
    allowanceTooLow: (seconds) => `This game is too long for what is left of your share of today's games. Try a short classic game, or come back ${atMidnight(seconds)}.`,
    settingsInDm: () => "A DM has only the settings zone and recap. Its games use the defaults.",
    unknownZone: () => "Nothing was changed: I don't know that time zone. Pick a suggestion, or type a large city that has your time, or an offset such as UTC+2.",
    onlyManagersChangeSettings: () => "Changing a setting takes the Manage Server permission. Anyone can see them.",
    settingNotAChoice: (name, choices) => `Nothing was changed: ${name} must be one of ${choices.join(", ")}.`,
    settingOutOfRange: (name, min, max) => `Nothing was changed: ${name} must be a whole number from ${min} to ${max}.`,
    settingsLimit: (most, seconds) => `A server can change its settings ${most} times a day. Try again ${atMidnight(seconds)}.`,
    tagSwitchLimit: (most, seconds) => `You can turn tags back on ${most} times a day, so they stay off. Try again ${atMidnight(seconds)}.`,
    dailyClosed: () => "That daily has closed. Type /dice daily for today's.",
    dailyGone: (seconds) => `Today's attempt is no longer stored here, and there is only one a day. The next card comes in ${span(seconds)}.`,
    dailyRestored: (skill, seconds) => `Your skill today is ${oneDecimal(skill)}. It counts, but its dice were not in the backup that was restored. The next card comes in ${span(seconds)}.`,
    dailyShared: () => "You have already shared this result.",
    backupLimit: (most, seconds) => `A server can make ${most} backups a day. Try again ${atMidnight(seconds)}.`,
    restoreLimit: (seconds) => `This server has had all of today's tries at restoring and erasing. Try again ${atMidnight(seconds)}.`,
    changeOverAllowance: (seconds) => `Nothing was changed: this takes more than is left of your daily share. Ask another manager, or try again ${atMidnight(seconds)}.`,
    recordsInDm: () => "Backups belong to a server, so use /dice records there.",
    onlyManagersKeepRecords: () => "This takes the Manage Server permission. For your own record, use /dice privacy.",
    restoreOrRemove: () => "Give either restore or remove, one at a time.",
    serverTooLarge: (most) => `No backup was made: one holds ${grouped(most)} people, or fewer if hundreds have all met. The records still count. To get a backup, remove people who have left, with /dice records remove.`,
    backupOverUploadLimit: () => "The backup is larger than Discord lets me send here. Try again in a channel with a higher upload limit.",
    restoreExpired: () => "That question is out of date. Send the file again with /dice records.",
    fileNotFetched: () => "I could not get that file from Discord. Send it again.",
    fileTooLarge: () => "That file is larger than any backup that can be restored.",
    fileEncoding: () => "That file is not UTF-8 text. Send the backup as it was downloaded, or save it as UTF-8.",
    fileNotJson: () => "That file is cut short, or is not valid JSON. Send the backup as it was downloaded.",
    fileNotBackup: () => "That file is not a Dice Cup backup.",
    fileNewer: () => "That backup is from a newer version of Dice Cup. Ask the host to upgrade first.",
    fileIdsRounded: () => "The ids in that file were rounded, which some editors do to long numbers. Send the backup as it was downloaded.",
    fileDamaged: (place) => `That backup is damaged: the value at ${place} is missing, repeated or impossible.`,
    failure: () => "Something went wrong on my side. Please try again in a moment.",
    quotaSpent: () => "This bot has used up its free hosting for today. It is back at 00:00 UTC.",
    unknownCommand: () => "I don't know that command.",
    unknownButton: () => "I don't know that button.",
    tableFull: () => "All ten seats are taken.",
    seatsKept: () => "The seats that are left are kept for invited friends.",
    partyFull: (most) => `This party is full: it has ${most} players.`,
    partyNeedsTwo: () => "A party needs two or more. Wait for someone to join.",
    notInParty: () => "You did not join this party.",
    onlyStarterSkips: (starter) => `Only ${starter} or a moderator can skip to the end of a party.`,
    rematchWithNobody: () => "The others in this game have turned tags off, so only they can ask for another.",
    noBot: () => "There is no bot to remove.",
    botsRemovedTooOften: () => "Bots have been removed too often in this lobby. Start it, or open a new one.",
    onlyStarterRemovesBots: (starter) => `Only ${starter} can remove a bot.`,
    alreadySeated: () => "You already have a seat.",
    joinedTooOften: () => "You have left this lobby too often to join it again.",
    noSeatToLeave: () => "You have no seat to leave.",
    startedWithYou: () => "The game has started, and you are in it.",
    lobbyClosed: () => "That lobby has closed. You can open your own.",
    onlyStarterCancels: (starter) => `Only ${starter} or a moderator can cancel this game.`,
    onlyStarterAddsBots: (starter) => `Only ${starter} can add a bot.`,
    onlyStarterStarts: (starter) => `Only ${starter} or a moderator can start this game.`,
    gameOver: () => "This game is over.",
    noSeat: () => "You have no seat in this game. You can start your own.",
    knockedOut: () => "You are out of this game.",
    youLeft: () => "You have left this game, and the house plays for you.",
    nobodyIsLate: () => "The game is not waiting for anyone.",
    yourOwnTurn: () => "It is your own turn.",
    notLateYet: (name, hours) => `${name} has 24 hours for a throw. You can have the house play it in ${counted(hours, "hour")}.`,
    onAutopilot: () => "You are on autopilot. Press I'm back to play again.",
    notOnAutopilot: () => "You are not on autopilot.",
    notYourTurn: (name) => `It is ${name}'s turn.`,
    timeRanOut: (name) => `Your time ran out, so the house played for you. It is ${name}'s turn.`,
    earlierThrow: () => "That button was for an earlier throw, so nothing changed. The board has moved on.",
    throwFirst: () => "Throw first.",
    hasLooked: () => "You have seen your dice, so you can no longer lift. Press Throw to announce.",
    houseAnnounced: (score) => `That turn is over: the house announced ${score} for you.`,
    pressAgain: () => "That took too long. Press Throw again: your dice will be the same.",
    noSuchDie: () => "There is no such die to hold.",
    everyDieHeld: () => "Every die is held. Release one, or stand.",
    keepDropsHold: () => "That would throw a die that you hold. Release it first, or press Throw.",
    onlyModeratorEnds: () => "Only a moderator can end a game that others have sat in. You can leave it.",
    onlyPlayersSkip: () => "Only this game's players and moderators can skip to the end.",
    onlyPlayersRematch: () => "Only this game's players can ask for another. Start your own!",
    notFinished: () => "This game has not finished.",
    tooLongForLive: () => "This game is too long to play live.",
    alreadyStarted: () => "The next game has already been started. ",
    slowToStart: () => "I am slow just now, so nothing was started or counted. Please try again.",
    gameDeleted: () => "This game is gone: games are deleted after 30 days.",
    spendingCap: () => "This bot has reached its host's spending limit. It is back once the host raises it, or it is renewed.",
    alreadyUnderWay: () => "The next game is already under way. If its board is gone, it comes back below.",
    stillInCannotSkip: () => "People are throwing, so nobody who is still in may skip to the end.",
    notAServerId: () => "That is not a server's id. Give its 17 to 20 digits, or a link to one of its messages."
  }
};

// library/arguments.ts
var SURE_DIGITS = 15;
function quoted(value) {
  if (typeof value === "string") return `'${value}'`;
  if (typeof value === "bigint") return `${value}n`;
  return Array.isArray(value) ? `[ ${value.map(quoted).join(", ")} ]` : String(value);
}
function oneOf(allowed, value, rule) {
  const number = typeof value === "string" ? Number(value) : value;
  const found = allowed.find((one) => one === number);
  if (found === void 0) throw new RangeError(`${rule}, not ${quoted(value)}.`);
  return found;
}
function dieFrom(value) {
  return oneOf(FACES, value, "A die is a whole number from 1 to 6");
}
function scoreFrom(value) {
  return oneOf(SCORES, value, "A score is two dice with the higher first, such as 54");
}
function amountFrom(value) {
  if (typeof value === "string") {
    const [word, ...more] = splitWords(value);
    return word !== void 0 && more.length === 0 ? readAmount(word) : void 0;
  }
  if (typeof value !== "number" || !Number.isFinite(value)) return void 0;
  const chips = Number((value * ONE_CHIP).toPrecision(SURE_DIGITS));
  return Number.isInteger(chips) ? chips : "too fine";
}
function stakesFrom({ setup: setup3 }, amounts, seats, kind) {
  const stakes = setup3.read(amounts);
  if (isRefusal(stakes)) throw new RangeError(explain(stakes, en));
  const refusal = setup3.check?.(stakes, seats, kind);
  if (refusal) throw new RangeError(explain(refusal, en));
  return stakes;
}

// src/engine/match.ts
var Match = class {
  rounds = [];
  /** Every choice so far, the house's too, so that a replay needs no strategy. */
  moves = "";
  state;
  /** Missing only once the game is over. */
  choice;
  #rules;
  #dice;
  #luck;
  constructor(rules, stakes, seats, dice, luck = () => 0.5) {
    this.#rules = rules;
    this.#dice = dice;
    this.#luck = luck;
    this.state = rules.start(stakes, seats, dice);
    this.#playOn();
  }
  /** Plays a move, then plays on until someone must choose. An illegal move changes nothing and gives false. */
  advance(move) {
    if (!this.choice?.moves.includes(move)) return false;
    this.moves += move;
    this.#play(move);
    this.#playOn();
    return true;
  }
  /** Stops at the first illegal move, and gives false. */
  replay(moves) {
    return Array.from(moves).every((move) => this.advance(move));
  }
  /** The house chooses for as long as `wanted` holds. */
  housePlays(wanted = () => true) {
    while (this.choice && wanted(this.choice)) this.houseMoves();
  }
  houseMoves() {
    if (this.choice && !this.advance(this.choice.best(this.#luck(this.moves.length))))
      throw new RangeError("The house chose an illegal move");
  }
  #playOn() {
    this.choice = void 0;
    while (this.state.winners.length === 0) {
      this.choice = this.#rules.choice?.(this.state);
      if (this.choice) return;
      this.#play("");
    }
  }
  #play(move) {
    const { state, round } = this.#rules.play(this.state, this.#dice, move);
    this.state = state;
    if (round) this.rounds.push(round);
  }
};

// src/engine/rules.ts
function lastDice(turn) {
  return turn.throws.at(-1)?.dice ?? [];
}
function isHeld(held, die) {
  return (held & 1 << die) !== 0;
}
function heldDice({ dice, held }) {
  return dice.filter((_, die) => isHeld(held, die));
}

// src/games/fivedice/solver.ts
function keyOf(dice) {
  return dice.reduce((key, die) => key + (1 << 3 * die), 0);
}
function numberIn(numbers, key) {
  const number = numbers.get(key);
  if (number === void 0) throw new RangeError("A hand has at most five dice");
  return number;
}
function sortedThrows(size) {
  if (size === 0) return [[]];
  return sortedThrows(size - 1).flatMap(
    (dice) => FACES.filter((face) => face >= (dice.at(-1) ?? 1)).map((face) => dice.concat(face))
  );
}
function keysOfHolds(hand) {
  const keys = [0];
  for (const die of hand) {
    const digit = keyOf([die]);
    for (let index = keys.length - 1; index >= 0; index--) keys.push((keys[index] ?? 0) + digit);
  }
  const holds2 = new Set(keys);
  holds2.delete(keyOf(hand));
  return [...holds2];
}
function list() {
  const all = range(HAND_SIZE + 1).flatMap((missing) => sortedThrows(HAND_SIZE - missing));
  const numbers = new Map(all.map((dice, number) => [keyOf(dice), number]));
  const numbered = (keys) => keys.map((key) => numberIn(numbers, key));
  const sets = all.map((dice, number) => {
    const whole = dice.length === HAND_SIZE;
    return {
      number,
      dice,
      larger: numbered(whole ? [] : FACES.map((face) => keyOf(dice) + keyOf([face]))),
      holds: numbered(whole ? keysOfHolds(dice) : []),
      score: whole ? scoreOf(dice) : 0
    };
  });
  return { sets, numbers };
}
var listing;
function diceSets() {
  return (listing ??= list()).sets;
}
function setOf(dice) {
  const { sets, numbers } = listing ??= list();
  return at(sets, numberIn(numbers, keyOf(dice)));
}
var MOST_THROWS = 3;
var HOLDS = range(2 ** HAND_SIZE - 1);
var NO_HOLD = -1;
var SAME_CHANCE = 1e-13;
var SAME_POINTS = 1e-12;
function playHand({ number, holds: holds2 }, standing, best, afterThrow) {
  let { chance, points } = standing;
  for (let index = 0; afterThrow && index < holds2.length; index++) {
    const hold = holds2[index] ?? 0;
    const holdChance = afterThrow.chances[hold] ?? 0;
    const holdPoints = afterThrow.points[hold] ?? 0;
    if (holdChance < chance - SAME_CHANCE) continue;
    if (holdChance > chance + SAME_CHANCE || holdPoints > points + SAME_POINTS) {
      chance = holdChance;
      points = holdPoints;
      best.holds[number] = hold;
    }
  }
  best.chances[number] = chance;
  best.points[number] = points;
}
function throwOneDie({ number, larger }, values) {
  let total = 0;
  for (let face = 0; face < larger.length; face++) total += values[larger[face] ?? 0] ?? 0;
  values[number] = total / larger.length;
}
function planTurn(chances, pointsFor = ({ score }) => score) {
  const sets = diceSets();
  const standing = sets.filter(({ larger }) => larger.length === 0).map((hand) => ({ chance: chances[hand.score] ?? 0, points: pointsFor(hand) }));
  const plan = [];
  while (plan.length < MOST_THROWS) {
    const afterThrow = plan.at(-1);
    const best = {
      chances: new Float64Array(sets.length),
      points: new Float64Array(sets.length),
      holds: new Int16Array(sets.length).fill(NO_HOLD)
    };
    for (const set of sets) {
      const stood = standing[set.number];
      if (stood) {
        playHand(set, stood, best, afterThrow);
      } else {
        throwOneDie(set, best.chances);
        throwOneDie(set, best.points);
      }
    }
    plan.push(best);
  }
  return plan;
}
var pointsPlan;
function forPoints() {
  return pointsPlan ??= planTurn([]);
}
function outlook(dice, throwsLeft3, plan = forPoints()) {
  const { chances, points } = at(plan, throwsLeft3);
  const { number } = setOf(dice);
  return { chance: chances[number] ?? 0, points: points[number] ?? 0 };
}
function bitsOf(kept, hand) {
  return kept.reduce(
    (held, face) => held | 1 << hand.findIndex((die, place) => die === face && !isHeld(held, place)),
    0
  );
}
function advise(dice, throwsLeft3, plan = forPoints()) {
  const hold = at(plan, throwsLeft3).holds[setOf(dice).number] ?? NO_HOLD;
  const move = hold === NO_HOLD ? STAND : throwHolding(bitsOf(at(diceSets(), hold).dice, dice));
  return { ...outlook(dice, throwsLeft3, plan), move };
}
function scoreChances(plan = forPoints()) {
  const sets = diceSets().toReversed();
  const scores = /* @__PURE__ */ new Map();
  let reached = new Float64Array(sets.length);
  reached[setOf([]).number] = 1;
  for (const { holds: holds2 } of plan.toReversed()) {
    const held = new Float64Array(sets.length);
    for (const { number, larger, score } of sets) {
      const chance = reached[number] ?? 0;
      const hold = holds2[number] ?? NO_HOLD;
      if (larger.length > 0)
        for (const next of larger) reached[next] = (reached[next] ?? 0) + chance / FACES.length;
      else if (hold === NO_HOLD) scores.set(score, (scores.get(score) ?? 0) + chance);
      else held[hold] = (held[hold] ?? 0) + chance;
    }
    reached = held;
  }
  return scores;
}
function outlookOfMove(turn, move, plan) {
  const dice = turn ? lastDice(turn) : [];
  if (move === STAND) return outlook(dice, 0, plan);
  return outlook(heldDice({ dice, held: heldBy(move) }), MOST_THROWS - (turn?.throws.length ?? 0) - 1, plan);
}
function outlookOfTurn(turn, plan) {
  return outlook(lastDice(turn), MOST_THROWS - turn.throws.length, plan);
}
function describeMove(move, dice, { review: text }) {
  if (move === STAND) return text.stand;
  const kept = heldDice({ dice, held: heldBy(move) });
  return kept.length > 0 ? text.keep(kept.toSorted((a, b) => b - a)) : text.throwAll;
}

// src/cards.ts
function dotted(...parts) {
  return parts.filter(Boolean).join(" · ");
}
function nameList(names) {
  return names.map((name) => name.replaceAll(" ", " ")).join(" · ");
}
function bar(share, width = 10) {
  const filled = Math.min(width, Math.floor(share * width + 1e-9));
  return "█".repeat(filled) + "░".repeat(width - filled);
}
var NO_MEDAL = "▫️";
function medal(place) {
  return ["🥇", "🥈", "🥉"][place] ?? NO_MEDAL;
}
function placed(values) {
  return values.map((value, seat) => ({ seat, place: values.filter((other) => other > value).length })).toSorted((a, b) => a.place - b.place);
}

// src/text/transcript.ts
var transcriptText = {
  thrown: (name, thrown) => [
    ...thrown.held === 0 ? [] : [`${name} held: ${heldDice(thrown).join(" ")}`],
    `${name} rolled: ${thrown.dice.join(" ")}`
  ],
  hand: (name, hand, score, total) => `${name} has ${hand}: score ${score}, total ${total}`,
  card: (boxes) => `Card: ${boxes.join(", ")}`,
  fills: (name, box, score, total) => `${name} fills ${box}: score ${score}, total ${total}`,
  score: (name, score) => `${name}'s score is: ${score}`,
  rolledForLead: (name, die) => `${name} rolled for the lead: ${die}`,
  leads: (name) => `${name} leads`,
  doubled: "The leader's Mexico doubles the bet",
  raised: (bets) => `Each 21 adds a bet: the round costs ${bets} bets`,
  doesNotCount: "31 does not count",
  announces: (name, score) => `${name} announces ${score}`,
  lifts: (name, score) => `${name} lifts the cup: it is ${score}`,
  givesUp: (name) => `${name} gives up`,
  pays: (name, chips) => `${name} pays ${amount(chips)} into the pot`,
  out: (name) => `${name} is out`,
  left: (players) => `${players} players are left`,
  house: "The house",
  player: "The player",
  total: (points) => `Total: ${points}`,
  notADaily: "These moves cannot be played. The seed and the moves must be one daily's.",
  unfinished: "The moves end here, before the game does.",
  cutShort: "The rest is too long for Discord. Verify gives a command that prints it all.",
  illegalMove: (number) => `Move ${number} cannot be played. The seed, stakes, players and moves must be one game's.`
};

// src/games/fivedice/view.ts
function handScore(turn, { text }) {
  const hand = handOf(lastDice(turn));
  return hand === "nothing" ? "· 0" : `**+${turn.score}** ${text.fiveDice.shortHands[hand]}`;
}
function handLine(turn, format) {
  return `${format.dice(lastDice(turn))} ${format.label(turn.seat)} ${handScore(turn, format)}`;
}
function paddedTotal(total, target) {
  return String(total).padStart(String(target + 50).length);
}
function raceBar(total, target) {
  return `\`${bar(total / target)} ${paddedTotal(total, target)}\``;
}
function raceLines(tallies, target, describe) {
  return placed(tallies).map(({ seat, place }) => {
    const total = at(tallies, seat);
    return `${raceBar(total, target)} ${describe(seat)}${place === 0 && total > 0 ? " 👑" : ""}`;
  });
}
function roundCard(round, { target }, format, age, chances) {
  const { turns, newLeader } = round;
  const text = format.text.fiveDice;
  const scorers = turns.filter(({ score }) => score > 0);
  const lucky = scorers.filter((turn) => handOf(lastDice(turn)) === "five of a kind");
  const hands = (age === "earlier" ? scorers : turns).map((turn) => handLine(turn, format));
  const order = placed(round.tallies);
  const standing = raceLines(round.tallies, target, format.name).map(
    (line, index) => dotted(line, chances && format.text.table.chance(at(chances, at(order, index).seat)))
  );
  const lines = [
    ...lucky.length > 0 ? [text.fiveOfAKindFor(lucky.map(({ seat }) => format.name(seat)))] : [],
    ...hands.length > 0 ? hands : [`-# ${text.nobodyScored}`],
    ...newLeader === void 0 ? [] : [text.takesLead(format.name(newLeader))],
    ...age === "newest" ? ["", ...standing] : []
  ];
  const title = format.text.table.round(round.number);
  if (lucky.length > 0) return { title: dotted(title, text.luckyHeadline), lines, tone: "lucky" };
  return { title, lines, tone: scorers.length > 0 ? "plain" : "quiet" };
}
var SCORERS_ON_A_LINE = 2;
function roundLine({ turns, newLeader }, format) {
  const scorers = turns.filter(({ score }) => score > 0).toSorted((a, b) => b.score - a.score);
  const named = scorers.filter(({ seat }, place) => place < SCORERS_ON_A_LINE || seat === newLeader);
  const scores = named.map(
    ({ seat, score }) => `${format.name(seat)} +${score}${seat === newLeader ? " 👑" : ""}`
  );
  return dotted(...scores, named.length < scorers.length && "…") || format.text.fiveDice.nobodyScored;
}
function standings(rounds, { target }, format) {
  const totals = at(rounds, -1).tallies;
  return [
    format.text.fiveDice.finalScore(Math.max(...totals), rounds.length),
    "",
    ...placed(totals).map(({ seat, place }) => {
      const total = at(totals, seat);
      return `${total > 0 ? medal(place) : NO_MEDAL} ${raceBar(total, target)} ${format.label(seat)}`;
    })
  ];
}
function transcribeTurn(turn, name, total) {
  const rolls = turn.throws.flatMap((thrown) => transcriptText.thrown(name, thrown));
  const hand = en.fiveDice.hands[handOf(lastDice(turn))];
  return [...rolls, transcriptText.hand(name, hand, turn.score, total)];
}
function transcribe({ turns, tallies }, names) {
  return turns.flatMap((turn) => transcribeTurn(turn, at(names, turn.seat), at(tallies, turn.seat)));
}
var raceView = { roundCard, roundLine, standings, transcribe };

// src/features/daily/card.ts
function countOf(face, dice) {
  return dice.filter((die) => die === face).length;
}
function alike(times, dice) {
  return FACES.filter((face) => countOf(face, dice) >= times).length;
}
function hasRun(length, dice) {
  return FACES.some((lowest) => range(length).every((step) => dice.includes(lowest + step)));
}
var DRAWN_BOXES = [
  { name: "fours", move: "A", score: (dice) => 4 * countOf(4, dice) },
  { name: "fives", move: "B", score: (dice) => 5 * countOf(5, dice) },
  { name: "sixes", move: "C", score: (dice) => 6 * countOf(6, dice) },
  { name: "twoPairs", move: "D", score: (dice) => alike(2, dice) === 2 ? sum(dice) : 0 },
  { name: "triple", move: "E", score: (dice) => alike(3, dice) > 0 ? sum(dice) : 0 },
  { name: "fourAlike", move: "F", score: (dice) => alike(4, dice) > 0 ? sum(dice) : 0 },
  { name: "fullHouse", move: "G", score: (dice) => handOf(dice) === "full house" ? 25 : 0 },
  { name: "runOfFour", move: "H", score: (dice) => hasRun(4, dice) ? 20 : 0 },
  { name: "runOfFive", move: "I", score: (dice) => hasRun(5, dice) ? 35 : 0 },
  { name: "fiveAlike", move: "J", score: (dice) => alike(5, dice) > 0 ? 50 : 0 },
  { name: "chance", move: "K", score: sum }
];
var FIVE_DICE_BOX = { name: "fiveDice", move: STAND, score: scoreOf };
var BOXES = [...DRAWN_BOXES, FIVE_DICE_BOX];
var BOXES_ON_A_CARD = 5;
var CARDS = {
  daily: () => range(BOXES_ON_A_CARD).map(() => FIVE_DICE_BOX),
  card(seed) {
    const luck = seededLuck(seed);
    const shuffled = DRAWN_BOXES.map((box, index) => ({ box, key: luck(index) })).toSorted(
      (a, b) => a.key - b.key
    );
    const drawn = shuffled.slice(0, BOXES_ON_A_CARD).map(({ box }) => box);
    return DRAWN_BOXES.filter((box) => drawn.includes(box));
  }
};
function cardOf({ rules, seed }) {
  return CARDS[rules](seed);
}
function without(open, box) {
  return open.toSpliced(open.indexOf(box), 1);
}
var MOST_PLANS_KEPT = 200;
var plans = /* @__PURE__ */ new Map();
function planFor(open) {
  const key = open.map(({ move }) => move).join("");
  const known = plans.get(key);
  if (known) return known;
  const fills = open.map((box) => ({ box, rest: expectedPoints(without(open, box)) }));
  const plan = planTurn([], ({ dice }) => Math.max(...fills.map(({ box, rest }) => box.score(dice) + rest)));
  if (plans.size >= MOST_PLANS_KEPT) plans.clear();
  plans.set(key, plan);
  return plan;
}
function expectedPoints(open) {
  return open.length === 0 ? 0 : outlook([], MOST_THROWS - 1, planFor(open)).points;
}

// src/features/daily/game.ts
function throwInTurn(before, held, draw) {
  const fresh = range(HAND_SIZE).map(() => draw());
  const dice = range(HAND_SIZE).map(
    (die) => before && isHeld(held, die) ? at(lastDice(before), die) : at(fresh.splice(0, 1), 0)
  );
  return { seat: 0, throws: [...before?.throws ?? [], { dice, held }], score: 0 };
}
function throwsLeftIn(turn) {
  return MOST_THROWS - turn.throws.length;
}
function fill(state, turn, box, draw) {
  for (let unused = throwsLeftIn(turn) * HAND_SIZE; unused > 0; unused--) draw();
  const score = box.score(lastDice(turn));
  const tallies = [at(state.tallies, 0) + score];
  const open = without(state.open, box);
  return {
    state: { round: state.round + 1, tallies, open, winners: open.length === 0 ? [0] : [] },
    round: { number: state.round, turns: [{ ...turn, score }], tallies, box }
  };
}
var EXPECTED_POINTS = {
  ofMove({ open, turn }, move) {
    const box = open.find((one) => one.move === move);
    return box && turn ? box.score(lastDice(turn)) + expectedPoints(without(open, box)) : outlookOfMove(turn, move, planFor(open)).points;
  },
  ofTurn: ({ open }, turn) => outlookOfTurn(turn, planFor(open)).points
};
function bestMove(state, turn) {
  const { move } = advise(lastDice(turn), throwsLeftIn(turn), planFor(state.open));
  if (move !== STAND) return move;
  return at(
    highest(state.open, (box) => EXPECTED_POINTS.ofMove(state, box.move)),
    0
  ).move;
}
function dailyRules(puzzle) {
  return {
    id: puzzle.rules,
    start: () => ({ round: 1, tallies: [0], winners: [], open: cardOf(puzzle) }),
    // A turn's first throw comes by itself, and so does the only box that is left to fill. Neither is a stored move.
    choice(state) {
      const { open, turn } = state;
      if (!turn) return void 0;
      const throws = throwsLeftIn(turn) > 0 ? HOLDS.map(throwHolding) : [];
      const moves = [...new Set(open.map(({ move }) => move)), ...throws];
      if (moves.length === 1) return void 0;
      const { dice, held } = at(turn.throws, -1);
      return { seat: 0, playing: [0], dice, held, moves, best: () => bestMove(state, turn) };
    },
    play(state, draw, move) {
      const { open, turn } = state;
      const box = move === "" ? open[0] : open.find((one) => one.move === move);
      if (turn && box) return fill(state, turn, box, draw);
      return { state: { ...state, turn: throwInTurn(turn, turn ? heldBy(move) : 0, draw) } };
    }
  };
}

// src/games/game.ts
var MOST_SEATS = 10;
var MOST_PARTY_SEATS = 100;
var HOUSE_NAMES = [
  "Giulia",
  "David",
  "Marta",
  "Kenji",
  "Amara",
  "Noor",
  "Mateo",
  "Ingrid",
  "Tariq",
  "Lucia"
];
function variantWithId({ name, variants }, id) {
  const found = variants.find(({ rules }) => rules.id === id);
  if (!found) throw new RangeError(`${name} has no rule set called ${id}`);
  return found;
}

// src/engine/chance.ts
function uncertain(chance, leastDoubt = 1e-12) {
  return Math.min(1 - leastDoubt, Math.max(leastDoubt, chance));
}

// src/games/variant.ts
function defineVariant(variant) {
  return variant;
}

// src/games/fivedice/forecast.ts
var TOP_SCORE = 50;
function cell(cells, index) {
  return cells[index] ?? 0;
}
function gainsOf(exactly) {
  const atMost = exactly.slice();
  for (let gain = 1; gain < atMost.length; gain++) atMost[gain] = cell(atMost, gain) + cell(atMost, gain - 1);
  return { exactly, atMost };
}
var Forecast = class {
  scores;
  /** By the number of turns. It grows to the longest race met, which is a few megabytes. */
  #gains = [];
  /** By the points that a seat needs, and then by the number of turns. */
  #finishes = /* @__PURE__ */ new Map();
  constructor(scoreChances2) {
    this.scores = Array.from(scoreChances2, ([score, chance]) => ({ score, chance }));
  }
  /** Call this first for each position. Most totals are those of the position before, so their finishes are kept. */
  prepare(target, totals) {
    if (target > (this.#gains[0]?.exactly.length ?? 0))
      this.#gains = [gainsOf(new Float64Array(target).fill(1, 0, 1))];
    const needs = totals.map((total) => target - total);
    this.#finishes = new Map(needs.map((needed) => [needed, this.#finishes.get(needed) ?? []]));
  }
  /** The chance of each gain below the target. */
  gainsAfter(turns) {
    return this.#gainsAfter(turns).exactly;
  }
  /** The chance of gaining less than `needed`. */
  shortAfter(turns, needed) {
    return needed > 0 ? cell(this.#gainsAfter(turns).atMost, needed - 1) : 0;
  }
  finishAfter(turns, needed) {
    const known = this.#finishes.get(needed) ?? [];
    return known[turns] ??= this.#finishAfter(turns, needed);
  }
  #finishAfter(turns, needed) {
    const margins = new Float64Array(TOP_SCORE);
    if (needed <= 0) return { short: 0, passes: 1, margins: margins.fill(1, -needed, 1 - needed) };
    if (turns === 0) return { short: 1, passes: 0, margins };
    const before = this.gainsAfter(turns - 1);
    let passes = 0;
    for (const { score, chance } of this.scores) {
      for (let margin = Math.max(0, score - needed); margin < score; margin++) {
        const way = chance * cell(before, needed + margin - score);
        margins[margin] = cell(margins, margin) + way;
        passes += way;
      }
    }
    return { short: this.shortAfter(turns, needed), passes, margins };
  }
  #gainsAfter(turns) {
    while (this.#gains.length <= turns) {
      const before = at(this.#gains, -1).exactly;
      const after = new Float64Array(before.length);
      for (const { score, chance } of this.scores) {
        for (let gain = score; gain < after.length; gain++)
          after[gain] = cell(after, gain) + chance * cell(before, gain - score);
      }
      this.#gains.push(gainsOf(after));
    }
    return at(this.#gains, turns);
  }
};
var NEGLIGIBLE = 1e-9;
var LEAST_DOUBT = 1e-7;
var forPoints2;
function winShares(rivals) {
  const shares = new Float64Array(TOP_SCORE);
  const below = Float64Array.from(rivals, ({ short }) => short);
  const level = new Float64Array(rivals.length + 1);
  for (let margin = 0; margin < TOP_SCORE; margin++) {
    level[0] = 1;
    for (let rival = 0; rival < rivals.length; rival++) {
      const lower = cell(below, rival);
      const equal = rivals[rival]?.margins[margin] ?? 0;
      level[rival + 1] = 0;
      for (let count = rival + 1; count > 0; count--)
        level[count] = cell(level, count) * lower + cell(level, count - 1) * equal;
      level[0] *= lower;
      below[rival] = lower + equal;
    }
    let share = 0;
    for (let count = 0; count < level.length; count++) share += cell(level, count) / (count + 1);
    shares[margin] = share;
  }
  return shares;
}
function rivalsIn({ target, totals, seat }, later, forecast) {
  return range(totals.length).filter((rival) => rival !== seat).map((rival) => forecast.finishAfter(rival < seat ? later : later + 1, target - at(totals, rival)));
}
function lastTurnWins(shares, { scores }) {
  const byNeed = new Float64Array(TOP_SCORE + 1);
  for (const { score, chance } of scores) {
    for (let need = 1; need <= score; need++)
      byNeed[need] = cell(byNeed, need) + chance * cell(shares, score - need);
  }
  return byNeed;
}
function laterWins(position, need, forecast) {
  const wins = new Float64Array(TOP_SCORE + 1);
  for (let later = 1, goesOn = 1; goesOn > NEGLIGIBLE; later++) {
    if (forecast.shortAfter(later, need - TOP_SCORE) > 1 - NEGLIGIBLE) continue;
    const rivals = rivalsIn(position, later, forecast);
    const byNeed = lastTurnWins(winShares(rivals), forecast);
    const before = forecast.gainsAfter(later - 1);
    for (const { score } of forecast.scores) {
      const left = need - score;
      for (let last = Math.min(left, TOP_SCORE); last > 0; last--)
        wins[score] = cell(wins, score) + cell(before, left - last) * cell(byNeed, last);
    }
    goesOn = rivals.reduce((all, { short }) => all * short, forecast.shortAfter(later, need));
  }
  return wins;
}
var chases = /* @__PURE__ */ new Map();
function chaseOf(gap) {
  if (gap > TOP_SCORE) return [1, 0];
  let chase = chases.get(gap);
  if (!chase) {
    const scores = scoreChances(
      planTurn(range(TOP_SCORE + 1).map((score) => (Math.sign(score - gap) + 1) / 2))
    );
    chase = [sum(range(gap).map((score) => scores.get(score) ?? 0)), scores.get(gap) ?? 0];
    chases.set(gap, chase);
  }
  return chase;
}
function finishingShare({ totals, seat }, total) {
  let shared = [1];
  for (const [rival, theirs] of totals.entries()) {
    if (rival === seat) continue;
    const [lower, level] = rival < seat ? [Number(theirs < total), Number(theirs === total)] : chaseOf(total - theirs);
    const before = shared;
    shared = [...before, 0].map((chance, count) => chance * lower + (before[count - 1] ?? 0) * level);
  }
  return sum(shared.map((chance, count) => chance / (count + 1)));
}
function chancesByScore(position) {
  const { target, totals, seat } = position;
  const forecast = forPoints2 ??= new Forecast(scoreChances());
  forecast.prepare(target, totals);
  const need = target - at(totals, seat);
  const later = Math.max(...totals) >= target ? void 0 : laterWins(position, need, forecast);
  return range(TOP_SCORE + 1).map((score) => {
    if (score >= need) return finishingShare(position, at(totals, seat) + score);
    return later ? uncertain(cell(later, score), LEAST_DOUBT) : 0;
  });
}

// src/games/fivedice/classic.ts
var classicRules = {
  id: "classic",
  start: startRace,
  play(race, dice) {
    const turns = race.tallies.map((_, seat) => {
      const hand = range(HAND_SIZE).map(() => dice());
      return { seat, throws: [{ dice: hand, held: 0 }], score: scoreOf(hand) };
    });
    return endRound(race, turns);
  }
};
var POINTS_PER_STRIDE = 80;
var NEGLIGIBLE2 = 1e-8;
var LOW_POINT = 0.5 - Math.sqrt(3) / 6;
var HIGH_POINT = 1 - LOW_POINT;
var oneThrow;
function chancesOfOneThrow() {
  const chances = /* @__PURE__ */ new Map();
  const visit = (hand, chance) => {
    if (hand.length === HAND_SIZE)
      return void chances.set(scoreOf(hand), (chances.get(scoreOf(hand)) ?? 0) + chance);
    for (const die of FACES.slice((hand.at(-1) ?? 1) - 1)) {
      const alike2 = hand.filter((other) => other === die).length;
      visit([...hand, die], chance * (hand.length + 1) / (alike2 + 1) / FACES.length);
    }
  };
  visit([], 1);
  return chances;
}
function addWins(wins, finishes2, x) {
  const noneAhead = new Float64Array(TOP_SCORE).fill(1);
  for (const { short, margins } of finishes2) {
    for (let margin = 0, behind = short; margin < TOP_SCORE; margin++) {
      const level = cell(margins, margin);
      noneAhead[margin] = cell(noneAhead, margin) * (behind + x * level);
      behind += level;
    }
  }
  finishes2.forEach(({ short, margins }, seat) => {
    let win = 0;
    for (let margin = 0, behind = short; margin < TOP_SCORE; margin++) {
      const level = cell(margins, margin);
      if (level > 0) win += level * cell(noneAhead, margin) / (behind + x * level);
      behind += level;
    }
    wins[seat] = cell(wins, seat) + win / 2;
  });
}
function raceChances(totals, target) {
  const forecast = oneThrow ??= new Forecast(chancesOfOneThrow());
  forecast.prepare(target, totals);
  const needs = totals.map((total) => target - total);
  const wins = new Float64Array(totals.length);
  const stride = Math.max(1, Math.floor(Math.min(...needs) / POINTS_PER_STRIDE));
  for (let rounds = 1, open = 1; open > NEGLIGIBLE2; rounds += stride) {
    const finishes2 = needs.map((needed) => forecast.finishAfter(rounds, needed));
    open = finishes2.reduce((all, { short }) => all * short, 1);
    if (finishes2.every(({ passes }) => passes < NEGLIGIBLE2)) continue;
    addWins(wins, finishes2, LOW_POINT);
    addWins(wins, finishes2, HIGH_POINT);
  }
  return Array.from(wins, (win) => uncertain(win * stride));
}
var classic = defineVariant({
  kind: "classic",
  rules: classicRules,
  view: raceView,
  odds: ({ tallies }, { target }) => raceChances(tallies, target),
  isUneventful: ({ turns }) => turns.every(({ score }) => score === 0),
  turnsOf: ({ turns }) => turns,
  roundsToAllow: (stakes) => roundsToReach(stakes, 4)
});

// src/games/fivedice/holds.ts
var latest;
function planToWin(position) {
  const key = [position.target, position.seat, ...position.totals].join();
  if (latest?.key !== key) latest = { key, plan: planTurn(chancesByScore(position)) };
  return latest.plan;
}
function adviseToWin(position, dice, throwsLeft3) {
  const plan = planToWin(position);
  return dice.length > 0 ? advise(dice, throwsLeft3, plan) : { ...outlook([], throwsLeft3 - 1, plan), move: THROW };
}
function positionOf({ target, tallies, turns }) {
  return { target, totals: addScores(tallies, turns), seat: turns.length };
}
function throwsLeft({ turn }) {
  return MOST_THROWS - (turn?.throws.length ?? 0);
}
function bestMove2(state) {
  const { turn } = state;
  return adviseToWin(positionOf(state), turn ? lastDice(turn) : [], throwsLeft(state));
}
function describePosition(state, { review: text }) {
  const { target, totals, seat } = positionOf(state);
  const bestRival = Math.max(...totals.toSpliced(seat, 1));
  return dotted(text.totals(at(totals, seat), bestRival, target), text.throwsLeft(throwsLeft(state)));
}
function endTurn(state, turn) {
  const turns = [...state.turns, turn];
  if (turns.length < state.tallies.length) return { state: { ...state, turns, turn: void 0 } };
  const ended = endRound(state, turns);
  return { state: { ...ended.state, turns: [] }, round: ended.round };
}
var holdsRules = {
  id: "holds",
  start(stakes, seats) {
    return { ...startRace(stakes, seats), turns: [] };
  },
  choice(state) {
    const { turn, turns, tallies } = state;
    return {
      seat: turns.length,
      playing: range(tallies.length),
      dice: turn ? lastDice(turn) : [],
      held: turn?.throws.at(-1)?.held,
      moves: turn ? LATER_MOVES : [THROW],
      best: () => turn ? bestMove2(state).move : THROW
    };
  },
  play(state, dice, move) {
    if (move === STAND && state.turn) return endTurn(state, state.turn);
    const held = heldBy(move);
    const before = state.turn?.throws ?? [];
    const hand = range(HAND_SIZE).map((die) => isHeld(held, die) && before.at(-1)?.dice[die] || dice());
    const turn = {
      seat: state.turns.length,
      throws: [...before, { dice: hand, held }],
      score: scoreOf(hand)
    };
    return turn.throws.length === MOST_THROWS ? endTurn(state, turn) : { state: { ...state, turn } };
  }
};
function dieButton({ dice, moves }, held, die) {
  const button = {
    values: [die, held],
    label: String(dice[die] ?? "–"),
    disabled: !moves.includes(throwHolding(1 << die))
  };
  return isHeld(held, die) ? { ...button, name: "release", style: "main" } : { ...button, name: "hold" };
}
function naturalHolds(dice) {
  const holdOf = (face) => sum(dice.map((die, place) => die === face ? 1 << place : 0));
  const repeated = FACES.filter((face) => dice.indexOf(face) !== dice.lastIndexOf(face)).toReversed().map(holdOf);
  return [.../* @__PURE__ */ new Set([...repeated, sum(repeated), holdOf(Math.max(...dice))])].filter((held) => held !== 0);
}
function dropsHold(keep, held, choice) {
  return (held & ~(choice.held ?? 0) & ~keep) !== 0;
}
function keepButtons(choice, held, text) {
  const { dice, moves } = choice;
  if (dice.length === 0)
    return [{ name: "keep", values: [], label: text.fiveDice.keep([]).trim(), disabled: true }];
  return naturalHolds(dice).filter((keep) => moves.includes(throwHolding(keep))).map((keep) => ({
    name: "keep",
    values: [keep],
    label: text.fiveDice.keep(heldDice({ dice, held: keep }).toSorted((a, b) => b - a)),
    disabled: dropsHold(keep, held, choice)
  }));
}
var controls = {
  buttons: (choice, held, text) => [
    range(HAND_SIZE).map((die) => dieButton(choice, held, die)),
    [
      {
        ...throwButton(text, !choice.moves.includes(throwHolding(held))),
        values: choice.dice.length > 0 ? [held] : []
      },
      standButton(choice, text)
    ]
  ],
  shortcuts: keepButtons,
  heldAfter: (move) => move === STAND ? 0 : heldBy(move),
  press({ name, values: [value = 0] }, choice, tapped) {
    const held = tapped & (1 << choice.dice.length) - 1;
    switch (name) {
      case "hold":
      case "release":
        if (value >= choice.dice.length) return refuse("noSuchDie");
        return { held: name === "hold" ? held | 1 << value : held & ~(1 << value) };
      case "keep":
      case "throw": {
        if (name === "keep" && dropsHold(value, held, choice)) return refuse("keepDropsHold");
        const move = throwHolding(name === "keep" ? value : held);
        return choice.moves.includes(move) ? { move } : refuse("everyDieHeld");
      }
      case "stand":
        return pressStand(choice);
      default:
        return refuse("unknownButton");
    }
  }
};
function roundSoFar({ turn: begun, turns, tallies, target }, format, lastRound) {
  const played = [...lastRound?.turns ?? [], ...turns];
  const previous = begun ? void 0 : played.at(-1);
  const describe = (seat) => {
    const score = played.findLast((turn) => turn.seat === seat)?.score;
    return `${seat === turns.length ? "👉 " : ""}${format.label(seat)}${score ? ` *+${score}*` : ""}`;
  };
  return [
    ...raceLines(addScores(tallies, turns), target, describe),
    ...previous ? [format.text.fiveDice.lastTurn, handLine(previous, format)] : []
  ];
}
function goalLine({ turns, tallies, target }, format) {
  const text = format.text.fiveDice;
  const totals = addScores(tallies, turns);
  const mine = at(totals, turns.length);
  const rivals = totals.with(turns.length, -1);
  const best = Math.max(...rivals);
  const leader = format.name(rivals.indexOf(best));
  if (best >= target) return text.lastRound(best, leader, best - mine + 1);
  return best > mine ? text.behind(target, leader, best - mine) : text.firstTo(target, mine);
}
function handLines({ turn }, held, format) {
  if (!turn) return [];
  const text = format.text.fiveDice;
  const dice = lastDice(turn);
  return [
    `## ${format.dice(dice)}`,
    turn.score > 0 ? text.worth(turn.score, text.hands[handOf(dice)]) : text.worthNothing,
    held === 0 ? text.howToHold : text.holding(format.dice(heldDice({ dice, held })))
  ];
}
function hint(state, { fiveDice: text }) {
  const dice = state.turn ? lastDice(state.turn) : [];
  const { move, points, chance } = bestMove2(state);
  if (move === STAND) return text.hintStand(points, chance);
  return text.hintThrow(heldDice({ dice, held: heldBy(move) }), points, chance);
}
var board = {
  roundSoFar,
  turn: (state, held, format) => [
    ...handLines(state, held, format),
    goalLine(state, format)
  ],
  status: (state, text) => text.board.throwsLeft(throwsLeft(state)),
  hint
};
var holds = defineVariant({
  kind: "live",
  rules: holdsRules,
  view: raceView,
  controls,
  board,
  review: {
    aim: "winning",
    ofMove: (state, move) => outlookOfMove(state.turn, move, planToWin(positionOf(state))).chance,
    ofTurn: (state, turn) => outlookOfTurn(turn, planToWin(positionOf(state))).chance,
    describePosition,
    describeMove
  },
  turnsOf: ({ turns }) => turns,
  roundsToAllow: (stakes) => roundsToReach(stakes, 12)
});

// src/games/fivedice/index.ts
var USUAL_TARGET = 200;
var LEAST_TARGET = 10;
var MOST_TARGET = 1e3;
var usage = withExample(refuse("targetRange", LEAST_TARGET, MOST_TARGET), "/fivedice 100");
var setup = {
  fewestSeats: 5,
  labels: ["target"],
  usage,
  read([hundredths]) {
    if (hundredths === void 0) return { target: USUAL_TARGET };
    if (hundredths === "too fine") return withExample(refuse("targetHasDecimals"), usage.example);
    const target = hundredths / 100;
    const nearest = Math.min(MOST_TARGET, Math.max(LEAST_TARGET, Math.round(target)));
    return target === nearest ? { target } : withExample(usage, `/fivedice ${nearest}`);
  },
  write: ({ target }) => String(target)
};
var stats = {
  finishes: (rounds) => [...at(rounds, -1).tallies],
  bestHands: ["five of a kind", "full house", "four of a kind"],
  handOf: (turn) => handOf(lastDice(turn))
};
var fiveDice = {
  name: "fivedice",
  variants: [classic, holds],
  setup,
  view: {
    text: (text) => text.fiveDice,
    stakesLine: ({ target }, text) => text.fiveDice.stakes(target)
  },
  stats
};

// src/games/mexico/view.ts
function scoreText(score, { mexico: mexico2 }) {
  return isDouble(score) && score < 100 ? `**${score}** *${mexico2.hands.double}*` : `**${score}**`;
}
function throwLine(turn, format) {
  return `${format.dice(lastDice(turn))} ${scoreText(turn.score, format.text)} ${format.label(turn.seat)}`;
}
function mexicoShouts(turns, format) {
  const lucky = new Set(turns.filter(({ score }) => score === MEXICO).map(({ seat }) => format.name(seat)));
  return lucky.size > 0 ? [format.text.mexico.mexicoFor([...lucky])] : [];
}
function outcomeLines(round, format, { pays = format.text.mexico.pays }) {
  const { best, payment, turns, tallies, pot } = round;
  const text = format.text.mexico;
  if (!payment) {
    const tied = getLowest(turns).map(format.name);
    const everyone = tied.length === seatsWithChips(tallies).length;
    return [`🔁 **${text.tie}**`, ...everyone ? [] : [text.onlyTheyThrow(tied)]];
  }
  const payer = format.name(payment.seat);
  return [
    ...best.length > 0 ? [`👑 **${text.winsRound(best.map(format.name))}**`] : [],
    pays(payer, payment.chips, pot),
    ...knockedOut(round) === void 0 ? [] : [text.isOut(payer)]
  ];
}
function headlineOf(round, { headlines }) {
  if (round.turns.some(({ score }) => score === MEXICO)) return { headline: headlines.mexico, tone: "lucky" };
  if (knockedOut(round) !== void 0) return { headline: headlines.knockout, tone: "out" };
  if (!round.payment) return { headline: headlines.tie, tone: "quiet" };
  return { headline: round.best.length === 0 ? headlines.tieBreak : void 0, tone: "plain" };
}
function seatLines({ turns, tallies }, format, { chances, holding = format.text.mexico.chips }) {
  const { table } = format.text;
  const line = (seat, start) => dotted(start, holding(at(tallies, seat)), chances && table.chance(at(chances, seat)));
  const waiting = chances ? seatsWithChips(tallies).filter((seat) => turns.every((turn) => turn.seat !== seat)) : [];
  return [
    ...turns.map((turn) => line(turn.seat, throwLine(turn, format))),
    ...waiting.map((seat) => line(seat, `${NO_MEDAL} ${format.label(seat)}`))
  ];
}
function roundCard2(round, format, details) {
  const { headline, tone } = headlineOf(round, format.text.mexico);
  const lines = [
    ...mexicoShouts(round.turns, format),
    ...seatLines(round, format, details),
    "",
    ...details.beforeOutcome ?? [],
    ...outcomeLines(round, format, details)
  ];
  return {
    title: dotted(format.text.table.round(round.number), details.stage, headline),
    lines,
    tone
  };
}
function roundLine2(round, format, tieBreak) {
  const { turns, payment } = round;
  const text = format.text.mexico;
  const deciding = tieBreak ?? turns;
  const lowest = getLowest(deciding);
  const score = deciding.find(({ seat }) => seat === lowest[0])?.score ?? 0;
  const lost = knockedOut(round) === void 0 ? text.lostOn : text.outOn;
  const lucky = turns.filter((turn) => turn.score === MEXICO).map(({ seat }) => format.name(seat));
  return dotted(
    payment ? lost(format.name(payment.seat), score) : text.tiedOn(lowest.map(format.name), score),
    tieBreak && `🔁 ${text.headlines.tieBreak}`,
    lucky.length > 0 && `🌶️ ${lucky.join(", ")}`
  );
}
function standings2(rounds, _stakes, format) {
  const text = format.text.mexico;
  const { pot, tallies } = at(rounds, -1);
  const lasted = finishes(rounds);
  const fate = (seat) => at(tallies, seat) > 0 ? `**${text.chips(pot + sum(tallies))}**` : text.outInRound(at(lasted, seat) + 1);
  return [
    text.takesPot(sum(tallies), pot, rounds.length),
    "",
    ...placed(lasted).map(({ seat, place }) => `${medal(place)} ${format.label(seat)} · ${fate(seat)}`)
  ];
}
function transcribeTurns(turns, names, writeThrow = transcriptText.thrown) {
  return turns.flatMap(({ seat, throws, score }) => [
    ...throws.flatMap((thrown) => writeThrow(at(names, seat), thrown)),
    transcriptText.score(at(names, seat), score)
  ]);
}
function transcribeWinners({ best }, names) {
  return best.length > 0 ? [en.mexico.winsRound(best.map((seat) => at(names, seat)))] : [];
}
function transcribePayment(round, names) {
  if (!round.payment) return [];
  const payer = at(names, round.payment.seat);
  const out = knockedOut(round) === void 0 ? [] : [transcriptText.out(payer)];
  return [transcriptText.pays(payer, round.payment.chips), ...out];
}
function transcribeOutcome(round, names) {
  if (!round.payment) return [en.mexico.tie];
  return [...transcribeWinners(round, names), ...names.length > 2 ? transcribePayment(round, names) : []];
}

// src/games/mexico/classic.ts
function endClassicRound(state, turns) {
  const number = state.round;
  const lowest = getLowest(turns);
  if (lowest.length > 1) {
    return {
      state: { ...state, round: number + 1, throwers: lowest },
      round: { number, turns, tallies: state.tallies, pot: state.pot, best: [] }
    };
  }
  const { state: paid, round } = settleRound(state, turns, at(lowest, 0), 1);
  return { state: { ...paid, throwers: seatsWithChips(paid.tallies) }, round };
}
var classicRules2 = {
  id: "classic",
  start: (stakes, seats) => ({ ...buyIn(stakes, seats), throwers: range(seats) }),
  play: (state, dice) => endClassicRound(
    state,
    state.throwers.map((seat) => playOneRound(seat, dice))
  )
};
var REACH = 4;
var [FINE_STEP, COARSE_STEP] = [0.04, 0.16];
function livesLost(time, logFactorials) {
  const chances = new Float64Array(logFactorials.length);
  const fewest = Math.max(0, Math.floor(time - 8 * Math.sqrt(time)));
  let chance = Math.exp(fewest * Math.log(time) - time - (logFactorials[fewest] ?? Infinity));
  for (let lost = fewest; lost < chances.length; lost++) {
    chances[lost] = chance;
    chance *= time / (lost + 1);
  }
  return chances;
}
function survivalChances(lives) {
  const most = Math.max(...lives);
  const logFactorials = [0];
  for (let count = 1; count < most; count++) logFactorials.push(at(logFactorials, -1) + Math.log(count));
  const wins = lives.map(() => 0);
  const stillIn = new Float64Array(most + 1);
  const step = sum(lives) > 12 ? COARSE_STEP : FINE_STEP;
  for (let root = Math.max(step, Math.sqrt(most) - REACH); root < Math.sqrt(most) + REACH; root += step) {
    const lost = livesLost(root * root, logFactorials);
    for (let count = 0; count < most; count++)
      stillIn[count + 1] = (stillIn[count] ?? 0) + (lost[count] ?? 0);
    const out = lives.map((count) => Math.max(0, 1 - (stillIn[count] ?? 0)));
    for (const [seat, count] of lives.entries()) {
      const othersOut = out.reduce((all, chance, other) => other === seat ? all : all * chance, 1);
      wins[seat] = at(wins, seat) + root * (lost[count - 1] ?? 0) * othersOut;
    }
  }
  const total = sum(wins);
  return wins.map((win, seat) => at(lives, seat) > 0 ? uncertain(win / total) : 0);
}
function odds({ tallies, turns, payment }, { bet }) {
  const lives = tallies.map((chips) => chips / bet);
  if (payment) return survivalChances(lives);
  const outcomes = getLowest(turns).map((seat) => survivalChances(lives.with(seat, at(lives, seat) - 1)));
  return lives.map((_, seat) => sum(outcomes.map((chances) => at(chances, seat))) / outcomes.length);
}
var ROUNDS_A_LIFE = 1.25;
var classic2 = defineVariant({
  kind: "classic",
  rules: classicRules2,
  view: {
    roundCard: (round, _stakes, format, _age, chances) => roundCard2(round, format, { chances }),
    roundLine: roundLine2,
    standings: standings2,
    transcribe: (round, names) => [
      ...transcribeTurns(round.turns, names),
      ...transcribeOutcome(round, names)
    ]
  },
  odds,
  isUneventful: () => false,
  turnsOf: ({ turns }) => turns,
  roundsToAllow: (stakes, seats) => livesAtTable(stakes, seats) * ROUNDS_A_LIFE
});

// src/games/mexico/solver.ts
var MOST_THROWS2 = 3;
var DRAW = 1e-12;
function isSafer(risk, other) {
  return risk < other - DRAW;
}
function safer(first, second) {
  return isSafer(second.mine, first.mine) ? second : first;
}
var Solver = class {
  #rules;
  #solved = /* @__PURE__ */ new Map();
  constructor(rules) {
    this.#rules = rules;
  }
  /** This is the hot loop while the cache is empty, so it avoids copying the position. */
  ifStanding({ after, limit, lowest, sharing }, score, used) {
    const nextLimit = limit ?? (this.#rules.passesLead(score) ? void 0 : used);
    if (strength(score) < strength(lowest))
      return { mine: this.#lowestRisk(after - 1, nextLimit, score, 1), theirs: 0 };
    if (score !== lowest) return { mine: 0, theirs: this.#lowestRisk(after - 1, nextLimit, lowest, sharing) };
    const shared = this.#lowestRisk(after - 1, nextLimit, lowest, sharing + 1);
    return { mine: shared, theirs: shared };
  }
  ifThrowing(position, used, kept) {
    const { after, limit = 0, lowest, sharing } = position;
    const key = ((((after * 10 + sharing) * 1e3 + lowest) * 4 + limit) * 4 + used) * 7 + (kept ?? 0);
    let risks = this.#solved.get(key);
    if (!risks) {
      risks = { mine: 0, theirs: 0 };
      for (const outcome of this.#rules.outcomes(kept)) {
        const { mine, theirs } = this.atBest(position, outcome, used + 1);
        risks = { mine: risks.mine + outcome.chance * mine, theirs: risks.theirs + outcome.chance * theirs };
      }
      this.#solved.set(key, risks);
    }
    return risks;
  }
  atBest(position, { score, keepable }, used) {
    const standing = this.ifStanding(position, score, used);
    if (score === MEXICO || used === (position.limit ?? MOST_THROWS2)) return standing;
    const best = safer(standing, this.ifThrowing(position, used));
    return keepable ? safer(best, this.ifThrowing(position, used, keepable)) : best;
  }
  /** The chance that a given one of the lowest seats pays, where `after` is -1 once all have thrown. */
  #lowestRisk(after, limit, lowest, sharing) {
    return after < 0 ? 1 / sharing : this.ifThrowing({ after, limit, lowest, sharing }, 0).theirs;
  }
};

// src/games/mexico/turn-by-turn.ts
function leadOffWinner(leadOff) {
  return at(
    highest(at(leadOff, -1), ({ score }) => score),
    0
  );
}
function throwOff(seats, play2, keep) {
  const throws = [];
  let left = seats;
  while (left.length > 1) {
    throws.push(left.map(play2));
    left = keep(at(throws, -1));
  }
  return { seat: at(left, 0), throws };
}
function seatToThrow({ order, turns }) {
  return at(order, turns.length);
}
function positionOf2({ order, turns, limit }) {
  const lowest = getLowest(turns);
  const score = turns.find(({ seat }) => lowest.includes(seat))?.score;
  return { after: order.length - turns.length - 1, limit, lowest: score ?? MEXICO, sharing: lowest.length };
}
function describePosition2(state, used, { review: text }) {
  const { after, limit, lowest } = positionOf2(state);
  return dotted(
    limit === void 0 ? text.leading : text.toBeat(lowest),
    text.throwsLeft((limit ?? MOST_THROWS2) - used),
    after > 0 && text.stillToThrow(after)
  );
}
function startRound(state, leader) {
  const seats = seatsWithChips(state.tallies);
  const order = [...seats.filter((seat) => seat >= leader), ...seats.filter((seat) => seat < leader)];
  return { ...state, order, turns: [] };
}
function startGame(stakes, seats, dice) {
  const throwOne = (seat2) => {
    const die = diceRoll(dice);
    return { seat: seat2, throws: [{ dice: [die], held: 0 }], score: die };
  };
  const best = (turns) => highest(turns, ({ score }) => score).map(({ seat: seat2 }) => seat2);
  const { seat, throws } = throwOff(range(seats), throwOne, best);
  return { ...startRound(buyIn(stakes, seats), seat), leadOff: throws };
}
function endRound2(state, bets, throwInTieBreak) {
  const { turns, leadOff } = state;
  const { seat: loser, throws: tieBreaks } = throwOff(getLowest(turns), throwInTieBreak, getLowest);
  const { state: paid, round } = settleRound(state, turns, loser, bets);
  return { next: startRound(paid, loser), round: { ...round, leadOff, tieBreaks } };
}
function everyTurn({ leadOff = [], turns, tieBreaks }) {
  return [...leadOff, turns, ...tieBreaks].flat();
}

// src/games/mexico/turn-view.ts
var MOST_HEARTS = 5;
function hearts(chips, bet) {
  const lives = chips / bet;
  if (lives === 0) return "💥";
  return lives > MOST_HEARTS ? `❤️×${lives}` : "❤️".repeat(lives);
}
function loserHeadline(round, format) {
  const name = format.name(round.payment.seat);
  const { losesRound, isOut } = format.text.mexico;
  return knockedOut(round) === void 0 ? losesRound(name, round.number) : isOut(name);
}
function seatLines2({ order, turns, tallies, bet }, format) {
  return order.map((seat, place) => {
    const turn = turns[place];
    const waiting = `${place === turns.length ? "👉" : NO_MEDAL} ${format.label(seat)}`;
    return `${turn ? throwLine(turn, format) : waiting} ${hearts(at(tallies, seat), bet)}`;
  });
}
function throwsInFull(round, bet, format) {
  const { turns, tallies, tieBreaks, payment } = round;
  const deciding = tieBreaks.at(-1)?.map((turn) => `${throwLine(turn, format)}${turn.seat === payment.seat ? " 💔" : ""}`);
  return [
    ...turns.map((turn) => `${throwLine(turn, format)} ${hearts(at(tallies, turn.seat), bet)}`),
    ...deciding ? [format.text.mexico.tiedForLowest, ...deciding] : []
  ];
}
function throwsInBrief({ turns, tieBreaks }, format) {
  const scores = (thrown) => nameList(thrown.map(({ seat, score }) => `${format.name(seat)} ${scoreText(score, format.text)}`));
  const deciding = tieBreaks.at(-1);
  return [
    scores(turns),
    ...deciding ? [`🔁 ${format.text.mexico.headlines.tieBreak}: ${scores(deciding)}`] : []
  ];
}
function finishedRound(round, { turns, bet }, details, format) {
  const lives = round.payment.chips / bet;
  return [
    loserHeadline(round, format),
    ...turns.length === 0 ? throwsInFull(round, bet, format) : throwsInBrief(round, format),
    ...details.remarksOn([round.turns, ...round.tieBreaks].flat(), format),
    ...lives > 1 ? [format.text.mexico.livesLost(lives, details.whyRaised)] : []
  ];
}
function leadOffLines({ leadOff }, format) {
  const leader = leadOff && leadOffWinner(leadOff);
  return leader ? [format.text.mexico.leadsOff(format.name(leader.seat), leader.score)] : [];
}
function openRound(state, details, format) {
  const { turns, turn } = state;
  const text = format.text.mexico;
  return [
    ...seatLines2(state, format),
    ...turns.length === 0 ? leadOffLines(state, format) : [],
    ...details.remarksOn(turn ? [...turns, turn] : turns, format),
    ...details.bets > 1 ? [text.livesAtStake(details.bets, details.whyRaised)] : []
  ];
}
function roundSoFar2(state, details, format, lastRound) {
  const { turns, turn } = state;
  const finished = !turn && turns.every(({ seat }) => format.isHouse(seat)) ? lastRound : void 0;
  return [
    ...finished && turns.length === 0 ? [] : openRound(state, details, format),
    ...finished ? finishedRound(finished, state, details, format) : []
  ];
}
function goalAgainst(lowest, score) {
  if (score === lowest) return "level";
  if (score !== void 0 && strength(score) > strength(lowest)) return "beaten";
  return lowest === MEXICO ? "match" : "beat";
}
function goalLines({ turn, turns }, format) {
  const seats = getLowest(turns);
  const lowest = turns.find(({ seat }) => seats.includes(seat))?.score;
  if (lowest === void 0) return [];
  const text = format.text.mexico;
  const goal = goalAgainst(lowest, turn?.score);
  const looksBeaten = goal === "beat" && isDouble(lowest) && turn && !isDouble(turn.score);
  return [text.goals[goal](lowest, seats.map(format.name)), ...looksBeaten ? [text.doublesWin] : []];
}
function turnLines(state, _held, format) {
  const { turn, limit } = state;
  const setsLimit = limit === void 0 && positionOf2(state).after > 0;
  return [
    ...turn ? [`## ${format.dice(lastDice(turn))} ${turn.score}`] : [],
    ...goalLines(state, format),
    ...setsLimit ? [format.text.mexico.youLead] : []
  ];
}
function playedRoundLine(round, bets, format) {
  return dotted(
    roundLine2(round, format, round.tieBreaks.at(-1)),
    bets > 1 && format.text.mexico.betTimes(bets)
  );
}
function tieBreakLines({ tieBreaks }, format) {
  const last = tieBreaks.at(-1) ?? [];
  return last.length > 0 ? [
    format.text.mexico.tiedForLowest,
    ...last.map((turn) => throwLine(turn, format)),
    ...mexicoShouts(tieBreaks.flat(), format),
    ""
  ] : [];
}
function transcribeLeadOff({ leadOff }, names) {
  if (!leadOff) return [];
  return [
    ...leadOff.flat().map(({ seat, score }) => transcriptText.rolledForLead(at(names, seat), score)),
    transcriptText.leads(at(names, leadOffWinner(leadOff).seat))
  ];
}
function transcribeRound(round, names, stakeLines, writeThrow) {
  const { turns, tieBreaks } = round;
  return [
    ...transcribeLeadOff(round, names),
    ...transcribeTurns(turns, names, writeThrow),
    ...stakeLines,
    ...tieBreaks.flatMap((tied) => [en.mexico.tie, ...transcribeTurns(tied, names, writeThrow)]),
    ...transcribeWinners(round, names),
    ...transcribePayment(round, names)
  ];
}

// src/games/mexico/mexen.ts
var KEEPS = ["1", "2"];
var KEEPABLE_FACES = [1, 2];
var DOES_NOT_COUNT = 31;
function scoreOf2(dice) {
  const [left, right] = [at(dice, 0), at(dice, 1)];
  return left === right ? 100 * left : getScore(left, right);
}
function counts({ dice }) {
  return scoreOf2(dice) !== DOES_NOT_COUNT;
}
function throwsUsed(turn) {
  return turn?.throws.filter(counts).length ?? 0;
}
function faceKept(move, dice) {
  return dice[KEEPS.indexOf(move)];
}
function keepsAfter({ dice, held }) {
  return KEEPS.filter((_, die) => KEEPABLE_FACES.includes(at(dice, die)) && !isHeld(held, die));
}
function throwDice(seat, before, move, dice) {
  const held = KEEPS.includes(move) ? Number(move) : 0;
  const onTable = before ? lastDice(before) : [];
  const throws = [...before?.throws ?? []];
  for (; ; ) {
    const thrown = {
      dice: range(2).map((die) => isHeld(held, die) ? at(onTable, die) : diceRoll(dice)),
      held
    };
    throws.push(thrown);
    if (counts(thrown)) return { seat, throws, score: scoreOf2(thrown.dice) };
  }
}
function movesIn({ turn }) {
  return turn ? [STAND, THROW, ...keepsAfter(at(turn.throws, -1))] : [THROW];
}
function betsAtStake(turns) {
  return 1 + turns.filter(({ score }) => score === MEXICO).length;
}
function endTurn2(state, turn, dice) {
  const turns = [...state.turns, turn];
  const played = { ...state, turns, turn: void 0, limit: state.limit ?? throwsUsed(turn) };
  if (turns.length < state.order.length) return { state: played };
  const { next, round } = endRound2(
    played,
    betsAtStake(turns),
    (seat) => throwDice(seat, void 0, THROW, dice)
  );
  return { state: next, round };
}
var mexenRules = {
  id: "mexen",
  start: startGame,
  choice: (state) => ({
    seat: seatToThrow(state),
    playing: state.order,
    dice: state.turn ? lastDice(state.turn) : [],
    moves: movesIn(state),
    best: () => bestMove3(state)
  }),
  play(state, dice, move) {
    if (move === STAND && state.turn) return endTurn2(state, state.turn, dice);
    const turn = throwDice(seatToThrow(state), state.turn, move, dice);
    const over = turn.score === MEXICO || throwsUsed(turn) === (state.limit ?? MOST_THROWS2);
    return over ? endTurn2(state, turn, dice) : { state: { ...state, turn } };
  }
};
function handOf2(thrown) {
  const [keep] = keepsAfter(thrown);
  return { score: scoreOf2(thrown.dice), keepable: keep ? faceKept(keep, thrown.dice) : void 0 };
}
function outcomesOf(throws) {
  const counted2 = throws.filter(counts);
  return counted2.map((thrown) => ({ ...handOf2(thrown), chance: 1 / counted2.length }));
}
var THROWING_BOTH = outcomesOf(
  FACES.flatMap((left) => FACES.map((right) => ({ dice: [left, right], held: 0 })))
);
var KEEPING = new Map(
  KEEPABLE_FACES.map((kept) => [kept, outcomesOf(FACES.map((other) => ({ dice: [kept, other], held: 1 })))])
);
var solver = new Solver({
  outcomes: (kept) => KEEPING.get(kept) ?? THROWING_BOTH,
  passesLead: () => false
});
function riskOfMove(state, move) {
  const { turn } = state;
  const used = throwsUsed(turn);
  if (turn && move === STAND) return solver.ifStanding(positionOf2(state), turn.score, used).mine;
  return solver.ifThrowing(positionOf2(state), used, turn && faceKept(move, lastDice(turn))).mine;
}
function riskOfTurn(state, turn) {
  return solver.atBest(positionOf2(state), handOf2(at(turn.throws, -1)), throwsUsed(turn)).mine;
}
function bestMove3(state) {
  return movesIn(state).reduce(
    (best, move) => isSafer(riskOfMove(state, move), riskOfMove(state, best)) ? move : best
  );
}
var review = {
  aim: "notPaying",
  ofMove: (state, move) => 1 - riskOfMove(state, move),
  ofTurn: (state, turn) => 1 - riskOfTurn(state, turn),
  describePosition: (state, text) => describePosition2(state, throwsUsed(state.turn), text),
  describeMove: (move, dice, text) => {
    const kept = faceKept(move, dice);
    if (kept) return text.review.keep([kept]);
    return move === STAND ? text.review.stand : text.mexen.throwBoth;
  }
};
function moveKeeping(face, { moves, dice }) {
  return moves.find((move) => faceKept(move, dice) === face);
}
var controls2 = {
  buttons: (choice, _held, text) => [
    KEEPABLE_FACES.map((face) => ({
      name: "keepface",
      values: [face],
      label: text.fiveDice.keep([face]),
      style: "main",
      disabled: !moveKeeping(face, choice)
    })),
    [throwButton(text, false), standButton(choice, text)]
  ],
  press({ name, values: [face = 0] }, choice) {
    if (name === "throw") return { move: THROW };
    if (name === "stand") return pressStand(choice);
    const move = name === "keepface" && moveKeeping(face, choice);
    return move ? { move } : refuse("unknownButton");
  }
};
function thrownAgainLines(turns, format) {
  const names = new Set(
    turns.filter(({ throws }) => !throws.every(counts)).map(({ seat }) => format.name(seat))
  );
  return names.size > 0 ? [format.text.mexen.thrownAgain([...names])] : [];
}
function transcribeThrow(name, thrown) {
  return [...transcriptText.thrown(name, thrown), ...counts(thrown) ? [] : [transcriptText.doesNotCount]];
}
var mexenView = {
  roundCard: (round, { bet }, format) => roundCard2(round, format, {
    beforeOutcome: [
      ...tieBreakLines(round, format),
      ...thrownAgainLines([round.turns, ...round.tieBreaks].flat(), format)
    ],
    pays: round.payment.chips > bet ? format.text.mexen.paysRaised : format.text.mexico.pays
  }),
  roundLine: (round, format) => playedRoundLine(round, betsAtStake(round.turns), format),
  standings: standings2,
  transcribe: (round, names) => {
    const bets = betsAtStake(round.turns);
    return transcribeRound(round, names, bets > 1 ? [transcriptText.raised(bets)] : [], transcribeThrow);
  }
};
function keepLines({ turn }, { mexen: text }) {
  if (!turn) return [];
  const { keepable } = handOf2(at(turn.throws, -1));
  if (keepable) return [text.howToKeep(keepable)];
  return lastDice(turn).some((die) => KEEPABLE_FACES.includes(die)) ? [text.keptAlready] : [];
}
function remarksOn(turns, format) {
  return [...mexicoShouts(turns, format), ...thrownAgainLines(turns, format)];
}
function hint2(state, text) {
  const { turn } = state;
  const best = bestMove3(state);
  if (!turn) return text.mexico.hintFirstThrow(riskOfMove(state, best));
  const describe = (move) => review.describeMove(move, lastDice(turn), text);
  const others = new Set(
    movesIn(state).filter((move) => describe(move) !== describe(best)).map((move) => text.mexen.otherMove(describe(move), riskOfMove(state, move)))
  );
  return text.mexen.hint(describe(best), riskOfMove(state, best), [...others]);
}
var board2 = {
  roundSoFar: (state, format, lastRound) => roundSoFar2(
    state,
    { bets: betsAtStake(state.turns), whyRaised: format.text.mexen.whyRaised, remarksOn },
    format,
    lastRound
  ),
  turn: (state, held, format) => [...turnLines(state, held, format), ...keepLines(state, format.text)],
  status: ({ turn, limit = MOST_THROWS2 }, text) => text.board.throwsLeft(limit - throwsUsed(turn)),
  hint: hint2
};
var mexen = defineVariant({
  kind: "live",
  word: "mexen",
  title: "Mexen",
  help: (text) => text.mexen.help,
  scoring: (text) => text.mexen.scoring,
  rules: mexenRules,
  view: mexenView,
  controls: controls2,
  board: board2,
  review,
  turnsOf: everyTurn,
  roundsToAllow: livesAtTable
});

// src/games/mexico/mia-solver.ts
var TOP = SCORES.length - 1;
var NOTHING = -1;
function chanceOf(rank) {
  return chanceOfScore(at(SCORES, rank));
}
function ranksAbove(rank) {
  return range(SCORES.length).slice(rank + 1);
}
function chanceAbove(rank) {
  return sum(ranksAbove(rank).map(chanceOf));
}
var ROUNDING = 1e-12;
var solved = /* @__PURE__ */ new Map();
function leadersChance(lives, otherLives) {
  return lives > 0 ? solve({ announcerLives: lives, nextLives: otherLives, toBeat: NOTHING }).value : 0;
}
function solveAnew({ announcerLives, nextLives, toBeat }) {
  const ifCaught = leadersChance(announcerLives - 1, nextLives);
  const ifNextPays = (bets) => 1 - leadersChance(nextLives - bets, announcerLives);
  const ifTrue = (rank) => ifNextPays(rank === TOP ? 2 : 1);
  const ifBelieved = (rank) => rank === TOP ? ifNextPays(1) : 1 - solve({ announcerLives: nextLives, nextLives: announcerLives, toBeat: rank }).value;
  const bluffs = SCORES.map(() => 0);
  let cutoff = toBeat;
  let unplaced = 1;
  for (const rank of ranksAbove(toBeat).toReversed()) {
    const room = chanceOf(rank) * (ifTrue(rank) - ifCaught) / Math.max(ROUNDING, ifBelieved(rank) - ifCaught);
    if (room >= unplaced) {
      cutoff = rank;
      break;
    }
    bluffs[rank] = Math.max(0, room - chanceOf(rank));
    unplaced -= room;
  }
  const hasCutoff = cutoff > toBeat;
  const truths = hasCutoff ? Math.min(unplaced, chanceOf(cutoff)) : 0;
  const lowest = hasCutoff ? cutoff : toBeat + 1;
  bluffs[lowest] = at(bluffs, lowest) + unplaced - truths;
  const ofBluff = hasCutoff ? ifBelieved(cutoff) : ifCaught;
  const lifts = SCORES.map(() => 0);
  let value = ofBluff;
  for (const rank of ranksAbove(cutoff)) {
    const lift = (ifBelieved(rank) - ofBluff) / Math.max(ROUNDING, ifBelieved(rank) - ifCaught);
    value += chanceOf(rank) * lift * (ifTrue(rank) - ifCaught);
    lifts[rank] = ifTrue(rank) - ifBelieved(rank) < ROUNDING ? 1 : lift;
  }
  return { value, cutoff, truthAtCutoff: hasCutoff ? truths / chanceOf(cutoff) : 0, bluffs, lifts };
}
function solve(duel) {
  const key = `${duel.announcerLives} ${duel.nextLives} ${duel.toBeat}`;
  const solution = solved.get(key) ?? solveAnew(duel);
  solved.set(key, solution);
  return solution;
}

// src/games/mexico/mia-house.ts
var LIFT = "L";
var GIVE_UP = "G";
var ANNOUNCE = "abcdefghijklmnopqrstu";
var exact = {
  announces({ lives, nextLives, toBeat }, own, luck) {
    const { cutoff, truthAtCutoff, bluffs } = solve({ announcerLives: lives, nextLives, toBeat });
    const truth = own > cutoff ? 1 : own === cutoff ? truthAtCutoff : 0;
    if (luck < truth) return own;
    let left = (luck - truth) / (1 - truth) * sum(bluffs);
    const bluff = bluffs.findIndex((share) => (left -= share) < 0);
    return bluff < 0 ? TOP : bluff;
  },
  lifts({ lives, toBeat, announcer }, luck) {
    const { lifts } = solve({ announcerLives: announcer.lives, nextLives: lives, toBeat: announcer.toBeat });
    return luck < at(lifts, toBeat);
  }
};
var SMALLEST_LIES = 3;
var SHARE_OF_NEEDLESS_LIES = 0.02;
var SHARE_OF_LIES_LIFTED = 0.5;
var careful = {
  announces({ toBeat }, own, luck) {
    const bluffs = own > toBeat ? SHARE_OF_NEEDLESS_LIES : 1;
    if (luck >= bluffs) return own;
    return Math.min(TOP, Math.max(own, toBeat) + 1 + Math.floor(luck / bluffs * SMALLEST_LIES));
  },
  lifts({ lives, toBeat, announcer }, luck) {
    if (toBeat === TOP && lives === 1) return true;
    const chanceOfTruth = (1 - luck) * chanceAbove(announcer.toBeat) + luck * chanceAbove(toBeat - 1);
    return chanceOfTruth < SHARE_OF_LIES_LIFTED * (1 - chanceAbove(toBeat));
  }
};
function houseMove(seen, luck) {
  const { players, toBeat, own } = seen;
  const strategy = players === 2 ? exact : careful;
  if (own !== void 0) return ANNOUNCE.charAt(strategy.announces(seen, own, luck));
  if (toBeat !== NOTHING && strategy.lifts(seen, luck)) return LIFT;
  return toBeat === TOP ? GIVE_UP : THROW;
}

// src/games/mexico/mia.ts
function rankOf(score) {
  return score === void 0 ? NOTHING : SCORES.indexOf(score);
}
function seatToPlay({ order, announcements }, later = 0) {
  return at(order, (announcements.length + later) % order.length);
}
function ownCup({ cups, announcements }) {
  return cups[announcements.length];
}
function seenBySeatToPlay(state) {
  const { announcements, tallies, bet } = state;
  const livesOf = (later) => at(tallies, seatToPlay(state, later)) / bet;
  const own = ownCup(state);
  return {
    players: state.order.length,
    lives: livesOf(0),
    nextLives: livesOf(1),
    toBeat: rankOf(announcements.at(-1)?.score),
    announcer: { lives: livesOf(-1), toBeat: rankOf(announcements.at(-2)?.score) },
    own: own && rankOf(own.score)
  };
}
function movesFor({ toBeat, own }) {
  if (own !== void 0) return ranksAbove(toBeat).map((rank) => ANNOUNCE.charAt(rank));
  if (toBeat === NOTHING) return [THROW];
  return [toBeat === TOP ? GIVE_UP : THROW, LIFT];
}
function endRound3(state, isLifted) {
  const { announcements, cups, leadOff } = state;
  const [last, cup, endedBy] = [at(announcements, -1), at(cups, -1), seatToPlay(state)];
  const isCaught = isLifted && rankOf(cup.score) < rankOf(last.score);
  const loser = isCaught ? last.seat : endedBy;
  const bets = isLifted && !isCaught && last.score === MEXICO ? 2 : 1;
  const { state: paid, round } = settleRound(state, isLifted ? [cup] : [], loser, bets);
  return {
    state: { ...startRound(paid, loser), announcements: [], cups: [] },
    round: { ...round, leadOff, announcements, cups, endedBy }
  };
}
var miaRules = {
  id: "mia",
  start: (stakes, seats, dice) => ({
    ...startGame(stakes, seats, dice),
    announcements: [],
    cups: []
  }),
  choice(state) {
    const seen = seenBySeatToPlay(state);
    return {
      seat: seatToPlay(state),
      playing: state.order,
      dice: [],
      hasLooked: seen.own !== void 0,
      moves: movesFor(seen),
      best: (luck) => houseMove(seen, luck)
    };
  },
  play(state, dice, move) {
    const seat = seatToPlay(state);
    if (move === LIFT || move === GIVE_UP) return endRound3(state, move === LIFT);
    if (move === THROW) return { state: { ...state, cups: [...state.cups, playOneRound(seat, dice)] } };
    const score = at(SCORES, ANNOUNCE.indexOf(move));
    return { state: { ...state, announcements: [...state.announcements, { seat, score }] } };
  }
};

// src/games/mexico/mia-view.ts
var controls3 = {
  // The modal that answers a look cannot change the buttons, so they are the same before and after it.
  buttons({ moves, hasLooked }, _held, text) {
    const isAnnounced = hasLooked ? moves.length < SCORES.length : moves.includes(LIFT);
    const believe = moves.includes(GIVE_UP) ? { name: "giveup", values: [], label: text.mia.giveUp, style: "plain" } : { name: LOOK, values: [], label: text.buttons.throw, style: "main" };
    return [
      [believe, { name: "lift", values: [], label: text.mia.lift, style: "danger", disabled: !isAnnounced }]
    ];
  },
  press({ name, values: [rank = NOTHING] }, { moves, hasLooked }) {
    const named = {
      lift: LIFT,
      giveup: GIVE_UP,
      [SUBMIT]: ANNOUNCE.charAt(rank)
    };
    const move = moves.find((legal) => legal === named[name]);
    if (move) return { move };
    return refuse(hasLooked && name === "lift" ? "hasLooked" : "unknownButton");
  }
};
function announcedLines({ announcements }, format) {
  const said = announcements.map(({ seat, score }) => `${format.name(seat)} **${score}**`);
  return said.length > 0 ? [`📣 ${nameList(said)}`] : [];
}
function endingLines(round, format) {
  const { turns, announcements, endedBy, payment } = round;
  const [[cup], last, text] = [turns, at(announcements, -1), format.text.mia];
  if (!cup) return [text.givesUp(format.name(endedBy), format.name(last.seat))];
  const verdict = payment.seat === last.seat ? text.aBluff : text.noBluff;
  return [
    text.lifts(format.name(endedBy), format.name(last.seat), last.score),
    `## ${format.dice(lastDice(cup))} ${cup.score} · ${verdict}`
  ];
}
function roundSoFar3(table, format, lastRound) {
  const { order, tallies, bet, announcements } = table;
  const finished = announcements.every(({ seat }) => format.isHouse(seat)) ? lastRound : void 0;
  const lost = finished ? finished.payment.chips / bet : 0;
  const mark = (seat) => seat === seatToPlay(table) ? "👉" : NO_MEDAL;
  return [
    ...finished ? [...endingLines(finished, format), loserHeadline(finished, format)] : [],
    ...lost > 1 ? [format.text.mexico.livesLost(lost, format.text.mia.whyTwo)] : [],
    ...order.map((seat) => `${mark(seat)} ${format.label(seat)} ${hearts(at(tallies, seat), bet)}`),
    // On a person's turn the message's text has the latest announcement, so a single one is not repeated.
    ...announcements.length > 1 || format.isHouse(seatToPlay(table)) ? announcedLines(table, format) : [],
    ...announcements.length === 0 ? leadOffLines(table, format) : []
  ];
}
function turnLines2(table, _held, format) {
  const [last, text] = [table.announcements.at(-1), format.text.mia];
  if (!last) return [text.youLead];
  const againstMexico = table.tallies[seatToPlay(table)] === table.bet ? text.lastLife : text.giveUpOrLift;
  return [
    `## ${text.says(format.name(last.seat), scoreText(last.score, format.text))}`,
    last.score === MEXICO ? againstMexico : text.throwOrLift
  ];
}
function roundCard3(round, _stakes, format) {
  const { number, payment, pot } = round;
  const { table, mexico: mexico2 } = format.text;
  const isOut = knockedOut(round) !== void 0;
  return {
    title: dotted(table.round(number), isOut && mexico2.headlines.knockout),
    lines: [
      ...announcedLines(round, format),
      ...endingLines(round, format),
      mexico2.pays(format.name(payment.seat), payment.chips, pot)
    ],
    tone: isOut ? "out" : "plain"
  };
}
function roundLine3({ turns: [cup], announcements, endedBy, payment }, format) {
  const [last, text] = [at(announcements, -1), format.text.mia];
  if (!cup) return text.gaveUp(format.name(endedBy));
  return payment.seat === last.seat ? text.wasCaught(format.name(last.seat), last.score, cup.score) : text.liftedInVain(format.name(endedBy), last.score);
}
var MIDDLE_SCORE = 61;
function hint3({ toBeat, own }, { mia: text }) {
  if (own === void 0) {
    if (toBeat === NOTHING) return text.hintLead(MIDDLE_SCORE, chanceAbove(rankOf(MIDDLE_SCORE) - 1));
    return toBeat === TOP ? text.hintMexico(chanceOf(TOP)) : text.hintAnswer(at(SCORES, toBeat), chanceAbove(toBeat - 1), chanceAbove(toBeat));
  }
  return own > toBeat ? text.hintTruth(at(SCORES, own), chanceAbove(own)) : text.hintBluff(at(SCORES, own), at(SCORES, toBeat + 1), chanceAbove(toBeat));
}
function prompt(state, format) {
  const { toBeat, own = NOTHING } = seenBySeatToPlay(state);
  const [cup, last] = [ownCup(state), state.announcements.at(-1)];
  if (!cup) throw new RangeError("The seat to play has not thrown");
  const { mia: text, mexico: mexico2 } = format.text;
  const labelOf = (rank) => {
    const score = at(SCORES, rank);
    const hand = score === MEXICO ? mexico2.hands.Mexico : isDouble(score) && mexico2.hands.double;
    return dotted(
      String(score),
      hand,
      rank === own ? text.truth : rank > own ? text.bluff : text.lessThanTruth
    );
  };
  return {
    // Not every app draws the dice in a modal, so the title has them in digits.
    title: text.yourDice(lastDice(cup).join(" · ")),
    lines: [
      `## ${format.dice(lastDice(cup))} ${scoreText(cup.score, format.text)}`,
      ...last ? [mexico2.goals.beat(last.score, [format.name(last.seat)])] : [],
      ...own > toBeat ? [] : [text.mustBluff]
    ],
    question: text.announce,
    options: ranksAbove(toBeat).map((rank) => ({ value: rank, label: labelOf(rank) })),
    preselected: Math.max(own, toBeat + 1)
  };
}
function boldestBluffLines(rounds, format) {
  const believed = rounds.flatMap(
    ({ number, announcements, cups, turns: lifted }) => announcements.slice(0, announcements.length - lifted.length).map(({ seat, score }, index) => ({ number, seat, score, had: at(cups, index).score }))
  );
  const bluffs = believed.filter(({ score, had }) => rankOf(score) > rankOf(had));
  return highest(bluffs, ({ score, had }) => rankOf(score) - rankOf(had)).slice(0, 1).flatMap(({ number, seat, score, had }) => [
    "",
    format.text.mia.boldest(format.name(seat), score, had, number)
  ]);
}
function transcribe2(round, names, isOver) {
  const { announcements, cups, turns: lifted, endedBy } = round;
  const ender = at(names, endedBy);
  return [
    ...transcribeLeadOff(round, names),
    ...announcements.flatMap(({ seat, score }, index) => [
      ...isOver ? transcriptText.thrown(at(names, seat), at(at(cups, index).throws, 0)) : [],
      transcriptText.announces(at(names, seat), score)
    ]),
    lifted[0] ? transcriptText.lifts(ender, lifted[0].score) : transcriptText.givesUp(ender),
    ...transcribePayment(round, names)
  ];
}
var mia = defineVariant({
  kind: "live",
  word: "mia",
  title: "Mia",
  help: (text) => text.mia.help,
  scoring: (text) => text.mia.scoring,
  rules: miaRules,
  view: {
    roundCard: roundCard3,
    roundLine: roundLine3,
    standings: (rounds, stakes, format) => [
      ...standings2(rounds, stakes, format),
      ...boldestBluffLines(rounds, format)
    ],
    transcribe: transcribe2
  },
  controls: controls3,
  board: {
    roundSoFar: roundSoFar3,
    turn: turnLines2,
    status: (_state, text) => text.mia.secret,
    hint: (state, text) => hint3(seenBySeatToPlay(state), text)
  },
  secretThrow: {
    prompt,
    playedByHouse: (move) => refuse("houseAnnounced", at(SCORES, ANNOUNCE.indexOf(move)))
  },
  turnsOf: ({ leadOff = [], cups }) => [...leadOff.flat(), ...cups],
  // The cup can pass round a small table several times in one round.
  roundsToAllow: (stakes, seats) => 2 * livesAtTable(stakes, seats)
});

// src/games/mexico/party.ts
var FINALISTS = 4;
var PARTY_STAKES = { buyIn: 2 * ONE_CHIP, bet: ONE_CHIP };
function isHeat({ tallies }) {
  return seatsWithChips(tallies).length > FINALISTS;
}
function mostOutOf(throwers) {
  return Math.min(Math.ceil(throwers / 3), throwers - FINALISTS);
}
function outOfHeat(turns) {
  const strengths = turns.map(({ score }) => strength(score)).toSorted((a, b) => a - b);
  const lowestSafe = at(strengths, mostOutOf(turns.length));
  return turns.filter(({ score }) => strength(score) < lowestSafe).map(({ seat }) => seat);
}
function settleHeat(state, turns) {
  const out = outOfHeat(turns);
  const tallies = state.tallies.map((chips, seat) => out.includes(seat) ? 0 : chips);
  return {
    state: { ...state, round: state.round + 1, tallies, throwers: seatsWithChips(tallies) },
    round: { number: state.round, turns, tallies, pot: 0, best: [], stage: "heat", out }
  };
}
function settleFinal(state, turns) {
  const settled = endClassicRound(state, turns);
  return { state: settled.state, round: { ...settled.round, stage: "final" } };
}
function closeRound(state, dice) {
  const turns = state.firstThrows.map((first, place) => {
    if (!state.throwsAgain[place]) return first;
    const second = playOneRound(first.seat, dice);
    return { ...second, throws: [...first.throws, ...second.throws] };
  });
  const { state: next, round } = (isHeat(state) ? settleHeat : settleFinal)(state, turns);
  return { state: { ...next, firstThrows: [], throwsAgain: [], allStandToEnd: state.allStandToEnd }, round };
}
var partyRules = {
  id: "party",
  start(stakes, seats, dice) {
    return {
      ...classicRules2.start(stakes, seats, dice),
      firstThrows: [],
      throwsAgain: [],
      allStandToEnd: false
    };
  },
  choice({ firstThrows, throwsAgain, allStandToEnd, tallies }) {
    const turn = firstThrows[throwsAgain.length];
    if (!turn || allStandToEnd) return void 0;
    return {
      seat: turn.seat,
      playing: seatsWithChips(tallies),
      dice: lastDice(turn),
      moves: [THROW, STAND, REST_STAND, ALL_STAND_TO_END],
      best: () => ALL_STAND_TO_END
    };
  },
  play(state, dice, move) {
    if (state.firstThrows.length === 0)
      return { state: { ...state, firstThrows: state.throwers.map((seat) => playOneRound(seat, dice)) } };
    if (move === ALL_STAND_TO_END) return closeRound({ ...state, allStandToEnd: true }, dice);
    if (move !== THROW && move !== STAND) return closeRound(state, dice);
    const chosen = { ...state, throwsAgain: [...state.throwsAgain, move === THROW] };
    return chosen.throwsAgain.length < state.firstThrows.length ? { state: chosen } : closeRound(chosen, dice);
  }
};
var STRENGTHS = FACES.flatMap(
  (first) => FACES.map((second) => strength(getScore(first, second)))
).toSorted((a, b) => a - b);
var LEAST_DOUBT2 = 1e-6;
function chancesByCount(count, oneKind, otherKind) {
  const chances = [];
  for (let k = 0, ways = 1; k <= count; ways *= (count - k) / (k + 1), k++)
    chances.push(ways * oneKind ** k * otherKind ** (count - k));
  return chances;
}
function risksAgainst(throwsAgain, riskOf) {
  const endsInWorst = (throws) => {
    const share = throws / STRENGTHS.length;
    return Math.max(0, share - throwsAgain) + throwsAgain * share;
  };
  return STRENGTHS.map((own) => {
    const lower = endsInWorst(STRENGTHS.indexOf(own));
    return riskOf(lower, endsInWorst(STRENGTHS.lastIndexOf(own) + 1) - lower);
  });
}
function advise2(riskOf) {
  for (let worstKept = 0; ; worstKept = STRENGTHS.lastIndexOf(at(STRENGTHS, worstKept)) + 1) {
    const risks = risksAgainst(worstKept / STRENGTHS.length, riskOf);
    const throwing = sum(risks) / risks.length;
    if (at(risks, worstKept) <= throwing)
      return { throwing, standing: (score) => at(risks, STRENGTHS.indexOf(strength(score))) };
  }
}
function adviseInHeat(throwers) {
  const advice = advise2(
    (lower, level) => sum(chancesByCount(throwers - 1, lower + level, 1 - lower - level).slice(0, mostOutOf(throwers)))
  );
  return {
    ...advice,
    standing: (score) => score === MEXICO ? 0 : uncertain(advice.standing(score), LEAST_DOUBT2)
  };
}
function adviseInFinal(throwers) {
  return advise2(
    (lower, level) => sum(chancesByCount(throwers - 1, level, 1 - lower - level).map((chance, tied) => chance / (tied + 1)))
  );
}
var MOST_NAMES = 6;
var MOST_CHARACTERS_OF_NAMES = 500;
function nameLines(seats, format) {
  const names = seats.map(format.name).toSorted((a, b) => a.toLowerCase() < b.toLowerCase() ? -1 : 1);
  const shown = names.filter(
    (_, index) => nameList(names.slice(0, index + 1)).length <= MOST_CHARACTERS_OF_NAMES
  );
  const more = names.length - shown.length;
  return [nameList(shown), ...more > 0 ? [format.text.party.earlierJoiners(more)] : []];
}
function withoutSecondThrow(turn) {
  const first = at(turn.throws, 0);
  return { seat: turn.seat, throws: [first], score: getScore(at(first.dice, 0), at(first.dice, 1)) };
}
function thrownDice({ throws, score }, format) {
  return `${throws.map(({ dice }) => format.dice(dice)).join(" → ")} **${score}**`;
}
function rethrowLines(turns, out, format) {
  const decisive = turns.filter(
    (turn, place) => turn.throws.length > 1 && outOfHeat(turns.with(place, withoutSecondThrow(turn))).includes(turn.seat) !== out.includes(turn.seat)
  );
  const boldest = (wentOut, line) => highest(
    decisive.filter(({ seat }) => out.includes(seat) === wentOut),
    (turn) => strength(withoutSecondThrow(turn).score)
  ).slice(0, 1).map((turn) => `${thrownDice(turn, format)} ${line(format.name(turn.seat))}`);
  return [...boldest(false, format.text.party.saved), ...boldest(true, format.text.party.sank)];
}
function mexicoLines(turns, format) {
  const lucky = turns.filter(({ score }) => score === MEXICO).map(({ seat }) => format.name(seat));
  const line = format.text.party.mexicoFor(
    lucky.slice(0, MOST_NAMES),
    Math.max(0, lucky.length - MOST_NAMES)
  );
  return lucky.length > 0 ? [`${format.dice([2, 1])} ${line}`] : [];
}
function heatCard({ number, turns, tallies }, out, format) {
  const text = format.text.party;
  const losers = turns.filter(({ seat }) => out.includes(seat));
  const onTheLine = highest(losers, ({ score }) => strength(score));
  const [line] = onTheLine;
  const outOn = onTheLine.length < losers.length ? text.outOn : text.outOnExactly;
  const left = seatsWithChips(tallies);
  const lines = [
    ...mexicoLines(turns, format),
    ...rethrowLines(turns, out, format),
    ...line ? [outOn(out.length, `${format.dice(lastDice(line))} ${line.score}`), ...nameLines(out, format)] : [text.nobodyOut],
    left.length > FINALISTS ? text.left(left.length) : text.finalists,
    ...left.length <= MOST_NAMES ? nameLines(left, format) : []
  ];
  return {
    title: dotted(format.text.table.round(number), text.heatOf(turns.length)),
    lines,
    tone: line ? "out" : "quiet"
  };
}
function roundTitle(state, { table, party: text }) {
  return dotted(table.round(state.round), isHeat(state) ? text.heatOf(state.throwers.length) : text.final);
}
function firstThrow(state, seat, format) {
  const turn = state.firstThrows.find((one) => one.seat === seat);
  if (!turn) return [];
  const text = format.text.party;
  const { standing, throwing } = (isHeat(state) ? adviseInHeat : adviseInFinal)(state.throwers.length);
  const risks = (isHeat(state) ? text.riskOut : text.riskLife)(standing(turn.score), throwing);
  return [`## ${format.dice(lastDice(turn))} ${turn.score}`, `${risks}
${text.ifOthersChooseWell}`];
}
function partyStandings(rounds, _stakes, format) {
  const lasted = finishes(rounds);
  const finalists = placed(lasted).slice(0, FINALISTS);
  return [
    format.text.party.championOf(lasted.length),
    "",
    ...finalists.map(
      ({ seat, place }) => dotted(
        `${medal(place)} ${format.label(seat)}`,
        place > 0 && format.text.mexico.outInRound(at(lasted, seat) + 1)
      )
    )
  ];
}
function ownThrows(rounds, seat, format) {
  const { table, party: text } = format.text;
  return rounds.flatMap(({ number, turns, tallies, payment }) => {
    const turn = turns.find((one) => one.seat === seat);
    if (!turn) return [];
    const fate = at(tallies, seat) === 0 ? text.youAreOut : payment?.seat === seat && text.youLostALife;
    return [dotted(table.round(number), thrownDice(turn, format), fate)];
  });
}
function finalCard(round, format) {
  const text = format.text.party;
  return roundCard2(round, format, {
    stage: text.final,
    holding: (chips) => text.lives(chips / PARTY_STAKES.bet),
    pays: text.losesLife,
    beforeOutcome: round.turns.filter(({ throws }) => throws.length > 1).map(({ seat, throws }) => text.gaveUp(format.name(seat), format.dice(at(throws, 0).dice)))
  });
}
function transcribe3(round, names) {
  const throws = transcribeTurns(round.turns, names);
  if (round.stage === "final") return [...throws, ...transcribeOutcome(round, names)];
  const out = round.out.map((seat) => transcriptText.out(at(names, seat)));
  return [...throws, ...out, transcriptText.left(seatsWithChips(round.tallies).length)];
}
var partyView = {
  roundCard: (round, _stakes, format) => round.stage === "heat" ? heatCard(round, round.out, format) : finalCard(round, format),
  roundLine: (round, format) => round.stage === "heat" ? format.text.party.heatLine(round.out.length, seatsWithChips(round.tallies).length) : roundLine2(round, format),
  standings: partyStandings,
  transcribe: transcribe3
};
var STEPS_TO_READ = { heat: 4, final: 2 };
var party = defineVariant({
  kind: "party",
  help: (text) => text.party.help,
  scoring: (text) => text.party.scoring,
  rules: partyRules,
  stakes: PARTY_STAKES,
  view: partyView,
  throwers: ({ throwers }) => throwers,
  roundTitle,
  firstThrow,
  ownThrows,
  stepsToRead: ({ stage }) => STEPS_TO_READ[stage],
  turnsOf: ({ turns }) => turns,
  roundsToAllow: livesAtTable
});

// src/games/mexico/pub.ts
function endTurn3(state, turn, dice) {
  const passesLead = state.limit === void 0 && turn.score === MEXICO;
  const doubled = state.doubled || passesLead;
  const played = {
    ...state,
    turns: [...state.turns, turn],
    turn: void 0,
    limit: passesLead ? void 0 : state.limit ?? turn.throws.length,
    doubled
  };
  if (played.turns.length < played.order.length) return { state: played };
  const { next, round } = endRound2(played, betsAtStake2(played), (seat) => playOneRound(seat, dice));
  return { state: { ...next, doubled: false }, round: { ...round, doubled } };
}
function throwsLeft2({ turn, limit = MOST_THROWS2 }) {
  return limit - (turn?.throws.length ?? 0);
}
var pubRules = {
  id: "pub",
  start: (stakes, seats, dice) => ({
    ...startGame(stakes, seats, dice),
    doubled: false
  }),
  choice(state) {
    const { turn } = state;
    const used = turn?.throws.length ?? 0;
    return {
      seat: seatToThrow(state),
      playing: state.order,
      dice: turn ? lastDice(turn) : [],
      moves: turn ? [THROW, STAND] : [THROW],
      best: () => turn ? advise3(positionOf2(state), turn.score, used).move : THROW
    };
  },
  play(state, dice, move) {
    if (move === STAND && state.turn) return endTurn3(state, state.turn, dice);
    const thrown = playOneRound(seatToThrow(state), dice);
    const turn = { ...thrown, throws: [...state.turn?.throws ?? [], ...thrown.throws] };
    const over = turn.score === MEXICO || turn.throws.length === (state.limit ?? MOST_THROWS2);
    return over ? endTurn3(state, turn, dice) : { state: { ...state, turn } };
  }
};
var OUTCOMES = SCORES.map((score) => ({ score, chance: chanceOfScore(score) }));
var solver2 = new Solver({ outcomes: () => OUTCOMES, passesLead: (score) => score === MEXICO });
function openingRisk(position) {
  return solver2.ifThrowing(position, 0).mine;
}
function riskAfter(position, score, used) {
  return solver2.atBest(position, { score }, used).mine;
}
function advise3(position, score, used) {
  const standing = solver2.ifStanding(position, score, used).mine;
  const throwing = solver2.ifThrowing(position, used).mine;
  return { move: isSafer(throwing, standing) ? THROW : STAND, standing, throwing };
}
function riskOfMove2(state, move) {
  const { turn } = state;
  if (!turn) return openingRisk(positionOf2(state));
  const { standing, throwing } = advise3(positionOf2(state), turn.score, turn.throws.length);
  return move === STAND ? standing : throwing;
}
var review2 = {
  aim: "notPaying",
  ofMove: (state, move) => 1 - riskOfMove2(state, move),
  ofTurn: (state, { score, throws }) => 1 - riskAfter(positionOf2(state), score, throws.length),
  describePosition: (state, text) => describePosition2(state, state.turn?.throws.length ?? 0, text),
  describeMove: (move, _dice, { review: text }) => move === STAND ? text.stand : text.throwAgain
};
var controls4 = {
  buttons: (choice, _held, text) => [
    [throwButton(text, false), standButton(choice, text)]
  ],
  press({ name }, choice) {
    if (name === "throw") return { move: THROW };
    return name === "stand" ? pressStand(choice) : refuse("unknownButton");
  }
};
function betsAtStake2({ doubled }) {
  return doubled ? 2 : 1;
}
function hint4(state, { mexico: text }) {
  const { turn } = state;
  const position = positionOf2(state);
  if (!turn) return text.hintFirstThrow(openingRisk(position));
  const { move, standing, throwing } = advise3(position, turn.score, turn.throws.length);
  return (move === STAND ? text.hintStand : text.hintThrow)(turn.score, standing, throwing);
}
var board3 = {
  roundSoFar: (state, format, lastRound) => roundSoFar2(
    state,
    { bets: betsAtStake2(state), whyRaised: format.text.mexico.whyDoubled, remarksOn: mexicoShouts },
    format,
    lastRound
  ),
  turn: turnLines,
  status: (state, text) => text.board.throwsLeft(throwsLeft2(state)),
  hint: hint4
};
var pubView = {
  roundCard: (round, _stakes, format) => roundCard2(round, format, {
    beforeOutcome: tieBreakLines(round, format),
    pays: round.doubled ? format.text.mexico.paysDouble : format.text.mexico.pays
  }),
  roundLine: (round, format) => playedRoundLine(round, betsAtStake2(round), format),
  standings: standings2,
  transcribe: (round, names) => transcribeRound(round, names, round.doubled ? [transcriptText.doubled] : [])
};
var pub = defineVariant({
  kind: "live",
  word: "pub",
  rules: pubRules,
  view: pubView,
  controls: controls4,
  board: board3,
  review: review2,
  turnsOf: everyTurn,
  roundsToAllow: livesAtTable
});

// src/games/mexico/index.ts
var EXAMPLE = "/mexico 10 5";
var usage2 = withExample(refuse("twoAmounts"), EXAMPLE);
var USUAL = { buyIn: 25 * ONE_CHIP, bet: 5 * ONE_CHIP };
var USUAL_LIVES = USUAL.buyIn / USUAL.bet;
var MOST_BUY_IN = 1e9 * ONE_CHIP;
var MOST_LIVES = 2e3;
var MOST_LIVE_LIVES = 20;
function write({ buyIn: buyIn2, bet }) {
  return `${typedChips(buyIn2)} ${typedChips(bet)}`;
}
function suggest(bet, lives) {
  const buyIn2 = bet * lives;
  return canPlay(buyIn2, bet) && buyIn2 <= MOST_BUY_IN ? `/mexico ${write({ buyIn: buyIn2, bet })}` : EXAMPLE;
}
function wholeBet(buyIn2, lives) {
  return Math.max(1, Math.round(buyIn2 / lives / ONE_CHIP)) * ONE_CHIP;
}
function suggestBet(buyIn2) {
  if (buyIn2 <= 0) return EXAMPLE;
  const smallest = buyIn2 % ONE_CHIP === 0 ? ONE_CHIP : 1;
  const lives = [buyIn2 / USUAL.bet, USUAL_LIVES, 4, 3, ...range(MOST_LIVE_LIVES + 1)].find(
    (count) => Number.isInteger(count) && count > 1 && count <= MOST_LIVE_LIVES && buyIn2 % (count * smallest) === 0
  );
  return lives ? suggest(buyIn2 / lives, lives) : suggest(wholeBet(buyIn2, USUAL_LIVES), USUAL_LIVES);
}
function whyUnplayable({ buyIn: buyIn2, bet }) {
  if (buyIn2 <= 0) return refuse("noBuyIn");
  return bet > buyIn2 ? refuse("betOverBuyIn") : refuse("notAMultiple", buyIn2, bet);
}
function withLives(count, buyIn2, bet) {
  const lives = count === "too fine" ? 0 : count / 100;
  if (!Number.isInteger(lives) || lives < 1)
    return withExample(refuse("livesNotWhole"), suggest(bet ?? USUAL.bet, USUAL_LIVES));
  if (buyIn2 === void 0) return { buyIn: (bet ?? USUAL.bet) * lives, bet: bet ?? USUAL.bet };
  const share = buyIn2 / lives;
  if (Number.isInteger(share) && share === (bet ?? share)) return { buyIn: buyIn2, bet: share };
  return withExample(
    refuse("livesDoNotFit", lives),
    suggest(bet ?? wholeBet(buyIn2, lives), Math.min(lives, MOST_LIVE_LIVES))
  );
}
function read([buyIn2, bet, lives]) {
  const isTooFine = buyIn2 === "too fine" || bet === "too fine";
  if (lives !== void 0 && !isTooFine) return withLives(lives, buyIn2, bet);
  if (buyIn2 === void 0 && bet === void 0) return USUAL;
  if (typeof buyIn2 === "number" && typeof bet === "number") return { buyIn: buyIn2, bet };
  const cause = isTooFine && bet !== void 0 ? refuse("tooManyDecimals") : usage2;
  if (typeof buyIn2 === "number") return withExample(cause, suggestBet(buyIn2));
  return withExample(cause, typeof bet === "number" ? suggest(bet, USUAL_LIVES) : EXAMPLE);
}
function check({ buyIn: buyIn2, bet }, seats, kind) {
  if (buyIn2 > MOST_BUY_IN) return withExample(refuse("buyInTooHigh", MOST_BUY_IN), suggest(bet, 10));
  if (bet <= 0) return withExample(refuse("noBet"), suggestBet(buyIn2));
  const mostLives = kind === "live" ? MOST_LIVE_LIVES : Math.floor(MOST_LIVES / seats);
  if (!canPlay(buyIn2, bet)) {
    const [meantBuyIn, meantBet] = canPlay(bet, buyIn2) ? [bet, buyIn2] : [buyIn2, bet];
    const lives2 = Math.min(mostLives, Math.max(2, Math.ceil(meantBuyIn / meantBet)));
    return withExample(whyUnplayable({ buyIn: buyIn2, bet }), suggest(meantBet, lives2));
  }
  const lives = buyIn2 / bet;
  if (lives <= mostLives) return void 0;
  return withExample(
    kind === "live" ? refuse("tooManyLivesEach", lives, mostLives) : refuse("tooManyLives", lives * seats, MOST_LIVES),
    suggest(bet, 10)
  );
}
var setup2 = {
  fewestSeats: 2,
  labels: ["buyIn", "bet"],
  units: ["lives"],
  usage: usage2,
  read,
  check,
  write
};
var stats2 = {
  finishes,
  bestHands: ["Mexico", "double"],
  handOf({ score }) {
    if (score === MEXICO) return "Mexico";
    return isDouble(score) ? "double" : void 0;
  }
};
var mexico = {
  name: "mexico",
  variants: [classic2, pub, mexen, mia, party],
  setup: setup2,
  view: {
    text: (text) => text.mexico,
    stakesLine: ({ buyIn: buyIn2, bet }, text) => text.mexico.stakes(buyIn2, bet)
  },
  stats: stats2
};

// src/games/list.ts
var GAMES = [mexico, fiveDice];
function findGame(name) {
  return GAMES.find((game) => game.name === name);
}

// library/match.ts
var STAKES = ["buyIn", "bet", "target"];
var KNOWN_FIELDS = [
  "game",
  "variant",
  "seed",
  "players",
  ...STAKES,
  "moves",
  "strategies",
  "rounds",
  "winners",
  "next"
];
function checkFields(options) {
  const { moves = "", strategies = [], seed } = options;
  const unknown = Object.keys(options).find((field) => !KNOWN_FIELDS.some((known) => known === field));
  if (unknown !== void 0) throw new RangeError(`There is no option called ${unknown}.`);
  if (typeof moves !== "string") throw new RangeError('The moves are one text, such as "TTS".');
  if (!Array.isArray(strategies) || strategies.some((one) => one && typeof one !== "function"))
    throw new RangeError("The strategies are a list, with a function or nothing for each seat.");
  if ("rounds" in options && seed === void 0)
    throw new RangeError("A game without a seed cannot be played again.");
}
function seedFrom(seed = toHex(crypto.getRandomValues(new Uint8Array(SEED_BYTES)))) {
  const hex = Number.isSafeInteger(seed) ? Number(seed).toString(16).padStart(2 * SEED_BYTES, "0") : seed;
  if (typeof hex === "string" && fromHex(hex.trim(), SEED_BYTES)) return hex.trim().toLowerCase();
  throw new RangeError(`A seed is 64 hex digits or a whole number from 0, not ${quoted(seed)}.`);
}
function playersFrom(players, fewest, most) {
  const isName = (name) => typeof name === "string";
  if (Array.isArray(players) && players.every(isName) && players.length >= fewest && players.length <= most)
    return [...players];
  throw new RangeError(
    `The players are a list of ${fewest < most ? `${fewest} to ${most} names` : "one name"}.`
  );
}
function amountsIn(options, labels, id) {
  const amounts = /* @__PURE__ */ new Map();
  for (const label of STAKES.filter((one) => options[one] !== void 0)) {
    const amount2 = amountFrom(options[label]);
    if (!labels.includes(label)) throw new RangeError(`${options.game} (${id}) has no ${label}.`);
    if (amount2 === void 0)
      throw new RangeError(`The ${label} is an amount, not ${quoted(options[label])}.`);
    amounts.set(label, amount2);
  }
  if (amounts.size > 0 && amounts.size < labels.length)
    throw new RangeError(`Give both ${labels.join(" and ")}.`);
  return labels.map((label) => amounts.get(label));
}
function tableFor(options) {
  const game = findGame(options?.game);
  if (!game)
    throw new RangeError(
      `The game is ${GAMES.map(({ name }) => name).join(" or ")}, not ${quoted(options?.game)}.`
    );
  checkFields(options);
  const { variant: id = at(game.variants, 0).rules.id, players, strategies = [] } = options;
  const hasDaily = game.name === "fivedice";
  if (hasDaily && (id === "card" || id === "daily")) {
    amountsIn(options, [], id);
    return { game, id, players: playersFrom(players ?? HOUSE_NAMES.slice(0, 1), 1, 1), stakes: {} };
  }
  const variant = game.variants.find(({ rules }) => rules.id === id);
  if (!variant) {
    const known = [...game.variants.map(({ rules }) => rules.id), ...hasDaily ? ["card"] : []];
    throw new RangeError(`The variants of ${game.name} are ${known.join(", ")}, not ${quoted(id)}.`);
  }
  if (variant.kind === "classic" && strategies.length > 0)
    throw new RangeError(
      "A classic game has no choices, so strategies need a variant, such as pub or holds."
    );
  if (variant.kind === "party") {
    amountsIn(options, [], id);
    const names2 = playersFrom(players ?? HOUSE_NAMES, 2, MOST_PARTY_SEATS);
    return { game, variant, id, players: names2, stakes: variant.stakes };
  }
  const names = playersFrom(players ?? HOUSE_NAMES.slice(0, game.setup.fewestSeats), 2, MOST_SEATS);
  const stakes = stakesFrom(game, amountsIn(options, game.setup.labels, id), names.length, variant.kind);
  return { game, variant, id, players: names, stakes };
}
function newMatch({ variant, id, stakes, players }, seed, dice = seededDice(seed)) {
  const rules = variant?.rules ?? dailyRules({ rules: id === "card" ? "card" : "daily", seed });
  return new Match(rules, stakes, players.length, dice, seededLuck(seed));
}
function inChips({ stakes }, amount2) {
  return "bet" in stakes ? amount2 / ONE_CHIP : amount2;
}
function turnData({ seat, throws, score }) {
  return { seat, throws: throws.map(({ dice }) => [...dice]), score };
}
function movesIn2({ moves }) {
  return moves.filter((move) => move !== REST_STAND && move !== ALL_STAND_TO_END);
}
function positionIn(table, { state }, choice) {
  const { seat, dice } = choice;
  const { announcements, cups } = state;
  const ownCup2 = announcements && cups?.[announcements.length];
  const own = ownCup2 ? lastDice(ownCup2) : dice;
  return {
    seat,
    round: state.round,
    tallies: state.tallies.map((tally) => inChips(table, tally)),
    turns: (state.turns ?? []).map(turnData),
    dice: [...own],
    throws: state.turn?.throws.length ?? Math.min(1, own.length),
    moves: movesIn2(choice),
    ...announcements && { announcements: structuredClone(announcements) }
  };
}
function roundData(table, round) {
  const { number, turns, tallies, payment, tieBreaks = [], announcements, cups, box } = round;
  return {
    number,
    turns: (cups ?? turns).map(turnData),
    tallies: tallies.map((tally) => inChips(table, tally)),
    ...payment && { payment: { seat: payment.seat, chips: inChips(table, payment.chips) } },
    ...tieBreaks.length > 0 && { tieBreaks: tieBreaks.map((throws) => throws.map(turnData)) },
    ...announcements && { announcements },
    ...box && { box: box.name }
  };
}
function playForHouse({ variant }, match) {
  if (variant?.kind === "party") match.advance(STAND);
  else match.houseMoves();
}
function play(table, match, { moves, strategies }) {
  if (!match.replay(moves ?? "")) throw new RangeError(transcriptText.illegalMove(match.moves.length + 1));
  if (moves !== void 0 && !strategies) return;
  while (match.choice) {
    const { choice } = match;
    const move = strategies?.[choice.seat]?.(positionIn(table, match, choice));
    if (move === void 0) playForHouse(table, match);
    else if (movesIn2(choice).includes(move)) match.advance(move);
    else
      throw new RangeError(`Seat ${choice.seat} can play ${movesIn2(choice).join(" ")}, not ${quoted(move)}.`);
  }
}
function gameData(table, seed, match) {
  const { game, variant, id, players, stakes } = table;
  const chosenStakes = variant?.kind === "party" ? [] : Object.entries(stakes);
  return {
    game: game.name,
    variant: id,
    seed,
    players,
    ...Object.fromEntries(chosenStakes.map(([label, amount2]) => [label, inChips(table, amount2)])),
    moves: match.moves,
    rounds: match.rounds.map((round) => roundData(table, round)),
    winners: match.state.winners,
    ...match.choice && { next: positionIn(table, match, match.choice) }
  };
}

// library/data.ts
function playGame(options) {
  const [table, seed] = [tableFor(options), seedFrom(options.seed)];
  const match = newMatch(table, seed);
  play(table, match, options);
  return gameData(table, seed, match);
}
function scoreHand(dice) {
  if (!Array.isArray(dice) || dice.length !== 2 && dice.length !== HAND_SIZE)
    throw new RangeError("A hand is a list of two dice, or of five.");
  const faces = dice.map(dieFrom);
  return faces.length === 2 ? getScore(at(faces, 0), at(faces, 1)) : scoreOf(faces);
}
function winningChances(game, rounds) {
  const table = tableFor(game);
  const { variant, players, stakes } = table;
  if (variant?.kind !== "classic") throw new RangeError("Only a classic game has exact chances of winning.");
  const { rounds: all, state } = newMatch(table, seedFrom(game.seed));
  if (!Number.isInteger(rounds) || rounds < 0 || rounds > all.length)
    throw new RangeError(`The rounds played are from 0 to ${all.length}, not ${quoted(rounds)}.`);
  if (rounds === 0) return players.map(() => 1 / players.length);
  if (rounds < all.length) return variant.odds(at(all, rounds - 1), stakes);
  return players.map((_, seat) => Number(state.winners.includes(seat)) / state.winners.length);
}
function houseMove2(game) {
  const table = tableFor(game);
  const match = newMatch(table, seedFrom(game.seed));
  play(table, match, { game: game.game, moves: game.moves ?? "" });
  const step = match.moves.length;
  playForHouse(table, match);
  return match.moves[step];
}

// src/text/names.ts
var segmenter = new Intl.Segmenter("en");
var RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
function isolated(text) {
  return RIGHT_TO_LEFT.test(text) ? `⁨${text}⁩` : text;
}

// src/games/transcript.ts
function transcript({ view }, seatNames, rounds, winners, isOver = true) {
  const names = seatNames.map(isolated);
  const parts = rounds.map(
    (round) => [en.table.round(round.number), ...view.transcribe(round, names, isOver)].join("\n")
  );
  if (winners.length > 0) parts.push(en.table.won(winners.map((seat) => at(names, seat))));
  return `${parts.join("\n\n")}
`;
}
function playOut(variant, stakes, { names, dice, luck, moves }) {
  const match = new Match(variant.rules, stakes, names.length, dice, luck);
  if (moves === void 0) match.housePlays();
  else if (!match.replay(moves)) return { refused: transcriptText.illegalMove(match.moves.length + 1) };
  const text = transcript(variant, names, match.rounds, match.state.winners);
  return match.choice ? `${text}
${transcriptText.unfinished}
` : text;
}

// library/random-dice.ts
var MOST_DICE = 1e5;
function randomDie() {
  const random = Math.random();
  const die = FACES[Math.floor(random * FACES.length)];
  if (die === void 0)
    throw new RangeError(`Math.random() gave ${random}, not a number from 0 to under 1.`);
  return die;
}
function randomDice() {
  let drawn = 0;
  return () => {
    if (++drawn > MOST_DICE)
      throw new RangeError("The game never ends: Math.random() keeps repeating itself.");
    return randomDie();
  };
}

// library/print.ts
function printGame(game, amounts) {
  const names = HOUSE_NAMES.slice(0, game.setup.fewestSeats);
  const stakes = stakesFrom(game, amounts, names.length, "classic");
  const printout = playOut(variantWithId(game, "classic"), stakes, { names, dice: randomDice() });
  if (typeof printout !== "string") throw new RangeError(printout.refused);
  for (const line of printout.trimEnd().split("\n")) console.log(line);
}
function diceRoll2() {
  return randomDie();
}
function getScore2(first, second) {
  return getScore(dieFrom(first), dieFrom(second));
}
function playOneRound2(name) {
  if (typeof name !== "string") throw new TypeError('playOneRound takes a name, such as "Giulia".');
  const turn = playOneRound(0, randomDie);
  for (const line of transcribeTurns([turn], [name])) console.log(line);
  return turn.score;
}
function getWinner2(giuliaScore, davidScore) {
  const lead = strength(scoreFrom(giuliaScore)) - strength(scoreFrom(davidScore));
  if (lead === 0) return "tie";
  return lead > 0 ? "Giulia" : "David";
}
function canPlay2(buyIn2, bet) {
  const [chips, stake] = [buyIn2, bet].map(amountFrom);
  return typeof chips === "number" && typeof stake === "number" && canPlay(chips, stake);
}
function playMexico(buyIn2, bet) {
  const amounts = [buyIn2, bet].map(amountFrom).filter((amount2) => amount2 !== void 0);
  if (canPlay2(buyIn2, bet) || amounts.includes("too fine")) printGame(mexico, amounts);
  else console.log(en.refusals.insufficientFunds());
}
function playFiveDice() {
  printGame(fiveDice, []);
}
export {
  canPlay2 as canPlay,
  diceRoll2 as diceRoll,
  getScore2 as getScore,
  getWinner2 as getWinner,
  houseMove2 as houseMove,
  playFiveDice,
  playGame,
  playMexico,
  playOneRound2 as playOneRound,
  scoreHand,
  winningChances
};
