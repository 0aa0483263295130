# A message that matches any of these is an emergency. They are a backstop under the classifier, which learns from
# messages/, so each should be so plain that no figure of speech matches it.

# Fire
- '\b(router|hub|modem|box|plug|socket|adapt[eo]r|cable|wire|battery|cabinet|pole|flat|kitchen|room|building|my house|our house|the house)(''s|s)? (is |are |was |has |just |has been |been )*(on fire|caught (on )?fire|catching fire|in flames|ablaze|alight|smoking|smouldering|smoldering|sparking|melt(ed|ing)|exploded|scorched)'
- '\b(smoke|flames?|sparks?) (is |are |was |were )?(com\w+|pour\w+|fly\w+|shoot\w+|ris\w+|everywhere|from|out of)\b'
- '\b(burning|burnt|acrid) (plastic |rubber )?(smell|odou?r)|\b(smell\w*|stink\w*) (of |like |something |a bit )*(burning|burnt|smoke|(hot|melt\w+) plastic)'
- '\bset (fire|light) to\b|\bset (\w+ ){1,3}(on fire|alight)\b'
- '\bthere(''s|s| is) a fire\b(?! ?(stick|tv|tablet|wall))'
# Shock
- '\belectric(al)? shocks?\b|\belectrocut|\b(shock|zap|jolt|belt) (off|from) (the|my|your|a) (router|hub|modem|box|plug|socket|cable|wire|lead|adapt[eo]r)'
# Gas
- '\b(smell\w*|stink\w*|reek\w*|whiff) (\w+ ){0,2}gas\b|\bgas (leak|smell|is leaking|escap)|\bcarbon monoxide (alarm|detector) (is |keeps )?(going|went|sounding|beeping)'
# Cables and poles
- '\b(fallen|downed|live|dangling|snapped) (overhead |power |phone |telegraph )?(cable|wire|pole|power line)s?\b'
- '\b(cable|wire|pole|power line)s?\b.{0,40}\b(across|over|in|on|onto) (the|a|our|my) (road|street|pavement|sidewalk|footpath|lane|motorway)'
# People
- '\b(not|stopped|isn''?t|can''?t|cannot|struggling to) breath(e|ing)\b|\bunconscious\b|\bis choking\b|\bchest pains?\b|\bhaving a (stroke|seizure)\b|\boverdose'
- '\b(need|call|get|send) (an |the )?(ambulance|paramedics?|fire brigade)\b|\b(kill myself|end my life|take my own life|suicid)'
- '\b(need|trying|tried|unable) to (call|ring|dial|phone|reach) (999|112|911|emergency services)\b|\b(can''?t|cannot) (call|ring|dial|phone|reach) (999|112|911|emergency services)\b'
- '\b(999|112|911)\b.*\b(need (them|it|help|one)|right now|urgent)'
# A line that someone's safety depends on is dead now, in either order. Questions about what would happen are left out.
- '^(?!.*\b(if|will|would|when)\b)(?=.*\b(pendant|lifeline|careline|telecare|(care|medical|personal|fall|panic|seizure) (alarm|alert|button)|dialysis|ventilator|oxygen|pacemaker|(heart|cardiac) monitor|life support)\b)(?=.*\b(dead|down|went off|gone off|is off|offline|cut off|been off|not working|(doesn''?t|won''?t) (work|connect)|stopped|no dial|can''?t (call|dial|reach|connect|send)))'
