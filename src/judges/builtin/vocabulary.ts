import { LONGEST_REMEMBERED } from "../../text/read-word.js";
import { stem } from "../../text/stem.js";
import { wordGroups, wordList } from "../../text/word-list.js";

/** Words that frame a statement, and that a paraphrase adds or drops freely. */
const LIGHT_WORDS: ReadonlySet<string> = new Set(
  wordList(`
    according based passage document article context text source information summary answer question mention state say
    tell note report describe discuss explain suggest indicate show highlight emphasize express provide give include
    involve contain consist refer call name know consider believe think claim argue add announce reveal confirm
    make take use go come put keep let allow help need want try ensure follow lead result cause remain continue become
    appear seem find look occur happen receive offer require able possible likely various several different certain
    specific particular general overall important main key major significant common typical usual often sometimes
    approximately roughly nearly almost over more most less like similar well good best new current recent now
    already currently finally first next last later after before once again until despite due instead rather only
    example instance way thing kind type sort part step method process factor aspect option case point fact number amount
    total time person place area matter issue situation detail term regard relate additional further actually really
    ultimately initially previously especially specifically relatively particularly notably primarily numerous multiple variety range depend regardless overview summarize conclusion remember mean meaning individual
    simple proper potential entitled eligible permit locate situate originally author sure probably`).map(stem),
);

/** Everyday abstract words. A paraphrase brings these in far more often than an invented fact does. */
const ABSTRACT_WORDS: ReadonlySet<string> = new Set(
  wordList(`
    accept access accord achieve acknowledge act add address admit advise affect agree aim apply argue arise arrive ask
    assess associate assume attempt attend attribute avoid bring carry change check choose combine compare complete concern
    conclude conduct connect contribute control convey create criticize deal decide define deliver demonstrate depict
    determine develop differ direct discover emerge enable encourage end engage enhance enter establish examine exist
    expect experience explore face feature feel focus form gain gather generate grow handle hold hope identify imply
    improve influence inform intend introduce join learn leave link maintain manage mark meet move observe obtain open
    operate participate pass perform place plan play pose praise prepare present prevent proceed produce promote prompt
    propose protect prove pursue raise reach recognize recommend reflect rely remove repeat represent request resolve
    respond return see seek select serve set share spark speak specify start stay stress struggle suffer support talk
    turn understand undergo urge utilize vary view warn work
    ability action activity advantage approach attention attitude basis behavior benefit challenge character choice
    circumstance community concept condition consequence content course decision degree difference effect effort element
    event evidence extent feeling function future goal group history idea impact importance incident interest item lack
    level life limit location manner member moment nature opinion opportunity order outcome period perspective position
    presence problem progress purpose quality reaction reason relationship requirement response risk role sense series
    side significance source stance status story subject success system technique topic value word world
    accurate active appropriate available aware basic beneficial broad careful clear close complex critical crucial deep
    difficult distinct due early easy effective efficient enough entire essential exact excessive fair final former full
    great hard helpful high huge ideal immediate initial large late long low necessary negative normal notable ongoing
    original past personal popular positive powerful previous primary prior prominent quick ready real regular relevant
    responsible serious severe special strong subsequent successful sufficient suitable true ultimate unique upcoming
    useful valuable vital whole wide widespread
    against ahead always amid away back behind down forward soon together under without`).map(stem),
);

const LIGHT_CHARACTERS: ReadonlySet<string> = new Set(
  "会能可要将以来去到上下中里内时后前地得所等各每些者性化使让给向由于即还更最较已曾正如若因此过做作出成种样方面主包括称叫说约共",
);

const SYNONYMS = wordGroups(`
  buy=purchase employee=staff=worker company=firm=corporation begin=start=commence end=finish=conclude
  die=death=dead=kill big=large=huge small=little=tiny fast=quick=rapid show=display cost=price=fee salary=wage
  car=vehicle doctor=physician child=kid film=movie build=construct found=establish choose=select=pick help=assist=aid
  raise=increase=boost reduce=decrease=lower annual=yearly manager=supervisor=boss vacation=holiday ill=sick=illness
  refund=reimburse=reimbursement repair=fix home=house country=nation mother=mom father=dad injure=wound=hurt=injury
  phone=telephone maximum=max minimum=min photo=picture=image stop=halt=cease play=portray born=birth
  decide=decision describe=description win=victory=winner lose=loss=defeat sell=sale speak=speech marry=marriage=wed
  police=officer=cop lawyer=attorney arrest=detain=apprehend accuse=allege=allegation attack=assault oppose=opposition
  law=legislation=bill rule=regulation=policy cancel=cancellation pay=payment=compensation tap=click=press=hit
  remove=delete=eliminate change=alter=modify=adjust create=generate=produce mix=blend=stir=combine=mixture hot=heat=warm
  strong=strength long=length high=height deep=depth wide=width weigh=weight fly=flight grow=growth live=reside
  customer=client=consumer job=employment=occupation story=tale=narrative song=track author=writer city=town
  america=american=us=usa britain=british=uk china=chinese france=french spain=spanish search=hunt rescue=save`);
const SAME_AS = new Map([...SYNONYMS].map(([word, first]) => [stem(word), stem(first)]));

const COUNTS = new Map(
  [...wordGroups("1=first=once=single 2=second=twice=double=pair=couple 12=dozen")].map(([word, count]) => [
    stem(word),
    count,
  ]),
);

const ROOT_LENGTH = 5;
const DERIVING_SUFFIX = /(?<=.{3})(?:ness|ment|ful|ation|ion|iti|iv|abl|ibl|al|anc|enc|ous|er|or|est|ist|ur|i)$/;

/** What is known of a term apart from its sentence. */
export interface Entry {
  /** How much it says: 1 for a plain word. */
  weight: number;
  /** Shared by a word's near relatives: "approve" and "approval", "buy" and "purchase". */
  root: string;
  hash: number;
}

const REMEMBERED_ENTRIES = 50_000;
const entries = new Map<string, Entry>();

export function lookUp(term: string): Entry {
  let entry = entries.get(term);
  if (!entry) {
    if (entries.size >= REMEMBERED_ENTRIES) entries.clear();
    let hash = 0x811c9dc5;
    for (let place = 0; place < term.length; place++) hash = Math.imul(hash ^ term.charCodeAt(place), 0x01000193);
    const root =
      COUNTS.get(term) ?? `~${(SAME_AS.get(term) ?? term).replace(DERIVING_SUFFIX, "").slice(0, ROOT_LENGTH)}`;
    entry = { weight: weigh(term), root, hash };
    if (term.length <= LONGEST_REMEMBERED) entries.set(term, entry);
  }
  return entry;
}

function weigh(term: string): number {
  if (/\p{sc=Han}/u.test(term)) return LIGHT_CHARACTERS.has(term) ? 0.18 : 0.6;
  if (LIGHT_WORDS.has(term)) return 0.3;
  return ABSTRACT_WORDS.has(term) ? 0.55 : 1;
}

/** Wording that denies something with no "not", so that a "not" on the other side is no conflict. */
export const IMPLIED_DENIAL =
  /\b(?:without|lack|fail|refus|den[iy]|ban(?:s|ned)?\b|bar(?:s|red)\b|prohibit|forbid|avoid|prevent|stop|except|exclu|exempt|declin|reject|instead|rather|only|unless|until|few|little|rare|hardly|barely|free|nothing|nobody|un(?!der|it|ion|iv|if|iq)\p{L}{4}|in(?:eligible|valid|correct|suff|complete|active|abil)|im(?:poss|prop)|il(?:legal)|non|\p{L}{3}less\b)|缺|拒|否认|避免|防止|免|除|难|停止|仅|只|才|失/giu;

export const OPENS_WITH_PRONOUN = /^(?:it|this|that|they|these|he|she)\b|^[它这其他她该]/i;
