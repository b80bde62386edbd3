import type { FileError, Question, RowProblem } from "../problems.ts";
import type { ImportMessages } from "./messages.ts";

export const IMPORT_MESSAGES: ImportMessages = { fileError, rowProblem, question };

function question(question: Question): string {
  return question.option === "unit"
    ? "Die Datei nennt keine Einheit. Sind die Gewichte in kg oder lb?"
    : `Das Datum „${question.value}“ in Zeile ${question.line} ist mehrdeutig. Steht der Tag oder der Monat vorn?`;
}

function fileError(error: FileError): string {
  switch (error.code) {
    case "tooLarge": {
      const [size, limit] = [error.megabytes.toLocaleString("de"), error.mostMegabytes];
      return `Die Datei ist zu groß: ${size} MB, erlaubt sind ${limit} MB. Prüfe, ob es dein Trainingsexport ist.`;
    }
    case "notText":
      return "Die Datei ist kein CSV-Text in UTF-8. Nimm den Export so, wie Strong oder Hevy ihn geschrieben hat, " +
        "entpacke ein ZIP-Archiv zuerst oder speichere die Tabelle in Excel oder Numbers als „CSV UTF-8“.";
    case "empty":
      return "Die Datei ist leer. Exportiere deine Trainings noch einmal aus Strong oder Hevy.";
    case "notAnExport":
      return "Das ist kein CSV-Export von Trainings aus Strong oder Hevy: Keine Kopfzeile nennt die Spalten für " +
        `Datum, Übung, Satz, Gewicht und Wiederholungen. Die Datei beginnt mit „${error.firstLine}“.`;
    case "missingColumns": {
      const columns = error.columns.join(", ");
      return `Der Kopfzeile fehlen Spalten eines Strong- oder Hevy-Exports: ${columns}. Exportiere noch einmal.`;
    }
    case "noWorkouts":
      return "Die Datei hat eine Kopfzeile, aber keine Trainings. Prüfe deinen Verlauf in der App und exportiere neu.";
    case "unreadableRows": {
      const { line } = error.first;
      const reason = rowProblem(error.first);
      return `Die Zeilen der Datei sind nicht lesbar. Der erste Fehler steht in Zeile ${line}: ${reason}`;
    }
  }
}

function rowProblem({ reason, column = "", value = "" }: RowProblem): string {
  const cell = `„${value}“ unter ${column}`;
  switch (reason) {
    case "badDate":
      return value ? `${cell} ist kein Datum.` : "Das Datum fehlt.";
    case "badNumber":
      return `${cell} ist keine gültige Zahl.`;
    case "ambiguousNumber":
      return `${cell} kann Tausender oder Nachkommastellen meinen. Schreib es ohne Tausendertrennzeichen.`;
    case "badUnit":
      return `${cell} ist keine bekannte Einheit.`;
    case "noExercise":
      return "Der Name der Übung fehlt.";
    case "tooFewCells":
      return "Die Zeile hat zu wenige Spalten für einen Satz.";
    case "tooManyCells":
      return "Die Zeile hat mehr Spalten als die Kopfzeile. Ein Wert mit dem Trennzeichen braucht Anführungszeichen.";
    case "cutOff":
      return "Die Datei bricht mitten in dieser Zeile ab. Exportiere sie neu, bevor du sie importierst.";
    case "repeatedWorkout":
      return "Dasselbe Training steht schon weiter oben in der Datei.";
    case "valueLeftOut":
      return `${cell} ist kein möglicher Wert; die Zeile wurde ohne ihn gelesen.`;
    case "partialRep":
      return `${cell} wurde auf ganze Wiederholungen abgerundet.`;
    case "unknownSetType":
      return `${cell} ist keine bekannte Satzart und zählt als Arbeitssatz.`;
    case "textShortened":
      return `${cell} war zu lang und wurde gekürzt.`;
  }
}
