import type { Catalogue } from "../catalogue.ts";

export const privacy: Catalogue["privacy"] = {
  title: "🔐 O que o Dice Cup guarda",
  stored: [
    "**Jogos:** os ids e nomes de quem jogou, os dados rolados, as jogadas e escolhas, quais foram suas ou com dica, e os últimos dez cliques, até 30 dias após o fim. Um jogo lento pode durar 90 dias.",
    "**Registros:** seu id, nome mais recente, resultados, finais, títulos e contagens de dados em um servidor, até você apagá-los.",
    "**Desafio diário:** suas jogadas até o dia fechar, e seus totais, sequência e vitórias até você apagá-los.",
    "**Limites:** quem começou um jogo, onde e quando, quem foi avisado, e quanto você usou dos limites do dia, por até 26 horas.",
    "**Suas escolhas aqui:** seu id, enquanto as marcações estiverem desativadas e por 121 dias após uma exclusão.",
    "**Quem administra** pode remover registros, ou guardar um backup que a sua exclusão não alcança.",
    "Ao entrar em um jogo, ele pode te avisar mesmo com as marcações desligadas: na sua vez, no fim de um jogo de vários dias, quando um torneio começa e se você o vencer.",
    "O bot não consegue ler suas mensagens.",
  ],
  inDm: "Uma DM só guarda o desafio diário, e o esquece após 60 dias sem tentativas. Para os registros e as marcações de um servidor, use `/dice privacy` nele.",
  inServer: "### Neste servidor",
  tagsAreOn: "🔔 Outras pessoas podem te marcar em jogos.",
  tagsAreOff: "🔕 Ninguém pode te marcar em jogos. Você ainda pode começar um ou entrar em um.",
  deleted:
    "🗑️ **Seus registros foram apagados.** Seu próximo jogo abre um novo registro, mesmo que outra pessoa te ponha na mesa por marcação ou Revanche. Desative as marcações para evitar isso.",
  question: "Apagar seus registros?",
  warning:
    "Isso tira você das estatísticas, dos rankings, dos títulos e dos confrontos diretos do servidor, e você fica fora dos rankings até o mês que vem. Não dá para desfazer.",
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
    "Isso tira você dos rankings do desafio diário desta DM, junto com sua sequência. Não dá para desfazer.",
  deletedInDm: "🗑️ **Seus registros nesta DM foram apagados.**",
  inServerWithId: (id: string): string => `### No servidor ${id}`,
  recordThere: "Você tem registros lá.",
  noRecordThere: "Você não tem registros lá. Se esperava algum, confira o id.",
  deletedThere: "🗑️ **Seus registros de lá foram apagados.**",
  download: "📄 Aqui estão seus dados. Os jogos não estão incluídos: cada um tem seu histórico.",
  nothingToDownload: "Não há dados seus para baixar.",
};
