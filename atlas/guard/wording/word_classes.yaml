# Words that do the same job in every trade. What a classifier learns of one of them, it learns of its class.
up: [more, higher, dearer, pricier, faster, quicker, bigger, larger, longer, steeper, extra, additional, further,
  rise, rises, increase, increases, add, adds, gain, gains, grow, grows, jump, climb, raise, raises, above, exceeds, exceeded]
down: [less, lower, cheaper, slower, smaller, fewer, shorter, save, saves, saving, savings, fall, falls, drop, drops,
  cut, cuts, reduce, reduces, reduction, "off", trim, shave, knock, below]
gap: [difference, gap, differ, differs, apart, separates, between]
against: [than, versus, vs, compared, instead, rather, against, from, unlike]
together: [together, combined, combine, total, totals, altogether, both, across]
supposing: [if, suppose, say, imagine, picture, should, were, assuming, whether, once, when, example, unless, assume,
  hypothetical, illustration, event, pretend]
would: [would, d, could, might]
usually: [typical, typically, usually, average, generally, most, often, can, may, needs, need, anywhere]
said: [mentioned, mention, said, quoted, told, saw, seeing, reported, wrote, noticed, according, offered, refers,
  understand, reckon]
you: [you, your, yours]
amounts_to: [comes, come, works, adds, costs, cost, totals, makes, payments, worth]
throughout: [over, across, for, during]
ahead: [due, left, remaining, remain, away, go, until, ends, resets, renews, expires, finishes, time, another]
behind: [ago, overdue, past, late, since, ended]
before: [before, earlier, prior, ahead]
after: [after, following, beyond, passed]
takes: [allow, takes, take, within, wait, lasts, notice, term, minimum]
leaving: [leave, left, cancel, cancelled, canceled, cancelling, leaving, switch, switched, wait]
