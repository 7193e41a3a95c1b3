"""Finds the terms that a message asks about, and turns places in tokens into mentions."""

from collections.abc import Iterable, Sequence

import numpy as np

from sentistream.results import Label, Mention, Opinion, Result, Sentiment
from sentistream.text.batch import Batch
from sentistream.text.kernels import Ints, kernel
from sentistream.text.sentences import sentence_bounds
from sentistream.text.tokens import HANDLE, LINK, STRETCHED, Tokens, tokenise

MAX_TARGET_MENTIONS = 100


@kernel
def _is_plural_of(longer: Tokens, long_token: int, shorter: Tokens, short_token: int) -> bool:
    long_start, long_end = longer.first_letter[long_token], longer.first_letter[long_token + 1]
    short_start = shorter.first_letter[short_token]
    length = shorter.first_letter[short_token + 1] - short_start
    extra = long_end - long_start - length
    if length < 3 or not 1 <= extra <= 2 or longer.folded[long_end - 1] != 115:
        return False
    same = bool(extra == 1 or longer.folded[long_end - 2] == 101)
    for at in range(length):
        same = same and longer.folded[long_start + at] == shorter.folded[short_start + at]
    return same


@kernel
def _is_same_word(tokens: Tokens, token: int, terms: Tokens, word: int) -> bool:
    return bool(
        tokens.key[token] == terms.key[word]
        or (tokens.flags[token] & STRETCHED and tokens.loose_key[token] == terms.loose_key[word])
        or _is_plural_of(tokens, token, terms, word)
        or _is_plural_of(terms, word, tokens, token)
    )


@kernel
def _find_terms(tokens: Tokens, terms: Tokens, texts_of_term: Ints, found: Ints) -> int:
    count = 0
    for term in range(len(texts_of_term)):
        first_word, length = int(terms.first[term]), int(terms.first[term + 1] - terms.first[term])
        limit = count + MAX_TARGET_MENTIONS
        for text in range(texts_of_term[term, 0], texts_of_term[term, 1]):
            token = int(tokens.first[text])
            while length and count < limit and token + length <= tokens.first[text + 1]:
                same = 0
                while same < length and _is_same_word(tokens, token + same, terms, first_word + same):
                    same += 1
                if same == length:
                    found[count, 0], found[count, 1], found[count, 2] = term, token, token + length
                    count += 1
                token += length if same == length else 1
    return count


def find_targets(batch: Batch, chosen: Sequence[int]) -> Ints:
    """Rows of (target, first token, one past the last), with the chosen messages' targets numbered in order.

    Case, accents and a plural in -s or -es do not matter.
    """
    asked = [(index, term) for index in chosen for term in batch.messages[index].targets or ()]
    if not asked:
        return np.empty((0, 3), np.int32)
    owners, terms = np.array([index for index, _ in asked]), tokenise([term for _, term in asked])
    found = np.empty((len(asked) * MAX_TARGET_MENTIONS, 3), np.int32)
    texts_of_term = np.column_stack([batch.first_text[owners], batch.first_text[owners + 1]])
    found = found[: _find_terms(batch.tokens, terms, texts_of_term, found)]
    if np.isin(terms.kind, (LINK, HANDLE)).any():
        # All handles share one key, as do all links, so compare these as written.
        texts = batch.tokens.first.searchsorted(found[:, 1], "right") - 1
        return found[
            [
                all(
                    asked[term][1][terms.start[word] : terms.end[word]].casefold()
                    == batch.texts[text][batch.tokens.start[token] : batch.tokens.end[token]].casefold()
                    for word, token in enumerate(range(begin, end), terms.first[term])
                    if terms.kind[word] in (LINK, HANDLE)
                )
                for (term, begin, end), text in zip(found.tolist(), texts.tolist(), strict=True)
            ]
        ]
    return found


def written_spans(batch: Batch, spans: Ints) -> tuple[list[int], list[str], list[int], list[int]]:
    """For spans of tokens: the number of each one's text, what is written there, and its start and end."""
    tokens, written = batch.tokens, batch.texts
    texts = (tokens.first.searchsorted(spans[:, 0], "right") - 1).tolist()
    starts, ends = tokens.start[spans[:, 0]].tolist(), tokens.end[spans[:, 1] - 1].tolist()
    return texts, [written[text][start:end] for text, start, end in zip(texts, starts, ends, strict=True)], starts, ends


def as_mentions(
    batch: Batch,
    sentences: Ints,
    spans: Ints,
    verdicts: tuple[Iterable[Label], Iterable[float], Iterable[float]],
    opinions: Iterable[list[Opinion]],
) -> list[Mention]:
    """A mention for each span of tokens, given their labels, scores and confidences, and their opinions."""
    texts, written, starts, ends = written_spans(batch, spans)
    sentence_starts = batch.tokens.start[sentences[spans[:, 0], 0]].tolist()
    sentence_ends = batch.tokens.end[sentences[spans[:, 1] - 1, 1] - 1].tolist()
    fields = map(batch.fields.__getitem__, texts)
    bounds = zip(sentence_starts, sentence_ends, strict=True)
    return list(map(Mention, fields, written, starts, ends, bounds, *verdicts, opinions))


def targets_with_message_sentiment(batch: Batch, chosen: Sequence[int], results: Sequence[Result]) -> None:
    """For pipelines that score whole messages only: a target that is present takes its message's sentiment."""
    found = find_targets(batch, chosen)
    if not len(found):
        return
    asked = [(target, result.sentiment) for result in results for target in result.targets]
    owners = [asked[term] for term in found[:, 0].tolist()]
    wholes: list[Sentiment] = [whole for _, whole in owners if whole]
    verdicts = [one.label for one in wholes], [one.score for one in wholes], [one.confidence for one in wholes]
    sentences = sentence_bounds(batch.tokens, batch.texts_of(np.array(chosen)))
    mentions = as_mentions(batch, sentences, found[:, 1:], verdicts, ([] for _ in wholes))
    for (target, _), mention in zip(owners, mentions, strict=True):
        target.label, target.score, target.confidence = mention.label, mention.score, mention.confidence
        target.mentions.append(mention)
