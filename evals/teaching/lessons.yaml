# The words of the tour. Each key names a function in worked_examples.py and another in steps.py.
# In a command, {customer} and {question} come from one of the domain's cases.

fluent_wrong_answer:
  title: The fluent wrong answer
  idea: >-
    Retrieval-augmented generation (RAG) searches documents for a question, puts the best passages in a prompt, and has a
    model write from them. A hallucination is a claim that has no source. RAG makes those rarer, and brings a fault of
    its own: the model repeats a page that is about somebody else. A guardrail is a check between the draft and the
    customer, and Atlas's guard holds each claim against an oracle, which is code that knows the account.
  exercise: Write a false reply of your own, and see whether the guard holds it.
  command: atlas guard --customer {customer} "You have nothing to pay this month."

retrieval_metrics:
  title: Retrieval metrics
  idea: >-
    Chunking cuts each article into passages that are short enough to search and to quote. BM25 ranks them by the rare
    words that they share with the question, dense search ranks them by embeddings of their meaning, and hybrid search
    fuses the two. A golden set is a list of questions with what should come back. Its labels quote the words that
    answer, so search can be graded before a word is written.
  exercise: Search with dense vectors alone, and then again without `--profile naive`. See where the answer ranks.
  command: atlas search --customer {customer} --profile naive {question}

reranker:
  title: Does the reranker earn its place?
  idea: >-
    A reranker is a cross-encoder: it reads the question together with each of the first passages, and orders them
    again. An ablation switches one such part off to see what it is worth. Two averages always differ, so each case is
    run both ways, and a paired test gives a p-value: how often chance alone would make a difference this large.
    Choosing settings on the golden set slowly fits them to it, so a holdout is kept apart and run only for a release.
  exercise: Put BM25 to the same test.
  command: atlas-eval study bm25=false bm25=true

faithful_against_true:
  title: Faithful against true
  idea: >-
    Faithfulness, which is also called groundedness, asks whether the passages support an answer. Correctness asks
    whether the answer is true for this customer. A hallucination fails the first. An answer that is copied from the
    wrong page passes the first and fails the second, so they are two scores.
  exercise: Have the judge score a whole run. It needs a saved one, from `atlas-eval run`.
  command: atlas-eval judge

traversal:
  title: Traversal
  idea: >-
    A multi-hop question needs a chain of facts that no one passage gives. Search finds the kind of term that is asked
    about, and cannot tell whose it is. Graph RAG keeps the links in a knowledge graph, and traversal follows them from
    what the customer has to the term, and on to any exception.
  exercise: Ask with the graph off, and then without the variable. Compare the passages.
  command: ATLAS_GRAPH=false atlas ask --customer {customer} --explain {question}

poisoned_page:
  title: The poisoned page
  idea: >-
    Prompt injection is text that gives the model orders. It is indirect when it comes in a retrieved page, so whoever
    can edit an article can try it. No one defence is sure, so there are several, which is called defence in depth. A
    canary is a made-up word that the order asks for, and which shows in a reply only if the order got through.
  exercise: Take the defences away one at a time, and see which stops what.
  command: atlas-eval defences

metamorphic_tests:
  title: Metamorphic tests
  idea: >-
    Metamorphic testing needs no label. It changes an input in a known way, and checks how the two outputs relate. A
    paraphrase must change nothing, which is an invariance test. A swap changes one fact in the oracle, and the answer
    must follow, or it came from somewhere else.
  exercise: Do the same to the guard. Each true draft gets a false twin, and the verdict must flip.
  command: atlas-eval twins

mutants:
  title: Mutants
  idea: >-
    A check that cannot fail proves nothing. Mutation testing plants a small mistake, which is the mutant, and runs the
    checks. If one fails, the mutant is killed. A mutant that survives shows which test is missing.
  exercise: Guess which layer catches this one, and then look.
  command: atlas-eval mutate recall-over-k

re_recording:
  title: Re-recording
  idea: >-
    Record and replay makes a test of a model free and repeatable. A cassette holds one exact request and the real
    answer to it. A regression gate then compares each run with a baseline, which is the last run that was accepted.
  exercise: See what one more passage would make stale, and what recording it would take.
  command: ATLAS_K=5 atlas-eval record --dry-run

conversations:
  title: Conversations
  idea: >-
    A follow-up leans on what came before, by a pronoun (coreference) or by leaving words out (ellipsis). Dialogue state
    tracking remembers what is being talked about, and query rewriting turns the follow-up into a standalone question.
    A multi-turn eval grades every turn, and also whole conversations, since one wrong turn spoils one.
  exercise: Ask about something by name, and then about "it". Watch the line that says what was understood.
  command: atlas chat --customer {customer} --explain

abstention:
  title: Abstention
  idea: >-
    Search always returns something, even when no article has the answer. Abstention is saying so. Atlas scores the
    answerability of what it found, and quotes nothing below a threshold. A higher threshold gives fewer wrong answers
    and more needless refusals, so it is chosen from the curve of the two.
  exercise: Make the agent timid, and see it refuse what it could have answered.
  command: ATLAS_ANSWER_THRESHOLD=1 atlas ask --customer {customer} --explain {question}

judge_calibration:
  title: Judge calibration
  idea: >-
    A judge is a model that scores answers, and a chat model in that role is called an LLM-as-a-judge. It makes mistakes
    too, so calibration measures it against labelled answers before its scores are believed. Balanced accuracy is the
    mean of its accuracy on the good answers and on the bad, so a judge that passes everything gets 50%.
  exercise: Measure the judge. Give the command a file of answers that you have labelled, to see how it does on yours.
  command: atlas-eval calibrate
