from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from atlas import classifier
from atlas.classifier import Classifier, Features, Hyperparameters
from atlas.fits import Fits

USUAL = Hyperparameters(lexical_weight=0.5, ridge=0.15, sharpness=4)
EXAMPLES = Features(np.eye(3, dtype=np.float32), [{"bill": 1.0, "my": 1.0}, {"cap": 1.0, "my": 0.4}, {"cap": 1.0}])
LABELS = ["bill", "cap", "cap"]


class CountedFits(Fits):
    fitted = 0

    def weights(self, fingerprint, fit):
        def counted():
            self.fitted += 1
            return fit()

        self.last = fingerprint, super().weights(fingerprint, counted)
        return self.last[1]


@pytest.fixture
def fits(tmp_path):
    return CountedFits(tmp_path, tmp_path / "cache")


@given(st.lists(st.dictionaries(st.sampled_from(["bill", "cap", "my", "new", "odd"]), st.floats(0.1, 2)), min_size=1))
def test_it_gives_what_kernel_ridge_regression_gives_when_written_out(rows):
    rarity = {"bill": np.log(4 / 2) + 1, "cap": np.log(4 / 3) + 1, "my": np.log(4 / 3) + 1}
    rarity |= dict.fromkeys(["new", "odd"], np.mean([*rarity.values()]) ** 0.5)

    def tf_idf(lexical):
        weighted = np.array([[row.get(word, 0) * rarity[word] for word in rarity] for row in lexical])
        return weighted / np.linalg.norm(weighted, axis=1, keepdims=True).clip(1e-9)

    def kernel(each):
        closeness = np.exp(2 * (each.embeddings @ EXAMPLES.embeddings.T - 1))
        return closeness + 0.5 * tf_idf(each.lexical) @ tf_idf(EXAMPLES.lexical).T

    asked = Features(np.tile(np.float32([0.6, 0.8, 0]), (len(rows), 1)), rows)
    odds = np.exp(4 * kernel(asked) @ np.linalg.solve(kernel(EXAMPLES) + 0.15 * np.eye(3), [[1, 0], [0, 1], [0, 1]]))
    got = [each["bill"] for each in Classifier(EXAMPLES, LABELS, USUAL).probabilities(asked)]
    assert got == pytest.approx(odds[:, 0] / odds.sum(axis=1), abs=1e-4)


def test_kept_weights_answer_as_fresh_ones_do(fits):
    fresh = Classifier(EXAMPLES, LABELS, USUAL).probabilities(EXAMPLES)
    assert [Classifier(EXAMPLES, LABELS, USUAL, fits).probabilities(EXAMPLES) for _ in range(2)] == [fresh] * 2
    assert fits.fitted == 1


def test_shipped_weights_spare_an_empty_cache_the_fit(fits, tmp_path):
    first = Classifier(EXAMPLES, LABELS, USUAL, fits)
    np.save(fits.path_of(fits.last[0]), fits.last[1])
    empty = CountedFits(tmp_path, tmp_path / "empty")
    assert Classifier(EXAMPLES, LABELS, USUAL, empty).probabilities(EXAMPLES) == first.probabilities(EXAMPLES)
    assert empty.fitted == 0


@pytest.mark.parametrize(
    "edited",
    [
        (replace(EXAMPLES, embeddings=EXAMPLES.embeddings[::-1]), LABELS, USUAL),
        (replace(EXAMPLES, lexical=[*EXAMPLES.lexical[:2], {"bill": 1.0}]), LABELS, USUAL),
        (replace(EXAMPLES, lexical=[*EXAMPLES.lexical[:2], {"cap": 2.0}]), LABELS, USUAL),
        (EXAMPLES, ["bill", "cap", "bill"], USUAL),
        (EXAMPLES, LABELS, replace(USUAL, ridge=1)),
    ],
    ids=["embedding", "word", "weight", "label", "hyperparameter"],
)
def test_any_edit_to_what_it_learns_from_is_fitted_again(fits, edited):
    Classifier(EXAMPLES, LABELS, USUAL, fits)
    Classifier(*edited, fits)
    assert fits.fitted == 2


def test_an_edit_to_its_code_is_fitted_again(fits, monkeypatch):
    Classifier(EXAMPLES, LABELS, USUAL, fits)
    monkeypatch.setattr(classifier, "_CODE", f"{classifier._CODE}# Edited.")
    Classifier(EXAMPLES, LABELS, USUAL, fits)
    assert fits.fitted == 2
