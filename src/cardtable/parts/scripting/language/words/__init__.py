"""Phrases for the shared nodes, and how a card made of them is finished and checked.

A game supplies a `Vocabulary`, the shorthands <health>, <unit>, <label>, <fight> and <defence>, and any of these rules:
    placed     where CANDIDATE is, after a noun; `state`: a condition on CANDIDATE, before one
    whither    where CANDIDATE has moved to, and `setting`: a condition such as "at night"
    headword   a condition that stands alone before a colon, such as "Forest:"
    stat       a measure that can be counted by its bare name, and is a `figure` too
    figure     a `Gauge` that can be shifted, and `versus`: the tags that narrow it
    element    a damage type, and `card_type`: a type of card
    blows      the tags of what deals damage, as in "your attacks", and `sources`: as in "damage from attacks"
    plays      the tags of what is played, as in "plays a spell"
    forbidden  the deeds that follow "can't"
"""
