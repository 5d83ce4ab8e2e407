# The built-in retriever and answerer, over your documents: a baseline that needs no key.
dataset: cases.csv
corpus: corpus.jsonl # or a folder of Markdown, text, HTML, PDF and Word files
retriever: bm25
generator: extractive # or a chat model, such as openai:gpt-4.1-mini
judge: builtin # or a model, such as openai:gpt-4.1-mini
