import json, re, sys

corpus = [json.loads(line) for line in open("corpus.jsonl", encoding="utf-8")]
words = lambda text: set(re.findall(r"[a-z0-9]+|\w", text.lower()))
search = lambda question, k: sorted(corpus, key=lambda row: -len(words(question) & words(row["text"])))[:k]

for line in sys.stdin:  # Keep this loop, and put your own search above it.
    request = json.loads(line)
    contexts = search(request["question"], request["k"])  # [{"id": ..., "text": ...}, ...]
    print(json.dumps({"id": request["id"], "contexts": contexts}), flush=True)
