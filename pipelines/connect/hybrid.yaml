# BM25 and vector search, fused. The local model needs the package @huggingface/transformers.
dataset: cases.csv
corpus: corpus.jsonl
retriever:
  hybrid:
    - bm25
    - vector: local:Xenova/all-MiniLM-L6-v2 # English only; or a service, such as openai:text-embedding-3-small
# reranker: http://127.0.0.1:8080/v1/rerank
generator: extractive
judge: builtin # or a model, such as openai:gpt-4.1-mini
