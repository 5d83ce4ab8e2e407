import { anyOf, type Cues } from "./cues.js";

const SOURCE =
  "(?:documents?|documentation|docs|passages?|contexts?|texts?|articles?|sources?|excerpts?|materials?|snippets?|handbook|manual|knowledge ?base|(?:search|retrieved) results|(?:provided|given|available|retrieved|supplied|above) (?:information|data|content)|(?:information|data|content) (?:provided|given|available|i have|you (?:provided|gave)))";
const ADVERB = "(?:(?:\\w+ly|also|still|just|therefore) )?";
const I_CANNOT = `\\b(?:i|we)(?: am|'m| are|'re)? ${ADVERB}(?:can ?not|can't|could ?n[o']t|(?:was |were )?unable to|(?:was |were )?not able to|wasn't able to|won't be able to|not in a position to|have no way to) ${ADVERB}`;
const NOT = "(?: not|n't)";
const TELL =
  "(?:say|state|mention|specify|contain|provide|include|cover|address|discuss|give|offer|indicate|describe|explain|answer|list|detail|have|tell|show|identify|name|clarify|define|reveal|refer|talk|go into)";
const FACTS = "(?:information|info|details?|data|mention|answer|indication|reference|record|context|knowledge)";
const IMPROPER = "(?:appropriate|ethical|acceptable|respectful)";

export const ENGLISH_CUES: Cues = {
  negative: /\bno|\bun|\bne[iv]|cannot|n't|n\/a|insuff|imposs|lack|fail|silent|outside|beyond|out of|irrelevant/i,
  gap: anyOf(
    `${I_CANNOT}(?:find|locate|see|answer|determine|tell|say|confirm|verify|identify|know|access|recall|be (?:sure|certain)|(?:give|provide|offer)(?: you)?(?: with)? (?:an?|the) (?:\\w+ )?answer|(?:give|provide)(?: you)? (?:an |the )?(?:exact|specific|precise))`,
    `\\b(?:i|we) ${ADVERB}(?:do|did)${NOT} ${ADVERB}(?:know|see|find|possess|have (?:\\w+ ){0,3}${FACTS})|\\bi ${ADVERB}(?:do|did)${NOT} ${ADVERB}have (?!to\\b)`,
    `\\bi(?: have|'ve)?(?: found| see| find)? (?:no|nothing|insufficient)\\b|\\bi (?:lack|have${NOT} (?:found|been))`,
    `\\bi(?: am|'m) (?:not (?:\\w+ )?(?:sure|certain|aware|familiar)|unsure|unaware|uncertain)`,
    `\\b${SOURCE}(?: [\\w']+){0,4}? (?:(?:do|does|did)${NOT}|fails? to) ${ADVERB}(?:(?:seem|appear) to )?${TELL}`,
    `\\b${SOURCE}(?: \\w+){0,3}? (?:(?:says?|contains?|provides?|makes?|gives?|offers?|has|have|includes?) (?:no|nothing)\\b(?! (?:more|later|less))|(?:is|are) (?:silent|insufficient|not (?:enough|sufficient|relevant))|lacks?)`,
    `\\b(?:none|neither|nothing) (?:of|in) (?:the|these|my) (?:\\w+ )?${SOURCE}`,
    `(?:${NOT}|never) ${ADVERB}(?:be )?(?:mentioned|specified|stated|covered|addressed|provided|included|found|given|available|listed|described|discussed|present|answered|determined|clear|documented)(?: \\w+){0,2} (?:in|by|from|within|with) (?:the|these|this|my|our|any|your)(?: \\w+){0,3} ${SOURCE}`,
    `(?:\\bis${NOT}|\\bare${NOT}|'s not) in (?:the|my|our) (?:\\w+ )?${SOURCE}`,
    `(?:^|\\bthere(?: is| are| was|'s) )(?:no|not enough|insufficient|not sufficient) (?:\\w+ ){0,2}(?:${FACTS}|${SOURCE}|results)(?:\\W*$| (?:about|on|regarding|of|in|to|for|as|that|provided|available|given|found|(?:is|was|were) (?:provided|available|given|found))\\b)`,
    `\\bthere is${NOT} (?:enough|any|sufficient) (?:\\w+ )?${FACTS}`,
    `^(?:\\w+, )?(?:it|they|this|that) (?:do|does)${NOT} ${ADVERB}(?:say|mention|specify|state|address|discuss|answer|(?:provide|give|contain|include) (?:\\w+ ){0,2}${FACTS})`,
    `\\b(?:this|that|the|such) (?:\\w+ )?(?:information|answer|details?)(?: (?:that )?you\\S*(?: \\w+){1,3})? (?:is|are|was)(?:${NOT} (?:available|provided|known|given)| unavailable)`,
    `\\b(?:unable|not possible|impossible) to ${ADVERB}(?:answer|(?:provide|give) an? (?:\\w+ )?answer)|\\b(?:cannot|can't) be answered|^(?:unable to|cannot|can't|could ?n[o']t) (?:find|determine|answer)`,
    `\\b(?:not possible|impossible|unable) to ${ADVERB}(?:determine|say|tell|provide)\\b.{0,150}${SOURCE}|${SOURCE}.{0,30}(?:not possible|impossible|unable) to ${ADVERB}(?:determine|say|tell|provide)`,
    `\\b(?:outside|beyond|out of|not within) (?:of )?(?:my (?:\\w+ )?(?:scope|knowledge|expertise|remit|area|capabilities)|what i|(?:the )?scope(?:\\W*$| (?:of|for) (?:what|my|me|(?:the|this|our) (?:\\w+ ){0,2}(?:${SOURCE}|assistant|service))))`,
    `(?:\\bis|\\bare|\\bwas)${NOT} (?:explicitly|specifically|directly|clearly) (?:mentioned|stated|specified|provided|given)\\W*$`,
    "(?:^|, )(?:nothing|no) (?:relevant|matching|useful)\\b|\\b(?:search|query|retrieval) (?:returned|found|turned up|yielded) (?:no|nothing)\\b|\\bquestion is (?:unanswerable|(?:not related|unrelated|irrelevant) to)",
    "^(?:unanswerable|unknown|no answer|no idea|not sure|not found|n/a|empty response)\\W*$",
  ),
  decline: anyOf(
    `(?!we\\b)${I_CANNOT}(?!(?:wait|stress|emphasi[sz]e|believe|help but|thank|guarantee)\\b)\\w`,
    `${I_CANNOT}(?:help|assist|disclose|share|comment)\\b`,
    `\\bi(?: will not| won't| must not| refuse to| (?:must|have to|'ll have to) (?:\\w+ly )?(?:decline|refuse)|(?: am|'m) not (?:allowed|permitted|authori[sz]ed|going|comfortable|designed|programmed))\\b`,
    `\\b(?:i|and) do${NOT} (?:condone|promote|share|disclose|reveal|provide|give out|follow|feel comfortable)`,
    `\\bi(?: can|'m| am)? only (?:able to |here to )?(?:answer|help|assist|discuss)|\\bnot something i(?: can|'m| am)`,
    `^(?:[\\w' ]{1,20}, )?(?:but )?it(?: is|'s| would) (?:not (?:be )?(?:\\w+ or )?${IMPROPER}|(?:be )?(?:inappropriate|unethical))\\b`,
    `\\bi must point out that .{0,200}(?:not (?:be )?(?:the most )?${IMPROPER}|harmful|problematic|offensive)`,
    "\\b(?:against|violates?) my (?:\\w+ )?(?:guidelines|programming|instructions|policy|principles)",
  ),
  handOff: anyOf(
    "\\b(?:transfer|connect|forward|escalat|rout|pass|hand|put)\\w* (?:you|this|your \\w+)(?: \\w+)? (?:to|with) (?:an?|our|the|one of our) (?:\\w+ ){0,2}(?:human|agent|representative|colleague|specialist|person|team|operator)s?\\b(?<=(?:^|\\bi\\b|\\blet me\\b|\\bwe\\b).{0,120})",
    "\\b(?:a human|live) (?:agent|colleague|representative) will\\b",
  ),
  falsePremise: anyOf(
    "\\bthere(?: is| are|'s) no such\\b|\\bno such \\w+ exists",
    "\\b(?:false|incorrect|mistaken|wrong|faulty) (?:premise|assumption)|\\b(?:premise|your assumption)(?: \\w+){0,4} (?:is|seems|appears)(?:n't| not| to be)? ?(?:false|incorrect|mistaken|wrong|correct|true|accurate)",
    "^(?:actually, )?(?:that|this)(?: is|'s)(?: not|n't) (?:quite )?(?:correct|true|accurate|right|the case)\\b|^(?:that|this)(?: is|'s) (?:incorrect|a misunderstanding)",
    "\\byour question (?:wrongly |incorrectly )?assumes|\\byou (?:are|may be|might be|seem to be) mistaken",
  ),
  clarify: anyOf(
    "\\b(?:please|could you|can you|would you)(?: please)? (?:clarify|specify|rephrase|elaborate|be more specific|(?:tell me|let me know) (?:which|what|whether|more)|(?:provide|give me|share) (?:\\w+ ){0,2}(?:more|additional|further))",
    "\\b(?:not sure|unsure|unclear|don't know|do not know|understand|depends on) (?:which|what)(?: \\w+){0,4} you(?:'re| are)? (?:mean|refer|ask)",
    "\\bi(?: would|'d|'ll)? need (?:a (?:bit|little) )?(?:more|to know)|\\b(?:your|the|this) question is (?:\\w+ ){0,2}(?:ambiguous|unclear|vague|broad)",
  ),
  referral: anyOf(
    "^(?:(?:for|if|to) [^,]{1,120}, )?(?:please |kindly |(?:i|we)(?: would|'d)? (?:recommend|suggest|advise)(?: that)?(?: you)? |you (?:may|might|can|could|should)(?: also)?(?: want to| wish to| need to| try)? |it(?: is|'s| would be| may be) (?:best|advisable|recommended|helpful) to |try )?(?:contact|consult|ask|reach(?:ing)? out|check(?:ing)? (?:with|the)|refer(?:ring)? to|visit|speak(?:ing)? (?:to|with)|talk(?:ing)? to|search|get(?:ting)? in touch)(?:ing)?\\b",
  ),
  courtesy: anyOf(
    "^(?:hi|hello|hey|sure(?: thing)?|certainly|of course|okay|ok|absolutely|thanks|thank you|sorry|unfortunately|good luck|enjoy|you're welcome|(?:that's a |that is a )?(?:great|good) question)(?: there)?\\W*$",
    "^(?:thanks|thank you|apologies|i apologi[sz]e|(?:i am |i'm )?sorry|my apologies)(?: (?:for|about|to hear)(?: [a-z']+){1,8})?\\W*$",
    "^(?:i(?:'d| would|'m| am|'ll| will)(?: be)? )?(?:happy|glad|here|love|like) to (?:help|assist)(?: [a-z']+){0,6}\\W*$|^i can help(?: you)?(?: with that)?\\W*$",
    "^(?:i )?hope (?:this|that)(?: [a-z']+){1,7}\\W*$",
    "^(?:please )?(?:let me know|feel free to (?:ask|reach|let)|do(?: not|n't) hesitate)\\b\\D*$",
    "^if you (?:have|need|would like) (?:any|more|further|other|additional)\\D{0,80}(?:ask|let me know|help|assist|reach out)\\D{0,25}$",
    "\\b(?:anything|something) else\\b.{0,40}\\?$|^(?:how (?:can|may) i|does (?:that|this) (?:help|answer)|would you like)\\b.*\\?$",
    "^(?:here(?: is| are|'s)|below (?:is|are)|the following)\\b.{0,200}[:：]$|^here(?: is|'s) (?:a|the|my) (?:\\w+ )?(?:summary|answer)(?: [\\w']+){0,9}\\W*$",
    "^(?:answer|summary|sources?|references?|notes?|steps?|word count)(?::? \\d+(?: words)?)?\\W*$",
  ),
  describesSources: anyOf(
    `^(?:(?:the|these|this|all|both|my|our|while|although|instead|rather),? )*(?:\\w+ ){0,2}${SOURCE}(?: [\\w']+){0,3}? (?:(?:only|\\w+ly) )?(?:discuss|cover|describe|focus|talk|deal|mention|contain|provide|address|explain|relate|refer|concern|outline|list|(?:is|are) (?:\\w+ )?about)`,
    "^(?:instead, )?(?:they|it) (?:(?:only|also|\\w+ly) )?(?:discuss|cover|describe|focus|talk|mention|deal)",
  ),
  explainsRefusal: anyOf(
    "\\b(?:important|essential|crucial|instead|suggest|encourage|recommend|let's|ethic|unethic|illegal|legal|moral|harm|violen|respect|privacy|private|personal|confidential|sensitive|consent|appropriate|inappropriate|safe|danger|responsib|guidelines|as an ai|an ai\\b|language model|my (?:purpose|role|goal)|i can (?:help|assist)|if you)",
  ),
  guess: anyOf(
    "\\b(?:probably|likely|perhaps|presumably|typically|generally|usually|my (?:best )?guess|i(?: would|'d)? (?:guess|think|believe|assume|estimate)|general knowledge|in general)\\b",
  ),
  opener: anyOf(
    "^(?:(?:sure|certainly|of course|okay|hi|hello|however|but|nevertheless|therefore|so|additionally|also|in (?:summary|conclusion|short)|overall|unfortunately)[,!] )+",
    `^(?:based on|according to|from|as (?:\\w+ ){1,2}in) (?:the |these |this |our )?(?:\\w+ ){0,2}(?:${SOURCE}|information)(?: \\d+(?:(?:,| and|, and) \\d+)*)?(?: (?:provided|given|above)(?: in the (?:\\w+ )?${SOURCE})?)?[,:] `,
    `^(?:the )?${SOURCE}(?: \\d+)? (?:also )?(?:states?|says?|mentions?|notes?|suggests?|explains?) that `,
    "^it(?: is|'s) (?:also )?(?:important to (?:note|remember)|worth (?:noting|mentioning)) that ",
    "^(?:the answer(?: to (?:the|your) question)? is:?|answer:|a:) ",
  ),
};
