"""Works out what a message asks for, from the customer's own words and with no chat model."""
