"""The harness that grades each layer of the agent on its own."""
