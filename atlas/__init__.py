"""Atlas: a support agent whose replies are checked against the customer's account."""
