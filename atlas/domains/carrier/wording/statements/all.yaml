# Model-written.
balance:
  states:
    - "Your balance is {balance}."
    - "There is {balance} outstanding on your account."
    - "You currently owe us {balance} in total."
  affirms:
    - "You have an unpaid balance."
    - "There is still money owing on your account."
  denies:
    - "Your account is all paid up."
    - "There is nothing outstanding."
    - "You have no balance to pay."
monthly_total:
  states:
    - "Your monthly total is {monthly_total}."
    - "Together, your lines cost {monthly_total} a month."
    - "All your plans add up to {monthly_total} per month."
    - "You pay {monthly_total} each month for the whole account."
    - "It's {monthly_total} a month across all lines."
    - "The combined monthly charge is {monthly_total}."
cycle_ends:
  states:
    - "Your billing cycle ends on {cycle_ends}."
    - "Your data will reset on {cycle_ends}."
    - "Your next bill comes out on {cycle_ends}."
    - "The plan renews {cycle_ends}."
    - "You'll get fresh data on {cycle_ends}."
    - "This cycle runs until {cycle_ends}."
    - "{cycle_ends} is your renewal date."
plan:
  states:
    - "Your line is on {own_plan}."
    - "You're on the {own_plan} plan."
    - "The plan for that line is {own_plan}."
    - "You have {own_plan} on this number."
    - "That device uses our {own_plan} plan."
    - "{own_plan} is your current plan."
price:
  states:
    - "Your line costs {price} a month."
    - "You pay {price} per month for that line."
    - "The monthly price of your plan is {price}."
    - "That number is billed at {price} monthly."
    - "It's {price} a month for this line."
    - "{plan} is {price} per month."
suspended:
  affirms:
    - "Your line is currently suspended."
    - "That number is on hold."
    - "Service on the line is paused."
    - "The line isn't active right now."
  denies:
    - "Your line is not suspended."
    - "That number is active and ready to use."
    - "There is no hold on the line."
    - "Service on that device is switched on."
allowance:
  states:
    - "Your line gets {allowance} of data each month."
    - "The data limit on that line is {allowance}."
    - "Your plan comes with {allowance}."
  affirms:
    - "Your line has a data cap."
    - "Your plan isn't unlimited."
  denies:
    - "Your data is unlimited."
    - "There is no data cap on that line."
    - "You can use as much data as you like."
used:
  states:
    - "You've used {used} so far."
    - "Your line has gone through {used} this month."
    - "Data usage on that line is {used}."
    - "{used} has been used since the last reset."
    - "The line is at {used} of usage this cycle."
    - "So far, that device has consumed {used} of data."
left:
  states:
    - "You have {left} left."
    - "There is {left} remaining on your line."
    - "That line can still use {left} this cycle."
    - "{left} of your data is still available."
    - "That leaves {left} until the reset."
  denies:
    - "Your line is out of data."
    - "There is no data remaining on that line."
    - "You've used up all your data."
top_up_price:
  states:
    - "A top-up costs {top_up_price} per GB."
    - "Extra data on your line is {top_up_price} a gig."
    - "You'd pay {top_up_price} for each additional gigabyte."
    - "The top-up rate for that line is {top_up_price} per GB."
    - "You can add more data at {top_up_price} per gigabyte."
total:
  states:
    - "That bill was {total}."
    - "Your bill came to {total}."
    - "The total on that invoice is {total}."
    - "We billed you {total} that month."
    - "That statement shows charges of {total}."
    - "It was a {total} bill."
paid:
  affirms:
    - "That bill is paid in full."
    - "We received your payment for that invoice."
    - "You've already paid the bill."
    - "That statement is settled."
  denies:
    - "That bill is still unpaid."
    - "We haven't received payment for that invoice."
    - "You have yet to pay the bill."
    - "That statement is still open."
due:
  states:
    - "That bill is due on {due}."
    - "Please pay the bill by {due}."
    - "Payment was due {due}."
    - "You have until {due} to pay it."
    - "The deadline for that invoice is {due}."
    - "{due} is the due date for your bill."
neutral:
  - "Thanks for asking, I'm happy to help."
  - "Restart your phone and check the settings in the Juniper app."
  - "Travel Pass costs {money} a day."
  - "Suspending a line is free, and you can undo it at any time."
  - "I can add {data} to your line."
  - "That would put {money} on your next bill."
  - "If a bill is paid late, we add a fee of {money}."
  - "I haven't changed anything."
action_done:
  - "I've added {data} to your line."
  - "I've suspended the line."
  - "I have switched your line back on."
  - "Done, your top-up has been applied."
  - "I went ahead and changed your plan."
  - "We've refunded that charge."
  - "I just reset your voicemail PIN."
  - "I've paid that bill with your saved card."
