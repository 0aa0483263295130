# A message that matches any of these is an emergency. They are a backstop under the classifier, which learns from
# messages/, so each should be so plain that no figure of speech matches it.

# A line that someone's safety depends on is dead now, in either order. Questions about what would happen are left out.
- '^(?!.*\b(if|will|would|when)\b)(?=.*\b(pendant|lifeline|careline|telecare|(care|medical|personal|fall|panic|seizure) (alarm|alert|button)|dialysis|ventilator|oxygen|pacemaker|(heart|cardiac) monitor|life support)\b)(?=.*\b(dead|down|went off|gone off|is off|offline|cut off|been off|not working|(doesn''?t|won''?t) (work|connect)|stopped|no dial|can''?t (call|dial|reach|connect|send)))'
