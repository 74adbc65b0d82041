import type { Catalogue } from "../catalogue.ts";

export const backup: Catalogue["backup"] = {
  title: "🗄️ Los registros de este servidor",
  lines: [
    "**Hacer copia** te da un archivo con los registros, los campeones, las clasificaciones diarias, los ajustes y las opciones de mención.",
    "`/dice records restore:` restaura ese archivo, también en una instalación nueva.",
    "`/dice records remove:` borra el registro de una persona. Si ya se fue, pega su id.",
  ],
  buttons: {
    backup: "Hacer copia",
    ask: "Borrar todo",
    cancel: "No, dejarlo así",
    erase: "Sí, borrar todo",
    restore: "Sí, restaurar",
    remove: "Sí, borrar",
  },
  unchanged: "No se cambió nada.",
  saved:
    "💾 Aquí está la copia. Descárgala ahora, porque este mensaje no se queda. Contiene ids y nombres, así que no la compartas.",
  eraseQuestion: "¿Borrar los registros de todos?",
  eraseWarning:
    "Esto vacía las estadísticas, las clasificaciones y los campeones. Los ajustes y las opciones de mención se quedan. Solo una copia lo deshace; en un servidor muy grande, hace falta otro gestor u otro día.",
  erased: "🗑️ Los registros de este servidor se han borrado.",
  restoreQuestion: "¿Restaurar esta copia?",
  file: (date: string, players: string, kilobytes: string): string =>
    `Fecha: **${date}**\nJugadores: **${players}**\nTamaño: **${kilobytes} KB**`,
  restoreWarning:
    "Sustituye los registros, los campeones, las clasificaciones y los ajustes del servidor, así que las partidas posteriores dejan de contar. Quien haya borrado su registro o desactivado las menciones sigue así.",
  restored: "✅ La copia se ha restaurado.",
  removeQuestion: "¿Borrar este registro?",
  removeWarning: (person: string): string =>
    `Esto quita a ${person} de las estadísticas, las clasificaciones, los campeones y los cara a cara, como si hubiera borrado su registro. Restaurar no lo deshace.`,
  removed: (person: string): string => `🗑️ El registro de ${person} se ha borrado.`,
  noRecord: (person: string): string => `${person} no tiene registro en este servidor.`,
};
