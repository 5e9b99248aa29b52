"""The rules of play and of scoring. Pure: no I/O, no clock, no wording.

Start at `judge.judge`; `facts` shows how it rules on a table that is only partly known.
"""
