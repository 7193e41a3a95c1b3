import unicodedata

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sentistream.text import tokens as kinds
from sentistream.text.selection import tokens_of
from sentistream.text.sentences import sentence_bounds
from sentistream.text.tokens import spellings, tokenise

ANY_TEXT = st.text() | st.text("ab3'-/@#<>:.,w \n\u0303\u200d😀مـ\ud800")


def written(text):
    tokens = tokenise([text])
    return [text[start:end] for start, end in zip(tokens.start, tokens.end, strict=True)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("pequeno-almoço ótimo!!!", ["pequeno", "almoço", "ótimo", "!!!"]),
        ("bom.Mau", ["bom", ".", "Mau"]),
        ("nota 9,5 ou 10/10", ["nota", "9,5", "ou", "10/10"]),
        ("ma3'rib l'équipe", ["ma3'rib", "l", "équipe"]),
        ("vê https://a.pt/b?c=1. ou a.b@c.pt", ["vê", "https://a.pt/b?c=1", ".", "ou", "a.b@c.pt"]),
        ("👍🏽❤️ :-) <3 @a_b", ["👍🏽", "❤️", ":-)", "<3", "@a_b"]),
        ("مليحة،bien", ["مليحة", "،", "bien"]),
    ],
)
def test_tokens_are_what_a_reader_would_count(text, expected):
    assert written(text) == expected


def test_kinds():
    found = tokenise(["mli7 2027 😍 ? www.a.pt @user"]).kind.tolist()
    assert found == [kinds.WORD, kinds.NUMBER, kinds.EMOJI, kinds.PUNCTUATION, kinds.LINK, kinds.HANDLE]


@pytest.mark.parametrize("other", ["NÃO", "nao", unicodedata.normalize("NFD", "não"), "n\u00adão", "𝐧𝐚𝐨"])
def test_a_key_ignores_case_accents_and_invisible_marks(other):
    assert tokenise([other]).key.tolist() == tokenise(["não"]).key.tolist()


def test_keys_keep_apart_what_means_something_else():
    assert len(set(tokenise(["é e caro carro"]).key.tolist())) == 4
    assert len(set(tokenise(["bom booooom"]).loose_key.tolist())) == 1


def test_a_huge_word_is_one_token_of_bounded_length():
    tokens = tokenise(["ab" * 50_000])
    assert (tokens.end.tolist(), len(tokens.letters)) == ([100_000], kinds.MAX_LETTERS)


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.lists(ANY_TEXT, max_size=4))
def test_tokens_are_in_order_inside_their_text_and_do_not_depend_on_the_batch(texts):
    together = tokenise(texts)
    for number, text in enumerate(texts):
        alone, own = tokenise([text]), slice(*together.first[number : number + 2])
        edges = [edge for pair in zip(alone.start.tolist(), alone.end.tolist(), strict=True) for edge in pair]
        assert [0, *edges, len(text)] == sorted([0, *edges, len(text)])
        assert (alone.start < alone.end).all()
        assert spellings(together)[own] == spellings(alone)
        for name in ("start", "end", "kind", "flags", "key"):
            assert getattr(together, name)[own].tolist() == getattr(alone, name).tolist()


def test_sentences_end_at_stops_and_lines_but_not_abbreviations():
    text = "Fica na Av. Paulista.Adorei!! 😍 Preço de 9.50\nVolto"
    tokens = tokenise([text])
    bounds = dict.fromkeys(map(tuple, sentence_bounds(tokens, tokenise(["av"]).key).tolist()))
    sentences = [text[tokens.start[begin] : tokens.end[end - 1]] for begin, end in bounds]
    assert sentences == ["Fica na Av. Paulista.", "Adorei!! 😍", "Preço de 9.50", "Volto"]


@settings(derandomize=True, deadline=None)
@given(st.lists(st.tuples(ANY_TEXT, st.booleans())))
def test_the_tokens_of_some_texts_are_those_that_they_get_alone(marked):
    kept = np.flatnonzero([keep for _, keep in marked])
    together = tokens_of(tokenise([text for text, _ in marked]), kept)
    for found, expected in zip(together, tokenise([text for text, keep in marked if keep]), strict=True):
        assert (found.dtype, found.tolist()) == (expected.dtype, expected.tolist())


def test_a_text_of_nothing_but_one_letter_tokens_is_read_whole():
    assert written("a," * 500) == ["a", ","] * 500
