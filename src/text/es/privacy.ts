import type { Catalogue } from "../catalogue.ts";

export const privacy: Catalogue["privacy"] = {
  title: "🔐 Qué guarda Dice Cup",
  stored: [
    "**Partidas:** los ID y nombres de quienes juegan, los dados, las jugadas y decisiones, cuáles fueron tuyas o con pista, y las últimas diez pulsaciones, hasta 30 días después del final. Una partida lenta puede durar 90 días.",
    "**Registros:** tu ID, tu último nombre, tus resultados, finales, títulos y conteos de dados en un servidor, hasta que los borres.",
    "**Reto diario:** tus jugadas hasta que cierre el día, y tus totales, racha y victorias hasta que los borres.",
    "**Límites:** quién empezó una partida, dónde y cuándo, a quién avisó, y cuánto usaste de los límites del día, durante 26 horas como máximo.",
    "**Lo que eliges aquí:** tu ID mientras tengas las menciones desactivadas, y durante 121 días después de un borrado.",
    "**Quienes administran** pueden quitar registros, o guardar una copia a la que tu borrado no llega.",
    "Si te unes a una partida, puede avisarte aunque no aceptes menciones: en tus turnos, al acabar una partida de varios días, cuando empieza un torneo y si lo ganas.",
    "No puede leer tus mensajes.",
  ],
  inDm: "Un mensaje directo solo guarda el reto diario, y lo olvida tras 60 días sin intentos. Para los registros y las menciones de un servidor, usa `/dice privacy` allí.",
  inServer: "### En este servidor",
  tagsAreOn: "🔔 Pueden sumarte a partidas con una mención.",
  tagsAreOff: "🔕 Nadie puede sumarte a partidas con una mención. Aún puedes empezar una o unirte.",
  deleted:
    "🗑️ **Tus registros se borraron.** Tu próxima partida abre un registro nuevo, aunque sea otra persona quien te sume con una mención o con Revancha. Desactiva las menciones para evitarlo.",
  question: "¿Borrar tus registros?",
  warning:
    "Esto te quita de las estadísticas, las clasificaciones, el salón de la fama y los cara a cara del servidor, y no clasificas hasta el mes que viene. No se puede deshacer.",
  buttons: {
    download: "Descargar mis datos",
    ask: "Borrar mis registros",
    keep: "No, conservarlos",
    delete: "Sí, borrar",
    "tags-off": "Desactivar menciones",
    "tags-on": "Activar menciones",
    back: "Volver",
  },
  warningInDm:
    "Esto te quita de las clasificaciones del reto diario de este chat, junto con tu racha. No se puede deshacer.",
  deletedInDm: "🗑️ **Tus registros en este chat se borraron.**",
  inServerWithId: (id: string): string => `### En el servidor ${id}`,
  recordThere: "Tienes registros allí.",
  noRecordThere: "No tienes registros allí. Si esperabas alguno, revisa el ID.",
  deletedThere: "🗑️ **Tus registros de allí se borraron.**",
  download: "📄 Aquí están tus datos. No incluyen las partidas: cada una tiene su historial.",
  nothingToDownload: "No hay datos tuyos que descargar.",
};
