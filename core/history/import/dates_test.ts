import assert from "node:assert/strict";
import { parseDate } from "./dates.ts";

Deno.test("parseDate reads a time as the apps and spreadsheets spell it", () => {
  const spellings = [
    "2025-12-05 15:07:00",
    "2025-12-05T15:07:00.000+01:00",
    "2025/12/5 15:07",
    "2025-12-05 3:07:00\u202fPM",
    "5 Dec 2025, 15:07",
    "Dec 5, 2025, 3:07 PM",
    "Friday, December 5th, 2025 at 3:07 pm",
    "05-Dec-25 15:07",
    "05.12.2025 15:07",
    "05.12.25, 15:07 Uhr",
    "5.12.2025 15.07",
    "5.12.2025 klo 15.07",
    "5. dec. 2025 kl. 15.07",
    "5. Dez. 2025, 15:07",
    "5 de dic. de 2025, 3:07 p. m.",
    "5 déc. 2025 à 15 h 07",
    "5 дек. 2025, 15:07",
    "5 12月 2025, 15:07",
    "2025年12月5日 午後3:07",
    "2025. 12. 5. 오후 3:07",
    "45996.62986",
    "45996,6298611111",
  ];
  const time = "2025-12-05T15:07:00";
  for (const spelling of spellings) assert.deepEqual(parseDate(spelling), { dmy: time, mdy: time }, spelling);
});

Deno.test("parseDate knows months by more than three letters, in many languages", () => {
  const months = { "févr.": 2, juin: 6, "juil.": 7, août: 8, März: 3, Mrz: 3, ene: 1, "sept.": 9, out: 10, mrt: 3 };
  for (const [name, month] of Object.entries({ ...months, giu: 6, paź: 10, "мая": 5, "нояб.": 11 })) {
    assert.equal(Number(parseDate(`5 ${name} 2025, 11:37`)?.dmy.slice(5, 7)), month, name);
  }
});

Deno.test("parseDate turns twelve o'clock the right way", () => {
  assert.equal(parseDate("Jan 15, 2023, 12:30 AM")?.dmy, "2023-01-15T00:30:00");
  assert.equal(parseDate("Jan 15, 2023, 12:30 PM")?.dmy, "2023-01-15T12:30:00");
});

Deno.test("parseDate gives both readings of an ambiguous date", () => {
  assert.deepEqual(parseDate("1/2/24 9:05"), { dmy: "2024-02-01T09:05:00", mdy: "2024-01-02T09:05:00" });
  assert.equal(parseDate("31/01/2024")?.proves, "dmy");
  assert.equal(parseDate("1/31/2024")?.proves, "mdy");
});

Deno.test("parseDate refuses what is no real time", () => {
  for (const text of ["", "Total", "2023-02-29 10:00:00", "2024-01-01 25:00", "5 jui 2025", "13/13/2024", "42"]) {
    assert.equal(parseDate(text), undefined, text);
  }
});
