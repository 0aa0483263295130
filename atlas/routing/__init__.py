"""Where a message goes, decided from the customer's own words and with no chat model."""
