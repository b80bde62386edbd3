import type { Weekday } from "../../../calendar.ts";
import { BENCH_PRESS, RUNNING } from "./movements.ts";
import type { Entry, Movement, Term } from "./term.ts";

type Equipment = Omit<Extract<Term, { kind: "equipment" }>, "kind">;

const EQUIPMENT: [Equipment, string][] = [
  [
    { ids: ["bodyweight"] },
    "bodyweight|body weight|my (body,own body)|yoga mat|yogamatte|mein(en) korper|mi cuerpo|colchoneta|calisthenics|mat|korpergewicht|eigengewicht|matte|peso corporal|propio peso|calistenia|esterilla",
  ],
  [
    { ids: ["dumbbells"], implement: "dumbbell" },
    `dumbbell|dumbell|dumb bell(s)|dumbel(s)|db(s)|hand weights|powerblock(s)|kurzhantel|kh|hantel|mancuerna`,
  ],
  [{ ids: ["dumbbells"], isVague: true }, "weights|gewichte|pesas"],
  [
    { ids: ["dumbbells", "barbell"] },
    "free weight(s)|freie(n) gewichte(n)|freihantel|peso(s) libre(s)|kurz und langhantel(n)|lang und kurzhantel(n)",
  ],
  [
    { ids: ["dumbbells", "bench"], isVague: true },
    "(hotel,office,work,apartment,building,condo) gym|hotelgym|fitnessraum|gimnasio de(l) (hotel,edificio,trabajo)",
  ],
  [
    { ids: ["barbell"], implement: "barbell" },
    "barbell|bar bell|bar|bb|olympic (bar,barbell)|langhantel|lh|hantelstange|stange|barra|barra olimpica",
  ],
  [
    { ids: ["curlBar"], implement: "curlBar" },
    "curl bar|curlbar|ez|ez bar|ez curl bar|sz|sz (stange,hantel)|curlstange|barra (z,ez,w)",
  ],
  [
    { ids: ["kettlebells"], implement: "kettlebell" },
    "kettlebell|kettle bell(s)|kettle(s)|kb(s)|kugelhantel|pesa(s) rusa(s)",
  ],
  [
    { ids: ["bands"], implement: "band" },
    `band|resistance band(s)|miniband|theraband|tubes|bander(n)|widerstandsband(er,ern)|gummiband(er)|fitnessband(er)|
    therabander|banda|banda(s) elastica(s)|banda(s) de resistencia|goma|goma(s) elastica(s)|liga|elastico`,
  ],
  [{ ids: ["fullGym"] }, "everything available|alles vorhanden"],
  [{ ids: ["bosu"] }, "bosu|bosu ball|balance trainer"],
  [
    { ids: ["fullGym"] },
    `gym|fullgym|(full,commercial) gym|fitness (center,centre,club)|health club|crossfit box|studio|fitnessstudio|
    fitnesscenter|(planet,anytime,la) fitness|puregym|ymca|equinox|leisure centre|weight room|mcfit|fitx|clever fit|
    basic fit|kraftraum|smart fit|polideportivo|fitti|muckibude|gimnasio|gimnasio completo|gim`,
  ],
  [
    { ids: ["machines"], implement: "machine" },
    "machine|multi gym|multigym|maschine|gerat|kraftstation|maquina|aparato",
  ],
  [
    { ids: ["cableMachine"], implement: "cable" },
    `cable|cable (machine,machines,station,tower,stack)|cablemachine|pulley|functional trainer|kabel|kabelzug(e)|kabelturm|
    seilzug|polea|maquina de (polea,poleas,cable,cables)`,
  ],
  [
    { ids: ["pullUpBar"] },
    `(pull,chin) up bar|(pullup,chinup,chin,doorway,door) bar|pullupbar|power tower|klimmzugstange|klimmzug stange|reck|
    turreck|klimmstange|barra (de,para,pa) dominadas|barra dominadas|barra fija`,
  ],
  [{ ids: ["bench"], lift: BENCH_PRESS }, "bench|bank|banca"],
  [
    { ids: ["bench"] },
    "(a,weight,flat,adjustable,an incline) bench|hantelbank|flachbank|schragbank|trainingsbank|banco",
  ],
  [
    { ids: ["squatRack"] },
    `rack|(squat,power,half) (rack,racks,cage,stand,stands)|squatrack|powerrack|cage|kniebeugenstander|kniebeugestander|
    hantelablage|stander|jaula|soporte(s)|(rack,jaula,soporte) (de,para) sentadilla(s)`,
  ],
];

const DAYS: [Weekday[], string][] = [
  [[1], "monday|mon|montag|mo|lunes|lun"],
  [[2], "tuesday|tue(s)|dienstag|di|martes"],
  [[3], "wednesday|wed(s)|wensday|wendsday|mittwoch|miercoles|mie|mier"],
  [[4], "thursday|thu(r,rs)|donnerstag|jueves|jue"],
  [[5], "friday|fri|freitag|fr|viernes|vie"],
  [[6], "saturday|sat|sabbath|shabbat|samstag|sonnabend|sa|sabado|sab"],
  [[7], "sunday|sun|sonntag|domingo|dom"],
  [[6, 7], "weekend|week end(s)|wochenende|fin(es) de semana|finde"],
  [
    [1, 2, 3, 4, 5],
    `weekday|week day(s)|weeknight|workday|during the week|unter der woche|wochentags|werktag|entre semana|
    dias laborables|dias de semana|a diario`,
  ],
];

/** Abbreviations that are also common words, with the neighbours that show them to be days. */
export const SHORT_DAYS: Readonly<Record<string, { day: Weekday; beside: string[] }>> = {
  mi: { day: 3, beside: ["mo", "di", "do", "fr", "sa", "so", "am"] },
  do: { day: 4, beside: ["mo", "di", "mi", "fr", "sa"] },
  so: { day: 7, beside: ["mo", "di", "mi", "fr", "sa"] },
  mar: { day: 2, beside: ["lun", "mie", "jue", "vie", "sab", "dom"] },
};

const CYCLING: Movement = { ids: /bike|cycling/ };

const SPORTS: [Omit<Extract<Term, { kind: "sport" }>, "kind">, string][] = [
  [
    { session: "long" },
    `long (run,runs,ride,rides,one,bike,hike)|longrun|run long|ride long|lange(r,n) (lauf,laufe,ausfahrt,tour,radtour,runde)|
    (laufe,fahre) (ich lang,lang,lange,ich lange)|tirada(s) larga(s)|(carrera,salida,ruta) larga|(rodaje,fondo) largo|corro largo`,
  ],
  [
    { session: "hard" },
    `interval(s)|tempo run(s)|track|speed work|(hard,group,club) (run,ride,rides)|race(s)|parkrun|match(es)|game(s)|football|soccer|rugby|
    basketball|bjj|jiu jitsu|judo|karate|badminton|netball|pickleball|lacrosse|hockey|handball|volleyball|tennis|squash|padel|intervall(e,training)|tempolauf|bahntraining|wettkampf|
    spiel|fussball|intervalos|competicion|partido(s)|futbol|baloncesto|tenis`,
  ],
  [
    { session: "easy", movement: RUNNING },
    "run(s,ning)|jog(s,ging)|sprint(s,ing)|lauf(e,en)|jogge(n)|rennen|sprinten|correr|corro|carrera(s)|trotar|rodaje",
  ],
  [
    { session: "easy", movement: CYCLING },
    "ride(s)|riding|bike|biking|cycle|cycling|spinning|rad|radfahren|fahrrad|rennrad|radtour|ergometer|bici|bicicleta|ciclismo",
  ],
  [
    { session: "easy" },
    `climb(s,ing)|bouldering|yoga|pilates|golf|dance|dancing|kickboxing|martial arts|kletter(e,n)|boulder(e,n)|tanze(n)|kampfsport|
    escal(o,ar,ada)|bail(o,e,ar)`,
  ],
  [{ session: "easy", movement: { ids: /swimming/ } }, "swim(s,ming)|schwimme(n)|nadar|nado|natacion"],
];

export function thingEntries(): Entry[] {
  return [
    ...EQUIPMENT.map(([equipment, words]): Entry => [{ kind: "equipment", ...equipment }, words]),
    ...DAYS.map(([days, words]): Entry => [{ kind: "days", days }, words]),
    ...SPORTS.map(([sport, words]): Entry => [{ kind: "sport", ...sport }, words]),
    [
      { kind: "filler" },
      "equipment|gear|kit|ausrustung|equipo|equipamiento|material|fully|equipped|homegym|home studio|heimstudio|gimnasio (en casa,casero)",
    ],
  ];
}
