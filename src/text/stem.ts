import { wordGroups } from "./word-list.js";

const IRREGULAR = wordGroups(`
  begin=began=begun become=became break=broke=broken bring=brought build=built buy=bought catch=caught
  choose=chose=chosen come=came draw=drew=drawn drive=drove=driven eat=ate=eaten fall=fell=fallen feed=fed feel=felt
  fight=fought find=found flee=fled fly=flew=flown forbid=forbade=forbidden give=gave=given go=went=gone=goes=going
  grow=grew=grown hear=heard hide=hid=hidden hold=held keep=kept know=knew=known lead=led lose=lost make=made
  mean=meant meet=met pay=paid rise=rose=risen run=ran say=said see=saw=seen seek=sought sell=sold send=sent shoot=shot
  show=shown sing=sang=sung sit=sat speak=spoke=spoken spend=spent stand=stood steal=stole=stolen strike=struck
  take=took=taken teach=taught tell=told think=thought throw=threw=thrown wear=wore=worn win=won write=wrote=written
  die=died=dying=dies use=used=using age=aged child=children man=men woman=women foot=feet tooth=teeth life=lives
  person=people wife=wives news
  january=jan february=feb april=apr august=aug september=sep=sept october=oct november=nov december=dec
  kilometer=km=kilometre=kilometres meter=metre=metres centimeter=cm=centimetre=centimetres kilogram=kg foot=ft
  millimeter=mm=millimetre=millimetres pound=lb=lbs ounce=oz hour=hr=hrs minute=min=mins center=centre=centres`);

/** Strips the inflection from a lower-case English word. The result is for matching, and may not be a word. */
export function stem(word: string): string {
  const base = IRREGULAR.get(word);
  if (base === word && word.endsWith("s")) return word;
  if (base === undefined && word.length <= 3) return word;
  return (base ?? withoutEnding(word))
    .replace(/(?<=.{3})is(?=e?$|ation$)/, "iz")
    .replace(/(?<=.{3})our$/, "or")
    .replace(/(?<=.{3})eed$/, "ee")
    .replace(/(?<=.{3})e$/, "")
    .replace(/(?<=.[^aeiou])y$/, "i")
    .replace(/(?<=..)([^aeiousf\d])\1$/, "$1");
}

function withoutEnding(word: string): string {
  return word
    .replace(/ie[sd]$/, "y")
    .replace(/(?<![su])s$/, "")
    .replace(/(?<=.{4})ly$/, "")
    .replace(/(?<=[aeiouy].*)(?<=.{3})(?:ing|(?<!e)ed)$/, "");
}
