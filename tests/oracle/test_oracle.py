import sqlite3
from dataclasses import replace
from datetime import date
from decimal import Decimal

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlmodel import SQLModel, create_engine

from oracle.calculations import FactOf
from oracle.claims import Claim, rule
from oracle.database import Database
from oracle.errors import OracleError
from oracle.facts import Amount, Day, Fact

FACTS = ["cap", "left", "throttled", "slowdown", "overage", "in_term", "exit_fee", "price"]
ACCOUNTS = {
    "C1001": [500, 70, False, 1, False, True, 120, 22],
    "C1002": [500, 0, 5, 5, False, False, 0, 22],
    "C1003": [False, None, False, False, False, False, 0, 39],
    "C1004": [False, None, False, False, False, True, 60, 27],
    "C1005": [750, 140, False, 1, False, True, 120, 28],
    "C1006": [200, 110, False, False, 2, False, 0, 19],
    "C1007": [False, None, False, False, False, True, 180, 49],
}


def plain(fact):
    return fact and (fact.values[0].number if fact.values else fact.holds)


def data(gigabytes):
    return Amount(number=Decimal(gigabytes), quantity="data")


@pytest.mark.parametrize("customer", ACCOUNTS)
def test_what_is_true_for_each_account(harness, customer):
    facts = harness.tool_context(customer).truth.facts
    assert [plain(facts.get(name)) for name in FACTS] == ACCOUNTS[customer]


@pytest.mark.parametrize(("today", "fee"), [(date(2026, 11, 30), 120), (date(2026, 12, 1), 0)])
def test_the_terms_last_day_is_inside_the_term(harness, today, fee):
    assert plain(replace(harness.tool_context("C1001").truth, today=today).facts["exit_fee"]) == fee


@pytest.mark.parametrize(
    ("claim", "verdict"),
    [
        (Claim(calculation=FactOf(fact="cap"), value=data(750)), "confirmed"),
        (Claim(calculation=FactOf(fact="cap"), value=data(500)), "contradicted"),
        (Claim(calculation=FactOf(fact="cap"), value=data(500), holds=False), "confirmed"),
        (Claim(calculation=FactOf(fact="cap"), holds=False), "contradicted"),
        (Claim(calculation=FactOf(fact="cap"), value=data(700), comparison="above"), "confirmed"),
        (Claim(calculation=FactOf(fact="cap"), value=data(700), comparison="below"), "contradicted"),
        (Claim(calculation=FactOf(fact="cap"), value=Amount(number=Decimal(750), quantity="money")), "contradicted"),
        (Claim(calculation=FactOf(fact="term_end"), value=Day(month=1, year=2027)), "confirmed"),
        (Claim(calculation=FactOf(fact="term_end"), value=Day(month=1, day=16)), "contradicted"),
        (Claim(calculation=FactOf(fact="star_sign")), "unverifiable"),
    ],
)
def test_the_verdict_on_a_claim(harness, claim, verdict):
    assert rule(claim, harness.tool_context("C1005").truth).verdict == verdict


def test_a_verdict_names_the_deciding_record(harness):
    assert (
        rule(Claim(calculation=FactOf(fact="cap")), harness.tool_context("C1005").truth).actual.record
        == "plan home-saver, add-on data-boost"
    )
    assert (
        rule(Claim(calculation=FactOf(fact="slowdown")), harness.tool_context("C1002").truth).actual.record
        == "plan home-saver, region highlands"
    )


def test_money_is_never_a_float():
    with pytest.raises(TypeError, match="Decimal"):
        Fact.amount(7.5, "money", "a record")


def test_the_migrations_build_the_tables_that_the_models_declare(tmp_path):
    Database(f"sqlite:///{tmp_path}/a.db")
    with create_engine(f"sqlite:///{tmp_path}/a.db").connect() as connection:
        assert (
            compare_metadata(
                MigrationContext.configure(connection, opts={"version_table": "atlas_version"}), SQLModel.metadata
            )
            == []
        )


def test_a_database_from_a_newer_release_is_refused(tmp_path):
    Database(f"sqlite:///{tmp_path}/a.db")
    with sqlite3.connect(tmp_path / "a.db") as connection:
        connection.execute("UPDATE atlas_version SET version_num = '9999'")
    with pytest.raises(OracleError, match="Upgrade Atlas"):
        Database(f"sqlite:///{tmp_path}/a.db")
