# A Dify chat app. Switch on its citations, or it returns no passages.
dataset: cases.csv
system:
  preset: dify
  url: ${DIFY_URL} # such as https://api.dify.ai/v1
  apiKeyEnv: DIFY_APP_KEY
# Its knowledge base, in place of the app or beside it:
# retriever: { preset: dify, url: "${DIFY_URL}", dataset: YOUR_DATASET_ID, apiKeyEnv: DIFY_DATASET_KEY }
judge: builtin # or a model, such as openai:gpt-4.1-mini
