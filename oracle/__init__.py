"""What is true for a customer: accounts and catalog, derived facts, and the verdict on a claim."""
