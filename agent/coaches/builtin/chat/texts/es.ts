import type { EN_REPLIES } from "./en.ts";

export const ES_REPLIES: typeof EN_REPLIES = {
  near: { "-1": "Ayer", "0": "Hoy", "1": "Mañana" },
  range: (from, to) => `Del ${from} al ${to}`,
  workoutOn: (day, title, minutes) => `${day}: ${title}, unos ${minutes} minutos.`,
  restDay: (day) => `${day}: día de descanso.`,
  skipped: (day, title) => `${day}: decidiste saltarte ${title}.`,
  notLogged: (when) => `${when}: nada en el registro.`,
  wasPlanned: (title) => `En el plan estaba ${title}.`,
  youDid: (day, title) => `${day}: hiciste ${title}.`,
  upNext: (title, day) => `Lo siguiente es ${title}, el ${day}.`,
  nothingPlanned: (when) => `${when}: no hay ninguna sesión prevista.`,
  noBlock: "Aún no has aceptado ningún bloque, así que no hay nada previsto.",
  blockComing: "Hay un bloque nuevo en preparación y pronto podrás revisarlo.",
  blockOver: (day) => `No queda ninguna sesión en tu bloque, cuyo último día es el ${day}.`,
  blockState: (title, from, to) => `Tu bloque ${title} va del ${from} al ${to}.`,
  blockWeek: (week) => `La próxima sesión es de la semana ${week} de 4.`,
  adherence: (done, planned, missed, left) =>
    `Sesiones de este bloque: ${done} de ${planned} hechas, ${missed} sin hacer, ${left} por delante.`,
  lengths: (short, long) => `La versión corta dura unos ${short} minutos y la larga, ${long}.`,
  alsoSport: (what) => `En tu calendario de Intervals.icu: ${what}.`,
  noSport: "No veo ninguna sesión de resistencia para entonces. Solo conozco las que me llegan de Intervals.icu.",
  todayIs: (day) => `Hoy es ${day}.`,
  foreign:
    "No puedo leer el plan ni el registro de tu app, así que no puedo decírtelo. Lo encontrarás en la propia app.",

  notPlanned: (name) => `${name} no está en tus próximas sesiones.`,
  notOnDay: (name, day) => `${name} no está en el plan del ${day}.`,
  noSuchWorkout: "No queda ninguna sesión así en tu bloque.",
  forReps: (name, target) => `${name}, fuera del plan: ${target}.`,
  lastSets: (name, day, sets) => `${name}, por última vez el ${day}: ${sets}.`,
  neverLogged: (name) => `No hay series de ${name} en tu registro, así que no lo sé.`,
  noneThen: (name, when) => `${when}: no hay series así de ${name} en el registro.`,
  emptyLog: "Tu registro aún está vacío, así que no lo sé. Termina una sesión o importa tu historial de Strong o Hevy.",
  best: (name, bests) => `${name}: ${bests}.`,
  forAtLeast: (name, reps) => `${name}, con ${reps} repeticiones o más`,
  atLeastLoad: (name, load) => `${name}, con ${load} o más`,
  reached: (subject, workouts, first, last, most) =>
    `${subject}: ${workouts}, por primera vez el ${first} y por última el ${last}; más repeticiones, ${most}.`,
  share: (percent, max, load) => `El ${percent} % de un 1RM de ${max} son ${load}.`,
  total: (load) => `Tus series más pesadas suman ${load}:`,
  keptApart: (names) => `Cuento aparte ${names}.`,
  muscleSets: (sets) => `Series por músculo: ${sets}.`,
  halfSets: "Un músculo que solo ayuda suma media serie.",
  unknownMuscles: (sets) => `Series de ejercicios propios, cuyos músculos no conozco: ${sets}.`,
  noMuscleSets: (names) => `no hay series de ${names} en el registro`,
  totalReps: (reps) => `${reps} repeticiones`,
  inAll: (since) => `En total, desde el ${since}`,
  stillPlanned: (count) => `Aún previstas en ese periodo: ${count}.`,
  trend: (name, first, last) =>
    `${name}, mejor 1RM estimado de las sesiones antiguas y de las recientes: ${first} y luego ${last}.`,
  trends: {
    up: (by) => `Tu 1RM está ${by} por encima.`,
    down: (by) => `Tu 1RM está ${by} por debajo.`,
    level: "Sigue igual.",
  },
  mission: (text) => `Tu misión: ${text}`,
  noChecks: "Tu configuración no tiene objetivos que medir.",
  missedList: "Pendiente de días anteriores:",

  increase:
    "Suma primero repeticiones. Cuando todas las series lleguen al tope del rango con el esfuerzo previsto, sube la carga lo mínimo posible y vuelve a la parte baja del rango. Lo calculo con tu registro para cada sesión.",
  stalled: (name) => `Según tu registro, hay estancamiento en ${name}.`,
  notStalled: (name) =>
    `Según mi regla, ${name} aún no cuenta como estancamiento: hacen falta tres o cuatro sesiones con la misma carga sin mejorar.`,
  latest: (name) => `${name}, últimas sesiones:`,
  noStall: "Según mi regla, ningún ejercicio de tu bloque está estancado. ¿Cuál se te resiste?",
  stallAdvice:
    "Lo que ayuda en un estancamiento: descansos completos entre series, dormir bien y sumar una repetición antes que más carga. Si sigue igual, quita un 10 % de la carga y vuelve a progresar, o pasa a una variante parecida.",
  tooHeavy:
    "Quita un 10 % de la carga para que las repeticiones salgan limpias, y registra lo que hagas de verdad. De ahí sale la próxima carga.",
  tooLight:
    "Llega al tope del rango de repeticiones y, si sigue siendo fácil, sube un poco la carga. Registra las series con su RPE; de ahí sale la próxima carga.",
  mistakes: "Errores frecuentes:",
  video: (url) => `Vídeo: ${url}`,
  noTechnique: (name) => `${name} no está en mi catálogo, así que no tengo indicaciones.`,
  targets: (name, muscles) => `${name} trabaja sobre todo: ${muscles}.`,
  helpers: (muscles) => `También participan: ${muscles}.`,
  rests: "Descanso entre series:",
  restInGeneral:
    "Descansa de 2 a 3 minutos tras las series pesadas de los básicos, hasta 5 tras las muy pesadas, y de 1 a 2 minutos en los ejercicios pequeños.",
  warmup: "Empieza con unos cinco minutos de movimiento suave.",
  warmupSets: (name, sets, load) =>
    `${name}, series de calentamiento: ${sets}. Después, las series efectivas con ${load}.`,
  warmupByFeel: "Luego haz una o dos series más ligeras del ejercicio antes de las efectivas.",
  rpe:
    "El RPE mide de 1 a 10 lo dura que fue una serie. Con RPE 10 no queda ninguna repetición en reserva (RIR), con RPE 9 queda una, con RPE 8 dos y con RPE 7 tres. Termina cada serie en el RPE que marca el plan.",
  superset:
    "En una superserie haces una serie de cada ejercicio, descansas y repites hasta completar todas. Un circuito es lo mismo con tres ejercicios o más.",
  setsAndReps:
    "Una repetición es hacer el movimiento una vez, y una serie son varias seguidas antes de descansar. «3 × 8–12» son tres series de 8 a 12 repeticiones cada una.",
  deload:
    "Una descarga es una semana suave planificada, con cargas más ligeras y menos esfuerzo, para que baje la fatiga.",
  deloadFrom: (day) => `En tu bloque, las sesiones ligeras empiezan el ${day}.`,
  noDeload:
    "No queda ninguna semana ligera en tu bloque. Si notas mucha fatiga, haz las versiones cortas o pide un bloque nuevo con descarga.",
  plates: (load, bar, plates) => `${load} es la barra de ${bar} con estos discos por lado: ${plates}.`,
  noPlates: "Solo puedo calcular los discos de una carga con barra que se pueda montar con los tuyos.",
  mayDo: (name) => `Ni tus límites ni tu material descartan ${name}.`,
  howToAdd:
    "No puedo añadir ejercicios a un bloque aceptado, pero puedo proponerlo en lugar de otro, o para el próximo bloque.",
  alternatives: "Estos trabajan casi lo mismo y encajan con tus límites:",
  setsOf: (sets, reps) => `${sets} series de ${reps}`,
  whichOne: "¿A cuál te refieres?",
  whichLift: "¿A qué ejercicio te refieres?",

  noReadiness:
    "No sé cómo va tu recuperación, porque no tengo datos de Intervals.icu. Guíate por cómo te sientas al calentar y usa el check-in antes de entrenar.",
  pain:
    "No entrenes con dolor. Deja fuera lo que lo provoque y quédate con cargas y recorridos que no molesten. Si es agudo, empeora o dura más de unos días, consulta a un fisio o a un médico. Yo no puedo diagnosticarlo.",
  medical:
    "Pide el visto bueno de tu médico antes de seguir entrenando. Con este límite, mantengo tu esfuerzo moderado.",
  wherePain: "Dime dónde es o qué ejercicio lo provoca, y puedo proponerte un cambio o un límite.",
  jointLimits: {
    neck: "Dolor de cuello",
    shoulder: "Dolor de hombro",
    elbow: "Dolor de codo",
    wrist: "Dolor de muñeca",
    lowerBack: "Molestias lumbares",
    hip: "Dolor de cadera",
    knee: "Dolor de rodilla",
    ankle: "Dolor de tobillo",
  },
  sore:
    "Las agujetas son normales tras un trabajo nuevo o duro, y se pasan en dos o tres días. Puedes entrenar si mejoran al calentar. Si cambian cómo te mueves, haz la versión corta o espera un día.",
  tired:
    "En un día de cansancio, una sesión corta también cuenta. Calienta, mira cómo va y deja más repeticiones en reserva de lo habitual.",
  sick:
    "Descansa mientras estés mal y vuelve con una sesión suave cuando te encuentres bien. Si es fuerte o se alarga, consulta a un médico.",
  besideSport:
    "Evita el trabajo duro de piernas la víspera de una sesión de resistencia larga o dura, y los últimos días antes de una carrera. Si coinciden en un día, haz primero la sesión más importante y deja unas horas entre ambas. Con las piernas cansadas, basta la versión corta.",
  unmotivated: "Le pasa a todo el mundo. Haz solo el calentamiento y el primer ejercicio, y luego decide.",
  missed: "No pasa nada, y no hace falta entrenar el doble.",
  noWorkoutToday: "Hoy no tienes ninguna sesión pendiente.",
  oneAtATime: "Solo puedo proponer un cambio cada vez, así que mándame el otro después.",
  whichSets: (name) => `¿Qué series hiciste? Escríbelas así: «${name} 60x8, 60x8».`,
  whichLoad: (name) => `¿Con qué carga hiciste ${name}?`,
  whichReading: "Eso se puede leer de dos maneras. ¿Cuál hiciste?",
  whichLimit: "Dime el límite en pocas palabras, como «Añade un límite: sin saltos».",
  limitOver: (limit) => `Me alegro. Tu límite ${limit} sigue vigente hasta que lo quites a propósito.`,
  whichGear: "No sé a qué material te refieres. También puedes editarlo en la configuración de la app.",
  setup: (days, minutes, gear) => `Tu configuración: ${days} días por semana, ${minutes} minutos, con ${gear}.`,
  limits: (limits) => `Tus límites: ${limits}.`,
  noLimits: "No has indicado ningún límite.",

  hello: "¡Hola!",
  thanks: "De nada.",
  bye: "Nos vemos en la próxima sesión.",
  fine: "De acuerdo.",
  unchanged: "De acuerdo, todo sigue igual.",
  tapIt: "Yo no puedo aplicar nada. Pulsa la propuesta de arriba en la app; ahí también puedes deshacerla.",
  undo: "Yo no puedo deshacer nada. Pulsa Deshacer en la propuesta de este chat, o corrige la sesión en tu registro.",
  finished: "Buen trabajo. Aún no lo veo en tu registro: termínalo en la app o mándame las series.",
  who: "Soy el coach integrado de T4L. Funciono con reglas, sin modelo de IA, a partir de tu plan y tu registro.",
  help:
    "Puedo decirte qué toca, qué carga usar y por qué, cómo se hace un ejercicio, y tus marcas, volumen y progreso. También puedo proponerte acortar, mover o saltar una sesión, cambiar un ejercicio, registrar series, editar tu configuración o empezar el siguiente bloque.",
  beyond:
    "Eso se me escapa: soy el coach integrado y funciono con reglas sencillas. Puedo ayudarte con tu plan, cargas, técnica y marcas, o proponerte otro ejercicio u otro día.",
  restBeyond: "El resto de tu mensaje se me escapa como coach integrado.",
  tones: {
    Hype: { work: "¡Vamos!", record: "Eso es trabajo tuyo. ¡Sigue así!", care: "¡Tú puedes!" },
    Calm: { work: "Serie a serie.", record: "El trabajo constante suma.", care: "No hay prisa." },
  },

  say: {
    today: "¿Qué toca hoy?",
    week: "¿Qué toca esta semana?",
    bests: "¿Cuáles son mis mejores marcas?",
    mission: "¿Cómo va mi misión?",
    newBlock: "Escribe el siguiente bloque",
    shift: "Retrasa todo el plan una semana",
    short: (day) => `Versión corta el ${day}`,
    move: (day) => `Mueve el ${day}`,
    moveTo: (from, to) => `Mueve el ${from} al ${to}`,
    skip: (day) => `Salta el ${day}`,
    swap: (name) => `Cambia ${name}`,
    swapFor: (from, to) => `Cambia ${from} por ${to}`,
    onlyOn: (request, day) => `${request}, solo el ${day}`,
    load: (name) => `Próxima carga: ${name}`,
    best: (name) => `Mi mejor marca: ${name}`,
    technique: (name) => `Técnica: ${name}`,
    targets: (name) => `¿Qué músculos: ${name}?`,
    stall: (name) => `Estancamiento: ${name}`,
    log: (day, sets) => `Registra para el ${day}: ${sets}`,
  },
  labels: {
    short: "Versión corta",
    move: "Moverla",
    skip: "Saltarla",
    once: "Solo ese día",
    forGood: "Para todo el bloque",
  },
};
