# 中文演示：无需密钥，也无需下载模型。路径相对于本文件。
name: handbook-zh
dataset: ../datasets/handbook-zh/cases.jsonl
corpus: ../datasets/handbook-zh/corpus.jsonl
retriever: bm25
generator: extractive
judge: builtin
k: 5
