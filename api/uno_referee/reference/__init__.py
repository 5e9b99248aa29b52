"""Words: sentences for rulings and scores, the FAQ, and the matching of questions to it."""
