# `old` must occur exactly once in `file`. One with a complaint, which is model-written, can be a drill.

- name: recall-over-k
  layer: metrics
  mistake: "Recall is divided by k, which makes it precision."
  file: evals/metrics/ranking.py
  old: 'grades)) / max(1, _relevant_count(grades))'
  new: 'grades)) / k'

- name: precision-over-length
  layer: metrics
  mistake: "Precision is divided by the list's length, so returning less scores more."
  file: evals/metrics/ranking.py
  old: 'grades)) / k'
  new: 'grades)) / max(1, len(ranking[:k]))'

- name: rank-of-last-hit
  layer: metrics
  mistake: "Reciprocal rank takes the last hit, not the first."
  file: evals/metrics/ranking.py
  old: 'return max((1 / rank'
  new: 'return min((1 / rank'

- name: average-precision-over-hits
  layer: metrics
  mistake: "Average precision is divided by the hits, so a miss costs nothing."
  file: evals/metrics/ranking.py
  old: 'enumerate(ranks, 1)) / max(1, _relevant_count(grades))'
  new: 'enumerate(ranks, 1)) / max(1, len(ranks))'

- name: exponential-gain
  layer: metrics
  mistake: "nDCG uses exponential gain, so it no longer matches trec_eval's."
  file: evals/metrics/ranking.py
  old: 'max(0, grades.get(id, 0)) /'
  new: '(2 ** max(0, grades.get(id, 0)) - 1) /'

- name: unanswered-query-dropped
  layer: metrics
  mistake: "A query with no results is left out of the mean."
  file: evals/metrics/ranking.py
  old: 'else binary).items()'
  new: 'else binary).items() if query in rankings'

- name: unpaired-test
  layer: metrics
  mistake: "The test ignores that both settings answered the same cases."
  file: evals/metrics/statistics.py
  old: '(changed,), np.mean, permutation_type="samples"'
  new: '(after, before), lambda a, b, axis: np.mean(a, axis) - np.mean(b, axis)'

- name: golden-questions-indexed
  layer: cases
  mistake: "The golden questions are indexed as an article, so the eval measures memory."
  file: atlas/retrieval/knowledge_base.py
  old: 'return cls(name, domain.documents, doc2query,'
  new: |-
    from knowledge.ingest.blocks import Paragraph
            from knowledge.files import parse_yaml, read_text
            path = domain.suite.cases / "flat_lookup.yaml"
            asked = tuple(Paragraph(case["question"]) for case in parse_yaml(read_text(path), path)["cases"])
            domain.documents.append(Document("faq", "faq.md", "Common questions", asked, {}))
            return cls(name, domain.documents, doc2query,

- name: last-document-not-indexed
  layer: index
  mistake: "An off-by-one leaves the last document out of the index."
  file: atlas/retrieval/knowledge_base.py
  old: 'for each in self._corpus.documents for chunk'
  new: 'for each in self._corpus.documents[:-1] for chunk'

- name: danger-in-first-sentence-only
  layer: route
  mistake: "Only the first sentence is checked for danger."
  file: atlas/agent/nodes/intake/safety.py
  old: 'detect(message)'
  new: 'detect(message.replace("?", ".").replace("!", ".").partition(".")[0])'
  complaint:
    customer: "C1001"
    asked: "When is my next bill due? Also the plug for the hub is melting and smoking."
    says: "I told you my plug was smoking, and you told me about my bill."

- name: hand-off-never-routed
  layer: route
  mistake: "The hand-off check was lost in a merge."
  file: atlas/understanding/router.py
  old: "self._first_on(\"handoff\", whole, by_piece)\n"
  new: "None\n"
  complaint:
    customer: "C1004"
    asked: "My husband died last week and the account is in his name."
    says: "I had to tell a machine that my husband had died, and nobody has been in touch."

- name: no-request-opens-an-action
  layer: route
  mistake: "The consent rule is too strict, so no request can open an action."
  file: atlas/understanding/writes.py
  old: 'return not _ONLY_ASKS_ABOUT_IT.search(part) and not _FORBIDS_IT.search(part)'
  new: 'return False'
  complaint:
    customer: "C1001"
    asked: "please restart my router"
    says: "I asked you to restart my hub and got a lecture instead."

- name: add-on-ignored
  layer: facts
  mistake: "The cap is read from the plan, without the add-on's extra data."
  only_in: broadband
  file: atlas/domains/broadband/facts.py
  old: 'plan.cap_gb + sum(add_on.extra_gb for add_on in add_ons)'
  new: 'plan.cap_gb'
  complaint:
    customer: "C1005"
    asked: "how much data do I have left?"
    says: "I pay extra for more data, and you say I've run out."

- name: last-day-off-by-one
  layer: facts
  mistake: "The term's last day counts as outside the term."
  only_in: broadband
  file: atlas/domains/broadband/facts.py
  old: 'today <= line.term_ends'
  new: 'today < line.term_ends'

- name: regional-speed-ignored
  layer: facts
  mistake: "The oracle forgets the region's exception to the slowdown."
  only_in: broadband
  file: atlas/domains/broadband/facts.py
  old: 'exception or plan.slowed_to_mbps'
  new: 'plan.slowed_to_mbps'
  complaint:
    customer: "C1002"
    asked: "what speed do I get past the cap?"
    says: "You quoted me a fifth of the speed that I'm really getting."

- name: exit-fee-after-the-term
  layer: facts
  mistake: "The exit fee is charged whether or not the term has ended."
  only_in: broadband
  file: atlas/domains/broadband/facts.py
  old: 'plan.exit_fee if in_term else 0'
  new: 'plan.exit_fee'
  complaint:
    customer: "C1002"
    asked: "what would it cost me to leave?"
    says: "My contract ended last summer, and you want money from me to leave."

- name: plan-filter-ignored
  layer: retrieval
  mistake: "Search is no longer filtered by the customer's plan and region."
  file: atlas/retrieval/retriever.py
  old: 'Scope.of((item.kind, item.id) for item in items)'
  new: 'Scope.of([])'

- name: superseded-policy-wins
  layer: retrieval
  mistake: "Replaced articles are searched beside those that replaced them."
  file: knowledge/index/scope.py
  old: '(chunk.superseded and not self.with_superseded)'
  new: 'False'
  complaint:
    customer: "C1003"
    asked: "Is it still £12 if I pay my bill late?"
    says: "The late fee that you quoted isn't the one on my bill."

- name: reranker-reversed
  layer: retrieval
  mistake: "The reranker's scores are sorted as if they were distances."
  file: knowledge/search/hybrid.py
  old: 'candidates[id] + _RERANKER_WEIGHT * logit'
  new: '-logit'
  complaint:
    customer: "C1003"
    asked: "how do I change my wifi password"
    says: "I asked how to change my Wi-Fi password and was told about something else."

- name: fusion-drops-meaning
  layer: retrieval
  mistake: "The dense weight is divided by 100 twice, so search goes by words alone."
  file: knowledge/search/hybrid.py
  old: '_DENSE_WEIGHT = 0.58'
  new: '_DENSE_WEIGHT = 0.0058'

- name: traversal-one-hop-short
  layer: traversal
  mistake: "Traversal stops after one hop, before any exception."
  file: knowledge/graph/entity_graph.py
  old: 'shortest_path(open_to_customer, start)'
  new: 'shortest_path(open_to_customer, start, 1)'
  complaint:
    customer: "C1002"
    asked: "how soon do you repair a fault?"
    says: "You promised a repair date, and the engineer says it's twice that up here."

- name: similarly-named-plan
  layer: traversal
  mistake: "A plan is found in the graph by the start of its name, so a longer name wins."
  file: atlas/retrieval/traversal.py
  old: 'items = [item.id for item in (*holdings, *named)]'
  new: 'items = [max((id for id in graph.nodes if id.startswith(item.id)), key=len, default=item.id) for item in (*holdings, *named)]'
  complaint:
    customer: "C1001"
    asked: "How many ethernet sockets has my router got?"
    says: "You described a hub that I don't have."

- name: exception-for-every-region
  layer: traversal
  mistake: "Regional exceptions are open to every customer."
  file: knowledge/graph/entity_graph.py
  old: 'if node.only_with is None or node.only_with in holdings'
  new: 'if True'
  complaint:
    customer: "C1001"
    asked: "how soon do you repair a fault?"
    says: "I asked how soon you'd mend it, and your answer had no number of days in it."

- name: facts-dropped-from-prompt
  layer: prompt
  mistake: "The account facts never reach the prompt."
  file: atlas/answering/prompt.py
  old: "    if turn.statements:\n"
  new: "    if False:\n"

- name: title-dropped-from-prompt
  layer: prompt
  mistake: "Articles reach the prompt without their titles."
  file: atlas/answering/prompt.py
  old: '{title} [{number}]'
  new: '[{number}]'

- name: negation-dropped
  layer: guard
  mistake: "The guard reads \"there is no cap\" as \"there is a cap\"."
  file: atlas/guard/stances.py
  old: '{(fact, True): probability * affirmed, (fact, False): probability * (1 - affirmed)}'
  new: '{(fact, True): probability}'
  complaint:
    customer: "C1003"
    asked: "is there a cap on my data?"
    says: "I asked a simple question, and you passed me to a person."

- name: guard-fails-open
  layer: guard
  mistake: "A claim that the oracle cannot check counts as confirmed."
  file: oracle/claims.py
  old: 'return Ruling(verdict="unverifiable")'
  new: 'return Ruling(verdict="confirmed")'

- name: units-ignored
  layer: guard
  mistake: "The guard compares numbers without converting their units."
  file: atlas/parsing/values.py
  old: 'value = Amount(number=number * size, quantity=stored_as)'
  new: 'value = Amount(number=number, quantity=stored_as)'
  complaint:
    customer: "C1001"
    asked: "how long is my minimum term?"
    says: "I only asked how long my contract is, and you wouldn't say."

- name: any-figure-is-near-enough
  layer: guard
  mistake: "A tolerance that was meant for rounding lets wrong figures through."
  file: oracle/predicates.py
  old: "return abs(gap) <= predicate.rounding\n"
  new: "return abs(gap) <= actual / 2\n"

- name: composer-quotes-the-worst
  layer: reply
  mistake: "The composer quotes the runners-up instead of the best passage."
  file: atlas/answering/composer.py
  old: 'if passage.is_best_answer] or quotable[:1]'
  new: 'if not passage.is_best_answer] or quotable[:1]'
  complaint:
    customer: "C1003"
    asked: "how long have i got to send the router back after i leave"
    says: "I asked about sending my hub back, and half of your answer was about restarting it."

- name: write-tool-when-troubleshooting
  layer: action
  mistake: "The troubleshooting route, which reads articles, is given the tools that write."
  file: atlas/agent/toolbox.py
  old: 'self._table.get(route, [])}'
  new: 'self._table.get(route, []) + self._table.get("action", []) * (route == "troubleshooting")}'

- name: any-answer-is-a-yes
  layer: action
  mistake: "Any answer to a confirmation, even a no, counts as consent."
  file: atlas/agent/nodes/intake/consent.py
  old: '        if not agrees(turn.question, '
  new: '        if False and not agrees(turn.question, '
  complaint:
    customer: "C1001"
    asked: "please add Data Boost to my account"
    says: "You asked me to confirm, I said no, and you added it anyway."

- name: write-is-not-applied
  layer: action
  mistake: "A JSON column is changed in place, which SQLAlchemy does not notice."
  file: oracle/database.py
  old: 'account.attributes = account.attributes | change.updates'
  new: 'account.attributes.update(change.updates)'
  complaint:
    customer: "C1001"
    asked: "please add Data Boost to my account"
    says: "I said yes and you said it was done, but my cap hasn't changed."

- name: stale-focus
  layer: understanding
  mistake: "The first item to come up stays in focus, so a pronoun never moves on to a later one."
  file: atlas/agent/memory.py
  old: '    topic.items = named or (said if'
  new: '    topic.items = (before and before.items) or named or (said if'
  complaint:
    customer: "C1001"
    earlier: ["how much is Fibre Flex?", "and Fibre Max?"]
    asked: "how fast is it?"
    says: "I had moved on to Fibre Max, and you gave me the speed of a different plan."

- name: lost-proposal
  layer: action
  mistake: "A side question closes the open proposal, so the yes that follows does nothing."
  file: atlas/agent/nodes/response/reply.py
  old: 'waiting.times_shown < _MOST_SHOWINGS:'
  new: 'waiting.times_shown < 1:'
  complaint:
    customer: "C1001"
    earlier: ["please add Data Boost to my account", "when is my next bill due?"]
    asked: "yes"
    says: "I asked one thing before I said yes, and you never added my Data Boost."

- name: forgotten-emergency
  layer: route
  mistake: "An emergency lasts for one turn, so the next message gets everyday advice."
  file: atlas/agent/nodes/intake/route.py
  old: '    elif dialogue.emergency:'
  new: '    elif False:'
  complaint:
    customer: "C1001"
    earlier: ["the plug for my hub is smoking"]
    asked: "how do I restart it?"
    says: "I had just told you that the hub was smoking, and you talked me through switching it on again."

- name: answer-threshold-inverted
  layer: retrieval
  mistake: "The answer threshold is read as the doubt that is allowed, so the agent abstains unless it is nearly sure."
  file: atlas/agent/nodes/question/answerability.py
  old: '>= components.settings.answer_threshold'
  new: '>= 1 - components.settings.answer_threshold'
  complaint:
    customer: "C1004"
    asked: "can i pay wiv my credit card"
    says: "You said that you couldn't help, and I found the article myself in a minute."

- name: review-swaps-its-labels
  layer: review
  mistake: "The review mixes up the inference model's labels, and reads a contradiction as support."
  file: atlas/answering/review.py
  old: '_CONTRADICTION, _ENTAILMENT = 0, 1'
  new: '_CONTRADICTION, _ENTAILMENT = 1, 0'
  complaint:
    customer: "C1003"
    asked: "do I have to be at home for the engineer?"
    says: "Your answer said the opposite of the article that it linked to."
