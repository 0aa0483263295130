# Model-written example messages.
unexpected_bill:
  - "why am I being charged £40"
  - "my bill says 31 pounds, why"
  - "why is the bill higher than my plan price"
  - "how come I'm paying more than I signed up for"
  - "why has my monthly payment gone up"
  - "I think I've been overcharged this month"
  - "what makes up my bill total"
  - "explain the amount on my next bill"
  - "you're taking £55 off me, that can't be right"
  - "why am I paying for an add-on as well"
  - "my bill is more than I expected"
  - "where does the extra fiver on my bill come from"
