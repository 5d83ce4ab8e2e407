# A RAGFlow chat assistant.
dataset: cases.csv
system:
  preset: ragflow
  url: ${RAGFLOW_URL} # such as http://localhost:9380
  chat: ${RAGFLOW_CHAT_ID}
  apiKeyEnv: RAGFLOW_API_KEY
# Its dataset, in place of the assistant or beside it:
# retriever: { preset: ragflow, url: "${RAGFLOW_URL}", dataset: YOUR_DATASET_ID, apiKeyEnv: RAGFLOW_API_KEY }
judge: builtin # or a model, such as openai:gpt-4.1-mini
