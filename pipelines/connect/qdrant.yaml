# A Qdrant collection.
dataset: cases.csv
retriever:
  preset: qdrant
  url: ${QDRANT_URL} # such as http://localhost:6333
  collection: docs
  embeddings: openai:text-embedding-3-small # the model that embedded the collection
  # apiKeyEnv: QDRANT_API_KEY
judge: builtin # or a model, such as openai:gpt-4.1-mini
