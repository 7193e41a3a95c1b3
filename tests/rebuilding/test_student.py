import numpy as np
import pytest

torch = pytest.importorskip("torch", reason="needs the extras rebuild and distil")

from rebuild.batching import optimise  # noqa: E402
from rebuild.reviews.encoding import Encoding  # noqa: E402
from rebuild.reviews.examples import Example  # noqa: E402
from rebuild.reviews.student import Course, Student, Taught  # noqa: E402
from sentistream import Analyzer, Message  # noqa: E402
from sentistream.languages import LANGUAGES  # noqa: E402
from sentistream.reviews.scorer import Encoder  # noqa: E402
from sentistream.text.batch import Batch  # noqa: E402

TEXTS = {
    "pt": ["Fomos lá em 2019. A casa de banho NÃO era limpa, mas a cama era fofíssima", "Quarto"],
    "en": ["The bed was small\nand the staff " + "so very " * 15 + "rude to the kids at the pool!"],
}
WORDS = {"pt": ["a", "casa", "era", "limpa", "cama", "."], "en": ["the", "bed", "staff", "very"]}


def test_the_kernels_compute_what_the_student_does():
    examples = [Example(text, language, "hotel") for language, texts in TEXTS.items() for text in texts]
    student = Student(Encoding(examples, WORDS), torch.randn(10, 8))
    for parameter in student.parameters():
        parameter.data += 0.2 * torch.randn_like(parameter)
    analyzer, first = Analyzer(), 0
    for language, texts in TEXTS.items():
        batch, numbers = Batch([Message(text=text) for text in texts]), np.arange(len(texts))
        passages = analyzer.pipelines[LANGUAGES[language]].passages(batch, analyzer.ontologies["hotel"])
        mentions = passages.concepts[:, 1:].copy()
        outputs = Encoder(student.export(language)).encode(passages, mentions).outputs
        rows = passages.message_of(mentions[:, 0])
        edges = torch.as_tensor(mentions - batch.spans[rows, :1] - [0, 1])
        with torch.no_grad():
            wholes, named, _, _ = student.logits(first + numbers, torch.as_tensor(rows), edges)
        assert len(mentions) >= 3
        assert named.std() > 1
        assert outputs.passage_logits == pytest.approx(wholes.numpy(), abs=0.1)
        assert outputs.mention_logits == pytest.approx(named.numpy(), abs=0.1)
        first += len(texts)


def test_training_that_is_stopped_resumes_to_the_same_weights(tmp_path, monkeypatch):
    monkeypatch.setattr("rebuild.batching._SECONDS_BETWEEN_SAVES", -1)

    def train(checkpoint, stop=None):
        weight, seen = torch.nn.Parameter(torch.zeros(1)), []

        def loss_of(step):
            if step == stop:
                raise KeyboardInterrupt
            seen.append(step)
            return (weight - step).square().sum()

        optimise([{"params": [weight], "lr": 0.1}], loss_of, list(range(20)), tmp_path / checkpoint)
        return weight.item(), seen

    whole, _ = train("whole.pt")
    with pytest.raises(KeyboardInterrupt):
        train("stopped.pt", stop=12)
    assert train("stopped.pt") == (whole, list(range(12, 20)))
    assert train("stopped.pt") == (whole, [])


def test_a_copy_for_one_language_starts_as_the_shared_network():
    examples = [Example(text, language, "hotel") for language, texts in TEXTS.items() for text in texts]
    shared = Student(Encoding(examples, WORDS), torch.randn(10, 8))
    for parameter in shared.parameters():
        parameter.data += torch.randn_like(parameter)
    copy = shared.for_language("en", Encoding(examples[2:], {"en": WORDS["en"]}))
    expected, arrays = shared.eval().export("en").arrays, copy.eval().export("en").arrays
    assert arrays.keys() == expected.keys()
    assert all(np.allclose(arrays[name], expected[name]) for name in expected)


def test_one_language_of_a_course_keeps_its_own_logits():
    examples = [Example("text", language, "hotel") for language in ("pt", "en", "pt", "en", "en")]
    spans = [[(0, 1), (1, 2)], [(2, 3)], [], [(0, 4), (3, 4)]]
    course = Course(examples, Taught(torch.arange(4), spans, torch.arange(5)), [7, 6, 5, 4, 1]).in_language("en")
    assert course.repeats == [6, 4, 1]
    assert (course.taught.wholes.tolist(), course.taught.mentions.tolist()) == ([1, 3], [2, 3, 4])
    assert course.taught.spans == [spans[1], spans[3]]
