import type { Catalogue } from "../catalogue.ts";

export const backup: Catalogue["backup"] = {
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
    "Isso esvazia as estatísticas, as classificações e os campeões. As configurações e as escolhas de marcação ficam. Só um backup desfaz isso; em um servidor muito grande, é preciso outro gerente ou outro dia.",
  erased: "🗑️ Os registros deste servidor foram apagados.",
  restoreQuestion: "Restaurar este backup?",
  file: (date: string, players: string, kilobytes: string): string =>
    `Data: **${date}**\nJogadores: **${players}**\nTamanho: **${kilobytes} KB**`,
  restoreWarning:
    "Ele substitui os registros, os campeões, as classificações e as configurações do servidor, então os jogos posteriores deixam de contar. Quem apagou o registro ou desativou as marcações continua assim.",
  restored: "✅ O backup foi restaurado.",
  removeQuestion: "Apagar este registro?",
  removeWarning: (person: string): string =>
    `Isso tira ${person} das estatísticas, das classificações, dos campeões e dos confrontos, como se a pessoa tivesse apagado o registro. Restaurar não desfaz isso.`,
  removed: (person: string): string => `🗑️ O registro de ${person} foi apagado.`,
  noRecord: (person: string): string => `${person} não tem registro neste servidor.`,
};
