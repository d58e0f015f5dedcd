import pytest

from bench.costs.party import meter_party, party_price


@pytest.mark.prove
@pytest.mark.parametrize(("game", "cents"), [("four-throws", 3), ("knucklebones", 4)])
def test_a_party_of_forty_with_a_television_costs_at_most(game, cents):
    assert 100 * sum(dollars for _, dollars in party_price(meter_party(game)).values()) <= cents
