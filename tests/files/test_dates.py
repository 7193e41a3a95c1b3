import pytest


def dated(*dates):
    return "data;texto\n" + "".join(f"{date};bom\n" for date in dates)


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        *(
            (day, "2027-02-01T00:00:00Z")
            for day in (
                *("01/02/2027", "1-2-27", "01.02.2027", "2027/02/01", "20270201", "46419", "1801440000"),
                *("1 de fevereiro de 2027", "1er févr. 2027", "01-Feb-27", "February 1st, 2027", "1801440000000"),
            )
        ),
        *(
            (moment, "2027-02-01T18:00:00Z")
            for moment in (
                *("01/02/2027 18:00", "1/2/2027 6:00:00 PM", "01/02/2027 às 18h00", "46419,75"),
                *("2027-02-01T15:00:00-03:00", "2027-02-01 19:00:00 +0100", "2027-02-01 18:00:00 UTC"),
            )
        ),
        ("01/02/2027 12:05 AM", "2027-02-01T00:05:00Z"),
        ("n/a", None),
    ],
)
def test_spellings(read, written, expected):
    assert read(dated(written))["created_at"] == [expected]


@pytest.mark.parametrize("written", ["31/02/2027", "ontem", "2027", "01/02/2027 25:00", "1 jui 2027", "1.80144E+12"])
def test_a_date_is_never_made_up(read, written):
    reading = read(dated(written))
    assert (reading.messages, reading.status) == ([], 1)


def test_an_order_that_nothing_confirms_is_stated(read):
    assert "--date-order month-first" in read(dated("01/02/2027")).errors
    assert read(dated("01/02/2027", "13/02/2027")).errors == ""
    stated = read(dated("01/02/2027"), date_order="month-first")
    assert (stated["created_at"], stated.errors) == (["2027-01-02T00:00:00Z"], "")


def test_a_file_that_can_only_be_month_first_is_read_so_from_its_first_row(read):
    assert read(dated("01/02/2027", "01/13/2027"))["created_at"] == ["2027-01-02T00:00:00Z", "2027-01-13T00:00:00Z"]


def test_a_row_in_the_other_order_is_refused(read):
    reading = read(dated("13/01/2027", "01/13/2027"))
    assert reading["created_at"] == ["2027-01-13T00:00:00Z"]
    assert "reviews.csv:3: the date cannot be day first" in reading.errors
