"""How clauses are given subjects and joined into sentences, in every game."""

from cardtable.cards.language.choice_words import add_choice_words
from cardtable.cards.language.clause_words import add_clause_words
from cardtable.cards.language.clauses import Clause, done_by, is_a_price, join, lasting_for, only_qualifies
from cardtable.cards.language.grammar import Grammar
from cardtable.cards.language.statement_words import add_statement_words
from cardtable.cards.language.trees import Effects
from cardtable.cards.language.trigger_words import add_trigger_words

__all__ = ["Clause", "add_sentence_words", "done_by", "is_a_price", "join", "lasting_for", "only_qualifies"]


def add_sentence_words(g: Grammar) -> None:
    g.lookaheads["agrees"] = lambda token: token.word != token.stem or token.word in ("can't", "may", "is")
    g.lookaheads["here"] = lambda token: token
    g.shorthand(if_you_like="if (you | they) (want [to] | like | wish | choose [to])")
    g.shorthand(
        in_order="(starting | beginning) with (you | the (active | current) player) "
        "[and (going | moving | continuing) clockwise] | in turn order | going clockwise"
    )
    g.shorthand(join="and [then | also] | then | but | , | after that | _ +")
    add_clause_words(g)
    add_choice_words(g)
    add_statement_words(g)
    add_trigger_words(g)
    g.phrase(
        "sentence",
        "[now | then | also | and | but | next , | finally | afterward | after that | <in_order>] {statement}",
        _same,
    )
    g.phrase("sentence", "(effect | <label>) : {statement}", _same)
    g.shorthand(
        cry="nope | no way | not so fast | not today | ouch | oops | whoops | uh oh | oh no | surprise | gotcha "
        "| boom | ha | sorry | too bad | tough luck | bad luck | lucky you | good luck | easy"
    )
    g.fixed("sentence", "<cry>", ())
    g.phrase("sentence", "<cry> , {statement}", _same)


def _same(statement: Effects) -> Effects:
    return statement
