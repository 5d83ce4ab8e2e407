import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Passage } from "../../../dataset/passage.js";
import type { DeeperSearch } from "../../../diagnosis/facts.js";
import type { LabelMatch } from "../../../retrieval/ranking.js";
import { manifest, type OpenCase } from "../embedded-data.js";
import { Badge, Block, Marked } from "../parts.js";
import { useView } from "../view.js";
import { VERDICT_TONES } from "./answer.js";
import { highlight } from "./highlight.js";

export function Passages({ item }: { item: OpenCase }): JSX.Element {
  const { t, choices } = useView();
  const list = useRef<HTMLDivElement>(null);
  const { ranking, contexts: judged, answer, deeper } = item.evidence;
  const ranked = item.contexts ?? [];
  const passages: Passage[] = [...ranked, ...(item.grounding ?? []).map((text) => ({ text }))];
  const claim = answer?.claims[Number(choices.claim) - 1];
  const labels = [...(ranking?.labels ?? []), ...(ranking?.quotations ?? [])];
  const missed = labels.filter(({ rank }) => rank === undefined || rank > ranked.length);
  useLayoutEffect(() => {
    if (claim) list.current?.querySelector(".cited mark")?.scrollIntoView({ block: "nearest" });
  }, [claim]);
  return (
    <div class="side passages" ref={list}>
      {missed.length > 0 && (
        <Block title={t("Relevant, and missed", "相关但未召回")}>
          {missed.map((label) => (
            <Missed key={label.label} label={label} deeper={deeper} />
          ))}
        </Block>
      )}
      <Block title={t("Passages, in rank order", "检索到的段落（按排名）")}>
        {ranked.length === 0 && (
          <p class="muted">
            {item.contexts
              ? t("Nothing was retrieved.", "没有检索到任何内容。")
              : t("The passages are not known.", "检索到的段落未知。")}
          </p>
        )}
        {passages.map(({ id, text, score, documentId, documentName }, index) => {
          const quotes = claim?.citations.filter(({ passage }) => passage === index).map(({ quote }) => quote) ?? [];
          const relevant = ranking?.relevantRanks.includes(index + 1) && index < ranked.length;
          const verdict = judged?.passages[index];
          const cited = claim && quotes.length > 0 ? `cited ${VERDICT_TONES[claim.verdict]}` : "";
          return (
            <div key={index} class={`passage ${relevant ? "relevant" : ""} ${cited}`}>
              <p class="row">
                <b class="rank">{index + 1}</b>
                <code class="muted">{[...new Set([id ?? documentId, documentName])].filter(Boolean).join(" · ")}</code>
                {index >= ranked.length && <Badge>{t("Grounding text", "背景资料")}</Badge>}
                {relevant && <Marked tone="good">{t("Relevant", "相关")}</Marked>}
                {verdict?.useful && <Badge tone="accent">{t("Judged useful", "评审认为有用")}</Badge>}
                {index >= manifest.k && index < ranked.length && <Badge>{t("Beyond k", "排在 k 之后")}</Badge>}
                {score !== undefined && <span class="muted small end">{Number(score.toPrecision(3))}</span>}
              </p>
              <p class="text">
                {highlight(text, quotes).map((piece, at) =>
                  piece.quoted ? <mark key={at}>{piece.text}</mark> : piece.text,
                )}
              </p>
              {verdict?.reason && <p class="muted small">{verdict.reason}</p>}
            </div>
          );
        })}
      </Block>
    </div>
  );
}

function Missed({ label: match, deeper }: { label: LabelMatch; deeper?: DeeperSearch }): JSX.Element {
  const { t } = useView();
  const { label, kind, missingFromCorpus } = match;
  const rank = match.rank ?? deeper?.labels?.find((each) => each.label === label)?.rank;
  const fate = rank ? t(`At rank ${rank}`, `排在第 ${rank} 位`) : t("Not retrieved", "未召回");
  return (
    <p class="passage missed row">
      <Marked tone="bad">{missingFromCorpus ? t("Not in the corpus", "语料中没有") : fate}</Marked>
      {kind === "id" ? <code>{label}</code> : <q class="text">{label}</q>}
    </p>
  );
}
