"""The countries whose week does not start on Monday. Firefox has no way to be asked."""

# From Unicode's CLDR, by the first day, from 0 for Monday.
_COUNTRIES = {
    4: "MV",
    5: "AF BH DJ DZ EG IQ IR JO KW LY OM QA SD SY",
    6: (
        "AG AS BD BR BS BT BW BZ CA CO DM DO ET GT GU HK HN ID IL IN IS JM JP KE KH KR LA MH "
        "MM MO MT MX MZ NI NP PA PE PH PK PR PT PY SA SG SV TH TT TW UM US VE VI WS YE ZA ZW"
    ),
}


def first_weekday_in(country: str) -> int:
    return next((day for day, codes in _COUNTRIES.items() if country in codes.split()), 0)
