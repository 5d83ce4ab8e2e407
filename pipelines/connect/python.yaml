# A retriever in any language: one process that reads and writes a line of JSON for each question.
dataset: cases.csv
retriever:
  command: python3 retriever.py
generator: extractive # leave it out to score retrieval alone
judge: builtin # or a model, such as openai:gpt-4.1-mini
