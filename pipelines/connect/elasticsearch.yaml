# An Elasticsearch or OpenSearch index.
dataset: cases.csv
retriever:
  preset: elasticsearch
  url: ${ELASTICSEARCH_URL} # such as http://localhost:9200
  index: docs
  field: text
  # apiKeyEnv: ELASTICSEARCH_API_KEY
judge: builtin # or a model, such as openai:gpt-4.1-mini
