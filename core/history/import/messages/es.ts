import type { FileError, Question, RowProblem } from "../problems.ts";
import type { ImportMessages } from "./messages.ts";

export const IMPORT_MESSAGES: ImportMessages = { fileError, rowProblem, question };

function question(question: Question): string {
  return question.option === "unit"
    ? "El archivo no indica la unidad. ¿Los pesos están en kg o en lb?"
    : `La fecha «${question.value}» de la línea ${question.line} es ambigua. ¿Va primero el día o el mes?`;
}

function fileError(error: FileError): string {
  switch (error.code) {
    case "tooLarge": {
      const [size, limit] = [error.megabytes.toLocaleString("es"), error.mostMegabytes];
      return `El archivo es demasiado grande: ${size} MB, y el límite es ${limit} MB. Comprueba que sea tu exportación.`;
    }
    case "notText":
      return "El archivo no es texto CSV en UTF-8. Usa la exportación tal como la creó Strong o Hevy, descomprímela " +
        "si es un ZIP o guárdala desde Excel o Numbers como «CSV UTF-8».";
    case "empty":
      return "El archivo está vacío. Vuelve a exportar tus entrenamientos desde Strong o Hevy.";
    case "notAnExport":
      return "No es una exportación CSV de entrenamientos de Strong o Hevy: ninguna cabecera nombra las columnas de " +
        `fecha, ejercicio, serie, peso y repeticiones. Empieza por «${error.firstLine}».`;
    case "missingColumns": {
      const columns = error.columns.join(", ");
      return `A la cabecera le faltan columnas de una exportación de Strong o Hevy: ${columns}. Vuelve a exportar.`;
    }
    case "noWorkouts":
      return "El archivo tiene cabecera, pero ningún entrenamiento. Revisa tu historial en la app y vuelve a exportar.";
    case "unreadableRows": {
      const { line } = error.first;
      const reason = rowProblem(error.first);
      return `No se pueden leer las filas del archivo. El primer fallo está en la línea ${line}: ${reason}`;
    }
  }
}

function rowProblem({ reason, column = "", value = "" }: RowProblem): string {
  const cell = `«${value}» en ${column}`;
  switch (reason) {
    case "badDate":
      return value ? `${cell} no es una fecha.` : "Falta la fecha.";
    case "badNumber":
      return `${cell} no es un número válido.`;
    case "ambiguousNumber":
      return `${cell} puede indicar miles o decimales. Escríbelo sin separador de miles.`;
    case "badUnit":
      return `${cell} no es una unidad conocida.`;
    case "noExercise":
      return "Falta el nombre del ejercicio.";
    case "tooFewCells":
      return "La fila tiene muy pocas columnas para ser una serie.";
    case "tooManyCells":
      return "La fila tiene más columnas que la cabecera. Un valor que contiene el separador necesita comillas.";
    case "cutOff":
      return "El archivo se corta en mitad de esta fila. Vuelve a exportarlo antes de importarlo.";
    case "repeatedWorkout":
      return "El mismo entrenamiento ya aparece antes en el archivo.";
    case "valueLeftOut":
      return `${cell} no es un valor posible; la fila se leyó sin él.`;
    case "partialRep":
      return `${cell} se redondeó hacia abajo a repeticiones enteras.`;
    case "unknownSetType":
      return `${cell} no es un tipo de serie conocido; cuenta como serie efectiva.`;
    case "textShortened":
      return `${cell} era demasiado largo y se acortó.`;
  }
}
