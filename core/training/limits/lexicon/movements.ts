import type { Entry, Movement } from "./term.ts";

export const BENCH_PRESS: Movement = { ids: /bench_press|(in|de)cline_dumbbell_press/, usual: "bench_press" };
export const RUNNING: Movement = { demands: ["running"] };

/** A word rules out the whole family that people mean by it: "no squats" also covers the goblet squat. */
const MOVEMENTS: [Movement, string][] = [
  [{ ids: /squat|thruster|wall_ball/, usual: "back_squat" }, "squat(s,ting)|sqat(s)|kniebeuge(n)|hocke|sentadilla"],
  [
    { ids: /^(back|pause|box|smith)_squat/, usual: "back_squat" },
    "back squat(s,ting)|backsquat|low bar|high bar|sentadilla(s) trasera(s)",
  ],
  [{ ids: /goblet/, usual: "goblet_squat" }, "goblet|goblet squat(s)|sentadilla(s) goblet"],
  [{ ids: /pistol/, usual: "pistol_squat" }, "pistol|pistol squat(s)"],
  [{ ids: /split_squat/, usual: "bulgarian_split_squat" }, "split squat(s)"],
  [
    { ids: /bulgarian/, usual: "bulgarian_split_squat" },
    "bulgarian|bulgarian split squat(s)|bulgarian squat(s)|bulgarische(n) kniebeuge(n)|bulgara|sentadilla(s) bulgara(s)",
  ],
  [
    { ids: /lunge|split_squat/, usual: "dumbbell_reverse_lunge" },
    "lunge(s)|lunging|ausfallschritt(e)|zancada|estocada|desplante",
  ],
  [{ ids: /step_up/, usual: "dumbbell_step_up" }, "step up(s)|stepup|aufsteiger|subida(s) al (cajon,banco)"],
  [{ ids: /leg_press/, usual: "leg_press" }, "leg press(es,ing)|legpress|beinpresse|prensa|prensa de pierna(s)"],
  [
    { patterns: ["kneeExtension"], usual: "leg_extension" },
    "leg extension(s)|beinstrecke(r,n)|extension(es) de (pierna,piernas,cuadriceps)",
  ],
  [
    { patterns: ["kneeFlexion"], usual: "seated_leg_curl" },
    "leg curl(s)|hamstring curl(s)|beinbeuger|beincurl|curl femoral|curl de pierna(s)",
  ],
  [
    { ids: /deadlift|rack_pull/, usual: "deadlift" },
    "deadlift(s,ing)|dead lift(s,ing)|deads|dl|kreuzheben|peso(s) muerto(s)",
  ],
  [{ ids: /romanian|stiff_leg|single_leg_deadlift/, usual: "romanian_deadlift" }, "rdl(s)"],
  [
    { patterns: ["hinge"], ids: /(barbell|pendlay|t_bar|curl_bar|smith|over_dumbbell)_row|back_extension/ },
    "hinge(s)|hinging|hip hinge(s)|bending|bend(ing) over|bent over|bucken|vorbeugen|bisagra|agacharme|inclinarme",
  ],
  [{ ids: /good_morning/, usual: "good_morning" }, "good mornings|goodmornings"],
  [{ ids: /kettlebell_swing/, usual: "kettlebell_swing" }, "swing(s)"],
  [
    { ids: /hip_thrust|glute_bridge/, usual: "hip_thrust" },
    "hip thrust(s,ers)|hipthrust|bridge(s)|glute bridge(s)|beckenheben|huftheben|empuje(s) de cadera|puente",
  ],
  [{ patterns: ["calfRaise"], usual: "calf_raise" }, "calf raise(s)|wadenheben|elevacion(es) de talon(es)"],
  [
    BENCH_PRESS,
    `bench press(es,ing)|benchpress|benching|benches|bankdrucken|bank drucken|press (banca,banco)|press de (banca,banco)|
    press en (banca,banco)`,
  ],
  [{ ids: /chest_press/, usual: "machine_chest_press" }, "chest press(es)|brustpresse|press de pecho"],
  [
    { ids: /push_up|burpee/, usual: "push_up" },
    "push up(s)|pushup|press up(s)|pressup|liegestutz(e,en)|flexiones|flexion|lagartija",
  ],
  [{ ids: /dip$/, usual: "dip" }, "dip(s)|barrenstutz|fondos"],
  [
    {
      patterns: ["verticalPush"],
      ids: /overhead|jerk|thruster|clean_and_press|snatch|wall_ball|get_up/,
      usual: "overhead_press",
    },
    `overhead press(es,ing)|over head press(es,ing)|press(es,ing) overhead|press(es,ing) (above,over) (the,my) head|shoulder press(es,ing)|military press(es)|ohp|
    strict press|vertical press(es,ing)|schulterdrucken|schulterpresse|uberkopfdrucken|uberkopf drucken|uber kopf drucken|
    drucken uber kopf|drucken uber (dem,den) kopf|nackendrucken|press militar|press de hombro(s)|press hombro(s)|
    press (sobre,por encima de) la cabeza|empuje(s) vertical(es)`,
  ],
  [{ patterns: ["horizontalPush", "verticalPush"] }, "press(es,ing)|pushing|drucken|druckubung(en)|empuje(s)|empujar"],
  [{ patterns: ["horizontalPull", "verticalPull"] }, "pulling|pulls|zugubung(en)|traccion(es)"],
  [{ patterns: ["chestFly"], usual: "cable_fly" }, "fly|flye(s)|flies|pec deck|fliegende|butterfly|apertura(s)"],
  [
    { ids: /lateral_raise/, usual: "lateral_raise" },
    "lateral raise(s)|side raise(s)|laterals|seitheben|elevacion(es) lateral(es)",
  ],
  [{ ids: /upright_row/ }, "upright row(s)|aufrechte(s) rudern|remo al (menton,cuello)"],
  [{ ids: /skull_crusher/, usual: "skull_crusher" }, "skull crusher(s)|skullcrusher|french press|press frances"],
  [{ ids: /_row$/, usual: "barbell_row" }, "row(s)|remos"],
  [{ ids: /_row$|rowing/, usual: "barbell_row" }, "rowing|rudern|remo"],
  [{ ids: /rowing/, usual: "rowing_machine" }, "rower|rowing machine|erg|rudergerat|ruderergometer|maquina de remo"],
  [
    { ids: /pull_up|chin_up|muscle_up/, usual: "pull_up" },
    "pull up(s)|pullup|klimmzug(e,en)|dominada",
  ],
  [{ ids: /chin_up/, usual: "chin_up" }, "chin up(s)|chinup|chins"],
  [
    { ids: /pulldown/, usual: "lat_pulldown" },
    "pulldown|pull down(s)|lat pull(down,downs,s)|lat pull down(s)|latzug|latziehen|jalon(es)",
  ],
  // The catalogue has no such lift, and the words are no complaint of the neck.
  [{}, "behind the neck|behind the neck (press,presses,pressing,pulldown,pulldowns)|in den nacken|tras nuca"],
  [{ patterns: ["shrug"], usual: "dumbbell_shrug" }, "shrug|schulterheben|encogimiento"],
  [{ patterns: ["elbowFlexion"], usual: "dumbbell_curl" }, "curl(s)|bicep(s) curl(s)|bizepscurl(s)|curl de biceps"],
  [{ ids: /plank/, usual: "plank" }, "plank(s,ing)|planke|unterarmstutz|plancha"],
  [{ ids: /crunch|sit_up|v_up/, usual: "crunch" }, "crunch(es)|sit up(s)|situp|bauchpresse"],
  [{ patterns: ["coreFlexion"] }, "spinal flexion|flexion de columna"],
  [
    { patterns: ["coreRotation"] },
    "twist(s,ing)|rotation(s,al)|drehung(en)|drehbewegung(en)|giro(s)|rotacion(es)|torsion(es)",
  ],
  [
    { patterns: ["carry"], usual: "farmer_carry" },
    "carry|carries|farmer(s) (walk,walks,carry,carries)|paseo del granjero",
  ],
  [{ ids: /burpee/, usual: "burpee" }, "burpee|burpie(s)|burpi(s)"],
  [
    { ids: /clean|snatch|jerk/, usual: "power_clean" },
    `olympic|oly|olympic lift(s,ing)|olympische(s)|halterofilia|olimpic(o,os)`,
  ],
  [{ ids: /clean/, usual: "power_clean" }, "cleans|power clean(s)|umsetzen|cargada"],
  [{ ids: /snatch/, usual: "snatch" }, "snatch(es,ing)|reissen|arrancada"],
  [{ patterns: ["power"] }, "explosive|ballistic|explosiv(e,o,os)"],
  [{ patterns: ["conditioning"] }, "cardio|hiit|conditioning|ausdauertraining|aerobico"],
  [{ patterns: ["mobility"] }, "stretching|stretches|mobility|dehnen|dehnubung(en)|estiramiento(s)|estirar|movilidad"],
  [{ ids: /treadmill/ }, "treadmill|laufband|cinta|cinta de correr|caminadora"],
  [{ ids: /walk(ing)?$|hiking/ }, "walk(s)|spazieren|caminar|andar"],
  [{ ids: /jump_rope/, usual: "jump_rope" }, "jump rope|skipping rope|seilspringen|springseil|comba"],
  [{ ids: /box_jump/, usual: "box_jump" }, "box jump(s)|salto(s) al cajon"],
  [
    { demands: ["overhead"], usual: "overhead_press" },
    `overhead|over head|above (my,the) head|over (my,the) head|above head|above shoulder(s)|(raise,lift,raising) my arm(s)|uberkopf|uber kopf|
    uber (dem,den,meinem,meinen) kopf|uber schulterhohe|sobre (la,mi) cabeza|encima de (la,mi) cabeza|por encima de (la,mi) cabeza|
    por encima del hombro|levantar (el,los) brazo(s)`,
  ],
  [
    { demands: ["jumping"], usual: "jump_squat" },
    `jump(s,ing)|hop(s,ping)|plyo(s,metric,metrics)|bouncing|noise|springen|sprung(e)|hupfen|plyometrie|larm|
    salto(s)|saltar|brinco(s)|brincar|pliometria|pliometric(o,os)|ruido`,
  ],
  [
    { demands: ["jumping", "running"] },
    "impact|high impact|stossbelastung(en)|erschutterung(en)|impacto(s)|alto impacto",
  ],
  [
    { demands: ["floor"] },
    "floor|ground|lying down|lie down|lay down|boden|liegen|hinlegen|suelo|piso|tumbarme|tumbad(o,a)|acostarme",
  ],
  [
    { demands: ["floor"], ids: /bench_press|dumbbell_fly|skull_crusher|pullover|lying/ },
    `(lying,lie,laying,lay,flat) on my (back,stomach,front,belly)|(lying,lie) flat|supine|prone|ruckenlage|bauchlage|
    auf dem (rucken,bauch) liegen|boca (arriba,abajo)`,
  ],
  [
    { ids: /single_leg|split_squat|lunge|step_up|pistol|skater/, usual: "bulgarian_split_squat" },
    "(single,one) leg(ged)|unilateral|einbeinig(e,es,en)|a una pierna",
  ],
  [{ ids: /deadlift|carry|shrug|swing|pull_up|chin_up|hang/ }, "gripping|grip (anything,things,well)|greifen|agarrar"],
  [
    { demands: ["kneeling"] },
    "kneel(ing)|(get,be,go,down,exercises) on my knees|on all fours|hands and knees|a cuatro patas|vierfusslerstand|hinknien|kniend|arrodillarme|arrodillarse|de rodillas",
  ],
  [{ demands: ["hanging"] }, "hang(ing)|hangen|colgarme|colgad(o,a)"],
  [
    { demands: ["spinalLoad"] },
    "axial|spinal (load,loading,compression)|(load,loading) (my,the) spine|axiale|carga axial|bar on my back",
  ],
  [{ demands: ["balance"] }, "balance|balancing|gleichgewicht|equilibrio"],
];

const QUALIFIERS: [RegExp, string][] = [
  [/front/, "front|frontal(es)"],
  [/romanian/, "romanian|rumanisch(e,es,en)|rumano"],
  [/stiff_leg/, "stiff leg(ged)|straight leg|gestreckte(s)"],
  [/sumo/, "sumo"],
  [/^(deadlift|back_squat)$/, "conventional|konventionell(e,es)|klassisch(e,es)|convencional"],
  [/trap_bar/, "trap bar|hex bar|trapbar|barra hexagonal"],
  [/incline/, "incline(d)|schrag|inclinad(o,a)"],
  [/decline/, "decline(d)|negativ|declinad(o,a)"],
  [/^(?!.*cline)/, "flat|flach|plan(o,a)"],
  [/close_grip/, "close grip|narrow|eng(e,es)|cerrad(o,a)|agarre cerrado"],
  [/wide/, "wide|wide grip|breit(e,es)|ancho"],
  [/hack/, "hack|hackenschmidt"],
  [/smith/, "smith|smith machine|multipresse|multipower"],
  [/walking/, "walking|caminando"],
  [/reverse/, "reverse|ruckwarts|invers(o,a,as)"],
  [/hammer/, "hammer|martillo"],
];

export function movementEntries(): Entry[] {
  return [
    ...MOVEMENTS.map(([movement, words]): Entry => [{ kind: "movement", movement }, words]),
    ...QUALIFIERS.map(([ids, words]): Entry => [{ kind: "qualifier", ids }, words]),
  ];
}

/** Phrases that mean several terms, spelled out in words that the lexicon has. */
export const PARAPHRASES: readonly (readonly [meaning: string, spellings: string])[] = [
  ["avoid impact", "low impact|gelenkschonend(e,es)|bajo impacto|joint friendly|quiet"],
  [
    "only bodyweight",
    `no (equipment,gear,weights,kit)|without (equipment,weights)|(dont,do not) have (any equipment,equipment)|
    kein(e) (equipment,ausrustung,gewichte)|ohne (equipment,ausrustung,gewichte,gerate)|
    sin (equipo,equipamiento,material,pesas)|no tengo (equipo,equipamiento,material)`,
  ],
  ["avoid kneeling", "nicht knien|kein knien|knien geht nicht"],
  ["avoid overhead jumping", "low ceiling(s)|niedrige decke|techo bajo"],
  ["not", "never had|never any|nunca he tenido|nunca tuve"],
  ["not pain", "nie (probleme,schmerzen,beschwerden)"],
  ["not", "nicht mehr"],
  ["squat benching deadlift", "powerlifting|powerlifter|kraftdreikampf|big three"],
  ["fine", "kein thema|kein ding|no big deal|no sweat|no worries"],
  ["no goodmornings", "no good morning(s)"],
  ["sunday longrun", "sonntags lang"],
  ["saturday longrun", "samstags lang"],
  ["not exceeding", "nicht mehr als"],
  ["no pain", "nothing is (injured,sore,broken,painful)|nichts ist verletzt"],
  ["no pain", "nothing hurts|nichts tut weh|tut nichts weh|nada me duele"],
  ["lumbar pain", "spinal fusion"],
  ["knee pain", "(hard,rough,tough) on my knee(s)"],
  ["avoid knee", "(easy,gentle) on my knee(s)"],
  ["pain", "(hard,rough,tough) on|gets to"],
  [
    "avoid heavy",
    "(keep it,go,stay) light|take it easy|(low,moderate) intensity|(intensity,effort) (low,moderate)|nur leichte(s) (training,belastung)|(geringe,moderate) intensitat|baja intensidad|intensidad (baja,moderada)|(only,just) light weights|light weights only|nur leichte gewichte|solo (pesos ligeros,cargas ligeras)",
  ],
  [
    "avoid jumping",
    "downstairs (neighbours,neighbors)|(neighbours,neighbors) (below,downstairs)|vecinos de abajo|por los vecinos de abajo",
  ],
  ["back pain", "hab(e) rucken"],
  ["lumbar pain", "(threw,put,throw) my back out|threw out my back|did my back in"],
  ["incline benching", "schragbankdrucken|incline bench|incline press"],
  ["monday wednesday friday", "mwf|m w f|l x v|l m v"],
  ["avoid", "no good|no way|not an option|kein(e) option|finger weg"],
  ["except", "(any,every) day but|anything but|everything but|all but"],
];
