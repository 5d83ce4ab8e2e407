# The demo: it needs no key and no download. Paths are relative to this file.
name: handbook-en
dataset: ../datasets/handbook-en/cases.jsonl
corpus: ../datasets/handbook-en/corpus.jsonl
retriever: bm25
generator: extractive
judge: builtin
k: 5
