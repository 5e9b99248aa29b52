"""The FAQ: its topics, their answers under any rulebook, and reading the cards and rules that a question names.

Nothing here loads numpy, which only the matcher needs.
"""
