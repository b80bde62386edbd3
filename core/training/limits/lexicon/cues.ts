import type { Break, Cue, Entry } from "./term.ts";

const CUES: Record<Cue, string> = {
  not: `not|dont|doesnt|didnt|isnt|arent|wasnt|havent|hasnt|aint|no longer|nicht|nich|net|tampoco|ya no`,
  no: `no|without|w o|zero|kein(e,en,er,em,es,s,erlei)|ohne|sin|ningun(a,o,as,os)|cero`,
  avoid: `never|nothing|none|nope|cant|cannot|can not|couldnt|wont|shouldnt|mustnt|unable|avoid(ing,ed)|skip(ping)|
    exclude(d)|leave out|stay away|keep away|stay off|keep off|drop|remove|get rid of|cut out|stop|off limits|out|
    forbidden|banned|impossible|unavailable|no go|broken|broke|missing|lack(ing)|sold|protect|careful|go easy|easy on|
    gentle|friendly|spare|watch|less|fewer|unsafe|risky|ban|ditch|refuse|omit|ruled out|off the table|off the menu|
    steer clear|lay off|out of order|out of the question|contraindicated|advised against|mindful|struggle|anti|
    streich|lass weg|abgeraten|untersagt|ausgeschlossen|rucksicht|auslassen|desaconsej(a,o,ado,ada,ados,adas)|prohibio|
    prohibe|contraindicad(o,a,os,as)|fuera|averiad(o,a)|estropead(o,a)|ojo con|
    nein|nie|niemals|nichts|nix|weder|vermeide(n)|meide(n)|verzichte(n)|weglassen|streiche(n)|tabu|verboten|unmoglich|
    kaputt|defekt|fehlt|fehlen|verkauft|schone(n,nd,nde)|vorsicht(ig)|aufpassen|raus|fallt aus|fallen aus|fallt weg|
    fallen weg|ausgeschlossen|auf keinen fall|weniger|
    nunca|jamas|nada|evit(ar,o,a,e,ando)|prohibid(o,a,os,as)|imposible|quit(a,ar)|elimin(a,ar)|exclu(ir,ye)|
    descartad(o,a,os,as)|cuidado|cuidar|proteger|falta(n)|vendi|ni hablar|ni de broma|olvida(te)`,
  busy: `busy|off|rest(ing)|rest day(s)|i work|im working|at work|have work|work shift(s)|shift(s)|church|family|kids|
    away|commute|on call|weg|gone away|date night|choir|lesson(s)|classes|chor|unterricht|coro|school|uni|lecture(s)|childcare|day off|tied up|sacred|dienstreise|kinder|vorlesung|bereitschaft|
    heilig|clase(s)|ninos|hijos|sagrad(o,os)|travel(ling,ing)|closed|booked|taken|blocked|reserved|arbeite(n)|arbeit|schicht|dienst|ruhetag(e)|pause|
    trainingsfrei|belegt|verplant|besetzt|familie(ntag)|unterwegs|geschlossen|kirche|
    trabajo|curro|ocupad(o,a,os,as)|descans(o,ar)|familia|turno|guardia|cerrado|cierra|viajo|misa`,
  pain: `pain(ful,s)|hurt(s,ing)|ache(s)|achy|aching|sore(ness)|injur(y,ies,ed)|bad|dodgy|weak|stiff(ness)|tight|tender|
    sensitive|cranky|creaky|wonky|gammy|bum|tweak(ed,y)|strain(ed)|sprain(ed)|torn|tore|tear|pulled|twisted|
    ruptured|fractur(e,ed)|dislocat(ed,ion)|surgery|operation|operated|op|replacement|replaced|rehab(bing)|
    recovering|issue(s)|problem(s,atic)|trouble|niggle(s)|bother(s,ing)|aggravate(s)|irritate(s,d)|flare(s)|
    acting up|acts up|playing up|plays up|killing|kill(s)|inflam(ed,mation)|swollen|unstable|instability|discomfort|
    uncomfortable|tendinitis|tendonitis|tendinopathy|bursitis|arthritis|osteoarthritis|limitation(s)|restriction(s)|
    limits|complaint(s)|syndrome|condicion(es) medica(s)|condition(s)|messed up|shot|wrecked|dizzy|worse|click(s,y,ing)|pop(s,ping)|grind(s,ing)|pinch(es,ed,ing,y)|
    twinge(s)|numb(ness)|tingl(e,es,ing)|spasm(s)|locks up|gives (out,way)|giving (out,way)|goes out|seizes up|busted|
    blown|blew out|knackered|buggered|dicky|iffy|janky|grumpy|angry|fragile|damage(d)|worn|bone on bone|arthritic|
    bruised|cracked|rolled|jammed|separated|fused|reconstruction|repair(ed)|arthroscopy|splint|brace|in a cast|
    sling|gout|cyst|trapped|tendinosis|complain(s)|flares up|flare up(s)|
    knack(t,en)|knirscht|sticht|stechen|zieht|blockade|blockiert|eingeklemmt|taub|kribbel(t,n)|verschlissen|verschleiss|
    abgenutzt|angerissen|anriss|ausgekugelt|geprellt|prellung|uberlastet|uberlastung|reizung|geschwollen|kunstliche(s,n)|
    tep|gips|gicht|hinuber|im eimer|zickt|muckt|schwachstelle|verdreht|verrenkt|versteift|versteifung|syndrom|
    cruje(n)|pinchazo(s)|pinzamiento|desgaste|hinchad(o,a)|sobrecarga|fractura(do,da)|fisura|escayola(do,da)|yeso|gota|
    jodid(o,a,os,as)|resentid(o,a)|hormigueo|rigidez|torci|torcedura|rompi|disloque|distension|sindrome|debil(es)|
    hech(o,a,os,as) polvo|da(n) guerra|cargad(os,as)|
    schmerz(en,t,haft)|weh|aua|verletz(t,te,ten,tes,ter,ung,ungen)|probleme|beschwerden|zwick(t,en)|ziept|
    schlecht(e,es,en,er)|kaputte(s,n,r)|ladiert(e,es)|operiert(e,es,en)|entzundet|entzundung|gezerrt|zerrung|
    gerissen|riss|verstaucht|gebrochen|bruch|arthrose|empfindlich(e,es,en,er)|verspann(t,ung,ungen)|steif|reha|
    prothese|angeschlagen|instabil|arger|einschrankung(en)|schaden|meckert|streikt|gereizt|schwindelig|
    dolor(es,ido,ida)|duele(n)|dolia|doler|lesion(es,ado,ada,e)|molest(ia,ias,a,an)|problema(s)|mal(a,o,as,os)|
    fatal|operad(o,a)|operaron|operacion|cirugia|rot(o,a,os,as,ura)|esguince|desgarro|inflamad(o,a)|artrosis|
    artritis|tocad(o,a)|fastidiad(o,a)|delicad(o,a,os,as)|lastim(ado,ada,e,a)|dano|danad(o,a)|protesis|
    contractura|tiron|luxacion|limitacion(es)|restriccion(es)|rehabilitacion|marea(n)`,
  fine: `fine|ok|okay|alright|all right|good|great|allowed|possible|can|able|work(s) for me|works|available|free|yes|
    suit(s)|dont mind|do not mind|doable|welcome|keep|happy to|wouldnt mind|would not mind|perfect|top|perfekt|bestens|einwandfrei|genial|
    gut|geht|gehen|klappt|klappen|passt|passen|erlaubt|moglich|in ordnung|kann|darf|ja|prima|super|frei|zeit|
    geht so|geht gerade so|problemlos|machbar|unproblematisch|nichts gegen|nothing against|nada contra|nada en contra|tolerate|cleared|schon|
    bien|puedo|vale|si|permitid(o,a,os,as)|posible|libre(s)|disponible(s)|perfect(o,a)|no me importa(n)|sirve(n)`,
  healed:
    `healed|injury free|injury prevention|(prevent,avoid) (injury,injuries)|verletzungsfrei|verletzungen (vorbeugen,vermeiden)|
    (prevenir,evitar) lesiones|recovered|healthy|cured|pain free|painfree|gone|went away|cleared up|resolved|fine now|ok now|okay now|
    good now|now fine|now ok|fine again|all better|
    verheilt|ausgeheilt|geheilt|gesund|schmerzfrei|beschwerdefrei|wieder gut|wieder ok|wieder okay|(ist,sind) wieder fit|
    wieder in ordnung|auskuriert|
    curad(o,a,os,as)|recuperad(o,a,os,as)|san(o,a,os,as)|ya esta(n) bien|ya estoy bien|ahora esta(n) bien|ya bien`,
  like: `love|loving|like|enjoy|prefer(red,ably)|want|wanna|would like|id like|favourite|favorite|fan|focus|
    emphasis|emphasize|prioriti(se,ze)|priority|improve|increase|grow|build|bigger|strengthen|stronger|learn|more|extra|would be (nice,great,good)|ware(n) (schon,toll,super)|estaria(n) bien|lots of|add|include|einbauen|incluye|incluir|goal|first|ideally|best|not only|not just|nicht nur|no solo|cant wait|cannot wait|cant get enough|keen|adore|work on|bring up|
    especially|vor allem|besonders|sobre todo|especialmente|freue|ganas|
    liebe|mag|gern(e)|lieber|liebsten|lieblings|bevorzug(e,t)|will|mochte|fokus|schwerpunkt|verbessern|steigern|
    aufbauen|starken|starker(e,en)|grosser(e,en)|lernen|schaffen|mehr|ziel|ersten|spass|lust|besten|
    gusta(n,ria)|encanta(n)|prefiero|preferiblemente|quiero|quisiera|favorit(o,a,os,as)|enfoque|enfasis|priorizar|
    prioridad|mejorar|aumentar|fortalecer|aprender|lograr|conseguir|mas|objetivo|primera|disfruto|mejor`,
  hate: `hate|hating|dislike|detest|despise|loathe|cant stand|cannot stand|boring|bored|sick of|tired of|suck(s)|
    scared|afraid|terrified|nervous|intimidat(es,ing,ed)|dread|awful|the worst|graus|horror|ni loc(o,a)|rather not|not keen|not into|
    hasse|nerv(t,en)|langweilig|ungern|doof|blod|furchtbar|schrecklich|ausstehen|angst|kein(en) bock|
    odio|detesto|no soporto|no aguanto|aburre(n)|aburrid(o,a,os,as)|miedo|paso de`,
  have: `have|has|ive|got|own|bought|access|there is|theres|hab(e,en)|hat|besitze|gekauft|vorhanden|gibt|zugang|
    tengo|tiene|tenemos|hay|dispongo|cuento con|compre|comprado|acceso`,
  only: `only|just|nothing but|exclusively|nur|lediglich|ausschliesslich|bloss|solo|solamente|unicamente|nada mas`,
  aim:
    `(stay,be,get,keep,staying) healthy|gesund (bleiben,werden,sein)|(estar,mantenerme) (sano,sana)|mas san(o,a)|shape|in form|en forma`,
  yet: `yet|noch|todavia|aun`,
  self: `i|im|ich|yo|hago|entreno|soy`,
  rest:
    `otherwise|else|other(s)|the rest|sonst(ige,iges)|ansonsten|andere(n,s)|der rest|weitere(n)|demas|el resto|otr(o,a,os,as)`,
  any:
    `any|anything|every|everything|all|whenever|jede(r,n,m)|alle(s)|immer|egal|cualquier(a)|todo(s)|toda(s)|cuando sea`,
  timeOfDay:
    `morning(s)|evening(s)|night(s)|afternoon(s)|early|late|lunchtime|morgen(s)|abend(s)|vormittag(s)|nachmittag(s)|
    mittag(s)|fruh|spat|manana(s)|tarde(s)|noche(s)|mediodia`,
  atMost:
    `up to|upto|max|maximum|at most|tops|under|below|less than|lighter than|smaller than|kleiner als|menores de|limit(ed)|(lifting,weight) restriction|restricted to|cap(ped)|heaviest|biggest|
    top(s) out|max(es) out|stop(s) at|go to|goes to|or less|bis zu|maximal(e,es)|hochstens|unter|weniger als|schwerste(n)|
    grenze|obergrenze|begrenzt|hasta|maxim(o,a)|como mucho|menos de|por debajo de|tope|limite|llega(n)|mas pesad(o,a,as)`,
  over: `over|above|more than|heavier than|beyond|exceed(ing)|past|uber|mehr als|schwerer als|mas de|mas alla de|
    por encima de|superar|pasar de|superior(es)`,
  step: `step(s)|increment(s)|go(es) up in|go(es) up by|schritt(e,en)|sprungen|stufe(n)|abstufung(en)|
    incremento(s)|paso(s)|sube(n) de|van de`,
  plate:
    `plate(s)|microplate(s)|fractional(s)|mikroscheibe(n)|microdisco(s)|scheibe(n)|hantelscheibe(n)|gewichtsscheibe(n)|disco(s)`,
  heavy:
    `heavy|failure|all out|high intensity|intense|overexert(ion)|breath holding|valsalva|muskelversagen|pressatmung|
    uberanstrengen|intensiv(e,es)|fallo|intens(o,a,os,as)|grandes esfuerzos|maxing|max out|1rm|one rep max|maximal lifts|straining|schwer(e,es,en,er)|maximalversuche|
    pesad(o,a,os,as)|mucho peso|cargas altas`,
};

const BREAKS: Partial<Record<Break, string>> = {
  but: `but|however|though|although|whereas|while|aber|jedoch|doch|sondern|allerdings|obwohl|dafur|pero|sino|aunque|
    sin embargo|so|therefore|deshalb|daher|darum|deswegen|also|asi que|por eso|despite|trotz|a pesar de|instead|stattdessen`,
  insteadOf: `instead of|rather than|in place of|statt|anstatt|anstelle|en vez de|en lugar de`,
  except: `except|excluding|apart from|other than|aside from|besides|ausser|ausgenommen|bis auf|abgesehen von|excepto|
    salvo|menos|a excepcion de|unless|es sei denn|a menos que|a no ser que`,
  because:
    `because|cause|cos|coz|cuz|bc|bcs|due to|thanks to|since|weil|wegen|denn|aufgrund|porque|xq|ya que|debido a|por culpa de`,
  and: `and|plus|as well as|und|sowie|y|e|ademas`,
  or: `or|nor|neither|oder|o|u|ni`,
};

/** Words that may stand between a negation and the pain that it denies: "no me duele", "don't have any real pain". */
const GLUE = `my|the|a|an|do|does|is|are|am|feel(s)|give(s) me|cause(s)|real|really|major|known|current(ly)|medical|
  health|history of|longer|anymore|at all|big|serious|
  mein(e,en,em,er)|der|die|das|den|dem|ein(e,en,em,er)|tut|tun|macht|machen|mir|ist|sind|bin|grosse(n)|akute(n)|
  gesundheitliche(n)|me|mi(s)|el|la|los|las|un(a,o,os,as)|es|son|esta(n)|estoy|da(n)|grave(s)|medic(a,as)|de|del`;

const FILLERS =
  `by hand|on hand|at hand|second hand|(twice,double,times) (my bodyweight,my body weight,bodyweight)|give up|miss out|other hand|a hand|segunda mano|other hand|a hand|segunda mano|a mano|zur hand|to|of|in|on|at|with|for|from|it|its|this|that|these|them|they|which|when|if|as|be|been|was|were|had|
  more or less|mehr oder weniger|mas o menos|
  doing|did|go|goes|going|get|gets|make(s)|use|using|need(s)|should|must|would|could|ill|id|please|pls|thanks|very|too|
  bit|little|slight(ly)|some|sometimes|often|always|usually|mostly|still|now|right|left|both|side|ever|again|today|
  day(s)|week(s,ly)|month(s)|year(s)|ago|last|time(s)|each|per|(each,per,pro,je) hand|(por,cada) mano|pair(s)|set(s)|
  rep(s)|exercise(s)|movement(s)|move(s)|work|stuff|kind|type|train(ing)|workout(s)|work out|working out|session(s)|
  lift(s,ing)|weight|load(s,ing)|adjustable|home|garage|here|there|old|chronic|recent|mild|minor|doctor(s)|doc|physio|
  says|said|told|orders|used|deep|direct|variation(s)|smallest|lightest|lighter|membership|one|two|
  back from|back to|back into|come back|coming back|get(ting) back|im back|home gym|garage gym|n|na|much|into|than|by|up|we|you|redo|rewrite|new|next|block|plan|program(me)|write|try|down|around|about|neu(e,en,er)|nachste(n)|nochmal|schreib(e)|mach|nuevo|siguiente|bloque|rehaz(lo)|haz(lo)|escribe|
  am|im|an|auf|bei(m)|mit|fur(s)|von|vom|zu(m,r)|es|da|wenn|dass|was|war|hatte|gehabt|wird|werden|mache|soll(te)|muss|bitte|danke|
  sehr|etwas|bisschen|leicht(e,en)|manchmal|oft|meistens|jetzt|gerade|aktuell|momentan|zurzeit|leider|auch|gar|
  uberhaupt|wieder|link(e,en,es,er,s)|recht(e,en,es,er,s)|beide(n)|tag(e,en)|woche(n)|monat(e,en)|jahr(e,en)|seit|vor|
  letzte(s,n)|je|pro|paar|satz(e)|ubung(en)|bewegung(en)|
  trainiere(n)|sport|einheit(en)|gewicht|last(en)|heben|verstellbar(e)|zuhause|zu hause|daheim|keller|alt(e,er,es)|
  chronisch(e)|arzt|arztin|laut|sagt|fruher|tief(e,en)|kleinste(n)|belastung|belasten|belastet|zwei|
  al|en|con|para|por|que|lo|le|se|cuando|hacer|haciendo|usar|debo|favor|gracias|muy|mucho|poco|algo|leve|veces|siempre|
  normalmente|ahora|ya|tambien|izquierd(o,a)|derech(o,a)|amb(os,as)|dia(s)|semana(s)|mes(es)|ano(s)|hace|desde|
  cada|par|serie(s)|ejercicio(s)|movimiento(s)|entren(ar,amiento,amientos,ando)|sesion(es)|
  levantar|cargar|peso|carga(s)|ajustable(s)|casa|antigu(o,a)|cronic(o,a)|medico|fisio|dice|dijo|antes|tuve|tenia|va(n)|
  viene(n)|mas pequen(o,os,a,as)|profund(a,as)|dos|ir|voy|zona`;

/** Common words that are one slip away from a word of ours, or seem to be made of two, and must be left as they are. */
export const LOOK_ALIKES =
  `beach|bunch|lunch|lounge|chess|cheat|heard|hearts|plans|plant|spring|string|waist|angle|trust|squad|class|
  stress|present|pressure|shoulda|hands on|brand|bank holiday|money|strong|strength|strange|start|starting|short|shore|never mind|normal|
  friend(s)|stage|planning|separate|background|hoping|controlled|replace|shipping|files|discover|column|handsome|confusion|approaching|
  sunshine|sunlight|burst|chains|bride|legend(s)|mates|meditation|sings|stretched|footwork|backstroke|punching|hangover|stance|stairs|
  handstand|handle|operate(s)|hyperextension(s)|hiperextension(es)|
  stunde(n)|drucker|rucksack|kaufen|schule|schuler|schulden|starke|denen|grund|hinter|hinten|gutes|liste|wirst|legen|aussehen|damen|
  hingegen|handeln|gewissen|abgeschlossen|reisen|brauch|leise|versetzt|vorhandene(n)|gerichte|kette|schlicht|aufstehen|ausdrucken|
  kopfschmerz(en)|handy(s)|laufzeit|schulterbreit|becken|
  blanc(o,a)|pesos|salgo|correo|rodillo|cadena|cuerpo|cuerda|hombre(s)|suelto|sueldo|fondo|martillo|marcos|fuerza|pensamiento|laboral|
  dedicad(o,a,os)|espada|claves|quedas|factura|toros|vienes|gimnasia|plantear|blanda|forma|planta|nacen|paella`;

export function cueEntries(): Entry[] {
  return [
    [{ kind: "filler" }, FILLERS],
    [{ kind: "filler", glue: true }, GLUE],
    [{ kind: "to" }, "to|through|thru|till|until|bis"],
    [{ kind: "unit", unit: "kg" }, "kg|er|kgs|kilo(s)|kilogram(s,m,me,mes)|kilogramo(s)|quilo(s)"],
    [{ kind: "unit", unit: "lb" }, "lb|lbs|pound(s)|pfund|libra(s)"],
    ...Object.entries(CUES).map(([cue, words]): Entry => [{ kind: "cue", cue: cue as Cue }, words]),
    ...Object.entries(BREAKS).map(([at, words]): Entry => [{ kind: "break", at: at as Break }, words]),
  ];
}
