"""Has a model play a customer with a goal, and grades how the conversation ends."""
