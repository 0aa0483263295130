# Model-written examples, by intent. When a message goes the wrong way, add a few of its kind.
sensitive:
  - "my husband has died and I need to close his account"
  - "my mother passed away last week"
  - "I'm dealing with my late father's account"
  - "the account holder is deceased"
  - "we lost my wife in May and it is in her name"
  - "someone has stolen my identity"
  - "I think I've been scammed"
  - "there are fraudulent charges in my name"
  - "somebody has hacked into my account"
  - "someone opened an account using my details"
  - "I gave my bank details to a caller pretending to be you"
