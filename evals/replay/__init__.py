"""Records a chat model's calls, and keeps them as cassettes."""
