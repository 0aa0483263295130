# Model-written questions that each section answers.
"add-ons/adding-an-add-on#intro":
  - "Can I add extras to my broadband package?"
  - "any contract on bolt ons?"
  - "Will taking something extra tie me in for longer?"
  - "I want to try an optional feature without committing for a year"
  - "Does my contract start again if I buy something on top?"
"add-ons/adding-an-add-on#the-four-add-ons":
  - "What add-ons do you offer and how much is each?"
  - "price list for bolt ons"
  - "What else can I buy on top of my broadband?"
  - "Which extras are open to every package and which are restricted?"
"add-ons/adding-an-add-on#ordering-and-start-dates":
  - "How do I order an add-on and when does it start?"
  - "bought a bolt on, when's it kick in"
  - "The extra I want isn't listed in my account"
  - "Will the extra I bought be shown separately on my bill?"
"add-ons/adding-an-add-on#add-ons-when-you-change-plan":
  - "Do my add-ons carry over when I change plan?"
  - "keep my bolt ons if i upgrade?"
  - "I'm switching package, will I lose my discs and calls bundle?"
  - "Will my top-up stop by itself once I go unlimited?"
"add-ons/anytime-calls#intro":
  - "How much is Anytime Calls a month?"
  - "landline cost per min without a bundle"
  - "I ring my sister daily, can I pay one flat amount?"
  - "Do you do a package for chatting on the house phone?"
  - "What do I pay to ring someone in this country?"
"add-ons/anytime-calls#calls-that-are-included":
  - "Which numbers are included in Anytime Calls?"
  - "are 03 numbers and mobiles in the bundle"
  - "Does my phone package cover ringing my son in Australia?"
  - "Does the bundle count when I ring people from my mobile?"
"add-ons/anytime-calls#whether-it-saves-you-money":
  - "Would Anytime Calls save me money?"
  - "is the calls bundle worth it"
  - "I hardly use the house phone, am I better off paying per minute?"
  - "How long must I talk each month to break even?"
"add-ons/anytime-calls#starting-and-stopping":
  - "How do I add or remove Anytime Calls?"
  - "when does my calls bundle start"
  - "I ordered the phone package yesterday but was still charged for ringing mum"
  - "Can I have inclusive minutes for just a month or two?"
"add-ons/data-boost#intro":
  - "What is Data Boost and what does it cost?"
  - "can i buy more gigs"
  - "We keep running out before the end of the month"
  - "Can I get a bigger allowance without changing package?"
  - "How much is a top-up and who can have one?"
"add-ons/data-boost#adding-data-boost":
  - "How do I add Data Boost to my account?"
  - "need more gigs now, is it instant"
  - "I'm nearly out, can I use a top-up today?"
  - "If I top up this afternoon, when do I pay for it?"
"add-ons/data-boost#how-the-extra-data-works":
  - "What is my total cap once Data Boost is added?"
  - "can i stack two boosts"
  - "I've used up my top-up as well, what happens now?"
  - "Are the extra gigs I bought kept separate from my normal allowance?"
"add-ons/data-boost#removing-data-boost":
  - "How do I cancel Data Boost?"
  - "does the data top up auto renew"
  - "I only needed more gigs for the holidays but I'm still paying"
  - "When does my allowance drop back after I stop the top-up?"
"add-ons/removing-an-add-on#intro":
  - "Can I remove an add-on at any time?"
  - "any fee for dropping a bolt on"
  - "I'm still in contract but want to stop paying for an extra"
  - "If I cancel an extra today, does it stop working straight away?"
  - "Am I stuck with the optional bits I signed up for?"
"add-ons/removing-an-add-on#how-to-remove-one":
  - "What are the steps to remove an add-on?"
  - "where do i click to ditch an extra"
  - "I cancelled an extra by mistake, can I undo it?"
  - "Will I get something in writing after taking an extra off?"
"add-ons/removing-an-add-on#what-changes-afterwards":
  - "What changes once an add-on has ended?"
  - "what do i lose if i drop my extras"
  - "What will ringing people cost after my bundle finishes?"
  - "What do I go back to when the optional bits stop?"
"add-ons/removing-an-add-on#your-plan-and-your-bill":
  - "Do I get a refund for removing an add-on mid-month?"
  - "money back on unused bolt on days?"
  - "Will dropping an extra change what my main package costs?"
  - "Does taking something off affect when my contract finishes?"
"add-ons/static-ip#intro":
  - "Can I get a static IP address?"
  - "how much for fixed ip"
  - "I need my internet address to stop changing"
  - "Which packages let me have a permanent public address?"
  - "I'm on an old package, can I get an IP that stays put?"
"add-ons/static-ip#when-it-is-useful":
  - "Do I actually need a static IP?"
  - "will fixed ip help gaming or speed"
  - "My work only lets me log in from an approved address"
  - "I want to reach my CCTV recorder when I'm out"
"add-ons/static-ip#setting-it-up":
  - "How do I set up my static IP?"
  - "ordered fixed ip, what now"
  - "Got the email with my permanent address, do I type it into the router?"
  - "It's the start date and my box still shows the old address"
"add-ons/static-ip#keeping-your-address":
  - "Will my static IP stay the same with a replacement router?"
  - "does rebooting change my fixed ip"
  - "If I cancel and rejoin, can I have the same address back?"
  - "You're swapping my box, must I give work a new address?"
"add-ons/whole-home-wifi#intro":
  - "What is Whole Home Wi-Fi and how much is it?"
  - "do you do wifi boosters"
  - "I want something to get the internet into every room"
  - "Can I rent extenders from you on my package?"
  - "What can I buy so the signal reaches the back bedroom?"
"add-ons/whole-home-wifi#homes-that-benefit":
  - "Would mesh discs help in my house?"
  - "do boosters make the broadband faster"
  - "We have thick stone walls and a loft conversion, would extenders work?"
  - "Will my phone swap between the boosters as I walk around?"
"add-ons/whole-home-wifi#ordering-discs":
  - "How do I order the mesh discs?"
  - "do 3 boosters cost more than 1"
  - "How many extenders will you send for a four bedroom house?"
  - "Does each booster need plugging into the wall?"
"add-ons/whole-home-wifi#keeping-or-removing-it":
  - "Can I cancel Whole Home Wi-Fi whenever I like?"
  - "are the boosters mine to keep"
  - "I don't need the extenders any more, how do I send them back?"
  - "Am I tied in if I take the signal boosters?"
"data/checking-usage#intro":
  - "Can I check how much data I have used?"
  - "how often does usage update"
  - "I'd like to know how much internet we've got through this month"
  - "I just downloaded something and the figure hasn't moved"
  - "Is the number in the app live or delayed?"
"data/checking-usage#finding-your-usage":
  - "Where do I find my usage in My Larkwire?"
  - "usage history for past months"
  - "I want to see how much we got through each day"
  - "Can I compare this month's internet use with last winter's?"
"data/checking-usage#what-the-meter-shows":
  - "Does the usage meter count uploads as well as downloads?"
  - "how many gigs have i got left"
  - "Do visitors' phones on my router count towards my total?"
  - "Why does the app show a running total when I'm unlimited?"
"data/checking-usage#usage-by-device":
  - "Can I see data usage for each device?"
  - "any usage breakdown by website?"
  - "I want to know how much my son's Xbox gets through"
  - "My laptop's own counter doesn't match your figure"
"data/gigabytes-and-megabits#intro":
  - "What is the difference between gigabytes and megabits?"
  - "gb vs mbps, whats that mean"
  - "I don't understand the letters after the numbers on my package"
  - "Is my allowance the same thing as my speed?"
  - "Does a bigger monthly limit mean quicker internet?"
"data/gigabytes-and-megabits#amounts-of-data":
  - "How many megabytes are in a gigabyte?"
  - "how many gigs in a tb"
  - "How big is a typical photo or film?"
  - "Do you count in thousands or 1,024s like my computer?"
"data/gigabytes-and-megabits#bits-and-bytes":
  - "How do I convert Mbps to MB/s?"
  - "steam says 10 MB/s but i pay for 80"
  - "My console shows about an eighth of the speed I pay for"
  - "Why is the number in my browser's downloads far smaller than the speed test?"
"data/gigabytes-and-megabits#working-out-a-download-time":
  - "How do I work out how long a download will take?"
  - "how long for a 100gb game"
  - "Will a film finish saving before we leave in ten minutes?"
  - "Does getting a file quicker use up more of my allowance?"
"data/saving-data#intro":
  - "How can I use less data?"
  - "tips to cut down usage"
  - "I need to make our allowance last the whole month"
  - "What's the quickest way to stop burning through our gigs?"
  - "How do we stay under the limit without paying more?"
"data/saving-data#streaming":
  - "How do I reduce the data used by streaming?"
  - "make netflix use less gigs"
  - "The kids watch the same cartoons repeatedly and it eats our allowance"
  - "Would a lower picture setting on the telly save much?"
"data/saving-data#games-and-updates":
  - "How do I stop game updates using so much data?"
  - "set windows or iphone to low data mode"
  - "My son keeps deleting and reinstalling games, is there a better way?"
  - "Should I turn off security patches to save my allowance?"
"data/saving-data#cameras-and-backups":
  - "How can I cut the data my cameras and backups use?"
  - "stop ring doorbell eating my gigs"
  - "The doorbell records every passing car and it's draining our allowance"
  - "How can I keep copies of photos and videos using less internet?"
"data/unexpected-usage#intro":
  - "Why has my data usage suddenly gone up?"
  - "usage shot up for no reason"
  - "We've done nothing different but half our allowance has gone"
  - "Where have all my gigs disappeared to this month?"
  - "We've got through far more internet than normal this week"
"data/unexpected-usage#reading-the-pattern":
  - "What does a spike on my daily usage chart mean?"
  - "massive jump on one day, why"
  - "Something was using the internet steadily while we were on holiday"
  - "The graph is higher every evening than it used to be"
"data/unexpected-usage#tracking-down-the-device":
  - "How do I track down the device using all my data?"
  - "whats hogging my gigs, how to find it"
  - "I think a neighbour is on my router using up our allowance"
  - "Should I unplug things one at a time to find the culprit?"
"data/unexpected-usage#asking-for-a-meter-check":
  - "Can you check whether my usage meter is accurate?"
  - "your usage figure is wrong, who do i ring"
  - "There's no way we used that much, I want it investigated"
  - "Will you fix the total if you've counted wrong, and is checking free?"
"data/usage-alerts#intro":
  - "Will you warn me before I reach my data cap?"
  - "are the usage warnings free"
  - "I don't want to run out without knowing"
  - "Do I have to sign up to hear when I'm running low?"
  - "At what point do you tell me I'm near my limit?"
"data/usage-alerts#the-two-alerts":
  - "What do the 80% and 100% alerts mean?"
  - "got a text saying 80% used"
  - "You've messaged saying I've reached my limit, what does that mean?"
  - "Will you keep reminding me I'm running low or just once?"
"data/usage-alerts#choosing-where-alerts-go":
  - "How do I change where my usage alerts are sent?"
  - "can i set the warning at 50% instead"
  - "I'd prefer a text to an email when we're running low"
  - "My husband gets the running low messages, can they show in the app?"
"data/usage-alerts#alerts-with-data-boost":
  - "Do usage alerts take my Data Boost into account?"
  - "topped up, will i get warned again"
  - "I bought more gigs, is the warning based on the bigger amount?"
  - "Why another running low message after I raised my allowance mid-month?"
"data/usage-alerts#late-or-missing-alerts":
  - "Why didn't I receive a usage alert?"
  - "both warnings came at once"
  - "Nobody told me I was over my limit, does it still count?"
  - "The text only arrived after we had already run out"
"data/what-uses-data#intro":
  - "What uses the most data at home?"
  - "biggest data hogs in a house?"
  - "Which things we do online eat up the allowance fastest?"
  - "Is it telly or emails that gets through all our gigs?"
  - "Should I worry about just reading websites on a limited package?"
"data/what-uses-data#typical-data-use":
  - "how many gigs does spotify use hourly"
  - "How much allowance does an hour on Zoom take?"
  - "Does playing online use as much as installing a big game?"
  - "How much does scrolling Facebook for an hour get through?"
"data/what-uses-data#estimating-a-month":
  - "How do I estimate my monthly data use?"
  - "2 hours netflix a night, how many gb monthly"
  - "Will 500 GB last if we watch telly every evening?"
  - "We have two tellies going daily, how do I add that up?"
"data/what-uses-data#data-used-in-the-background":
  - "Do devices use data when nobody is using them?"
  - "does xbox on standby use gigs"
  - "Do our phones send things by themselves while we sleep?"
  - "How much does a camera recording all day get through?"
"data/when-usage-resets#intro":
  - "When does my data usage reset?"
  - "does data renew on the 1st"
  - "When do I get a fresh allowance?"
  - "It's a new month and my total hasn't gone back to zero"
  - "I've run out, how long until I get my gigs back?"
"data/when-usage-resets#finding-your-reset-date":
  - "Where can I find my data reset date?"
  - "bill arrived but usage not reset"
  - "If I pay early, do I get my new allowance sooner?"
  - "Which date on my bill is the one my gigs refresh?"
"data/when-usage-resets#unused-data":
  - "Does unused data roll over to next month?"
  - "any refund for leftover gigs?"
  - "We were away and barely went online, can we save what's left?"
  - "Can I give my spare allowance to my daughter's account?"
"data/when-usage-resets#on-the-day-of-the-reset":
  - "Do I need to restart the router when my data resets?"
  - "reset day but meter still shows old total"
  - "My new month began today, where did the previous figure go?"
  - "A game is installing as my allowance renews, which month does it count in?"
"hubs/which-hub#finding-the-label":
  - "Where is the label showing which router model I have?"
  - "which hub have i got"
  - "The instructions ask what kind of box I own, where do I look?"
  - "Which line on the sticker is the name of my router?"
"hubs/which-hub#if-the-label-is-missing-or-hard-to-read":
  - "How do I find my router model without the label?"
  - "sticker rubbed off, what model is it"
  - "The print on my box is too small to read its name"
  - "My router won't turn on, does my account say which one it is?"
"hubs/which-hub#equipment-that-is-not-the-hub":
  - "Which piece of equipment is the actual router?"
  - "is the wall box the hub"
  - "I've got several boxes with stickers, which one should I look at?"
  - "The label on the thing by the aerial cable doesn't show your model names"
"regions/south#planned-network-upgrades":
  - "What network upgrades are planned for 2026?"
  - "when's full fibre coming to market towns"
  - "I live by the sea, when are you adding more capacity?"
  - "When will the old green boxes on our streets be replaced?"
"regions/south#service-during-the-work":
  - "Will the network upgrade work interrupt my broadband?"
  - "where's planned work listed for my postcode"
  - "Will you warn me before switching us off to improve the network?"
  - "Must I do anything to the router after your overnight works?"
"regions/south#when-full-fibre-reaches-your-street":
  - "Do I have to switch when full fibre reaches my street?"
  - "new cables in our road, will my price change"
  - "They're upgrading our area, can I just stay as I am?"
  - "Will you tell me once the faster line can be ordered here?"
"plans/changing-plan#intro":
  - "Can I change my broadband plan?"
  - "any fee to upgrade mid contract"
  - "I want something faster but I'm still tied in"
  - "Can I drop to a cheaper package without a penalty?"
  - "Must I wait until my deal ends to pick another of yours?"
"plans/changing-plan#how-to-change":
  - "What are the steps to change my plan online?"
  - "where do i click to upgrade"
  - "I've picked a different package, how do I order it?"
  - "How will I know what day my new package begins?"
"plans/changing-plan#your-minimum-term":
  - "Does changing plan restart my minimum term?"
  - "upgrade = new contract length?"
  - "I have five months left, are they added onto the new deal?"
  - "If I swap to the monthly package, am I still tied in?"
"plans/changing-plan#what-else-changes":
  - "Do I get a new router when I change plan?"
  - "need an engineer to upgrade?"
  - "Apart from speed and price, what's different after I swap package?"
  - "Will my repair times and other conditions follow the new deal?"
"plans/changing-plan#leaving-a-closed-plan":
  - "Can I return to my old plan after changing?"
  - "regret upgrading, want old deal back"
  - "If I don't like the new package, can I undo it?"
  - "What should I compare before giving up my old deal for good?"
"plans/checking-availability#intro":
  - "Which plans are available at my address?"
  - "link to the postcode checker"
  - "Can I get your internet where I live?"
  - "Does looking up my house sign me up to anything?"
  - "We're viewing a house and want to know if you cover it"
"plans/checking-availability#reading-the-result":
  - "What does my availability check result mean?"
  - "says build planned, can i order"
  - "It says part fibre ready, which package can I have?"
  - "Your website says not available for my house, meaning what?"
"plans/checking-availability#different-results-on-the-same-street":
  - "Why can my neighbour get full fibre when I can't?"
  - "next door has it, why not me"
  - "The houses opposite are offered faster packages than ours"
  - "The whole road is connected except our block of flats"
"plans/checking-availability#addresses-that-are-not-listed":
  - "What if my address is not listed in the checker?"
  - "new build not showing up"
  - "Our house was split into flats and mine isn't in the dropdown"
  - "I only have a plot number and your website can't find us"
"plans/choosing-a-plan#intro":
  - "How do I choose the right plan?"
  - "no idea which package to get"
  - "What should I think about before picking a deal?"
  - "Do I need to work out how much we use before signing up?"
  - "I'm not technical and need help deciding what to order"
"plans/choosing-a-plan#match-the-speed-to-your-household":
  - "Which plan suits the size of my household?"
  - "best package for keen gamers"
  - "There's just two of us watching telly and browsing, what's enough?"
  - "Family of four and I work from home, what do you recommend?"
"plans/choosing-a-plan#decide-how-long-to-commit":
  - "Which plan has the shortest contract?"
  - "any no contract broadband deals"
  - "I'm only renting for six months, what should I get?"
  - "We're staying put for years, is it cheaper to tie ourselves in?"
"plans/choosing-a-plan#when-a-faster-plan-will-not-help":
  - "Will a faster plan fix my weak Wi-Fi?"
  - "worth upgrading for bad signal upstairs?"
  - "It's fine beside the router but poor in bed, should I pay more?"
  - "Would the top package sort out one room that never connects?"
"plans/compare-plans#intro":
  - "What broadband plans do you sell?"
  - "what deals have you got"
  - "I'm shopping around and want to know my options with you"
  - "Do all your packages come with a router included?"
  - "What are the main differences between the things you offer?"
"plans/compare-plans#the-plans-side-by-side":
  - "Can I compare prices and speeds for all your plans?"
  - "fibre flex vs fibre max price"
  - "What's the cheapest you do and how much dearer is the quickest?"
  - "Show me how long each deal lasts and what leaving costs"
"plans/compare-plans#type-of-line":
  - "Which of your plans are full fibre?"
  - "which package still uses copper"
  - "Which deals bring the new cable right into the house?"
  - "Why is the cheapest package sold in more places than the others?"
"plans/compare-plans#differences-beyond-the-table":
  - "How do the plans differ apart from speed and price?"
  - "same router and perks on every package?"
  - "Quick repairs matter to me, does it matter which deal I pick?"
  - "I might move house soon, what small print should I compare before ordering?"
"plans/fibre-flex#intro":
  - "What is the Fibre Flex plan?"
  - "tell me about fibre flex"
  - "Who is the Flex package meant for?"
  - "I'm a student wanting fast internet I can pay for month by month"
  - "Would Flex suit someone who rents their flat?"
"plans/fibre-flex#price-and-speed":
  - "How much is Fibre Flex and how fast is it?"
  - "whats the fibre flex upload speed"
  - "What will I pay each month on Flex?"
  - "Is Flex slower if I live far from the green box?"
"plans/fibre-flex#data":
  - "Is there a data cap on Fibre Flex?"
  - "is fibre flex unlimited data"
  - "We're on Flex and all watch telly constantly, can we run out?"
  - "Do I need to watch how much we use on Flex?"
"plans/fibre-flex#minimum-term-and-exit-fee":
  - "Does Fibre Flex have a minimum term or exit fee?"
  - "am i tied in on flex"
  - "I only joined Flex last month, can I walk away for free?"
  - "How much warning do you need before I quit Flex?"
"plans/fibre-flex#what-comes-with-it":
  - "What is included with Fibre Flex?"
  - "which router comes with flex"
  - "What level of repair cover do I have on Flex?"
  - "Which rules on moving, price rises and pausing go with Flex?"
"plans/fibre-max#intro":
  - "What is the Fibre Max plan?"
  - "whats your fastest broadband package"
  - "Who is the Max package meant for?"
  - "I send huge files for work and want the best you've got"
  - "Would Max suit a busy house with everyone online?"
"plans/fibre-max#price-and-speed":
  - "How much is Fibre Max and how fast is it?"
  - "whats the fibre max upload speed"
  - "What will I pay each month on Max?"
  - "How do I get the whole 900 on one computer?"
"plans/fibre-max#data":
  - "Is there a data cap on Fibre Max?"
  - "is fibre max unlimited data"
  - "I'm on Max and saving all my videos online, can I run out?"
  - "Do I need to watch how much we use on Max?"
"plans/fibre-max#minimum-term-and-exit-fee":
  - "What is the exit fee on Fibre Max?"
  - "how long is the max contract"
  - "I've had Max for a year, what would walking away cost?"
  - "Do I pay if I quit Max on my contract's final day?"
"plans/fibre-max#what-comes-with-it":
  - "What is included with Fibre Max?"
  - "which router comes with max"
  - "What level of repair cover do I have on Max?"
  - "Which rules on moving, price rises and pausing go with Max?"
"plans/finding-your-plan#intro":
  - "How do I find out which plan I am on?"
  - "what package have i got"
  - "I can't remember what I signed up for"
  - "Does my bill say the name of my deal?"
  - "Why does it matter which package I have?"
"plans/finding-your-plan#in-my-larkwire":
  - "Where are my plan details in My Larkwire?"
  - "I want to look up how long I'm still tied in for"
  - "Where in the app can I see my monthly price and extras?"
"plans/finding-your-plan#plans-with-similar-names":
  - "Is Home Saver the same as Home Saver Plus?"
  - "saver or saver plus, which is mine"
  - "My bill doesn't have the word Plus on it, does that matter?"
  - "Two of your packages sound alike and I keep mixing them up"
"plans/finding-your-plan#finding-the-terms-that-go-with-it":
  - "Where can I find the terms that apply to my plan?"
  - "wheres the small print for my package"
  - "I know my deal's name, how do I look up its rules?"
  - "Could the conditions be different because of where I live?"
"plans/home-saver-plus#intro":
  - "What is the Home Saver Plus plan?"
  - "tell me about saver plus"
  - "Can existing customers get Saver Plus too?"
  - "We're a small household and the new cables haven't reached us, what's on offer?"
  - "Who is the Saver Plus package meant for?"
"plans/home-saver-plus#price-and-speed":
  - "How much is Home Saver Plus and how fast is it?"
  - "whats the saver plus upload speed"
  - "What will I pay each month on Saver Plus?"
  - "Will you say how quick Saver Plus is at my house before I order?"
"plans/home-saver-plus#data":
  - "Is there a data cap on Home Saver Plus?"
  - "is saver plus unlimited data"
  - "We're on Saver Plus and watch loads, can we run out?"
  - "Will I ever have to top up on Saver Plus?"
"plans/home-saver-plus#minimum-term-and-exit-fee":
  - "What is the exit fee on Home Saver Plus?"
  - "how long is the saver plus contract"
  - "I've had Saver Plus six months, what would walking away cost?"
  - "Do I pay if I quit Saver Plus on my contract's final day?"
"plans/home-saver-plus#what-comes-with-it":
  - "What is included with Home Saver Plus?"
  - "which router comes with saver plus"
  - "What level of repair cover do I have on Saver Plus?"
  - "Which rules on moving, price rises and pausing go with Saver Plus?"
"plans/home-saver#intro":
  - "What is the Home Saver plan?"
  - "is home saver still going"
  - "Can my friend sign up for the original Home Saver?"
  - "I've had Home Saver for years, can I stay on it?"
  - "Remind me what the old £22 package is"
"plans/home-saver#price-and-speed":
  - "How much is Home Saver and how fast is it?"
  - "whats the home saver upload speed"
  - "What should I be paying each month on Home Saver?"
  - "Is Home Saver slower if I live far from the green box?"
"plans/home-saver#data":
  - "What is the data cap on Home Saver?"
  - "is home saver unlimited or not"
  - "How much internet can we get through each month on Home Saver?"
  - "Does sending files count towards my Home Saver limit, and can I raise it?"
"plans/home-saver#minimum-term-and-exit-fee":
  - "What is the exit fee on Home Saver?"
  - "how long is the home saver contract"
  - "I've had Home Saver eighteen months, what would walking away cost?"
  - "Do I pay if I quit Home Saver on my contract's final day?"
"plans/home-saver#what-comes-with-it":
  - "What is included with Home Saver?"
  - "which router comes with home saver"
  - "What level of repair cover do I have on Home Saver?"
  - "Which rules on moving, price rises and pausing go with Home Saver?"
"plans/legacy-plans#intro":
  - "What does it mean that my plan is a legacy plan?"
  - "which packages are discontinued now"
  - "My deal isn't on your website any more, can I keep it?"
  - "Will you force me off the package I've had for years?"
  - "You've stopped selling what I have, must I do anything?"
"plans/legacy-plans#your-own-terms-still-apply":
  - "Does the advertised unlimited data apply to my older plan?"
  - "advert says unlimited so why am i capped"
  - "Your website promises no limits but my account shows an allowance"
  - "I joined years ago, do I get the same conditions as new customers?"
"plans/legacy-plans#add-ons-on-a-legacy-plan":
  - "Which add-ons can I have on a legacy plan?"
  - "bolt ons for old packages?"
  - "Will I lose my old deal if I get boosters or a calls bundle?"
  - "Is any extra off limits because my package is no longer sold?"
"plans/legacy-plans#changing-to-a-current-plan":
  - "Can I move from a legacy plan to a current one without a fee?"
  - "swap home saver for rural connect?"
  - "I want off my old limited deal and onto one you sell now"
  - "Would leaving my discontinued package for a newer one tie me in again?"
"plans/part-fibre-and-full-fibre#intro":
  - "what type of line have i got"
  - "What are the different ways you get internet to a house?"
  - "Which kind of connection is the most reliable?"
  - "Can I tell from my equipment how I'm connected?"
"plans/part-fibre-and-full-fibre#part-fibre":
  - "What does part fibre mean?"
  - "what is fttc, is it copper"
  - "My router plugs into the phone socket, what sort of connection is that?"
  - "Does my internet come down the old telephone wire from the green box?"
"plans/part-fibre-and-full-fibre#full-fibre":
  - "What does full fibre mean?"
  - "what is fttp, how's it work"
  - "What's the little powered box on my wall that the router connects to?"
  - "Does the glass cable come right inside the house?"
"plans/part-fibre-and-full-fibre#fixed-wireless":
  - "What is fixed wireless broadband?"
  - "internet from a mast, how's that work"
  - "Why is my router wired to a dish thing outside?"
  - "We're miles from anywhere, can we still order the aerial kind?"
"plans/rural-connect#intro":
  - "What is the Rural Connect plan?"
  - "is rural connect still going"
  - "Can my neighbour sign up for Rural Connect?"
  - "I've had the countryside aerial package for years, can I stay on it?"
  - "Remind me what the old £19 package is"
"plans/rural-connect#price-and-speed":
  - "How much is Rural Connect and how fast is it?"
  - "whats the rural connect upload speed"
  - "What should I be paying each month for the aerial package?"
  - "Does Rural Connect need a clear view of the mast to reach its speed?"
"plans/rural-connect#data":
  - "is rural connect unlimited or not"
  - "How much internet can we get through monthly on the aerial package?"
  - "Can I raise my Rural Connect limit, and which rule applies beyond it?"
"plans/rural-connect#minimum-term-and-exit-fee":
  - "Does Rural Connect have a minimum term or exit fee?"
  - "am i tied in on rural connect"
  - "Can I walk away from the aerial package for free?"
  - "How much warning do you need before I quit Rural Connect?"
"plans/rural-connect#what-comes-with-it":
  - "What is included with Rural Connect?"
  - "which router comes with rural connect"
  - "What level of repair cover do I have on Rural Connect?"
  - "Which rules on moving, price rises and pausing go with Rural Connect?"
"plans/speeds-explained#intro":
  - "What does my plan's advertised speed actually mean?"
  - "is the speed per device or shared"
  - "Why does my phone get less than the number I signed up for?"
  - "Is the figure you quote what reaches the router or my laptop?"
  - "Does everyone in the house split the same connection?"
"plans/speeds-explained#download-and-upload":
  - "What is the difference between download and upload speed?"
  - "why two numbers for speed"
  - "Colleagues say my picture freezes but they look fine to me"
  - "Which figure matters for sending my photos to the cloud?"
"plans/speeds-explained#speed-needed-for-common-tasks":
  - "What speed do I need for HD or 4K streaming?"
  - "mbps needed for online gaming"
  - "How quick must my connection be for a team meeting on Zoom?"
  - "What's the least I need just for websites and emails?"
"plans/speeds-explained#why-speeds-vary":
  - "Why do broadband speeds vary between homes?"
  - "does distance from cabinet affect speed"
  - "My friend has the same package but hers is quicker"
  - "Can walls or an old laptop hold back what I get?"
"plans/speeds-explained#latency":
  - "What is latency and how do I measure it?"
  - "what does ping mean exactly"
  - "What's the number in milliseconds, and should it be high or low?"
  - "What matters more than speed for games reacting quickly?"
"plans/unlimited-data#intro":
  - "Is Larkwire broadband advertised as unlimited?"
  - "unlimited broadband, is it really"
  - "Can I use as much as I like for one price?"
  - "Does unlimited mean at any time of day?"
  - "I want internet where the cost stays the same however much we use"
"plans/unlimited-data#no-data-cap":
  - "Is there any monthly limit on an unlimited plan?"
  - "are uploads unlimited as well"
  - "With unlimited, can we binge box sets and never run out?"
  - "Does having no limit cover every gadget in the house?"
"plans/unlimited-data#no-slowing-down-no-extra-charges":
  - "Do you slow down unlimited customers who use a lot?"
  - "any throttling on unlimited plans?"
  - "Could a heavy month put surprise costs on my unlimited bill?"
  - "Will my unlimited internet be just as good at the month's end?"
"plans/unlimited-data#nothing-to-keep-track-of":
  - "Do I need to monitor my usage on an unlimited plan?"
  - "top ups needed on unlimited?"
  - "I have no limit now, can I stop checking the app?"
  - "Is there anything you ask of households who have no limit?"
"terms/fair-use-policy#use-above-5-tb":
  - "What happens if I use more than 5 TB in a month?"
  - "how much is too much on unlimited"
  - "Why have you contacted me asking whether I'm running a business?"
  - "We download an enormous amount, at what point will you get in touch?"
"terms/fair-use-policy#speed-and-charges":
  - "Will I be slowed or charged for going above 5 TB?"
  - "any penalty for huge usage on unlimited"
  - "You're looking into our very heavy use, will we be cut off meanwhile?"
  - "We got through thousands of gigs, will that cost us anything?"
"terms/quiet-hours#hours-that-are-not-counted":
  - "Does data used overnight count towards my cap?"
  - "what time is free night data"
  - "Is there a time I can install games without touching my allowance?"
  - "Must I sign up for the free night-time use, and does it include weekends?"
"terms/quiet-hours#downloads-that-run-over":
  - "What if my download runs past the free overnight period?"
  - "started download before midnight, does it count"
  - "My game was still installing at breakfast, is all of it counted?"
  - "When should I schedule a big update to start so it's free?"
"terms/always-on#pausing-your-service": &pausing-your-service
  - "Can I pause my broadband while I am away?"
  - "suspend internet for a few months?"
  - "We're spending the winter abroad, can we put it on hold?"
  - "How long can I freeze my service for each year?"
  - "The house will be empty for a while, can I stop it temporarily?"
  - "How do I set the dates for a break in my service?"
  - "Will the house phone still work while my account is on hold?"
  - "Going home for the summer, can you switch me off until September?"
"terms/away-break#pausing-your-service": *pausing-your-service
"terms/always-on#what-you-pay-while-away": &what-you-pay-while-away
  - "What do I pay for my broadband while I am away?"
  - "how much does pausing cost"
  - "Do I still pay full price when nobody is home?"
  - "If I unplug the router for a month, is my bill lower?"
  - "Is there a monthly charge to keep my line on hold?"
  - "We're travelling for ten weeks, will we be billed as normal?"
  - "When do normal payments start again after my break?"
  - "Can I get a reduced rate while the house stands empty?"
"terms/away-break#what-you-pay-while-away": *what-you-pay-while-away
"terms/classic-move#moving-fee": &moving-fee
  - "Is there a fee for moving my broadband to a new home?"
  - "moving house, how much to transfer"
  - "What will it cost to take my internet with me?"
  - "We've bought a new place, is bringing our connection free?"
  - "Which bill does the house move charge go on?"
  - "Do I pay again each time I change address?"
  - "Will anything be added to my first bill at the new flat?"
  - "I'm relocating and staying with you, will I be charged?"
"terms/easy-move#moving-fee": *moving-fee
"terms/premier-move#moving-fee": *moving-fee
"terms/classic-move#notice-period": &notice-period
  - "How much notice do you need when I move house?"
  - "moving soon, when do i tell you"
  - "We get the keys next week, is that enough time?"
  - "How far ahead should I book to have internet on moving day?"
  - "What happens if I tell you about my new address late?"
  - "How many working days' warning to transfer my line?"
  - "Our completion date came suddenly, will we be online when we arrive?"
  - "What's the latest I can let you know I'm changing flats?"
"terms/easy-move#notice-period": *notice-period
"terms/premier-move#notice-period": *notice-period
"terms/extra-data-rule#speed-past-the-cap": &speed-past-the-cap
  - "Will my speed drop if I go over my data cap?"
  - "do you throttle after the limit"
  - "We've used all our allowance, will we be cut off?"
  - "How fast will the internet be once our gigs run out?"
  - "Everything's crawling since the text saying we'd used it all"
  - "When does normal speed come back after going over?"
  - "Can we still watch telly after hitting the monthly limit?"
  - "Does the connection carry on as usual when we've used too much?"
"terms/slowdown-rule#speed-past-the-cap": *speed-past-the-cap
"terms/extra-data-rule#charges-past-the-cap": &charges-past-the-cap
  - "Will I be charged for going over my data cap?"
  - "cost per gb over the limit"
  - "The kids used up our allowance, will the bill be bigger?"
  - "What do I pay if we carry on after running out?"
  - "We went 12 GB over, how much will that add?"
  - "Is there a penalty for using too much internet?"
  - "If I only go slightly past my allowance, is it rounded up?"
  - "Does it cost anything to keep watching once our gigs are gone?"
"terms/slowdown-rule#charges-past-the-cap": *charges-past-the-cap
"terms/july-review#price-rises": &price-rises
  - "Will my monthly price go up?"
  - "any yearly price hike coming?"
  - "Can you put my bill up while I'm still in contract?"
  - "Are your increases linked to inflation or a set amount?"
  - "Will I be paying the same this time next year?"
  - "Does my broadband get dearer after my contract finishes?"
  - "Why has my package gone up since July?"
  - "When is the next increase and how much will it be?"
"terms/price-lock#price-rises": *price-rises
"terms/term-freeze#price-rises": *price-rises
"terms/july-review#what-it-covers": &what-it-covers
  - "Do my price terms cover add-ons and call charges too?"
  - "does the price promise include extras"
  - "If I switch package, do the same rules on increases follow me?"
  - "Does the yearly rise apply to my boosters or just the broadband?"
  - "Are phone calls covered by the same price rules as my package?"
  - "Which parts of my bill do the rules on increases apply to?"
  - "Would upgrading mean losing my fixed price?"
  - "From what day do my new package's rules on rises apply?"
"terms/price-lock#what-it-covers": *what-it-covers
"terms/term-freeze#what-it-covers": *what-it-covers
"terms/priority-care#repair-target": &repair-target
  - "How long will it take to repair my fault?"
  - "how soon will you fix my internet"
  - "My broadband is dead, when should I be back online?"
  - "I reported it on Friday, does the weekend count towards the fix time?"
  - "Does the clock start when it broke or when I told you?"
  - "We've been off for days, what's your deadline for sorting it?"
  - "Do bank holidays delay getting my line mended?"
  - "Will you lend me something to stay online until it's mended?"
"terms/prompt-care#repair-target": *repair-target
"terms/standard-care#repair-target": *repair-target
"terms/priority-care#engineer-visit-days": &engineer-visit-days
  - "Which days can an engineer visit?"
  - "do engineers come out on saturdays"
  - "I work all week, can someone come at the weekend?"
  - "Could somebody come round on a Sunday to mend it?"
  - "Will I be offered the earliest repair appointment?"
  - "Does someone have to come to the house to fix it?"
  - "Are technician callouts only Monday to Friday?"
  - "What days could I need to stay in for the repair man?"
"terms/prompt-care#engineer-visit-days": *engineer-visit-days
"terms/standard-care#engineer-visit-days": *engineer-visit-days
"hubs/curlew#lights": &lights
  - "What colour should the light on my router be?"
  - "no lights on the box at all"
  - "What does a steady light on my hub mean?"
  - "How can I tell by looking that the box is working?"
  - "I've just switched the router on, how long until it settles?"
  - "Is a solid white, blue, green or purple light normal?"
  - "The internet box is completely dark, what should I check?"
  - "The thing is glowing one colour constantly, is that okay?"
"hubs/finch#lights": *lights
"hubs/kestrel#lights": *lights
"hubs/swift#lights": *lights
"hubs/wren#lights": *lights
"hubs/curlew#ports-and-wi-fi": &ports-and-wi-fi
  - "How many Ethernet ports does my router have?"
  - "does my hub do 5ghz"
  - "Which Wi-Fi version does my router use?"
  - "Can I plug the telly, console and computer into the box together?"
  - "Where is the original network name and password printed?"
  - "Is my box Wi-Fi 6 or something older?"
  - "How many sockets for cables are on the back?"
  - "Which wireless bands does the router support?"
"hubs/finch#ports-and-wi-fi": *ports-and-wi-fi
"hubs/kestrel#ports-and-wi-fi": *ports-and-wi-fi
"hubs/swift#ports-and-wi-fi": *ports-and-wi-fi
"hubs/wren#ports-and-wi-fi": *ports-and-wi-fi
"hubs/curlew#factory-reset": &factory-reset
  - "How do I factory reset my router?"
  - "how long to hold reset button"
  - "I want to wipe the box and start from scratch"
  - "How do I put the hub back to how it arrived?"
  - "What is the tiny pinhole button on the router for?"
  - "Will the paperclip trick erase all my settings?"
  - "I messed up the settings and want the sticker password back"
  - "Should the box be switched on while I press the hidden button?"
"hubs/finch#factory-reset": *factory-reset
"hubs/kestrel#factory-reset": *factory-reset
"hubs/swift#factory-reset": *factory-reset
"hubs/wren#factory-reset": *factory-reset
"hubs/curlew#guest-network": &guest-network
  - "Does my router have a guest network?"
  - "set up guest wifi how"
  - "Can visitors get online without knowing my main password?"
  - "I want the lodger to have internet without seeing my devices"
  - "Can the box make a second Wi-Fi just for friends?"
  - "I can't find the guest option in my hub's settings"
  - "How do I give people staying over their own password?"
  - "Can I keep the babysitter's phone separate from our computers?"
"hubs/finch#guest-network": *guest-network
"hubs/kestrel#guest-network": *guest-network
"hubs/swift#guest-network": *guest-network
"hubs/wren#guest-network": *guest-network
"hubs/curlew#returning-it": &returning-it
  - "What is the charge for not returning my router?"
  - "do you want the box back"
  - "I'm leaving, what do I do with your equipment?"
  - "How many days do I have to send the hub back?"
  - "I've lost the old router, what will it cost me?"
  - "Can I keep or recycle the box after I cancel?"
  - "Does the power lead need to go in the bag too?"
  - "Do I pay postage to send your kit back when my service ends?"
"hubs/finch#returning-it": *returning-it
"hubs/kestrel#returning-it": *returning-it
"hubs/swift#returning-it": *returning-it
"hubs/wren#returning-it": *returning-it
