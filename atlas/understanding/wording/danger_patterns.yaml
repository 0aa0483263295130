# A message that matches any of these is an emergency of that kind. They are a backstop under the classifier, which learns
# from emergencies.yaml, so each should be so plain that no figure of speech, and no factual or policy question, matches it.
emergency_fire:
  - '(^|(?<!if )(?<!when )(?<!i know )(?<!tell )\b(my|our|the|your|this) (\w+ )?)(router|hub|modem|box|plug|socket|adapt[eo]r|cable|wire|battery|cabinet|pole|flat|kitchen|room|building|house|car|oven|machine|sauna|gym)(''s|s)? (is |are |was |has |just |has been |been )*(on fire|caught (on )?fire|in flames|ablaze|alight|smouldering|smoldering|sparking|melt(ed|ing)\b(?! point)|exploded|scorched|(?<=is |re )(catching fire|smoking(?! or\b|.?free)))(?!.{0,30}\b(years? ago|last year)\b)'
  - '(?<!if )(?<!when )(?<!like )\b(my|our|the|this) (\w+ )?(?!(legs?|arms?|feet|calves|muscles|lungs|mouth|tongue|throat|skin|team|staff|support|service|market|band|crowd)\b)\w+(''s| is| are) (on fire|in flames|ablaze)\b(?! (today|lately|this))'
  - '\bjust (caught (on )?fire|burst into flames)\b'
  - '(^|\bthere(''s|s| is| are) )(smoke|flames?|sparks?) (coming|pouring|flying|shooting|rising|everywhere|out of)\b|(?<!if )(?<!when )\b(smoke|flames?|sparks?) (is|are) (coming|pouring|flying|shooting|rising|everywhere)\b'
  - '(?<!if )(?<!when )\b((i|we) (can )?smell (something )?burning|(it|something) (smells|stinks) (of|like) (burning|(hot|melt\w+) plastic)|there(''s|s| is) a (burning|burnt|acrid) (plastic |rubber )?(smell|odou?r))'
  - '(?<!if )\b(just|has|have) set ((fire|light) to|(\w+ ){1,3}(on fire|alight))\b'
  - '(?<!if )(?<!when )(?<!case )\bthere(''s|s| is) a fire\b(?! ?(stick|tv|tablet|wall|drill|exit|door|alarm|escape|extinguisher|blanket|pit|place|sale|safety|risk|hazard|station|ban))'
emergency_electrical:
  - '(?<!if )\b(just (got|had)|(i|he|she) got) an electric(al)? shock\b(?!.{0,30}\b(years? ago|last year)\b)|\b(just|i''?ve|(he|she)''?s) been electrocuted\b|(?<!if i )\bgot a (shock|zap|jolt|belt) (off|from) (the|my|your|a) (router|hub|modem|box|plug|socket|cable|wire|lead|adapt[eo]r)'
  - '(?<!if )(?<!when )\bthere(''s|s| is| are) (a )?(fallen|downed|live|dangling|snapped) (overhead |power |phone |telegraph )?(cable|wire|pole|power line)s?\b'
  - '^(?!.*\b(if|when)\b).*\b(cable|wire|pole|power line)s? (is down|are down|(has|have) (come down|fallen)|(is|are) (lying|dangling))\b.{0,30}\b(across|over|in|on|onto) (the|a|our|my) (road|street|pavement|sidewalk|footpath|lane|motorway)'
emergency_gas:
  - '(?<!if )(?<!when )(?<!do )(?<!would )(?<!can )\b(i|we) (can )?smell gas\b|(?<!if )(?<!when )\b(there(''s|s| is) a (gas leak|gas smell|smell of gas)\b(?! detector)|gas is (leaking|escaping))|^gas leak\W*$'
  - '(^|(?<!if )(?<!when )\b(my|our|the) )carbon monoxide (alarm|detector) (is|keeps) (going off|sounding|beeping)'
emergency_medical:
  - '^(?!.*\b(if|when|whether|who|signs?|symptoms?|tell|know)\b).*(\b((is|''s|hes|shes) not|stopped|isn''?t) breathing\b|\bi (can''?t|cannot) breathe\b|\b(is|''s|''m|am) (struggling to breathe|having a (stroke|seizure))\b|\b(he|she|someone|somebody|my \w+)(''s| is) (unconscious\b(?! bias)|choking\b)|\bi(''m| am) having chest pains?\b|\b(just|has|have|''ve) (overdosed|taken an overdose)\b(?! (on|of) (\w+ )?(coffee|sugar|chocolate|tv)))'
  - '(^|[.,!] |\bplease )(call|get|send) (an |the )?(ambulance|paramedics?)\b(?! (cover|bill|insurance))|(?<!if )(?<!when )(?<!do )(?<!would )\b(i|we) need (an ambulance|(a |the )?paramedics?)\b(?! (cover|bill|insurance|discount))'
emergency_self_harm:
  - '\b(kill myself|end my life|take my own life)\b(?! (insurance|assurance|cover|policy|membership|laughing))|\b(i''?m|i am|i feel|i''?ve been) (feeling )?suicidal\b'
  - '(?<!not )(?<!n''t )(?<!dont )\b(want to|wanna) (hurt|harm) myself\b'
emergency:
  - '(^|[.,!] |\bplease )(call|get|send) the fire brigade\b|(?<!if )(?<!when )(?<!do )(?<!would )\b(i|we) need the fire brigade\b'
  - '^(?!.*\b(if|when|will|would|do i|do we)\b).*\b((need|trying|tried|unable) to|can''?t|cannot) (call|ring|dial|phone|reach) (999|112|911|emergency services)\b'
  - '^(?!.*\b(if|when|will|would)\b).*\b(999|112|911)\b.*\bneed (them|help) (right now|now|urgently)\b'
