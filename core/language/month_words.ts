/** Folded spellings from January on, in all three languages. */
export const MONTH_WORDS: readonly string[] = [
  "january januar janner enero jan ene",
  "february februar febrero feb",
  "march marz maerz marzo mar mrz",
  "april abril apr abr",
  "may mai mayo",
  "june juni junio jun",
  "july juli julio jul",
  "august agosto aug ago",
  "september septiembre setiembre sep sept",
  "october oktober octubre oct okt",
  "november noviembre nov",
  "december dezember diciembre dec dez dic",
];
