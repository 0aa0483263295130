import pytest

from atlas.understanding.figurative import literally


@pytest.mark.parametrize("thing", ["the internet", "my router", "our wifi", "the line", "my tablet", "the treadmill"])
def test_a_thing_stops_working(models, thing):
    assert literally(f"{thing} has just died", models.embedder) == f"{thing} has just stopped working"


@pytest.mark.parametrize("who", ["my nan", "our lodger", "Gareth", "the policyholder", "my partner", "the bill payer"])
def test_a_person_dies(models, who):
    assert literally(f"{who} sadly died", models.embedder) == f"{who} sadly died"
