import type { Catalogue } from "../catalogue.ts";

export const commands: Catalogue["commands"] = {
  dice: "Jogar, ajuda, registros, privacidade e configurações",
  subcommands: {
    play: {
      description: "Escolha um jogo e a galera, sem digitar nada",
      inHelp: null,
    },
    daily: {
      description: "Cinco vezes, uma tentativa por dia, com os mesmos dados para todos aqui",
      inHelp: null,
    },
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
};

export const help: Catalogue["help"] = {
  title: "🎲 Dice Cup",
  lines: (games, subcommands) => [
    "Comece um jogo, marque a galera e veja os dados rolarem.",
    "### Jogos",
    ...games,
    "`/dice daily`\nUm desafio por dia, mesmos dados para todos.",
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
};
