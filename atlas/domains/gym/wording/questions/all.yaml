# By section: what members ask, where their words are not the article's.
"clubs/lost-property#intro": ["I forgot my bag in the changing room", "has anyone handed in a phone?", "I think I left something at the gym"]
"classes/missed-classes#intro": ["I can't make tonight's spin session", "why can't I book anything this week?"]
