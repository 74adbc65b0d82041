import { ONE_CHIP } from "../engine/chips.ts";
import { formatsOf, percentWith } from "./formats.ts";
import type { Translation } from "./languages.ts";

const { grouped, amount, decimal, oneDecimal, listed, span } = formatsOf("pt-BR");
const percent = percentWith("menos de", "mais de");

const HOW_TO_TAG = "Para marcar alguém, digite @ e escolha a pessoa na lista que aparece.";
const NO_FUNDS = "Saldo insuficiente. Não dá para jogar.";
const FEWER_LIVES = "Aumente a aposta ou diminua o cacife.";

function counted(count: number, one: string, many: string = `${one}s`): string {
  return `${grouped(count)} ${count === 1 ? one : many}`;
}

function tryAgainIn(seconds: number): string {
  return `Tente de novo em ${seconds <= 60 ? counted(seconds, "segundo") : counted(Math.ceil(seconds / 60), "minuto")}.`;
}

function timeLeft(seconds: number): string {
  const minutes = Math.ceil(seconds / 60);
  return minutes <= 90 ? counted(minutes, "minuto") : `cerca de ${Math.round(minutes / 60)} horas`;
}

export const pt: Translation = {
  numbers: { grouped, decimal, oneDecimal },

  words: {
    help: ["ajuda", "regras"],
    joining:
      "com e contra até ate para pra eu mim comigo jogar ficha fichas ponto pontos ao jogo de cada".split(
        " ",
      ),
    modes: {
      classic: ["clássico", "classico"],
      live: ["vivo"],
      slow: ["lento"],
      party: ["torneio"],
      mia: ["blefe"],
    },
    labels: { buyIn: ["cacife"], bet: ["aposta"], lives: ["vidas", "vida"], target: ["meta"] },
    time: {
      beforeHour: ["às"],
      afterNumber: ["hora", "horas", "minuto", "minutos"],
      days: ["hoje", "noite", "amanhã"],
    },
  },

  commands: {
    dice: "Jogar, ajuda, registros, privacidade e configurações",
    subcommands: {
      play: {
        description: "Escolha um jogo e a galera, sem digitar nada",
        inHelp: null,
      },
      daily: {
        description: "Uma cartela nova de cinco campos por dia, com os mesmos dados para todos aqui",
        inHelp: null,
      },
      games: { description: "Seus jogos aqui, e de quem é a vez", inHelp: "seus jogos, e de quem é a vez" },
      help: { description: "Os jogos e como começar um", inHelp: null },
      stats: {
        description: "Vitórias, sequências, melhores mãos e dados neste servidor",
        inHelp: "vitórias, sequências e dados",
        player: "De quem são as estatísticas; as suas, se ficar em branco",
      },
      leaderboard: {
        description: "O top 10 deste servidor, por vitórias acima do esperado",
        inHelp: "o top 10",
        game: "Todos os jogos, se ficar em branco",
        period: "Este mês, se ficar em branco",
      },
      champions: {
        description: "Quem venceu os torneios e quem liderou cada mês anterior",
        inHelp: "quem já venceu",
      },
      privacy: {
        description: "O que fica guardado, como baixar ou apagar seus dados e desativar marcações",
        server: "O id de um servidor do qual você saiu, ou o link de uma mensagem dele",
        inHelp: "suas informações e marcações",
      },
      settings: {
        description: "Veja as configurações do servidor, ou mude-as se você tiver Gerenciar servidor",
        inHelp: "como se joga aqui",
      },
      records: {
        description: "Salve, restaure ou apague os registros do servidor, com Gerenciar servidor",
        inHelp: "backups, para quem gerencia",
        restore: "Um backup que substitui os registros deste servidor",
        remove: "De quem apagar o registro; cole o id de quem já saiu",
      },
    },
  },

  help: {
    title: "🎲 Dice Cup",
    lines: (games, subcommands) => [
      "Comece um jogo, marque a galera e veja os dados rolarem.",
      "### Jogos",
      ...games,
      "`/dice daily`\nUma cartela por dia: vence a habilidade.",
      "### Modos de jogar",
      "Sem nenhuma palavra, o jogo é **clássico**: ele roda sozinho.",
      "`/mexico live @a` cada um na sua vez, por botões",
      "`/mexico slow @a` igual, ao longo de dias: 24 horas por jogada, cancelado após 14 dias parado",
      "`/mexico party` mata-mata para até 100",
      "`compact` uma só mensagem curta",
      "`demo` só jogadores da casa",
      "`help` as regras daquele jogo",
      "`/dice play` começar um jogo por um menu",
      "### Este servidor",
      "Um jogo terminado é registrado se duas ou mais pessoas jogaram. Um torneio com cinco ou mais registra quem venceu.",
      ...subcommands,
    ],
    footer: "As fichas são de brincadeira. Aperte Mais e Verificar em qualquer jogo para conferir os dados.",
  },

  play: {
    challenge: "Desafiar nos dados",
    friends: "Escolha a galera ou jogue contra a casa",
    guests: "Escolha quem avisar",
    game: "Jogo",
    way: "Modo de jogar",
    nextTime: (command) => `Da próxima vez você pode digitar ${command}`,
    modes: {
      classic: { name: "Clássico", line: "Só assista: os dados decidem." },
      live: { name: "Ao vivo", line: "Cada um na sua vez, e você escolhe quando parar." },
      slow: { name: "Lento", line: "Ao longo de dias, com um aviso a cada vez." },
      party: { name: "Torneio", line: "Um mata-mata para até 100." },
    },
    variants: {
      pub: "Role ou pare; um 21 de quem abre dobra a aposta.",
      mexen: "Mantenha um 1 ou 2, e cada 21 aumenta a aposta.",
      mia: "Role em segredo, blefe e desmascare quem mente.",
    },
  },

  table: {
    unnamedSeat: (number) => `Pessoa ${number}`,
    tryCommand: (command) => `Experimente \`${command}\``,
    settingUp: "🎲 Arrumando a mesa…",
    live: "ao vivo",
    slow: "lento",
    gameNumber: (number) => `jogo ${number}`,
    commitment: (hash) => `Compromisso dos dados: ${hash}`,
    leftOut: (people) =>
      people === 1
        ? "Ficou de fora 1 pessoa que pediu para não ser marcada aqui."
        : `Ficaram de fora ${people} pessoas que pediram para não ser marcadas aqui.`,
    dealtIn: (tags, starter) => `${tags} ${starter} chamou pra mesa!`,
    firstRound: (countdown) => `⏳ **A rodada 1 começa ${countdown}**`,
    round: (number) => `Rodada ${number}`,
    latestOnly: "-# Aqui só aparecem as últimas rodadas. O Histórico tem todas.",
    won: (winners) => `${listed(winners)} ${winners.length > 1 ? "venceram" : "venceu"} o jogo!`,
    winners: (names) => `🏆 Vitória de ${listed(names)}`,
    chance(chance) {
      if (chance > 0 && chance < 0.01) return "**<1%**";
      return chance > 0.99 && chance < 1 ? "**>99%**" : `**${Math.round(chance * 100)}%**`;
    },
    chanceKey: "% é a chance de vencer",
    comeback: (name, chance, round) =>
      `📈 **Que virada!** ${name} tinha só ${percent(chance)} após a rodada ${round}`,
    series: (scores) => `⚔️ Série: ${scores}`,
    streak: (name, wins, game) => `🔥 ${name} venceu **${wins} seguidas** no ${game}`,
    rivals: (name, ahead, behind, rival) =>
      `🤺 Rivais: ${name} **${ahead}–${behind}** ${rival}, desde sempre`,
    plainWin: (game, seats) =>
      seats.length > 1
        ? `${game}: os lugares ${listed(seats.map(String))} venceram o jogo!`
        : `${game}: o lugar ${listed(seats.map(String))} venceu o jogo!`,
    plainCancelled: (game) => `${game}: jogo cancelado.`,
    plainCause: "O Discord não quis mostrar este jogo, talvez por causa de um nome.",
    startingLate: "🎲 Seu jogo está sendo preparado. Ele aparece aqui em instantes.",
    previewsOff: "-# Sem cartão? Ative as prévias de links (Configurações, Bate-papo).",
    pasteCommand: "Cole o comando inteiro: cada número longo volta a ser uma marcação.",
  },

  buttons: {
    skip: "Ir pro fim",
    transcript: "Histórico",
    verify: "Verificar",
    rematch: "Revanche",
    live: "Jogar ao vivo",
    join: "Entrar",
    leave: "Sair",
    bot: "Pôr bot",
    unbot: "Tirar bot",
    start: "Iniciar",
    cancel: "Cancelar",
    throw: "Rolar",
    stand: "Parar",
    hint: "Dica",
    back: "Voltei",
    playturn: "Jogar a vez atrasada",
    mine: "Minhas jogadas",
    more: "Mais",
    quit: "Sair do jogo",
    end: "Encerrar jogo",
    confirmend: "Sim, encerrar",
    review: "Análise",
  },

  games: {
    title: "🎲 Seus jogos",
    none: "Você não está em nenhum jogo aqui. Comece um com `/dice play`.",
    yourTurn: "**Sua vez**",
    theirTurn: (name) => `Vez de ${name}`,
    running: "Em andamento",
    lobby: "Sala",
    lobbyWaitsForYou: "**A sala espera por você**",
    waited: (seconds) => `há ${span(seconds)}`,
    more: (games) => `-# E mais ${games}`,
    dailyNotPlayed: "📅 Você ainda não jogou o desafio diário de hoje.",
    dailyUnfinished: "📅 Seu desafio diário não terminou.",
    dailyPlayed: "📅 Você já jogou o desafio diário de hoje.",
  },

  lobby: {
    invited: (tags) => `${tags} tem convite pra jogar!`,
    heading: "### 🪑 Puxe uma cadeira",
    starts: (starter) =>
      `Qualquer pessoa pode **Entrar**. O jogo começa quando ${starter} apertar **Iniciar**.`,
    startsWithInvited: (starter) =>
      `Qualquer pessoa pode **Entrar**. O jogo começa quando ${starter} apertar **Iniciar**, ou quando todo mundo que recebeu convite entrar.`,
    waitingFor: (names) => `⏳ Esperando ${names}`,
    unnamedFriend: "alguém",
    slow: "Você recebe um aviso na sua vez e tem 24 horas. Após 14 dias sem jogadas, o jogo é cancelado. Depois de um dia, qualquer pessoa na mesa pode iniciar.",
    live: (seconds) => `${counted(seconds, "segundo")} por jogada, com um aviso se você não vir a mesa.`,
    houseFills: "Sem companhia, você enfrenta um bot.",
    closes: (countdown) => `Fecha ${countdown}.`,
    declined: (names) => `🙅 Não vão jogar: ${names}`,
    firstJoin: (tag, name) =>
      `${tag} ${name} entrou no seu jogo. Aperte **Iniciar** quando todo mundo chegar.`,
    partyStarts: (tags) => `🎉 O torneio em que você entrou está começando!\n-# ${tags}`,
  },

  menu: {
    forPlayers: "Se você sair, a casa continua no seu lugar, e o resultado dela fica sendo o seu.",
    forOthers: "Veja as rodadas até agora ou confira os dados.",
    confirmEnd: "Encerrar este jogo para todo mundo? Ninguém vence, e ele não é registrado.",
    left: "Você saiu do jogo.",
    ended: "O jogo foi encerrado.",
  },

  board: {
    toThrow: (tag) => `${tag}, sua vez`,

    throwsLeft: (throws) => (throws === 1 ? "🎲 **Resta 1 jogada**" : `🎲 **Restam ${throws} jogadas**`),
    timeLimit: (seconds) => `${decimal(seconds)} s por jogada`,
    ends: (countdown) => `acaba ${countdown}`,
    houseThrowing: (name) => `### 🎲 ${name} está rolando…`,
    timedOut: (name) => `-# ⏱️ O tempo de ${name} acabou, e a casa jogou.`,
    onAutopilot: (names) => `-# 💤 No piloto automático: ${listed(names)}`,
    left: (names) => `-# 🚪 A casa joga no lugar de ${listed(names)}`,
    replaces: "-# Este tabuleiro substitui o de cima.",
    autopilotPing: (tag) =>
      `${tag} você perdeu duas vezes, então a casa agora joga por você. Toque em **Voltei** para assumir.`,
    desertedPing: (tag) =>
      `${tag} ninguém mais está jogando. Toque em **Voltei** em até um dia, ou a casa termina o jogo.`,
    houseFinished: "-# 💤 Ninguém apertava nada, então a casa jogou o resto.",
    deserted: (countdown) =>
      `### 💤 Todo mundo sumiu\nAperte **Voltei**, ou a casa termina o jogo ${countdown}.`,
    cancelled: {
      empty: "Todo mundo saiu, então a sala fechou.",
      expired: "Ninguém apertou Iniciar, então a sala fechou.",
      "called off": "Este jogo foi cancelado antes de começar.",
      ended: "A moderação encerrou este jogo. Ninguém vence.",
      stopped: "A única pessoa na mesa encerrou este jogo. Ninguém vence.",
      abandoned: "Este jogo esperou 14 dias por uma jogada e foi cancelado. Ninguém vence.",
      "too old": "Este jogo durou 90 dias e foi cancelado. Ninguém vence.",
      unshown: "O Discord não conseguiu mostrar a mesa, então este jogo foi cancelado. Ninguém vence.",
    },
    slowLimits: "24 horas por jogada\nCancelado após 14 dias sem jogar",
    meanwhile: "-# Enquanto isso",
  },

  answers: {
    noRounds: "Nenhuma rodada foi jogada ainda.",
    rounds: (rounds) => `📜 ${counted(rounds, "rodada")}.`,
    roundsSoFar: (rounds) => `📜 ${counted(rounds, "rodada")} até agora.`,
    verifyTitle: "🔏 Confira os dados",
    verifyIntro:
      "Todo dado vem de uma semente secreta, sorteada antes da rodada 1. O SHA-256 dela, o compromisso, tem os 12 primeiros dígitos na primeira mensagem.",
    commitment: "**Compromisso**",
    seed: "**Semente**",
    replay: "**Repita a partida** numa cópia do Dice Cup",
    replayFromFile: "**Repita a partida** numa cópia do Dice Cup com o comando do arquivo.",
    seedLater: "Aperte Verificar de novo depois do resultado para ver a semente.",
    whatItProves:
      "Se você anotou o compromisso, a semente prova que os dados estavam definidos antes da rodada 1 e que " +
      "nada do que alguém fez os mudou. Quem hospeda este bot ainda poderia tê-los escolhido ou previsto.",
    method:
      "O bloco i é HMAC-SHA256(semente, i em decimal), a partir de 0. Cada byte menor que 252 dá o dado byte % 6 + 1, " +
      "lugar por lugar, da esquerda para a direita.",
  },

  review: {
    title: "🔎 Habilidade ou sorte?",
    aims: {
      winning: (chance, other) => `Chance de vencer: **${percent(chance)}** em vez de ${percent(other)}`,
      notPaying: (chance, other) => `Chance de pagar: **${percent(chance)}** em vez de ${percent(other)}`,
    },
    chance: (percents) => `${decimal(percents)}%`,
    points: (points) => `${oneDecimal(points)}\u00a0pontos`,
    best: (best, choices) => `🎯 A melhor jogada em **${best} de ${choices}**`,
    noChoices: "sem escolhas próprias",
    cost: (value) => `Os erros custaram ${value}`,
    luck: (value) => `Sorte ${value}`,
    aChoice: (value) => `${value} por escolha`,
    aThrow: (value) => `${value} por jogada`,
    mistakesIn: (mistakes, choices) => `**${counted(mistakes, "erro")}** em ${counted(choices, "escolha")}`,
    afterHint: (choices) => `${choices} com dica`,
    leading: "Você abria a rodada",
    toBeat: (score) => `${score} a superar`,
    totals: (own, rival, target) => `${grouped(own)} contra ${grouped(rival)}, meta ${grouped(target)}`,
    throwsLeft: (throws) => `${counted(throws, "jogada restante", "jogadas restantes")}`,
    stillToThrow: (players) => `${players} depois de você`,
    betterMove: (best, chosen) => `Era melhor **${best}** do que ${chosen}.`,
    others: "### Os outros",
    noMistake: "✅ **Nenhum erro.**",
    better: (best, chosen, cost) => `Era melhor **${best}** do que ${chosen}, por ${cost}.`,
    stand: "parar",
    throwAgain: "rolar de novo",
    throwAll: "rolar os cinco",
    keep: (dice) => `manter ${dice.join(" ")}`,
    luckiest: "### 🍀 A jogada mais sortuda",
    partial: (choices) => `-# Só cobre as últimas ${choices} escolhas.`,
    nothing: "Este jogo não tem jogadas de pessoas para analisar.",
    bestPlay: (names) => `🧠 Melhor jogo: ${listed(names)}`,
  },

  chart: {
    summary: (rounds, start) =>
      `Gráfico da chance de vitória de cada participante em ${counted(rounds, "rodada")}, começando com ${percent(start)} para cada.`,
    wonFrom: (name, chance, round) =>
      `${name} venceu depois de cair para ${percent(chance)} após a rodada ${grouped(round)}.`,
    wonWithoutDip: (name) => `${name} venceu sem ficar abaixo disso.`,
    peaked: (name, chance, round) =>
      `${name} teve um pico de ${percent(chance)} após a rodada ${grouped(round)}.`,
    neverRose: (name) => `${name} nunca subiu.`,
    title: (game) => `${game}: quem estava na frente?`,
    chanceAxis: "Chance de vitória",
    roundAxis: "Rodada",
    chanceTick: (chance) => percent(chance),
    roundTick: (round) => grouped(round),
    place: (place) => `${place}º lugar`,
  },

  mexico: {
    title: "México",
    description: "Dois dados: quem tira menos paga, e quem sobrar com fichas vence",
    optionHint: "10 5 @alguém (cacife, aposta, amigos). Também: live, mia, mexen, slow, compact, demo, help",
    summary:
      "`/mexico 10 5 @a @b`\nDois dados. Quem tira menos paga; quem sobrar com fichas vence. `10 5` são 10 fichas para cada, e 5 por rodada perdida.",
    help: {
      title: "🌶️ Como jogar México",
      lines: [
        "Todo mundo rola dois dados. O maior é a dezena, então 4 e 5 dá **54**.",
        "Quem tira menos paga a aposta ao pote. Sem fichas você está fora, e quem sobrar vence.",
        "Se houver empate no menor valor, quem empatou rola de novo.",
        "### Do melhor ao pior",
        "🥇 **21**, chamado de México",
        "🥈 Duplas, de **66** a **11**",
        "🥉 O resto, de **65** a **31**",
        "### Ao vivo: regras de bar",
        "Quem abre a rodada rola até três vezes, e os outros não podem rolar mais vezes do que quem abriu. Só a última jogada vale.",
        "Um 21 de quem abre dobra a aposta e passa a abertura adiante. Quem perde abre a próxima rodada.",
        "### Experimente",
        "`/mexico` cacife 25, aposta 5",
        "`/mexico 10 5` cacife 10, aposta 5",
        "`/mexico 10 5 @a @b` com a galera",
        "`/mexico live @a` cada um na sua vez, por botões",
        "`/mexico slow @a` igual, ao longo de dias: 24 horas por jogada, cancelado após 14 dias parado",
        "`/mexico mexen @a` ao vivo, e você pode manter um 1 ou 2",
        "`/mexico mia @a` ao vivo, com dados ocultos e blefes",
        "`/mexico pub @a` regras de bar, mesmo onde live é Mexen",
        "`/mexico party` mata-mata para até 100",
        "`/mexico compact` uma só mensagem curta",
        "`/mexico demo` veja a casa jogar",
      ],
      footer: "O cacife precisa ser múltiplo da aposta. As fichas são de brincadeira.",
    },
    scoring:
      "21 é México e ganha de tudo, depois vêm as duplas de 66 a 11, e então de 65 a 31. O menor paga.",
    hands: { Mexico: "México", double: "dupla" },

    stakes: (buyIn, bet) =>
      `Cacife **${amount(buyIn)}** · aposta **${amount(bet)}** · ${counted(buyIn / bet, "vida")} cada`,
    chips: (chips) => `${amount(chips)} ${chips === ONE_CHIP ? "ficha" : "fichas"}`,
    headlines: { mexico: "México!", knockout: "Eliminação!", tie: "Empate", tieBreak: "Desempate" },
    mexicoFor: (names) => `### 🌶️ México para ${listed(names)}!`,
    tie: "Empatou. Rolem de novo!",
    lostOn: (name, score) => `${name} perde com ${score}`,
    outOn: (name, score) => `💥 ${name} sai com ${score}`,
    tiedOn: (names, score) => `${listed(names)} empatam em ${score}`,
    onlyTheyThrow: (names) => `Agora só ${listed(names)} rolam.`,
    tiedForLowest: "🔁 **Empate em último: uma jogada cada**",
    winsRound: (names) => `${listed(names)} ${names.length > 1 ? "vencem" : "vence"} a rodada`,
    pays: (name, chips, pot) => `💸 ${name} paga ${amount(chips)} · pote ${amount(pot)}`,
    paysDouble: (name, chips, pot) =>
      `💸 ${name} paga ${amount(chips)} (aposta dobrada) · pote ${amount(pot)}`,
    isOut: (name) => `### 💥 ${name} está fora!`,
    takesPot: (kept, pot, rounds) =>
      `💰 ${amount(kept)} na mão + o pote de ${amount(pot)} = **${amount(kept + pot)}**\n🏁 ${counted(rounds, "rodada")}`,
    outInRound: (round) => `caiu na rodada ${round}`,

    leadsOff: (name, die) => `-# ${name} abre, por ter tirado o maior dado: ${die}`,
    livesAtStake: (lives, why) => `💰 **${lives} vidas em jogo**: ${why}`,
    livesLost: (lives, why) => `💰 **${lives} vidas perdidas**: ${why}`,
    whyDoubled: "quem abriu tirou 21",
    betTimes: (bets) => `💰 aposta ×${bets}`,
    doublesWin: "-# Uma dupla ganha de toda jogada de dados diferentes, menos do 21.",
    goals: {
      beat: (score, names) => `🎯 Supere **${score}** (${listed(names)})`,
      match: (score, names) => `🎯 Iguale **${score}** (${listed(names)})`,
      level: (score, names) => `🎯 Empate com **${score}** (${listed(names)})`,
      beaten: (score, names) => `✅ Isso ganha de **${score}** (${listed(names)})`,
    },
    youLead: "🎯 Você abre: os outros só terão tantas jogadas quantas você usar.",
    hintFirstThrow: (risk) =>
      `Role: com as melhores decisões, sua chance de pagar nesta rodada é de ${percent(risk)}.`,
    hintStand: (score, standing, throwing) =>
      `Pare com ${score}: sua chance de pagar é de ${percent(standing)}, contra ${percent(throwing)} se rolar de novo.`,
    hintThrow: (score, standing, throwing) =>
      `Role de novo: sua chance de pagar é de ${percent(throwing)}, contra ${percent(standing)} se parar com ${score}.`,
    losesRound: (name, round) => `### 💔 ${name} perde a rodada ${round}`,
  },

  mexen: {
    help: {
      title: "🌶️ Como jogar Mexen",
      lines: [
        "Cada um rola dois dados na sua vez. O maior é a dezena, então 4 e 5 é **54**. As duplas são centenas, então 4 e 4 é **400**.",
        "Quem abre a rodada rola até três vezes, e os outros não podem rolar mais vezes do que quem abriu. Só a última jogada vale.",
        "O menor paga a aposta e abre a rodada seguinte. Quem empata em último rola mais uma vez. Quem sobrar com fichas vence.",
        "### Do melhor ao pior",
        "🥇 **21**, chamado de México",
        "🥈 As duplas, de **600** a **100**",
        "🥉 O resto, de **65** a **32**",
        "### Na mesa",
        "Você pode **manter** um 1 ou um 2 e rolar o outro dado, mas não manter o mesmo dado duas vezes seguidas.",
        "Um **31** não vale: os dados recém-rolados são rolados de novo, sem gastar jogada.",
        "Um **21** encerra sua vez e, fora do desempate, soma uma aposta ao que o perdedor paga. Não muda quem abre.",
        "### Experimente",
        "`/mexico mexen @a` cacife 25, aposta 5",
        "`/mexico 15 5 mexen slow @a` ao longo de dias",
        "`/dice settings mexico:mexen` faz dele o México ao vivo deste servidor",
        "`/mexico pub @a` regras de bar, seja qual for a configuração",
      ],
      footer: "O cacife precisa ser múltiplo da aposta. As fichas são de brincadeira.",
    },
    scoring:
      "21 ganha de tudo, depois vêm as duplas de 600 a 100 (2 e 2 é 200), e então de 65 a 32. O menor paga. Você pode manter um 1 ou um 2 e rolar o outro dado.",
    whyRaised: "cada 21 soma uma",
    howToKeep: (face) => `-# **Manter ${face}** mantém esse dado e rola o outro.`,
    keptAlready: "-# Um dado não pode ser mantido duas vezes seguidas.",
    paysRaised: (name, chips, pot) =>
      `💸 ${name} paga ${amount(chips)} (aumento pelo 21) · pote ${amount(pot)}`,
    thrownAgain: (names) => `-# 🔁 31 não vale: nova jogada para ${listed(names)}`,
    throwBoth: "rolar os dois",
    hint: (best, risk, others) =>
      `O melhor é ${best}: sua chance de pagar é de ${percent(risk)}, contra ${listed(others)}.`,
    otherMove: (move, risk) => `${percent(risk)} (${move})`,
  },

  mia: {
    help: {
      title: "🤫 Como jogar Mia",
      lines: [
        "Role dois dados em segredo e anuncie um valor maior que o último anúncio. Não precisa ser verdade. O dado maior é a dezena, então 4 e 5 é **54**.",
        "### Quem joga em seguida",
        "**Rolar** é acreditar. Depois você precisa anunciar mais.",
        "**Levantar** mostra os dados. Se valem pelo menos o anunciado, você paga a aposta. Se não, paga quem anunciou.",
        "Depois de um **21**, você pode **Ceder** e pagar uma aposta, ou **Levantar** e pagar duas se for verdade.",
        "Quem perde abre a próxima rodada. Vence a última pessoa com fichas.",
        "### Do melhor ao pior",
        "🥇 **21**, chamado de México",
        "🥈 Duplas, de **66** a **11**",
        "🥉 O resto, de **65** a **31**",
        "### Experimente",
        "`/mexico mia @a` cacife 25, aposta 5",
        "`/mexico 15 5 mia slow @a` ao longo de dias",
        "`/dice settings mexico:mia` faz dele o México ao vivo deste servidor",
      ],
      footer: "O cacife precisa ser múltiplo da aposta. As fichas são de brincadeira.",
    },
    scoring:
      "21 ganha de tudo, depois as duplas de 66 a 11, depois de 65 a 31. Anuncie mais que o anterior, verdade ou não. Quando o copo é levantado, paga quem errou.",
    lift: "Levantar",
    giveUp: "Ceder",
    secret: "🤫 Dados ocultos",
    youLead: "🎯 Você abre: aperte **Rolar** e anuncie qualquer valor, verdade ou não.",
    says: (name, score) => `📣 ${name} diz ${score}`,
    throwOrLift: "**Rolar** para acreditar e anunciar mais, ou **Levantar** para duvidar.",
    giveUpOrLift: "**Ceder** custa uma vida. **Levantar** custa duas se for verdade.",
    lastLife: "É sua última vida, então só **Levantar** pode salvar você.",
    lifts: (name, announcer, score) => `👀 ${name} levanta o **${score}** de ${announcer}`,
    aBluff: "blefe!",
    noBluff: "não era blefe!",
    givesUp: (name, announcer) => `🏳️ ${name} cede diante do **21** de ${announcer}`,
    whyTwo: "o 21 era verdade",
    gaveUp: (name) => `${name} cedeu diante de um 21`,
    wasCaught: (name, said, had) => `${name} caiu: disse ${said} e tinha ${had}`,
    liftedInVain: (name, said) => `${name} levantou ${said}, e não era blefe`,
    yourDice: (dice) => `Seus dados: ${dice}`,
    mustBluff: "Isso não basta, então você precisa blefar.",
    announce: "O que você anuncia?",
    truth: "a verdade",
    bluff: "blefe",
    lessThanTruth: "menos do que você tem",
    hintLead: (score, chance) => `Role: ${percent(chance)} das jogadas dão ${score} ou mais.`,
    hintAnswer: (score, asGood, better) =>
      `De todas as jogadas, ${percent(asGood)} dão ${score} ou mais, e ${percent(better)} superam isso.`,
    hintMexico: (chance) => `De todas as jogadas, ${percent(chance)} dão 21.`,
    hintTruth: (score, better) => `Você tem ${score}. De todas as jogadas, ${percent(better)} superam isso.`,
    hintBluff: (score, least, asGood) =>
      `Você tem ${score}, então precisa blefar. De todas as jogadas, ${percent(asGood)} dão ${least} ou mais.`,
    boldest: (name, said, had, round) =>
      `🎭 Blefe mais ousado: ${name} disse **${said}** com **${had}** na rodada ${round}, e acreditaram`,
  },

  party: {
    mode: "torneio",
    summary:
      "Mata-mata: cada bateria elimina o terço que tirou menos. As quatro últimas pessoas jogam a final com duas vidas cada.",
    players: (players) => `🎉 **${counted(players, "pessoa")}**`,
    heading: (players, most) => `### 🎉 ${counted(players, "pessoa")} · ${counted(most - players, "vaga")}`,
    starts: (starter) => `Aperte **Entrar**. O jogo começa quando ${starter} apertar **Iniciar**.`,
    earlierJoiners: (people) => `*e mais ${people}*`,

    heatLine: (out, left) => `💥 ${out} fora, restam ${left}`,
    heatOf: (players) => `Bateria de ${players}`,
    mexicoFor: (names, more) =>
      `🌶️ **México** para ${listed(more > 0 ? [...names, `mais ${more}`] : names)}!`,
    outOn: (people, line) => `### 💥 ${people} fora com ${line} ou pior`,
    outOnExactly: (people, line) => `### 💥 ${people} fora com ${line}`,
    nobodyOut: "### 🔁 Ninguém sai\nGente demais empatou em último.",
    left: (players) => `### ✅ Restam ${players}`,
    finalists: "### 🏁 Na final",
    final: "Final",
    lives: (lives) => counted(lives, "vida"),
    losesLife: (name) => `💔 ${name} perde uma vida`,
    championOf: (players) => `🎉 Primeiro lugar entre **${counted(players, "pessoa")}**`,
    championPing: (tag) => `🏆 ${tag}, o título é seu!`,

    yourThrows: "Suas jogadas",
    noThrowsYet: "A primeira rodada ainda não fechou.",
    youAreOut: "💥 fora",
    youLostALife: "💔 uma vida a menos",
    full: (players) => `### 🎉 ${counted(players, "pessoa")} · o torneio está lotado`,
    help: {
      title: "🎉 Como jogar um torneio de México",
      lines: [
        "Mata-mata para 2 a 100 pessoas. Aperte **Entrar**.",
        "### Baterias",
        "Todo mundo joga dois dados, e o terço que tirou menos sai. Quem empata dos dois lados do corte fica.",
        "Aperte **Rolar** e pare ou role de novo uma vez, em 20 segundos. Quem não aperta nada, para.",
        "### A final",
        "As quatro últimas pessoas têm duas vidas cada. A menor jogada da rodada perde uma, e vence quem sobrar.",
        "### Do melhor ao pior",
        "O dado maior dá a dezena, então 4 e 5 são **54**. **21** ganha de tudo, depois as duplas de **66** a **11**, depois de **65** a **31**.",
        "### Experimente",
        "`/mexico party` abre um torneio",
        "`/mexico party @a @b` e avisa a galera",
      ],
      footer: "Com cinco ou mais pessoas, quem vence ganha um título.",
    },
    saved: (name) => `😅 salvou ${name}`,
    sank: (name) => `🙈 afundou ${name}`,
    gaveUp: (name, dice) => `-# ${name} rolou de novo com ${dice}`,
    pressThrow: "Aperte **Rolar** para ver seus dados. Pare, ou role de novo uma vez.",
    riskOut: (standing, throwing) =>
      `Sua chance de sair: **${percent(standing)}** se parar, **${percent(throwing)}** se rolar de novo.`,
    riskLife: (standing, throwing) =>
      `Sua chance de perder uma vida: **${percent(standing)}** se parar, **${percent(throwing)}** se rolar de novo.`,
    ifOthersChooseWell: "-# Supondo que os outros também escolham bem.",
    throwAgain: "Rolar de novo",
    nextThrow: "Próxima rodada",
    youStand: "✋ **Você parou.**",
    youThrowAgain: "🎲 **Você rola de novo** quando a rodada fechar.",
    noTitle: "-# Não há título, pois quem venceu nunca rolou.",
    waitsFor: (people) => `⏳ Faltam escolher: ${people}. Depois toque em **Próxima rodada**.`,
    roundClosed: "Essa rodada já fechou.",
    stillIn: "✅ Você continua no jogo.",
    youWon: "🏆 O título é seu!",
    scoring: "21 é México e ganha de tudo, depois vêm as duplas de 66 a 11, e então de 65 a 31.",
  },

  fiveDice: {
    title: "Cinco Dados",
    description: "Cinco dados e uma corrida até 200 pontos",
    optionHint: "100 @alguém (meta, amigos). Também: live, slow, compact, demo, help",
    summary: "`/fivedice @a`\nCinco dados e uma corrida até 200.",
    help: {
      title: "🎲 Como jogar Cinco Dados",
      lines: [
        "Todo mundo rola cinco dados e soma os pontos ao seu total.",
        "O jogo acaba no fim da rodada em que alguém chega à meta. O maior total vence.",
        "### Pontuação",
        "General (cinco iguais): **50**",
        "Fula (trinca e par): **25**",
        "Trinca ou quadra: **soma dos cinco**",
        "Todo o resto, até sequência: **0**",
        "### Ao vivo: segurando dados",
        "Você tem até três jogadas por vez. Toque nos dados para segurá-los, depois role o resto ou pare. O botão **Manter** segura e rola com um toque só.",
        "### Experimente",
        "`/fivedice` corrida até 200",
        "`/fivedice 100` uma corrida mais curta",
        "`/fivedice @a @b` com a galera",
        "`/fivedice live @a` cada um na sua vez, por botões",
        "`/fivedice slow @a` igual, ao longo de dias: 24 horas por jogada, cancelado após 14 dias parado",
        "`/fivedice compact` uma só mensagem curta",
        "`/fivedice demo` veja a casa jogar",
      ],
      footer:
        "A meta vai de 10 a 1.000. Jogadores da casa completam a mesa clássica até cinco, e a mesa ao vivo até dois.",
    },
    scoring: "General vale 50, fula vale 25, trinca ou quadra vale a soma dos dados, e o resto, 0.",
    hands: {
      "five of a kind": "general",
      "full house": "fula",
      "four of a kind": "quadra",
      "three of a kind": "trinca",
      nothing: "nada",
    },
    shortHands: {
      "five of a kind": "general",
      "full house": "fula",
      "four of a kind": "quadra",
      "three of a kind": "trinca",
    },

    stakes: (target) => `Corrida até **${grouped(target)}** pontos`,
    luckyHeadline: "General!",
    fiveOfAKindFor: (names) => `### 🔥 General para ${listed(names)}!`,
    nobodyScored: "Ninguém pontuou.",
    takesLead: (name) => `👑 **${name} assume a liderança**`,
    finalScore: (points, rounds) => `🏁 **${grouped(points)}** pontos em ${counted(rounds, "rodada")}`,

    lastRound: (total, name, needed) =>
      `🎯 **Última rodada!** Supere **${total}** (${name}): você precisa de ${needed}`,
    behind: (target, name, gap) => `🎯 Meta **${target}**: você está ${gap} atrás de ${name}`,
    firstTo: (target, total) => `🎯 Corrida até **${target}**: você tem ${total}`,
    worth: (points, hand) => `Vale **${points}**: ${hand}`,
    worthNothing: "Vale **0** por enquanto",
    howToHold: "🔓 Toque num número para segurar o dado",
    keep: (dice) => `Manter ${dice.join(" ")}`,
    lastTurn: "-# Vez anterior",
    holding: (dice) => `🔒 Segurando ${dice}`,
    hintStand: (points, chance) => `Pare com ${points}: sua chance de vencer é de ${percent(chance)}.`,
    hintThrow: (kept, points, chance) =>
      kept.length > 0
        ? `Segure ${kept.join(" ")} e role o resto: sua chance de vencer é de ${percent(chance)}, e a vez rende em média ${oneDecimal(points)} pontos.`
        : `Role os cinco: sua chance de vencer é de ${percent(chance)}, e a vez rende em média ${oneDecimal(points)} pontos.`,
  },

  attempt: {
    title: (date) => `📅 Desafio diário · ${date}`,
    intro:
      "Preencha um campo por vez, depois de até três rolagens. O que conta são as escolhas, não a sorte.",
    boxes: {
      fours: "Quatros",
      fives: "Cincos",
      sixes: "Seis",
      twoPairs: "Dois pares",
      triple: "Trinca",
      fourAlike: "Quadra",
      fullHouse: "Fula",
      runOfFour: "Sequência de 4",
      runOfFive: "Sequência de 5",
      fiveAlike: "General",
      chance: "Livre",
      fiveDice: "Parar",
    },
    scores: {
      fours: "some os 4",
      fives: "some os 5",
      sixes: "some os 6",
      twoPairs: "some os cinco dados",
      triple: "some os cinco dados",
      fourAlike: "some os cinco dados",
      fullHouse: "25",
      runOfFour: "20",
      runOfFive: "35",
      fiveAlike: "50 por cinco iguais",
      chance: "some os cinco dados",
      fiveDice: "a jogada vale como em /fivedice",
    },
    fillOne: "Sem mais rolagens: **preencha um campo**",
    closes: (when, time) => `Fecha ${when}, às ${time}`,
    skill: (skill) => `Habilidade ${oneDecimal(skill)}`,
    skillKey: "A habilidade é 100, menos a parte dos pontos esperados que as suas escolhas cederam.",
    onlyOne: "🏁 Terminou antes de todos",
    fill: (box, points) => `marcar ${points} (${box})`,
    open: (boxes) => `Em aberto: ${boxes}`,
    housesGame: (date) => `🤖 O jogo da casa · ${date}`,
    yours: (points, skill) => `Você: ${counted(points, "ponto")}, habilidade ${oneDecimal(skill)}`,
    closed: "Esse desafio já fechou. Foi assim que a casa jogou.",
    dayBefore: "Ontem",
    groupStreak: (days) => `🔥 Jogado aqui por **${counted(days, "dia")}** seguidos`,
    turn: (turn, turns) => `Vez ${turn} de ${turns}`,
    points: (points) => `${counted(points, "ponto", "pontos")}`,
    beatHouse: (house) => `🎉 Você superou os **${house}** da casa`,
    matchedHouse: (house) => `🤝 Empate com a casa: **${house}**`,
    behindHouse: (house) => `🤖 A casa fez **${house}** com estes dados`,
    place: (place, players) => `Lugar **${place}** de ${players}`,
    streak: (days) => `🔥 Sequência de **${counted(days, "dia", "dias")}**`,
    yesterday: (names, figure) => `👑 Ontem: ${listed(names)} (${figure})`,
    next: (when) => `⏳ Nova cartela ${when}`,
    legend: (points) => `🟩 melhor jogo · 🔶 menos de ${points} pontos cedidos · ❌ mais`,
    challenge: "Uma cartela nova por dia, e uma só tentativa.",
    share: "Compartilhar",
    shared: "Compartilhado",
    play: "Jogar",
    verify: "Dados de ontem",
    proof: "Para conferir os dados em um terminal:",
    noProof: "Esses dados só aparecem no dia seguinte ao fechamento.",
    cannotShare:
      "O Discord deixa minhas respostas privadas aqui, então não posso publicar seu cartão. Tente outro canal.",
    shareFailed: "Não deu para publicar seu cartão. Toque em Compartilhar de novo.",
  },

  dailyRecords: {
    title: "Desafio diário",
    tables: {
      day: "Desafio diário, hoje",
      month: "Desafio diário, este mês",
      all: "Desafio diário, desde sempre",
    },
    players: (players) => counted(players, "pessoa"),
    todayKey: "Por habilidade, com os pontos entre parênteses.",
    skillKey: "Por habilidade.",
    sumKey: "A soma da habilidade de cada dia.",
    noFinalTables: "Ainda não há tabela final: ela aparece quando fecha um dia ou um mês do desafio diário.",
    days: (days) => counted(days, "dia"),
    points: (mean, best) => `Pontos por dia: **${decimal(mean)}** · recorde ${best}`,
    bestMoves: (best, choices) => `**${grouped(best)} de ${grouped(choices)}** melhores jogadas`,
    monthLeaders: "Desafio diário: líderes por mês",
  },

  records: {
    modes: { classic: "Clássico", live: "Ao vivo" },
    periods: { month: "este mês", all: "desde sempre", previous: "desafio diário: ontem e o mês passado" },
    whatCounts: (command) =>
      `Um jogo conta quando termina com duas ou mais pessoas. Experimente \`/${command} @alguém\`.`,

    statsOf: (name) => `📊 **${name}** neste servidor`,
    unnamedPlayer: "Essa pessoa",
    youHaveNone: "Você ainda não tem jogos registrados aqui.",
    theyHaveNone: (name) => `📊 ${name} ainda não tem jogos registrados aqui.`,
    career: (game, games) => `### ${game} · ${counted(games, "jogo")}`,
    won: (wins) => `**venceu ${decimal(wins)}**`,
    byChance: (wins) => `${decimal(wins)} pelo acaso`,
    streak: (current, best) => `🔥 Sequência ${current} · recorde ${best}`,
    headToHead: (games) => `### Confronto direto · ${counted(games, "jogo")}`,
    ahead: (games, name) => `**${games}** ${name} na frente`,
    tied: (games) => `**${games}** ${games === 1 ? "empate" : "empates"}`,
    diceThrown: (dice) => counted(dice, "dado rolado", "dados rolados"),

    leaderboard: "🏆 **Ranking**",
    allGames: "todos os jogos",
    unknownPlayer: "Pessoa desconhecida",
    noneThisMonth: (game) =>
      game
        ? `Não há jogos de ${game} registrados aqui neste mês.`
        : "Não há jogos registrados aqui neste mês.",
    noneYet: (game) =>
      game ? `Ainda não há jogos de ${game} registrados aqui.` : "Ainda não há jogos registrados aqui.",
    earlierMonths: "Para meses anteriores, escolha o período “desde sempre”.",

    champions: "👑 **Galeria de títulos**",
    noChampions:
      "Ainda não há títulos aqui. Vença um `/mexico party` com cinco ou mais, ou lidere o ranking no fim de um mês.",
    latestParties: "Últimos torneios",
    partyWin: (name, seats, day) => `${day} ${name} venceu um torneio de ${seats} pessoas`,
    mostTitles: "Mais títulos",
    titles: (name, titles) => `${name} ${counted(titles, "título")}`,
    moreMonths: (months) => `E mais ${counted(months, "mês anterior", "meses anteriores")}.`,
    deletedPlayer: "*Alguém (registro apagado)*",
    parties: "Torneios",
    finalsReached: (finals) => `🏁 **${counted(finals, "final", "finais")}**`,
    titlesWon: (titles) => `🏆 **${counted(titles, "título")}**`,
    usualDice: "nada de incomum",
    unusualDice: "**distribuição incomum**",
    monthLeaders: { classic: "Com mais sorte por mês", live: "Líderes ao vivo por mês" },
    boards: { classic: "Sorte (clássico)", live: "Ao vivo" },
    leaderboardKeys: {
      classic: "Vitórias/jogos, por ordem de vitórias acima do esperado. Só os dados decidem.",
      live: "Vitórias/jogos, por ordem de vitórias acima do esperado. Jogar mais não dá vantagem.",
    },
    wonOf: (wins, games) => `Venceu ${decimal(wins)} de ${counted(games, "jogo", "jogos")}`,
    placeThisMonth: (place) => `**${place}º** lugar neste mês`,
    unranked: "⏸️ Fora do ranking por enquanto",
    unrankedUntil: (day) =>
      `⏸️ Fora do ranking até ${day}, após uma exclusão. Os jogos até lá não contam em nenhum ranking.`,
    deletionUnranks:
      "Se você tem resultados aqui, ficará **fora do ranking por 30 dias**. O que jogar até lá, inclusive o desafio diário, nunca contará em um ranking.",
  },

  settings: {
    inServer: {
      title: "⚙️ Configurações deste servidor",
      footer: "Quem tem Gerenciar servidor pode mudar isso com as opções de /dice settings.",
    },
    inDm: {
      title: "⚙️ Configurações desta DM",
      footer: "Qualquer pessoa aqui pode mudá-las com as opções de /dice settings.",
    },
    saved: "Salvo.",
    value: (name, value, isDefault) => `**${name}: ${value}**${isDefault ? " (padrão)" : ""}`,
    meanings: {
      mexico: (rules) =>
        rules === "pub"
          ? "México com live e slow segue as regras de bar. A palavra `mexen` pede Mexen."
          : `México com live e slow é ${rules === "mia" ? "Mia" : "Mexen"}. A palavra \`pub\` pede as regras de bar.`,
      display: (display) =>
        display === "compact" ? "Um jogo é uma só mensagem curta." : "Um jogo mostra todas as rodadas.",
      solo: (solo) =>
        solo === "private"
          ? "Um jogo clássico sem amigos só aparece para quem o começou."
          : "Todo mundo vê um jogo clássico sem amigos.",
      language: (name) =>
        name
          ? `Idioma das mensagens públicas: ${name}.`
          : "As mensagens públicas usam o idioma do servidor, ou então o de quem começou o jogo.",
      turn: (seconds) => `Um jogo ao vivo dá ${counted(seconds, "segundo")} por jogada.`,
      starts: (games) => `Um canal pode começar ${counted(games, "jogo")} por minuto.`,
      zone: () =>
        "O desafio diário termina à meia-noite neste fuso. Um fuso novo vale assim que o dia em curso fechar.",
      recap: (recap) =>
        recap === "on"
          ? "O primeiro /dice daily do dia publica os cinco melhores de ontem."
          : "O desafio diário não publica resumo.",
    },
    options: {
      display: "Mostrar todas as rodadas ou resumir cada jogo em uma mensagem curta",
      solo: "Quem vê um jogo clássico sem amigos: todo mundo ou só quem o começou",
      turn: "Segundos por jogada em um jogo ao vivo, de 10 a 180",
      starts: "Jogos que um canal pode começar por minuto, de 1 a 6",
      language: "O idioma das mensagens públicas; as respostas privadas seguem o de quem lê",
      mexico: "As regras do México com live e slow, a menos que o comando peça outras",
      zone: "Onde o desafio diário termina à meia-noite, como São Paulo ou UTC-3",
      recap: "Se o primeiro /dice daily do dia publica os cinco melhores de ontem",
      reset: "Voltar uma configuração, ou todas, ao padrão",
    },
  },

  privacy: {
    title: "🔐 O que o Dice Cup guarda",
    stored: [
      "**Jogos:** os ids e nomes de quem jogou, os dados rolados, as jogadas e escolhas, quais foram suas ou com dica, e os últimos dez cliques, até 30 dias após o fim. Um jogo lento pode durar 90 dias.",
      "**Registros:** seu id, nome mais recente, resultados, confrontos diretos, finais, títulos e contagens de dados em um servidor ou DM, até você apagá-los.",
      "**Desafio diário:** suas jogadas até o dia fechar, e seus totais, sequência e vitórias até você apagá-los.",
      "**Limites:** quem começou um jogo, onde e quando, quem foi avisado, e quanto você usou dos limites do dia, por até 26 horas.",
      "**Suas escolhas aqui:** seu id, enquanto as marcações estiverem desativadas e por 121 dias após uma exclusão.",
      "**Quem administra** pode remover registros, ou guardar um backup que a sua exclusão não alcança.",
      "Ao entrar em um jogo, ele pode te avisar mesmo com as marcações desligadas: na sua vez, no fim de um jogo de vários dias, quando um torneio começa e se você o vencer.",
      "O bot não consegue ler suas mensagens.",
    ],
    inDm: "Uma DM guarda suas próprias estatísticas e seu desafio diário, e os esquece após 60 dias sem jogos. Para os registros e as marcações de um servidor, use `/dice privacy` nele.",
    inServer: "### Neste servidor",
    tagsAreOn: "🔔 Outras pessoas podem te marcar em jogos.",
    tagsAreOff: "🔕 Ninguém pode te marcar em jogos. Você ainda pode começar um ou entrar em um.",
    deleted:
      "🗑️ **Seus registros foram apagados.** Seu próximo jogo abre um novo registro, mesmo que outra pessoa te ponha na mesa por marcação ou Revanche. Desative as marcações para evitar isso.",
    question: "Apagar seus registros?",
    warning:
      "Isso tira você das estatísticas, dos rankings, dos títulos e dos confrontos diretos do servidor. Não dá para desfazer.",
    buttons: {
      download: "Baixar meus dados",
      ask: "Apagar meus registros",
      keep: "Não, manter",
      delete: "Sim, apagar",
      "tags-off": "Desativar marcações",
      "tags-on": "Ativar marcações",
      back: "Voltar",
    },
    warningInDm:
      "Isso tira você das estatísticas, dos rankings e dos confrontos diretos desta DM. Não dá para desfazer.",
    deletedInDm: "🗑️ **Seus registros nesta DM foram apagados.**",
    inServerWithId: (id) => `### No servidor ${id}`,
    recordThere: "Você tem registros lá.",
    noRecordThere: "Você não tem registros lá. Se esperava algum, confira o id.",
    deletedThere: "🗑️ **Seus registros de lá foram apagados.**",
    download: "📄 Aqui estão seus dados. Os jogos não estão incluídos: cada um tem seu histórico.",
    nothingToDownload: "Não há dados seus para baixar.",
  },

  backup: {
    title: "🗄️ Os registros deste servidor",
    lines: [
      "**Fazer backup** gera um arquivo com os registros, os campeões, as classificações diárias, as configurações e as escolhas de marcação.",
      "`/dice records restore:` restaura esse arquivo, inclusive em uma nova instalação.",
      "`/dice records remove:` apaga o registro de uma pessoa. Se ela já saiu, cole o id.",
    ],
    buttons: {
      backup: "Fazer backup",
      ask: "Apagar tudo",
      cancel: "Não, deixar assim",
      erase: "Sim, apagar tudo",
      restore: "Sim, restaurar",
      remove: "Sim, apagar",
    },
    unchanged: "Nada foi alterado.",
    saved:
      "💾 Aqui está o backup. Baixe agora, pois esta mensagem não fica. Ele contém ids e nomes, então não o compartilhe.",
    eraseQuestion: "Apagar os registros de todos?",
    eraseWarning:
      "Isso esvazia as estatísticas, as classificações e os campeões. As configurações e as escolhas de marcação ficam. Só um backup desfaz isso.",
    erased: "🗑️ Os registros deste servidor foram apagados.",
    restoreQuestion: "Restaurar este backup?",
    file: (date, players, kilobytes) =>
      `Data: **${date}**\nJogadores: **${players}**\nTamanho: **${kilobytes} KB**`,
    restoreWarning:
      "Ele substitui os registros, os campeões, as classificações e as configurações do servidor, então os jogos posteriores deixam de contar. Quem apagou o registro ou desativou as marcações continua assim.",
    restored: "✅ O backup foi restaurado.",
    removeQuestion: "Apagar este registro?",
    removeWarning: (person) =>
      `Isso tira ${person} das estatísticas, das classificações, dos campeões e dos confrontos, como se a pessoa tivesse apagado o registro. Restaurar não desfaz isso.`,
    removed: (person) => `🗑️ O registro de ${person} foi apagado.`,
    noRecord: (person) =>
      `${person} não tem registro aqui agora. Depois da remoção, nenhum backup traz um de volta.`,
    ofOtherServer: "⚠️ **Ele foi feito em outro servidor.** Só restaure se essa comunidade se mudou para cá.",
  },

  refusals: {
    unknownWord: (word, known) =>
      `Não entendi “${word}”. Use números, marcações e as palavras ${known.join(", ")} ou help. ${HOW_TO_TAG}`,
    notATag: (word) => `“${word}” é só texto, não uma marcação. ${HOW_TO_TAG}`,
    commandTooLong: () => "Esse comando é comprido demais. Bastam algumas palavras e marcações.",
    groupTagged: () => `Um cargo ou um canal inteiro não pode sentar à mesa. ${HOW_TO_TAG}`,
    idNotATag: () => `Esse número comprido parece um id de usuário, que não é uma marcação. ${HOW_TO_TAG}`,
    botTagged: (names) =>
      `Uma conta de bot não pode sentar à mesa, então tire ${names.map((name) => `“${name || "?"}”`).join(", ")}. Jogadores da casa completam a mesa.`,
    demoWithTags: () => "Uma demo só tem jogadores da casa, então não aceita marcações.",
    noParty: () => "Este jogo não tem o modo party (torneio).",
    partyWithStakes: () => "Um torneio não tem apostas.",
    twoRuleSets: (one, other) => `“${one}” e “${other}” são regras diferentes, então escolha uma.`,
    classicWithWord: (word) => `Um jogo clássico roda sozinho, então não pode ser “${word}”.`,
    wordOfOtherCommand: (word, command) => `“${word}” é de outro comando: /${command}.`,
    noStartTime: (seconds) =>
      `Não dá para marcar um horário de início. A sala fica aberta por ${span(seconds)}, então comece quando chegar a hora.`,
    startsAtOnce: () => "Não dá para marcar um horário de início: um jogo clássico começa na hora.",
    partyWithWord: (word) => `Um torneio é um jeito de jogar à parte, então não pode ser “${word}”.`,
    tooManyPartyTags: (most) =>
      `Um torneio pode avisar no máximo ${most} pessoas. As outras ainda podem entrar.`,
    demoLive: () => "Uma demo roda sozinha, então não pode ser ao vivo.",
    tooManyFriends: () => "A mesa tem dez lugares: o seu e nove para a galera.",

    targetRange: (least, most) => `A meta é um único número inteiro de ${least} a ${most}.`,
    targetHasDecimals: () =>
      "A meta é um número inteiro, e aqui o ponto indica casas decimais. Para mil, escreva 1000.",
    twoAmounts: () => "Informe um cacife e uma aposta: dois valores, com um espaço entre eles.",
    tooManyDecimals: () => "Um valor tem no máximo duas casas decimais. Para mil, escreva 1000.",
    buyInTooHigh: (most) => `O cacife pode ser de no máximo ${amount(most)}.`,
    insufficientFunds: () => NO_FUNDS,
    noBet: () => `A aposta precisa ser maior que 0. ${NO_FUNDS}`,
    noBuyIn: () => `O cacife precisa ser maior que 0. ${NO_FUNDS}`,
    betOverBuyIn: () => `A aposta é maior que o cacife, que vem primeiro. ${NO_FUNDS}`,
    notAMultiple: (buyIn, bet) =>
      `O cacife precisa ser múltiplo da aposta, e ${amount(buyIn)} não é múltiplo de ${amount(bet)}. ${NO_FUNDS}`,
    tooManyLives: (lives, most) =>
      `Isso dá ${grouped(lives)} vidas na mesa, e o limite é ${grouped(most)}. ${FEWER_LIVES}`,
    tooManyLivesEach: (lives, most) =>
      `Isso dá ${grouped(lives)} vidas para cada, e o limite em um jogo ao vivo é ${most}. ${FEWER_LIVES}`,
    misspeltWord: (word, nearest) => `Não entendi “${word}”. Você quis dizer “${nearest}”?`,
    misspeltOrName: (word, nearest) => `Não entendi “${word}”. Você quis dizer “${nearest}”? ${HOW_TO_TAG}`,
    livesNotWhole: () => "As vidas são um número inteiro, 1 ou mais.",
    livesDoNotFit: (lives) =>
      `Esses valores não dão ${counted(lives, "vida")}. O cacife é a aposta vezes o número de vidas.`,

    repliesArePrivate: () =>
      "Este servidor mostra minhas respostas só para você, então ninguém mais veria o jogo. " +
      "Peça à administração para adicionar o Dice Cup, ou jogue um clássico solo.",
    channelLimit: (most, seconds) =>
      `Um canal pode começar ${counted(most, "jogo")} por minuto. ${tryAgainIn(seconds)}`,
    personLimit: (most, seconds) =>
      `Você pode começar ${counted(most, "jogo")} por hora. ${tryAgainIn(seconds)}`,
    allowanceUsed: (seconds) =>
      `Você já usou sua cota de jogos de hoje. Volte à meia-noite UTC, daqui a ${timeLeft(seconds)}. Ainda dá para entrar nos jogos dos outros.`,
    allowanceTooLow: (seconds) =>
      "Este jogo é longo demais para o que resta da sua cota de hoje. " +
      `Tente um clássico curto, ou volte à meia-noite UTC, daqui a ${timeLeft(seconds)}.`,
    settingsInDm: () => "Uma DM só tem as configurações zone e recap. Os jogos dela usam o padrão.",
    unknownZone: () =>
      "Nada mudou: não conheço esse fuso. Escolha uma sugestão, ou digite o nome em inglês de uma cidade grande com o seu horário, ou algo como UTC-3.",
    onlyManagersChangeSettings: () =>
      "Mudar uma configuração exige a permissão Gerenciar servidor. Qualquer pessoa pode vê-las.",
    settingNotAChoice: (name, choices) =>
      `Nada mudou: ${name} precisa ser uma destas opções: ${choices.join(", ")}.`,
    settingOutOfRange: (name, min, max) =>
      `Nada mudou: ${name} precisa ser um número inteiro de ${min} a ${max}.`,
    settingsLimit: (most, seconds) =>
      `Um servidor pode mudar as configurações ${most} vezes por dia. Tente de novo à meia-noite UTC, daqui a ${timeLeft(seconds)}.`,
    tagSwitchLimit: (most, seconds) =>
      `Você pode reativar as marcações ${most} vezes por dia, então elas seguem desativadas. Tente de novo à meia-noite UTC, daqui a ${timeLeft(seconds)}.`,
    dailyClosed: () => "Esse desafio diário já fechou. Digite /dice daily para jogar o de hoje.",
    dailyGone: (seconds) =>
      `Sua tentativa de hoje não está mais guardada aqui, e só há uma por dia. A próxima cartela chega em ${span(seconds)}.`,
    dailyRestored: (skill, seconds) =>
      `Sua habilidade de hoje é ${oneDecimal(skill)}. Vale, mas os dados não estavam no backup restaurado. A próxima cartela chega em ${span(seconds)}.`,
    dailyShared: () => "Você já compartilhou este resultado.",
    backupLimit: (most, seconds) =>
      `Um servidor pode fazer ${most} backups por dia. Tente de novo à meia-noite UTC, daqui a ${timeLeft(seconds)}.`,
    restoreLimit: (seconds) =>
      `Este servidor esgotou as tentativas de hoje para restaurar e apagar. Tente de novo à meia-noite UTC, daqui a ${timeLeft(seconds)}.`,
    changeOverAllowance: (seconds) =>
      `Nada foi alterado: isso passa do que resta da sua cota diária. Peça a outro gerente ou tente de novo à meia-noite UTC, daqui a ${timeLeft(seconds)}.`,

    recordsInDm: () => "Os backups são de um servidor, então use /dice records lá.",
    onlyManagersKeepRecords: () =>
      "É preciso ter a permissão Gerenciar servidor. Para o seu próprio registro, use /dice privacy.",
    restoreOrRemove: () => "Informe restore ou remove, não os dois.",
    serverTooLarge: (most) =>
      `O backup não foi feito: cabem ${grouped(most)} pessoas, ou menos se centenas já se enfrentaram todas. Os registros continuam valendo. Para conseguir um, remova quem saiu com /dice records remove.`,
    backupOverUploadLimit: () =>
      "O backup é maior do que o Discord me deixa enviar aqui. Tente em um canal com limite de envio maior.",
    restoreExpired: () => "Essa pergunta expirou. Envie o arquivo de novo com /dice records.",
    fileNotFetched: () => "Não consegui baixar esse arquivo do Discord. Envie de novo.",
    fileTooLarge: () => "Esse arquivo é grande demais para ser restaurado.",
    fileEncoding: () => "Esse arquivo não é texto UTF-8. Envie o backup original ou salve como UTF-8.",
    fileNotJson: () => "Esse arquivo está cortado ou não é um JSON válido. Envie o backup original.",
    fileNotBackup: () => "Esse arquivo não é um backup do Dice Cup.",
    fileNewer: () =>
      "Esse backup é de uma versão mais nova do Dice Cup. Peça antes a quem hospeda para atualizar.",
    fileIdsRounded: () =>
      "Os IDs desse arquivo foram arredondados, como alguns editores fazem com números longos. Envie o backup do jeito que foi baixado.",
    fileDamaged: (place) =>
      `Esse backup está danificado: o valor em ${place} falta, está repetido ou é impossível.`,

    failure: () => "Algo deu errado do meu lado. Tente de novo daqui a pouco.",
    quotaSpent: () => "Este bot esgotou a hospedagem gratuita de hoje. Ele volta às 00:00 UTC.",
    unknownCommand: () => "Não conheço esse comando.",
    unknownButton: () => "Não conheço esse botão.",

    tableFull: () => "Os dez lugares estão ocupados.",
    seatsKept: () => "Os lugares que sobraram estão guardados para quem recebeu convite.",
    partyFull: (most) => `Este torneio está lotado: já tem ${most} pessoas.`,
    partyNeedsTwo: () => "Um torneio precisa de duas pessoas ou mais. Espere alguém entrar.",
    notInParty: () => "Você não entrou neste torneio.",
    onlyStarterSkips: (starter) => `Só ${starter} ou a moderação pode pular para o fim de um torneio.`,
    rematchWithNobody: () =>
      "As outras pessoas deste jogo desativaram as marcações, então só elas podem pedir outro.",
    noBot: () => "Não há bot para tirar.",
    botsRemovedTooOften: () => "Já tiraram bots vezes demais nesta sala. Comece o jogo ou abra outra.",
    onlyStarterRemovesBots: (starter) => `Só ${starter} pode tirar um bot.`,
    alreadySeated: () => "Você já tem um lugar.",
    joinedTooOften: () => "Você saiu desta sala vezes demais para entrar de novo.",
    noSeatToLeave: () => "Você não está na mesa, então não tem como sair.",
    startedWithYou: () => "O jogo já começou, e você está nele.",
    lobbyClosed: () => "Essa sala fechou. Você pode abrir a sua.",
    onlyStarterCancels: (starter) => `Só ${starter} ou a moderação pode cancelar este jogo.`,
    onlyStarterAddsBots: (starter) => `Só ${starter} pode pôr um bot.`,
    onlyStarterStarts: (starter) => `Só ${starter} ou a moderação pode começar este jogo.`,

    gameOver: () => "Este jogo acabou.",
    noSeat: () => "Você não tem lugar neste jogo. Mas pode começar o seu.",
    knockedOut: () => "Você está fora deste jogo.",
    youLeft: () => "Você saiu deste jogo, e a casa joga no seu lugar.",
    nobodyIsLate: () => "O jogo não está esperando ninguém.",
    yourOwnTurn: () => "A vez é sua.",
    notLateYet: (name, hours) =>
      `${name} tem 24 horas para jogar. Você pode pedir que a casa jogue daqui a ${counted(hours, "hora")}.`,
    onAutopilot: () => "Você está no piloto automático. Aperte Voltei para jogar de novo.",
    notOnAutopilot: () => "Você não está no piloto automático.",
    notYourTurn: (name) => `É a vez de ${name}.`,
    timeRanOut: (name) => `Seu tempo acabou, então a casa jogou por você. É a vez de ${name}.`,
    earlierThrow: () => "Esse botão era de uma jogada anterior, então nada mudou. O jogo já andou.",
    throwFirst: () => "Role os dados primeiro.",
    hasLooked: () => "Você já viu seus dados, então não pode mais levantar. Aperte Rolar para anunciar.",
    houseAnnounced: (score) => `Essa vez já passou: a casa anunciou ${score} por você.`,
    pressAgain: () => "Isso demorou demais. Aperte Rolar de novo: seus dados serão os mesmos.",
    noSuchDie: () => "Não existe esse dado para segurar.",
    everyDieHeld: () => "Você está segurando todos os dados. Solte um ou pare.",
    keepDropsHold: () => "Isso rolaria um dado que você está segurando. Solte-o antes, ou role o resto.",
    onlyModeratorEnds: () =>
      "Só a moderação pode encerrar um jogo em que outras pessoas entraram. Você pode sair dele.",
    onlyPlayersSkip: () => "Só quem está neste jogo e a moderação podem pular para o fim.",

    onlyPlayersRematch: () => "Só quem jogou este jogo pode pedir outro. Comece o seu!",
    notFinished: () => "Este jogo ainda não terminou.",
    tooLongForLive: () => "Este jogo é longo demais para jogar ao vivo.",
    alreadyStarted: () => "O próximo jogo já começou. ",
    slowToStart: () => "Estou lento agora, então nada foi iniciado nem contado. Tente de novo.",
    gameDeleted: () => "Este jogo não existe mais: os jogos são apagados após 30 dias.",
    spendingCap: () =>
      "Este bot atingiu o limite de gastos de quem o hospeda. Ele volta quando o limite for aumentado ou renovado.",
    alreadyUnderWay: () => "O próximo jogo já está em andamento. Se a mesa sumiu, ela volta aqui embaixo.",
    stillInCannotSkip: () => "Tem gente rolando, então quem ainda está no jogo não pode ir pro fim.",
    notAServerId: () =>
      "Isso não é o id de um servidor. Informe os 17 a 20 dígitos, ou o link de uma mensagem dele.",
  },
};
