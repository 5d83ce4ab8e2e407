const BREAK = /[?？;；]|,? and (?=(?:wh(?:at|o|en|ere|ich|y)|how|can|do|does|is|are)\b)/i;
const CHINESE_ASKING = /什么|多少|多[久长大]|几|哪|谁|怎|如何|吗|是否|能不能/;

/** The things that a question asks. A Chinese comma parts two of them only if both sides ask something. */
export function questionParts(question: string): string[] {
  return question.split(BREAK).flatMap((sentence) => {
    const parts: string[] = [];
    let open = "";
    for (const clause of sentence.split(/(?<=[，,])/)) {
      open += clause;
      if (!CHINESE_ASKING.test(clause)) continue;
      parts.push(open);
      open = "";
    }
    return [...parts.slice(0, -1), (parts.at(-1) ?? "") + open];
  });
}
