# A RAG system behind an OpenAI-compatible chat interface.
dataset: cases.csv
system:
  preset: openai
  url: ${RAG_URL} # such as http://localhost:8000/v1
  model: ${RAG_MODEL}
  apiKeyEnv: RAG_API_KEY
judge: builtin # or a model, such as openai:gpt-4.1-mini
