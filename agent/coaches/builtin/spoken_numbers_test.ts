import assert from "node:assert/strict";
import { withDigits } from "./spoken_numbers.ts";

function assertWritten(language, expected) {
  const written = Object.keys(expected).map((text) => [text, withDigits(text, language)]);
  assert.deepEqual(Object.fromEntries(written), expected);
}

Deno.test("withDigits joins the words of a number, as a gym says them too", () => {
  assertWritten("en", {
    "forty-five minutes": "45 minutes",
    "one hundred and two and a half": "102.5",
    "a hundred and ten for five": "a 110 for 5",
    "two twenty five for five": "225 for 5",
    "three fifteen": "315",
    "four oh five": "405",
    "the twenty first of may": "the 21th of may",
  });
  assertWritten("de", { "hundertzwanzig kilo": "120 kilo", "zweihundertfunf": "205", "einundzwanzig": "21" });
  assertWritten("es", { "ciento veintidos y medio": "122.5", "doscientos diez": "210", "once series": "11 series" });
});

Deno.test("withDigits keeps apart what only stands side by side", () => {
  assertWritten("en", {
    "sixty for five sixty for four": "60 for 5 60 for 4",
    "sixty three sets of five": "60 3 sets of 5",
    "twelve ten and eight": "12 10 and 8",
    "a thirty second plank": "a 30 second plank",
    "the second one, once": "the second one, once",
    "the fourth set": "the fourth set",
  });
  assertWritten("de", { "worauf muss ich achten": "worauf muss ich achten", "ein satz": "ein satz" });
});
