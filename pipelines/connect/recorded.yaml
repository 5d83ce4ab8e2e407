# Scores the passages and answers that your system has already given.
dataset: recorded.jsonl # or CSV, Excel, or a Ragas or DeepEval file
judge: builtin # or a model, such as openai:gpt-4.1-mini
