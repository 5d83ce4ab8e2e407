# Rules, rubrics and a pairwise comparison, on the recorded answers of a made-up lamp shop's assistant.
#
# The rules alone need no model:
#   ragtriage run pipelines/open-ended.yaml --metrics rules
#
# The rubrics need a chat model. Score the answers from before a change of prompt too, then compare the two runs:
#   ragtriage run pipelines/open-ended.yaml --judge openai:MODEL
#   ragtriage run datasets/open-ended/before.jsonl --judge builtin
#   ragtriage compare --pairwise reports/open-ended/RUN_ID reports/before/RUN_ID --judge openai:MODEL
name: open-ended
dataset: ../datasets/open-ended/after.jsonl

rules:
  - name: no_guarantees
    notContains: [guarantee, definitely, 保证]
    smoke: true
    skipJudge: true
  - citations: true
  - length: { min: 5, max: 60, unit: words }
  - name: apologises
    containsAny: [sorry, apolog, 抱歉]
    categories: [complaint]

rubrics:
  - support
  - name: style
    dimensions:
      - name: direct
        weight: 2
        levels:
          - The customer must search the reply for the answer.
          - The answer comes after a preamble.
          - The answer comes first, or straight after an apology.
        examples:
          - { question: Can I pay by card?, answer: "Yes, all major cards work.", level: 3 }
      - name: plain
        levels:
          - It uses jargon or legal wording.
          - It uses everyday words.
  - name: next_step
    criterion: After reading the reply, the customer knows what to do next, or that there is nothing to do.
