"""Lists of players as people type, paste and save them."""

import pytest

from jucker.errors import JuckerError
from jucker.formats.roster import read_roster

NAMES = ["Ann Lee", "Bjørn Ås", "Cy O'Neil", "Ann Lee"]
PLAIN = "Ann Lee\nBjørn Ås\nCy O'Neil\nAnn Lee\n"
SHEET = "Name,E-mail,Paid\nAnn Lee,a@b.no,yes\nBjørn Ås,,no\nCy O'Neil,c@d.no,\nAnn Lee,,\n"


@pytest.mark.parametrize(
    "data",
    [
        PLAIN,
        PLAIN.replace("\n", "\r"),
        "\n\n  " + PLAIN.replace("\n", " \r\n\r\n"),
        "Ann Lee, Bjørn Ås, Cy O'Neil, Ann Lee",
        "1. Ann Lee\n2) Bjørn Ås\n- Cy O'Neil\n4 Ann\u00a0Lee",
        "Coming on Friday:\n" + PLAIN,
        "Spillere\n" + PLAIN,
        "Ann Lee, Bjørn Ås, Cy O'Neil and Ann Lee",
        "Ann Lee, Bjørn Ås, Cy O'Neil, og Ann Lee",
        "Players:\nAnn Lee, Bjørn Ås, Cy O'Neil, Ann Lee",
        "Players: Ann Lee, Bjørn Ås, Cy O'Neil, Ann Lee",
        "Friday Euchre\n" + PLAIN,
        "Spring cup 2026\n3. mai\n\n" + PLAIN,
        f"```csv\n# From the club's list\n{PLAIN}// Ask Bo\n```",
        PLAIN.replace("Bjørn", '"Bjørn'),
        SHEET.replace("Bjørn", '"Bjørn').replace("a@b.no", '"a@b.no\nor by phone"'),
        SHEET.replace("Paid", "Member"),
        SHEET.replace("Name", "Player").replace("Paid", "Member"),
        SHEET.replace("Name", "What is your name?"),
        SHEET.replace("Name", "Member Name").replace("E-mail", "Team name"),
        SHEET.replace("Name", "Name (first and last)") + "Total,,2",
        SHEET.replace("Name", "Hva heter du?"),
        *(
            f"{word},Name\n" + "".join(f"10{at},{name}\n" for at, name in enumerate(NAMES))
            for word in ("Member", "Player", "#")
        ),
        "Name,Status\n" + PLAIN.replace("\n", ",Member\n"),
        SHEET,
        SHEET.encode("utf-8-sig"),
        SHEET.replace(",", "\t").encode("utf-16"),
        "sep=;\r\n" + SHEET.replace(",", ";").replace("Name", " NAVN "),
        "Euchre night, 3 May;;\n;;\n" + SHEET.replace(",", ";") + ";;\n",
        "Players,,\n" + SHEET,
        "No.,Last name,First Name\n1,Lee,Ann\n2,Ås,Bjørn\n3,O'Neil,Cy\n4,Lee,Ann",
        "1\tAnn Lee\ta@b.no\n2\tBjørn Ås\t555 1234\n3\tCy O'Neil\n4\tAnn Lee\tx",
    ],
)
def test_every_form_gives_the_same_names(data):
    assert read_roster(data) == (NAMES, None)


def test_a_sheet_with_only_its_heading_has_no_players():
    assert read_roster("Name,E-mail,Paid\n").names == []


def test_empty_columns_count_towards_no_limit():
    assert read_roster(PLAIN.replace("\n", "," * 16_383 + "\n")).names == NAMES


def test_columns_with_no_heading_have_two_readings():
    assert read_roster("Ann\tLee\nBob\tRay") == (
        ["Ann Lee", "Bob Ray"],
        ["Ann", "Lee", "Bob", "Ray"],
    )


@pytest.mark.parametrize("text", ['Name\n"Lee, Ann"\nRay, Bob', '"Lee, Ann"\n"Ray, Bob"'])
def test_a_name_may_hold_a_comma(text):
    assert read_roster(text).names == ["Lee, Ann", "Ray, Bob"]


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
@pytest.mark.parametrize("names", [["Player 1", "Player 2", "Player 3"], ["Spring", "Ann", "Bob"]])
def test_a_first_line_that_may_be_a_name_is_one(names, gap):
    assert read_roster(gap.join(names)).names == names


@pytest.mark.parametrize(
    "text",
    [
        "Ann & Bob\nCy og Di",
        "Ann\tBob\nCy\tDi",
        "Team,Player 1,Player 2\nAces,Ann,Bob\nJacks,Cy,Di",
        "Ann & Bob, Cy & Di",
        "Name,Partner\nAnn,Bob\nBob,Ann\nCy,Di\nDi,Cy",
        "Your name,Partner's name\nAnn,Bob\nCy,Di",
    ],
)
def test_pairs(text):
    assert read_roster(text, pairs=True).names == [("Ann", "Bob"), ("Cy", "Di")]


@pytest.mark.parametrize(
    "text", ["Ann & Bob\nCy\nDi & Ed", "Ann,Bob\nCy,\nDi,Ed", "Name,Partner\nAnn,Bob\nCy,\nDi,Ed"]
)
def test_a_single_name_shifts_no_pair(text):
    assert read_roster(text, pairs=True).names == [("Ann", "Bob"), "Cy", ("Di", "Ed")]


def test_a_partner_column_that_is_mostly_empty_is_read():
    assert read_roster("Name,Partner\nAnn,\nBo,\nCy,Di", pairs=True).names == [
        "Ann",
        "Bo",
        ("Cy", "Di"),
    ]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (PLAIN.encode("cp1252"), "cannot be read for certain"),
        (b"PK\x03\x04rest", "not a list of names"),
        ("x\n" * 3000, "over 2000 lines"),
        ("x" * 200_000, "not a list of names"),
        ("Ann," * 501, "over 500 names or columns"),
    ],
    ids=["cp1252", "xlsx", "long", "wide", "crowded"],
)
def test_what_cannot_be_read_gets_its_cause(data, cause):
    with pytest.raises(JuckerError, match=cause):
        read_roster(data)
