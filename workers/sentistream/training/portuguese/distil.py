"""The steps that make the network. They need the `distil` extra, and take minutes on a GPU or days without one."""

from dataclasses import replace
from pathlib import Path

import numpy as np

from sentistream.store import Model
from sentistream.training.portuguese.lessons import Lessons, questions_about
from sentistream.training.portuguese.student import Homework, Student, common_words
from sentistream.training.portuguese.teacher import Answers, Pieces, Teacher, adapted_encoder, retold

_READING_EPOCHS = 2
# The student learns the mean answer of a teacher for each of these.
_TEACHER_EPOCHS = (2, 3)
_STUDENT_EPOCHS = 12


def distil_network(data: Path, encoder: str) -> Model:
    """`encoder` is the name or folder of a pretrained masked-word model of the XLM-RoBERTa family."""
    lessons = Lessons(data)
    tokenizer, model = adapted_encoder(encoder, lessons.reading, _READING_EPOCHS)
    sources = lessons.to_retell()
    texts = retold(tokenizer, model, [source.text for source in sources])
    new = [replace(source, text=text) for source, text in zip(sources, texts, strict=True)]
    questions = questions_about(lessons.varied()) + questions_about(new)

    pieces = Pieces(tokenizer, [question.text for question in questions], [question.spans for question in questions])
    answers = []
    for seed, epochs in enumerate(_TEACHER_EPOCHS):
        teacher = Teacher(model, seed)
        teacher.learn(tokenizer, lessons.labelled, epochs)
        answers.append(teacher.answer(pieces))

    words = common_words(lessons.reading)
    student = Student(Homework(questions, words), teacher.word_vectors(tokenizer, words))
    student.learn(Answers(*(np.mean(part, axis=0) for part in zip(*answers, strict=True))), _STUDENT_EPOCHS)
    return student.export()
