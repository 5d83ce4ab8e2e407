# One HTTP call that retrieves and answers, streamed or not. To try it, start the stand-in first: python3 server.py
dataset: cases.csv
system:
  url: http://127.0.0.1:8000/chat
  body: { query: "{{question}}", top_k: "{{k}}", history: "{{history}}" }
  # apiKeyEnv: RAG_API_KEY
judge: builtin # or a model, such as openai:gpt-4.1-mini
