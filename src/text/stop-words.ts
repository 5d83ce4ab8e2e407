import { wordList } from "./word-list.js";

export const ENGLISH_STOP_WORDS: ReadonlySet<string> = new Set(
  wordList(`
    a an the this that these those some any each every both either all another other others such same own one ones
    i me my mine we us our ours you your yours he him his she her hers it its they them their theirs
    myself yourself himself herself itself ourselves themselves someone something anyone anything there here
    am is are was were be been being do does did done doing have has had having get gets got getting
    can could may might must shall should will would ll ve re s d m t
    of to in on at by for from with as into onto upon about through throughout via per within among between across
    along around toward towards during up out off and or but so if then than because since while whereas although
    though whether also too very just still yet even much many what which who whom whose when where why how
    however therefore thus hence additionally furthermore moreover please etc percent yes`),
);

export const ENGLISH_NEGATIONS: ReadonlySet<string> = new Set(wordList("not no never cannot neither nor none"));

/** Longer words come first, so that an alternation takes the longest. */
export const CHINESE_STOP_WORDS: readonly string[] = wordList(`
  什么时候 什么地方 是不是 有没有 能不能 可不可以 为什么 怎么样 什么样 什么 怎么 怎样 如何 为何 何时 何处 哪里 哪儿 哪些 哪个 哪家 哪位
  哪种 多少 多久 多长时间 多长 多大 是否 能否 可否 请问 我们 你们 他们 她们 它们 自己 这个 那个 这些 那些 这种 这样 这里 其中 其他 以及 或者 并且
  而且 但是 然而 因为 所以 因此 由于 如果 虽然 尽管 此外 另外 同时 不仅 不但 不过 不管 不论 无论 可以 能够 应该 应当 需要 必须 已经 进行 对于
  关于 根据 按照 通过 非常 十分 一些 一般 一定 一直 一起 一样 一下 等等 还是 就是
  的 了 是 在 和 与 及 或 也 都 就 而 被 把 对 从 于 之 其 这 那 该 此 我 你 您 他 她 它 吗 呢 吧 啊 呀 哪 谁 几 请 很 又 但 并 则 着 为 有 个`);

/** 不, 无, 未 and 非 also begin words that deny nothing. */
export const CHINESE_NEGATION =
  "没有|无法|禁止|严禁|不(?![同少断错久锈])|(?<![淹沉埋出吞])没(?!收)|未(?!来)|无(?![线数锡限])|(?<![南东西北中亚])非(?![洲凡])|勿";
