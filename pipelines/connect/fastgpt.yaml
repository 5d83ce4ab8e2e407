# A FastGPT app.
dataset: cases.csv
system:
  preset: fastgpt
  url: ${FASTGPT_URL} # such as http://localhost:3000/api
  apiKeyEnv: FASTGPT_APP_KEY
# Its knowledge base, in place of the app or beside it:
# retriever: { preset: fastgpt, url: "${FASTGPT_URL}", dataset: YOUR_DATASET_ID, apiKeyEnv: FASTGPT_API_KEY }
judge: builtin # or a model, such as openai:gpt-4.1-mini
