# Model-written example wording: which side of a limit someone is on, and figures that are no one's in particular.
over_cap:
  affirms:
    - "You're well over your {cap} allowance."
    - "You've gone past the {cap} limit this cycle."
    - "You are above your {cap} cap."
    - "You've gone through the {fair_use} fair use mark this month."
    - "Your usage has passed the {fair_use} fair use threshold."
    - "You've run up charges for extra data this month."
    - "You have incurred excess usage fees."
    - "Overage charges have already been added this cycle."
    - "Despite having gone over"
    - "In spite of exceeding the limit"
  denies:
    - "You're comfortably under your {cap} allowance."
    - "You're safely below the {cap} limit."
    - "You are still inside your {cap} cap."
    - "You remain well within your {cap} allowance."
    - "You're a long way under the fair use level."
    - "You're well below the fair use limit."
    - "You're comfortably within your allowance."
    - "You're safely inside the cap."
    - "You haven't run up any extra data charges this month."
    - "No overage has been incurred so far."
cap:
  states:
    - "Should you pass {cap}"
    - "Should you go beyond {cap}, we slow the line to {slowdown}."
  affirms:
    - "It isn't an all-you-can-eat package."
    - "Yours is not a use-all-you-like plan."
  denies:
    - "There isn't any allowance for you to run down."
    - "You don't have an allowance to get through."
used:
  states:
    - "{used} is a fair amount."
    - "{used} sounds like a lot."
    - "Summary: {cap} cap, {used} used."
    - "You have a {cap} limit, {used} used, {left} left."
    - "{used} won't bring any extra charge."
left_share:
  states:
    - "Only {left_share} of it is unused."
    - "With {left_share} of the allowance still unused"
in_term:
  denies:
    - "No minimum term stands in the way."
    - "No contract is holding you here."
switch_fee:
  denies:
    - "Switching to {plan} carries no exit fee."
    - "Moving to {plan} involves no exit fee."
    - "There's no exit fee for the change."
free_from:
  states:
    - "On or after {free_from}, there's no exit fee."
    - "Wait until {free_from} and you can go for nothing."
due_in:
  states:
    - "{due_in} from now, your payment is due."
fair_use:
  states:
    - "Fair use applies above {fair_use} on {plan}."
unverifiable:
  - "{add_on} is free."
  - "{add_on} is a free extra."
  - "{add_on} comes at no cost."
  - "{add_on} costs nothing to add."
  - "{plan} is a free plan."
neutral:
  - "A minimum term is the shortest time that a customer agrees to stay."
  - "An exit fee is another name for an early termination charge."
  - "Throttling and slowdown are two words for the same thing."
  - "A data cap is a limit on how much a line may use in a month."
  - "A gigabyte is {data}."
  - "A megabit a second is {speed}."
  - "At {speed}, a {data} file takes about {time}."
  - "At {speed}"
  - "Video calls can use {data} to {data} an hour."
  - "Ultra HD can be nearer {data}."
  - "Games can be closer to {data}."
  - "Try not to reboot it over and over."
  - "Keep a note of each drop over the next {duration}."
  - "Watch how it behaves for the next {duration}."
