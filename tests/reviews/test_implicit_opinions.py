"""Opinions that no listed word gives away. Training has patterns of these kinds, in other words."""

import pytest


@pytest.mark.parametrize(
    ("language", "text", "target", "label"),
    [
        ("en", "I wish the pool had been open.", "pool", "negative"),
        ("en", "We had to ask three times for towels.", "towels", "negative"),
        ("en", "The lift only goes to the third floor.", "lift", "negative"),
        ("en", "The carpet was old.", "carpet", "negative"),
        ("en", "A beautiful old building.", "building", "positive"),
        ("en", "The staff could not have been nicer.", "staff", "positive"),
        ("en", "You can't go wrong with any of the sandwiches.", "sandwiches", "positive"),
        ("pt", "A banheira levou uma hora a encher.", "banheira", "negative"),
        ("pt", "O quarto só ficou pronto às 18h.", "quarto", "negative"),
        ("pt", "O check-in levou dois minutos.", "check-in", "positive"),
        ("es", "Tuvimos que pedir toallas tres veces.", "toallas", "negative"),
        ("es", "Ojalá la piscina abriera antes", "piscina", "negative"),
        ("en", "I wish the pool opened earlier", "pool", "negative"),
        ("pt", "Oxalá a piscina abrisse antes", "piscina", "negative"),
        ("fr", "Si seulement la piscine ouvrait plus tôt", "piscine", "negative"),
        ("pt", "Um elevador não fazia mal nenhum.", "elevador", "negative"),
        ("fr", "Un ascenseur ne ferait pas de mal.", "ascenseur", "negative"),
        ("es", "El desayuno dista de ser bueno.", "desayuno", "negative"),
        ("fr", "Il a fallu demander trois fois des serviettes.", "serviettes", "negative"),
        ("fr", "Le check-in a pris deux minutes.", "check-in", "positive"),
    ],
)
def test_the_message_and_its_target_get_the_sign_that_is_meant(analyse, language, text, target, label):
    result = analyse(text, language=language, targets=[target])
    assert (result.sentiment.label, result.targets[0].label) == (label, label)


@pytest.mark.parametrize(
    ("language", "text", "label"),
    [
        ("en", "I would like to come back", "positive"),
        ("en", "Never had a better breakfast", "positive"),
        ("en", "The photos are better than the room", "negative"),
        ("pt", "Escolher este hotel não foi má ideia.", "positive"),
        ("pt", "Seria um prazer voltar", "positive"),
        ("pt", "Todos deveriam conhecer este hotel", "positive"),
        ("pt", "A melhor parte foi ir embora", "negative"),
        ("es", "Ojalá volvamos pronto al hotel", "positive"),
        ("es", "Nos gustaría volver", "positive"),
        ("es", "No me gustaría volver", "negative"),
        ("es", "No puedo recomendarlo", "negative"),
        ("fr", "J'aimerais revenir", "positive"),
        ("fr", "Vous ne le regretterez pas", "positive"),
        ("fr", "Je n'ai jamais aussi bien dormi", "positive"),
    ],
)
def test_praise_may_be_put_as_a_wish_or_a_negation_and_blame_as_praise(analyse, language, text, label):
    assert analyse(text, language=language).sentiment.label == label


def test_an_age_is_no_complaint(analyse):
    assert analyse("We walked to the old town with our 5 year old.", language="en").sentiment.label == "neutral"


def test_one_opinion_of_the_reception_staff_counts_once(analyse):
    result = analyse("O pessoal da recepção teve muita paciência e foi muito simpático.")
    assert [(one.concept, one.label) for one in result.concepts] == [("reception", "positive")]
