"""Has a model propose cases. Code checks each one, and a person reviews what is left."""
