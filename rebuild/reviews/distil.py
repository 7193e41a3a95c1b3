"""The steps that make the review languages' networks."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from hashlib import sha256
from pathlib import Path
from typing import Any

import numpy as np
import torch

from rebuild.corpora import Corpora
from rebuild.reviews.calibration import calibrate
from rebuild.reviews.composition import Composer
from rebuild.reviews.curriculum import chosen_examples, coarse_examples, fine_examples, real_examples, texts_to_label
from rebuild.reviews.encoding import Encoding, pipeline_of, vocabulary_of
from rebuild.reviews.examples import Example
from rebuild.reviews.linear import fit_vote
from rebuild.reviews.mentions import spans_to_ask, with_unmarked_mentions
from rebuild.reviews.own import TAGS, model_labelled_examples, written_example, written_examples
from rebuild.reviews.public import TWEETS, corpus_examples, hotel_aspect_examples
from rebuild.reviews.specialisation import hard_examples, second_course
from rebuild.reviews.student import Course, Schedule, Student, Taught
from rebuild.reviews.teacher import Teacher
from rebuild.reviews.variations import Variations
from rebuild.shipped import Job
from rebuild.written import WRITTEN, read_written
from sentistream.languages import LANGUAGES
from sentistream.model_store import Model

_TAUGHT_WIDTH = 256
# How often the student sees a text that the teacher labelled, another real or written one, and a made-up one.
_REPEATS = (7, 5, 1)
# The teacher saw few mentions that have no opinion, so it gives too many their sentence's.
_TOWARDS_NEUTRAL = (0, 0, 0.8, 0)
_PRAISE = {("hotel", "positive"): 6000, ("restaurant", "positive"): 4500, ("shopping", "positive"): 2500}
_TEMPLATES, _SPLICES = 55_000, 15_000
_SHARED = Schedule(6e-3, 12_000, passes=2)
# The mean of several runs' weights owes less to chance than one run's (Wortsman et al. 2022, "Model soups").
_SPECIALISED = [Schedule(3e-3, 6000, seed=seed) for seed in range(3)]
# Of a language's final weights. The rest is the shared network's, as in Wortsman et al. 2022 (WiSE-FT).
_OWN_SHARE = 0.6


def trained_teacher(job: Job) -> tuple[Teacher, str]:
    """And a name for its state."""
    teacher, state = Teacher(job.encoder), job.encoder
    for step, examples_of, rate in (("teacher-coarse", coarse_examples, 6e-5), ("teacher-fine", fine_examples, 5e-5)):
        examples = examples_of(job.corpora)
        checkpoint = job.checkpoints.path(step, state, examples)
        teacher.fit(examples, rate, checkpoint)
        state = checkpoint.name
    return teacher, state


def _made_up(corpora: Corpora, written: Sequence[Example], variations: Mapping[str, Variations]) -> Iterator[Example]:
    for language in TAGS:
        composer = Composer(language, variations[language].counts)
        labelled = [one for one in written if one.language == language] + model_labelled_examples(corpora, language)
        yield from composer.templates(_TEMPLATES)
        yield from composer.spliced(labelled, _SPLICES)
        for _ in range(2):
            yield from composer.word_lists()
            yield from map(variations[language].reworded, labelled)


def _word_vectors(job: Job, teacher: Teacher, state: str, vocabularies: Mapping[str, Sequence[str]]) -> Any:
    words = [word for vocabulary in vocabularies.values() for word in vocabulary]
    rows = {word: row for row, word in enumerate(sorted(set(words)))}
    vectors = teacher.word_vectors(list(rows), _TAUGHT_WIDTH, job.checkpoints.path("words", state, rows))
    return vectors[[rows[word] for word in words]]


def _checkpoint(job: Job, step: str, state: str, course: Course, schedule: Schedule, encoding: Encoding) -> Path:
    inputs = [sha256(tensor.numpy()).hexdigest() for tensor in (encoding.words, encoding.marks, course.taught.mentions)]
    return job.checkpoints.path(step, state, course.examples, course.repeats, schedule, inputs)


def _specialised(job: Job, shared: Student, state: str, course: Course, vocabulary: Sequence[str]) -> Model:
    tag = course.examples[0].language
    encoding = Encoding(course.examples, {tag: vocabulary})
    student, *runs = (shared.for_language(tag, encoding) for _ in range(1 + len(_SPECIALISED)))
    for run, schedule in zip(runs, _SPECIALISED, strict=True):
        run.fit(course, schedule, _checkpoint(job, f"student-{tag}", state, course, schedule, encoding))
    for weight, *own in zip(student.parameters(), *(run.parameters() for run in runs), strict=True):
        weight.data.lerp_(torch.stack(own).mean(0).data, _OWN_SHARE)
    network: Model = student.export(tag)
    # Only Portuguese is as old as every folder of models.
    return replace(network, settings={} if tag == TAGS[0] else {"optional": True})


def build(job: Job) -> None:
    teacher, state = trained_teacher(job)
    real, written = real_examples(job.corpora), [*written_examples(), *written_examples("more/*.tsv")]
    written += [written_example(row, "fr", "customer-service") for row in read_written(WRITTEN / "maghrebi/french.tsv")]
    variations = {tag: Variations(tag, [one.text for one in real if one.language == tag]) for tag in TAGS}
    examples = texts_to_label(job.corpora, real, variations)
    texts = [example.text for example in examples]
    predicted = teacher.predict(texts, job.checkpoints.path("labels", state, texts))
    spans = list(spans_to_ask(examples, [ends[-1] for ends in predicted.pieces.ends]))
    taught = Taught(predicted.wholes, spans, predicted.mentions(spans) + torch.tensor(_TOWARDS_NEUTRAL))

    vocabularies = {
        tag: vocabulary_of(tag, [one.text for one in real + written if one.language == tag]) for tag in TAGS
    }
    vectors, labelled = _word_vectors(job, teacher, state, vocabularies), set(texts)
    others = [one for one in real if one.text not in labelled and (one.wholes or one.aspects)]
    examples += chosen_examples(others, _PRAISE, 1000) + written
    # These labels are scarce, and their corpora have conventions of their own.
    examples += hotel_aspect_examples(job.corpora) + corpus_examples(job.corpora, TWEETS[0])
    made_up = list(_made_up(job.corpora, written, variations))
    repeats = np.repeat(_REPEATS, (len(texts), len(examples) - len(texts), len(made_up))).tolist()
    course = Course(list(with_unmarked_mentions(examples + made_up)), taught, repeats)
    encoding = Encoding(course.examples, vocabularies)
    student, checkpoint = Student(encoding, vectors), _checkpoint(job, "student", state, course, _SHARED, encoding)
    student.fit(course, _SHARED, checkpoint)

    votes, voted_on = {}, chosen_examples(real, _PRAISE, 1500) + written
    for tag in TAGS:
        sentences, patterns = hard_examples(tag, real)
        second = second_course(course.in_language(tag), sentences, patterns, variations[tag])
        network = _specialised(job, student, checkpoint.name, second, vocabularies[tag])
        job.save(LANGUAGES[tag].models["network"], network)
        own = [one for one in voted_on if one.language == tag] + sentences
        votes[LANGUAGES[tag]] = fit_vote(pipeline_of(tag), network, own)
    calibrate(job, votes)
