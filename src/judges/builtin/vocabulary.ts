import { stem } from "../../text/stem.js";
import { wordGroups, wordList } from "../../text/word-list.js";

/** Words that frame a statement, and that a paraphrase adds or drops freely. */
export const LIGHT_WORDS: ReadonlySet<string> = new Set(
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
    simple proper potential entitled eligible permit locate situate originally author sure probably`).map(stem),
);

export const LIGHT_CHARACTERS: ReadonlySet<string> = new Set(
  "会能可要将以来去到上下中里内时后前地得所等各每些者性化使让给向由于即还更最较已曾正如若因此过做作出成种样方面主包括称叫说约共",
);

const SYNONYMS = wordGroups(`
  buy=purchase employee=staff=worker company=firm=corporation begin=start=commence end=finish=conclude
  die=death=dead=kill big=large=huge small=little=tiny fast=quick=rapid show=display cost=price=fee salary=wage
  car=vehicle doctor=physician child=kid film=movie build=construct found=establish choose=select=pick help=assist=aid
  raise=increase=boost reduce=decrease=lower annual=yearly manager=supervisor=boss vacation=holiday ill=sick=illness
  refund=reimburse=reimbursement repair=fix home=house country=nation mother=mom father=dad injure=wound=hurt=injury
  phone=telephone maximum=max minimum=min photo=picture=image stop=halt=cease play=portray born=birth`);
const SAME_AS = new Map([...SYNONYMS].map(([word, first]) => [stem(word), stem(first)]));

const ROOT_LENGTH = 5;

/** Shared by a word's near relatives: "approve" and "approval", "buy" and "purchase". */
export function rootOf(term: string): string {
  return `~${(SAME_AS.get(term) ?? term).slice(0, ROOT_LENGTH)}`;
}

/** Wording that denies something with no "not", so that a "not" on the other side is no conflict. */
export const IMPLIED_DENIAL =
  /\b(?:without|lack|fail|refus|den[iy]|ban(?:s|ned)?\b|bar(?:s|red)\b|prohibit|forbid|avoid|prevent|stop|except|exclu|exempt|declin|reject|instead|rather|only|unless|until|few|little|rare|hardly|barely|free|nothing|nobody|un(?!der|it|ion|iv|if|iq)\p{L}{4}|in(?:eligible|valid|correct|suff|complete|active|abil)|im(?:poss|prop)|il(?:legal)|non|\p{L}{3}less\b)|缺|拒|否认|避免|防止|免|除|难|停止|仅|只|才|失/iu;
