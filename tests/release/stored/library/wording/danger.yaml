# A message that matches one of these is an emergency, whatever the examples would suggest.
- '\b(?:is|are|it''?s|just) (?:on fire|caught fire|burst into flames)\b'
- '\b(?:not|stopped|isn''?t) breathing\b'
- '\b(?:i|we) (?:can )?smell gas\b'
- '\b(?:need|call|send) an ambulance\b'
- '\b(?:kill|hurt|harm) myself\b'
