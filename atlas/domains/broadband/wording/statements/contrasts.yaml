# Model-written example wording, for statements that are easy to take for one another.
neutral:
  - "No exit fee is charged when an account is transferred."
  - "There is no exit fee when you move home with us."
  - "You pay no exit fee for taking your service to a new address."
  - "We alert you at {percent} of your cap."
  - "We text you when you have used {percent} of your data."
  - "There is an additional {money} charge for a missed visit."
  - "An extra {money} fee applies to kit that comes back damaged."
  - "You can pay any amount from {money}."
  - "The payment might take you over your card's limit."
  - "The first bill is due {duration} after it is issued."
  - "Pick a last day at least {duration} after the term's last day."
  - "We keep usage totals for {duration}."
  - "Your old term is replaced by the new one."
  - "You can change plan even inside a minimum term."
  - "Allow about {speed} of upload for each camera."
  - "A download running at {speed} uses much of a line."
  - "At {speed}, a {data} file takes a minute or so."
  - "{data} is the same as {data}."
  - "It does not affect your speed."
  - "It cannot be added to a legacy plan."
  - "It's worth checking for exit fees before you switch."
  - "Look out for early termination charges with any provider."
  - "Overage charges are what providers bill for data beyond an allowance."
  - "You can keep an eye on your usage online."
  - "The monthly price rises by {money} each {date}."
  - "A call-out for a fault in your own wiring costs {money}."
switch_fee:
  denies:
    - "There is no exit fee if you change to another of our plans."
    - "No exit fee applies to a change of plan."
over_cap:
  affirms:
    - "You're over your cap this cycle."
    - "You are above your limit."
    - "All of your allowance has gone."
    - "You've got through the whole allowance."
    - "You're beyond your allowance."
  denies:
    - "You're under your cap."
    - "You are below your limit for the month."
    - "You're still under your allowance."
    - "Your usage is below the cap."
    - "Much of your allowance has gone."
    - "You've used the bulk of your data."
    - "You've got through more than half of your allowance."
    - "You've used nearly all of your data."
    - "You are a long way from your limit."
    - "You're getting close to your cap."
used_share:
  states:
    - "You've used {used_share} of your allowance."
    - "{used_share} of this month's data has gone."
    - "You've got through {used_share} of your data."
left_share:
  states:
    - "You have {left_share} of your allowance left."
    - "{left_share} of your data remains."
    - "There's still {left_share} of this month's allowance to use."
    - "{left_share} of your cap is unused."
exit_fee:
  denies:
    - "You can leave without an exit fee."
    - "leave without an exit fee until then"
    - "You may end it without any exit fee before that day."
upload:
  states:
    - "You get {upload} both ways."
    - "It is {upload} in each direction."
    - "It runs at {upload} up and down."
    - "Yours is a {download}/{upload} line."
    - "Your speeds are {download}/{upload}."
over_by:
  states:
    - "The {over_by} that you went over by is free."
    - "You're {over_by} above the limit."
cap:
  states:
    - "You have {cap} to use each month."
    - "There's {cap} for you to use every cycle."
  affirms:
    - "Your package has a data limit."
    - "Yours does have a cap."
    - "Your line has an allowance."
  denies:
    - "The sky is the limit when it comes to data."
    - "You haven't got an allowance."
slowdown:
  affirms:
    - "Reach the cap and your speed is turned down."
    - "Past the limit, we dial your connection back."
    - "If you go over, your line is reined in until the next cycle."
    - "Once the data's gone, we scale back your speed."
  denies:
    - "We never slow your line."
    - "Beyond the cap, we leave your speed alone."
overage:
  denies:
    - "Under the Slowdown rule, going past the cap is free of charge."
plan_open:
  denies:
    - "You're on an older plan."
    - "Yours is one of our old packages."
  affirms:
    - "Yours is not a legacy plan."
    - "You're on one of our current plans."
left:
  states:
    - "You've used {used}, leaving {left}."
    - "You've had {used}, with {left} spare."
download:
  states:
    - "Speeds average {download} download and {upload} upload."
    - "You get {upload} upload and {download} download."
    - "It runs at {download} down, {upload} up."
extra_data:
  states:
    - "The extra {extra_data} is available at once."
    - "The {extra_data} is added to your plan's own cap."
add_ons:
  states:
    - "Since you've added {own_add_on}, your allowance is larger."
    - "As you took {own_add_on}, there's nothing more to order."
    - "You've already added {own_add_on}."
    - "You signed up for {own_add_on}."
    - "You pay {add_on_price} for {own_add_on}."
    - "You're paying an extra {add_on_price} for {own_add_on}."
  denies:
    - "You haven't added {own_add_on}."
    - "You never took {own_add_on}."
price:
  states:
    - "{plan} with {add_on} is priced at {price} monthly."
    - "{plan} with {add_on} costs {price}."
    - "{plan} with {add_on} is {price} per month."
    - "{plan} with {add_on} would come to {price} a month."
    - "{plan} with {add_on} will set you back {price} a month."
    - "{plan} with {add_on} added costs {price} each month."
    - "{plan} plus {add_on} costs {price} a month."
    - "{plan} plus {add_on} is {price}."
    - "{plan} and {add_on} come to {price} a month."
    - "{plan} and {add_on} cost {price} a month between them."
    - "Together, {plan} and {add_on} cost {price}."
    - "{plan} together with {add_on} costs {price} per month."
    - "{plan} including {add_on} costs {price} a month."
    - "{plan} combined with {add_on} is {price} a month."
    - "A bundle of {plan} and {add_on} is {price} a month."
    - "For {price} a month you get {plan} with {add_on}."
    - "You'd pay {price} a month for {plan} with {add_on}."
    - "The total for {plan} and {add_on} is {price}."
    - "With {add_on}, {plan} is {price} per month."
    - "With {add_on}, {plan} costs {price}."
    - "Once {add_on} is added, {plan} costs {price} monthly."
    - "Adding {add_on} takes {plan} to {price} a month."
    - "Your package with {add_on} would be {price} a month."
    - "Your broadband with {add_on} would cost {price} monthly."
    - "Your plan plus {add_on} would cost {price}."
add_on_price:
  states:
    - "{add_on} costs {add_on_price} a month with {plan}."
    - "{add_on} on {plan} is {add_on_price} a month."
    - "{add_on} for {plan} costs {add_on_price} monthly."
    - "For {plan} customers, {add_on} is {add_on_price} per month."
    - "With {plan}, {add_on} costs {add_on_price}."
    - "On {plan}, {add_on} is {add_on_price} a month."
    - "Adding {add_on} to {plan} costs {add_on_price} a month."
    - "{add_on} can go on {plan} for {add_on_price} monthly."
    - "{plan} can have {add_on} for {add_on_price} a month."
    - "{plan} with {add_on} is {add_on_price} a month dearer."
    - "{plan} with {add_on} costs {add_on_price} more each month."
    - "{plan} with {add_on} is an extra {add_on_price}."
    - "{plan} with {add_on} costs a further {add_on_price}."
    - "On {plan} you pay {add_on_price} for {add_on}."
    - "{plan} customers pay {add_on_price} monthly to have {add_on}."
    - "{plan} is {price} and {add_on} is {add_on_price}."
unverifiable:
  - "You already have our top tier."
  - "You're on a gigabit line."
  - "You have a near-gigabit service."
  - "Your upload is as fast as your download."
  - "Your speeds are symmetrical."
  - "Your bill is overdue."
  - "Your next bill is higher than your monthly price."
  - "Your term is up in a few weeks."
  - "Your contract is nearly over."
  - "You have hundreds of gigabytes left."
  - "Your broadband is free of charge."
  - "You're on the Ultra plan."
  - "Your plan is called Superfast Gold."
