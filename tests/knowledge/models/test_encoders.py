import sqlite3

import pytest

from knowledge.models.encoders import CrossEncoder, Embedder, PairEncoder


def test_a_long_pair_is_encoded_as_the_stock_model_encodes_it(models, tmp_path):
    from transformers import AutoModel, AutoTokenizer

    pair = ("We never slow your line, however much you use. " * 10, "Your speed is reduced.")
    folder = models.entailment.checkpoint.download()
    stock = AutoModel.from_pretrained(folder)(**AutoTokenizer.from_pretrained(folder)(*pair, return_tensors="pt"))
    (ours,) = PairEncoder(models.entailment.checkpoint, tmp_path).encode([pair])
    assert ours == pytest.approx(stock.last_hidden_state[0, 0].detach().numpy(), abs=1e-4)


def test_batches_of_any_lengths_give_what_the_stock_embedder_gives(models, tmp_path):
    from sentence_transformers import SentenceTransformer

    texts = ["", "hub", "Wo ist mein Router? 🙂", "hub", "The light blinks amber. " * 150, *map(str, range(200))]
    stock = SentenceTransformer(str(models.embedder.checkpoint.download()), device="cpu")
    ours = Embedder(models.embedder.checkpoint, tmp_path).embed(texts)
    assert ours == pytest.approx(stock.encode(texts, normalize_embeddings=True), abs=1e-5)


@pytest.mark.parametrize("damage", ["not a database", "wrong bytes"])
def test_a_damaged_cache_is_rebuilt(models, tmp_path, damage):
    embedder = Embedder(models.embedder.checkpoint, tmp_path)
    right = embedder.embed(["hello"])
    (file,) = tmp_path.rglob("*.db")
    if damage == "not a database":
        for each in file.parent.glob("*.db*"):
            each.unlink()
        file.write_bytes(b"x" * 5000)
    else:
        with sqlite3.connect(file) as database:
            database.execute("UPDATE Cache SET value = zeroblob(1536)")
    embedder = Embedder(models.embedder.checkpoint, tmp_path)
    for _ in range(2):
        assert embedder.embed(["hello"]) == pytest.approx(right, abs=1e-6)
    assert embedder.computed == 1


@pytest.mark.parametrize("name", ["reranker", "entailment"])
def test_a_cross_encoder_gives_the_stock_ones_logits(models, tmp_path, name):
    import sentence_transformers
    from torch.nn import Identity

    pairs, checkpoint = (
        [(" Is it capped? ", "There is no cap."), ("why " * 300, "so " * 400)],
        getattr(models, name).checkpoint,
    )
    stock = sentence_transformers.CrossEncoder(str(checkpoint.download()), device="cpu", activation_fn=Identity())
    assert CrossEncoder(checkpoint, tmp_path).logits(pairs).ravel() == pytest.approx(
        stock.predict(pairs).ravel(), abs=1e-4
    )
