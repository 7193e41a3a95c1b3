"""Regular Portuguese inflection. It makes some forms that do not exist, which is harmless: they match nothing."""

from itertools import product

_PLURAL_ENDINGS = (
    ("ão", ("ões", "ães", "ãos")),
    ("il", ("is", "eis")),
    ("l", ("is",)),
    ("m", ("ns",)),
    ("r", ("res", "rs")),
    ("z", ("zes",)),
    ("ês", ("eses",)),
    ("s", ()),
)
_FEMININE_ENDINGS = (("bom", "boa"), ("mau", "má"), ("ão", "ona"), ("o", "a"), ("or", "ora"), ("ês", "esa"))
_SUFFIX_STEMS = (("vel", "bil"), ("z", "c"), ("co", "qu"), ("go", "gu"), ("o", ""), ("e", ""))
_VERB_ENDINGS = {
    "ar": "ar ando ado ada ados adas o a amos am ei ou aram ava ávamos avam aria arei aremos asse em",
    "er": "er endo ido ida idos idas o e emos em i eu eram ia íamos iam eria erei eremos esse",
    "ir": "ir indo ido ida idos idas o e imos em i iu iram ia íamos iam iria irei iremos isse",
}
_PREPOSITIONS = frozenset(["de", "da", "do", "das", "dos", "a", "à", "ao", "em", "no", "na", "para", "com", "por", "e"])


def noun_forms(noun: str) -> list[str]:
    for ending, plurals in _PLURAL_ENDINGS:
        if noun.endswith(ending):
            return [noun, *(noun.removesuffix(ending) + plural for plural in plurals)]
    return [noun, noun + "s"]


def _replace_ending(word: str, endings: tuple[tuple[str, str], ...]) -> str:
    return next((word.removesuffix(old) + new for old, new in endings if word.endswith(old)), word)


def agreeing_forms(adjective: str) -> list[str]:
    """Both genders and both numbers."""
    return noun_forms(adjective) + noun_forms(_replace_ending(adjective, _FEMININE_ENDINGS))


def adjective_forms(adjective: str) -> list[str]:
    """With the diminutive and the adverb too."""
    diminutives = agreeing_forms(_replace_ending(adjective, _SUFFIX_STEMS[2:]) + "inho")
    return [*agreeing_forms(adjective), *diminutives, _replace_ending(adjective, _FEMININE_ENDINGS) + "mente"]


def superlatives(adjective: str) -> list[str]:
    return agreeing_forms(_replace_ending(adjective, _SUFFIX_STEMS) + "íssimo")


def verb_forms(infinitive: str) -> list[str]:
    stem, conjugation = infinitive[:-2], infinitive[-2:]
    before_e = _replace_ending(stem, (("c", "qu"), ("g", "gu"))) if conjugation == "ar" else stem
    endings = _VERB_ENDINGS.get(conjugation, conjugation).split()
    return [(before_e if ending[0] == "e" else stem) + ending for ending in endings]


def term_forms(term: str) -> list[str]:
    """A noun phrase and its plurals: pequenos-almoços, cafés da manhã."""
    words = term.lower().replace("-", " ").split()
    head = next((at for at, word in enumerate(words[:3]) if at and word in _PREPOSITIONS), 3)
    choices = [noun_forms(word) if at < head else [word] for at, word in enumerate(words)]
    return [" ".join(form) for form in product(*choices)]


def description_forms(phrase: str) -> list[str]:
    """An adjective's forms, or those of a phrase that starts or ends with one: longe demais, bem localizado."""
    words = phrase.lower().split()
    if len(words) == 1:
        return adjective_forms(words[0]) + superlatives(words[0])
    first = [" ".join([form, *words[1:]]) for form in agreeing_forms(words[0])]
    return first + [" ".join([*words[:-1], form]) for form in agreeing_forms(words[-1])]


def marked_forms(phrase: str) -> list[str]:
    """The forms of a phrase in which :v, :a and :n mark a verb, adjective or noun to inflect: deixar:v a desejar."""
    inflections = {":v": verb_forms, ":a": agreeing_forms, ":n": noun_forms}
    choices = [
        inflections[word[-2:]](word[:-2]) if len(word) > 2 and word[-2:] in inflections else [word]
        for word in phrase.split()
    ]
    return [" ".join(form) for form in product(*choices)]
