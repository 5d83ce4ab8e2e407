# A retriever behind HTTP. To try it, start the stand-in first: python3 server.py
dataset: cases.csv
retriever:
  url: http://127.0.0.1:8000/search
  body: { query: "{{question}}", top_k: "{{k}}" }
  # apiKeyEnv: RAG_API_KEY
judge: builtin # or a model, such as openai:gpt-4.1-mini
