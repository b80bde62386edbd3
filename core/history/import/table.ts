// @ts-types="@types/papaparse"
import Papa from "papaparse";
import { type Layout, missingColumns, readHeader } from "./columns.ts";
import { parseDate } from "./dates.ts";
import { excerpt, type FileError } from "./problems.ts";

const DELIMITERS = [",", ";", "\t", "|"];

/** How far down the header may stand, below titles and the like. */
const HEADER_SEARCH = { lines: 50, characters: 50_000 };

/** A header that lacks more of the required columns than this is no export at all. */
const MOST_MISSING_COLUMNS = 2;

/** Date, exercise, set, weight and reps. */
const FEWEST_COLUMNS = 5;

/** The rows below a header. */
export interface Table {
  layout: Layout;
  delimiter: string;
  /** A space follows each delimiter, and hides an opening quote from Papa Parse. */
  spaced: boolean;
  /** The text after the header, with `\n` for line ends. */
  body: string;
  firstLine: number;
}

export interface Row {
  line: number;
  cells: string[];
  /** The file ends in the middle of this row. */
  cutOff: boolean;
}

/** Finds the header and the delimiter. Papa Parse's own guess is led astray by title rows and decimal commas. */
export function findTable(fileText: string): Table | FileError {
  const text = unwrapped(fileText.replace(/\r\n?/g, "\n"));
  const lines = text.slice(0, HEADER_SEARCH.characters).split("\n", HEADER_SEARCH.lines);
  let missing: string[] | undefined;
  let offset = 0;
  for (const [index, line] of lines.entries()) {
    offset += line.length + 1;
    for (const delimiter of DELIMITERS.filter((candidate) => line.includes(candidate))) {
      const firstRow = lines.slice(index + 1).map((next) => splitLine(next, delimiter)).find(hasContent);
      const layout = readHeader(splitLine(line, delimiter), firstRow);
      const lacks = missingColumns(layout);
      const spaced = line.includes(`${delimiter} `);
      if (lacks.length === 0) return { layout, delimiter, spaced, body: text.slice(offset), firstLine: index + 2 };
      if (lacks.length <= MOST_MISSING_COLUMNS) missing ??= lacks;
    }
  }
  if (missing) return { code: "missingColumns", columns: missing };
  const start = text.trimStart();
  return start ? { code: "notAnExport", firstLine: excerpt(start.split("\n", 1)[0]!) } : { code: "empty" };
}

/** Passes on each row that is not blank, one at a time, until `visit` returns false. */
export function forEachRow({ layout, delimiter, spaced, body, firstLine }: Table, visit: (row: Row) => boolean): void {
  const width = layout.header.length;
  let line = firstLine;
  let start = 0;
  let ragged = false;
  let goOn = true;

  const emit = (cells: string[], rowLine: number, endsFile: boolean, inQuotes: boolean) => {
    if (!goOn || !hasContent(cells)) return;
    // Some spreadsheets drop the empty cells at the end of rows, and then a short row proves no cut.
    goOn = visit({ line: rowLine, cells, cutOff: endsFile && (inQuotes || (cells.length < width && !ragged)) });
    ragged ||= cells.length < width && cells.length > width / 2;
  };

  Papa.parse<string[]>(body, {
    delimiter,
    newline: "\n",
    // The fast mode splits the whole text at once, which costs memory.
    fastMode: false,
    step({ data: cells, errors, meta }, parser) {
      const raw = body.slice(start, meta.cursor);
      const endsLine = raw.endsWith("\n");
      const firstBreak = raw.indexOf("\n");
      const lines = firstBreak < 0 || firstBreak === raw.length - 1 ? [raw] : raw.replace(/\n$/, "").split("\n");
      const unclosed = errors.some(({ code }) => code === "MissingQuotes");
      const misquoted = unclosed || (errors.length > 0 && cells.length !== width) ||
        (spaced && cells.some((cell) => cell.startsWith(' "')));

      // A stray quote, as in `Box Jump 24"`, makes one cell of all that follows. Each line then stands for itself.
      if (misquoted || (lines.length > 1 && lines.every((text) => splitLine(text, delimiter).length === width))) {
        lines.forEach((text, index) => {
          const endsFile = !endsLine && index === lines.length - 1;
          emit(splitLine(text, delimiter), line + index, endsFile, unclosed && lines.length === 1);
        });
      } else emit(cells, line, !endsLine, false);

      line += lines.length;
      start = meta.cursor;
      if (!goOn) parser.abort();
    },
  });
}

/** Where lists use semicolons, Excel opens a comma file with each line in one cell, and saves that cell in quotes. */
function unwrapped(text: string): string {
  const inside = (line: string) => {
    const cell = /^"(.*)";*$/.exec(line)?.[1];
    return cell === undefined || cell.replaceAll('""', "").includes('"') ? undefined : cell.replaceAll('""', '"');
  };
  const [header = "", ...rows] = text.slice(0, HEADER_SEARCH.characters).split("\n", HEADER_SEARCH.lines);
  const width = splitLine(inside(header) ?? header, ",").length;
  // The lines of a note may look wrapped too, but none is a whole row with a date.
  const isWrapped = (line: string) => {
    const cells = splitLine(inside(line) ?? "", ",");
    return cells.length === width && cells.slice(0, 2).some((cell) => parseDate(cell));
  };
  if (width < FEWEST_COLUMNS || !rows.some(isWrapped)) return text;
  return text.replace(/^.+$/gm, (line) => inside(line) ?? line.replace(/(?<!;);+$/, ""));
}

function hasContent(cells: readonly string[]): boolean {
  return cells.some((cell) => cell.trim() !== "");
}

/** Splits one line whose quoting cannot be trusted: a quoted cell ends at the first quote before a delimiter. */
function splitLine(line: string, delimiter: string): string[] {
  const cells: string[] = [];
  let open: string[] = [];
  for (const piece of line.split(delimiter)) {
    const trimmed = piece.trim();
    if (open.length === 0 && !trimmed.startsWith('"')) cells.push(trimmed);
    else if (open.push(piece) + trimmed.length > 2 && trimmed.endsWith('"')) {
      cells.push(open.join(delimiter).trim().slice(1, -1).replaceAll('""', '"'));
      open = [];
    }
  }
  // A quote that never closes is part of the text.
  return cells.concat(open);
}
