"""Liked and disliked boxes: a box gives its sign to what is in it, unless the guest wrote "nothing"."""

from functools import cache

import numpy as np

from sentistream.portuguese.reviews import Reviews
from sentistream.text.kernels import Floats, Ints
from sentistream.text.phrases import match_phrases, phrase_table
from sentistream.text.polarity import NEGATIVE, POSITIVE, together
from sentistream.text.tokens import WORD

# The first only count on their own: "Nada." voids a box, and "Nada funcionava" does not.
_VOID_ALONE = "nada|nadinha|de nada|nenhum|nenhuma|n/a|nothing|não|não tenho|não houve|não há|não tem|não teve|zero"
_VOID_OPENINGS = (
    "nada a|nada para|nada que|nada em especial|nada em particular|nada mesmo|nada de negativo|nada de mau|nada de mal|"
    "nada de ruim|nada de bom|nada de positivo|nada de especial|nada de relevante|nada me|nada nos|absolutamente nada|"
    "quase nada|praticamente nada|não tenho nada|não temos nada|não houve nada|não há nada a|não há nada que|"
    "não teve nada|não se aplica|não tenho queixas|não tenho do que|não tenho o que|sem nada a|sem queixas|"
    "sem reclamações|"
    "sem pontos negativos|nenhum ponto|nenhuma queixa|nenhuma reclamação|gostei de tudo|gostamos de tudo"
)
# By box (disliked, none, liked): what it adds to a mention's logits, and the probabilities of the box itself.
_MENTION_BIAS = np.array([[-2.5, 3.5, -4, -2], [0, 0, 0, 0], [3.5, -2.5, -4, -2]])
_BOX_PROBABILITIES = np.array([[0.02, 0.94, 0.03, 0.01], [0, 0, 1, 0], [0.94, 0.02, 0.03, 0.01]])
_CLEARLY = 0.8


@cache
def _void_table() -> Ints:
    alone, openings = _VOID_ALONE.split("|"), _VOID_OPENINGS.split("|")
    return phrase_table(alone + openings, np.repeat([0, 1], [len(alone), len(openings)]))


def _void_boxes(reviews: Reviews, probabilities: Floats) -> Ints:
    """The passages that are boxes saying the opposite of their heading."""
    boxes = np.flatnonzero((reviews.boxes != 0) & (reviews.passages[:, 1] > reviews.passages[:, 0]))
    begins, ends = reviews.passages[boxes].T
    formulas, formula_ends = (found[begins] for found in match_phrases(_void_table(), reviews.tokens, reviews.passages))
    alone = (formula_ends == ends) | (reviews.tokens.kind[np.minimum(formula_ends, ends - 1)] != WORD)
    opposite = probabilities[boxes, np.where(reviews.boxes[boxes] > 0, NEGATIVE, POSITIVE)]
    # A bare "Tudo" or "Simpatia" answers the heading, however it would read alone.
    says_opposite = (opposite > _CLEARLY) & (ends - begins > 2)
    names_nothing = ~np.isin(boxes, reviews.passage_of(reviews.concepts[:, 1]))
    liked_all = (formulas == 1) & (reviews.boxes[boxes] > 0) & (probabilities[boxes, POSITIVE] > _CLEARLY)
    void = ((formulas == 1) & ~liked_all) | ((formulas == 0) & alone) | (says_opposite & names_nothing)
    return np.asarray(boxes[void])


def weigh_boxes(reviews: Reviews, probabilities: Floats) -> tuple[Floats, Floats]:
    """From the network's probabilities for each passage: those for each message, and each passage's mention bias."""
    signs, void = reviews.boxes.copy(), _void_boxes(reviews, probabilities)
    words = np.append(0, (reviews.tokens.script != 0).cumsum())[reviews.passages]
    signs[words[:, 0] == words[:, 1]] = 0
    bias = _MENTION_BIAS[signs + 1]
    signs[void], bias[void] = -signs[void], 0
    passages = np.where(reviews.boxes[:, None] != 0, _BOX_PROBABILITIES[signs + 1], probabilities)
    return together(passages, reviews.first_passage), bias
