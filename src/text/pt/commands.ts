import type { Catalogue } from "../catalogue.ts";

export const commands: Catalogue["commands"] = {
  dice: "Ajuda, registros, privacidade e configurações",
  help: "Os jogos e como começar um",
  stats: "Vitórias, sequências, melhores mãos e dados neste servidor",
  statsPlayer: "De quem são as estatísticas; as suas, se ficar em branco",
  leaderboard: "O top 10 deste servidor, por vitórias acima do esperado",
  leaderboardGame: "Todos os jogos, se ficar em branco",
  leaderboardPeriod: "Este mês, se ficar em branco",
  champions: "Quem venceu os torneios e quem liderou cada mês anterior",
  privacy: "O que fica guardado, como apagar seus registros e desativar marcações",
  settings: "Veja as configurações do servidor, ou mude-as se você tiver Gerenciar servidor",
};

export const help: Catalogue["help"] = {
  title: "🎲 Dice Cup",
  lines: (games) => [
    "Comece um jogo, marque a galera e veja os dados rolarem.",
    "### Jogos",
    ...games,
    "### Modos de jogar",
    "Sem nenhuma palavra, o jogo é **clássico**: ele roda sozinho.",
    "`live` cada um na sua vez, por botões",
    "`slow` igual, ao longo de dias: 24 horas por jogada, cancelado após 14 dias parado",
    "`/mexico party` mata-mata para até 100",
    "`compact` uma só mensagem curta",
    "`demo` só jogadores da casa",
    "`help` as regras daquele jogo",
    "### Este servidor",
    "Um jogo terminado é registrado se duas ou mais pessoas jogaram. Um torneio com cinco ou mais registra quem venceu.",
    "`/dice stats` vitórias, sequências e dados",
    "`/dice leaderboard` o top 10",
    "`/dice champions` quem já venceu",
    "`/dice privacy` suas informações e marcações",
    "`/dice settings` como se joga aqui",
  ],
  footer: "As fichas são de brincadeira. Aperte Verificar em qualquer jogo para conferir os dados.",
};
