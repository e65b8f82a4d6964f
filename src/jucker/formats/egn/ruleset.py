"""Converts between EGN's `ruleset` and `Rules`. A rule that the other lacks is an error."""

from jucker.errors import JuckerError
from jucker.formats import fields
from jucker.formats.egn.syntax import SEATS
from jucker.formats.fields import JsonObject
from jucker.game.presets import OPTIONS
from jucker.game.rules import Rules, make_rules
from jucker.text import printable


def _as_it_is(option: str) -> tuple[str, dict[object, object]]:
    known = OPTIONS[option]
    return option, {value: value for value in (known.default, *known.values)}


_OPTION_BY_KEY: dict[str, tuple[str, dict[object, object]]] = {
    "std": _as_it_is("stick_the_dealer"),
    "canadian": _as_it_is("canadian_loner"),
    "loner_lead": (
        "lone_lead",
        {"LEFT_OF_DEALER": "left-of-dealer", "LEFT_OF_LONER": "left-of-loner"},
    ),
    "winning_score": _as_it_is("target"),
    "num_deals": _as_it_is("deals"),
    "loner_march_score": _as_it_is("lone_points"),
    "loner_euchred_score": _as_it_is("lone_euchre_points"),
    "min_rank": ("deck", {9: 24, 8: 28, 7: 32}),
    "joker": _as_it_is("joker"),
    "defend_alone": ("defend_alone", {False: "never", True: "against-loner"}),
    "partners_best": _as_it_is("partners_best"),
    "allow_no_trump": _as_it_is("no_trump"),
    "go_under": _as_it_is("going_under"),
    "farmers": _as_it_is("farmers_hand"),
}
"""For each EGN key: Jucker's option, and a map from EGN's values to Jucker's, default first."""
_ONLY_VALUE = {"num_players": SEATS, "fast_break": False, "four_trick_tokens": False}
"""EGN's rules that Jucker plays only at their default value."""
_ALWAYS_WRITTEN = ("std", "canadian", "loner_lead")
_IN_DESCRIPTION = ("bury_upcard", "turned_joker")


def read_ruleset(ruleset: JsonObject) -> Rules:
    options = {option: next(iter(values.values())) for option, values in _OPTION_BY_KEY.values()}
    for key in ruleset:
        value = fields.required(ruleset, key)
        if value is None or (key == "winning_score" and ruleset.get("num_deals")):
            continue
        if key in _OPTION_BY_KEY:
            option, values = _OPTION_BY_KEY[key]
            _check_type(key, value, type(next(iter(values))))
            spelled = value.strip().upper() if isinstance(value, str) else value
            if spelled not in values:
                raise _not_played(key, value)
            options[option] = values[spelled]
        elif value != _ONLY_VALUE.get(key, False):  # An unknown rule is harmless when it is off.
            raise _not_played(key, value)
    return make_rules(options)


def _check_type(key: str, value: object, wanted: type) -> None:
    if type(value) is wanted:  # Not `isinstance`, for which True is an int.
        return
    if wanted is bool:
        raise JuckerError("egn_not_a_switch", key=key)
    raise JuckerError("wrong_type", key=key, kind="whole_number" if wanted is int else "text")


def write_ruleset(rules: Rules) -> JsonObject:
    if rules.family != "classic" or rules.seats != SEATS:
        raise JuckerError("egn_lacks_preset", name=rules.preset)
    ruleset: JsonObject = {}
    expressed = set(_IN_DESCRIPTION)
    for key, (option, values) in _OPTION_BY_KEY.items():
        for place, (theirs, ours) in enumerate(values.items()):
            if ours == getattr(rules, option):
                expressed.add(option)
                if place or key in _ALWAYS_WRITTEN:
                    ruleset[key] = theirs
    for name, known in OPTIONS.items():
        if name not in expressed and (value := getattr(rules, name)) != known.default:
            code = "egn_lacks_option" if value is True else "egn_lacks_value"
            raise JuckerError(code, name=name, value=value)
    if rules.deals:  # The schema forbids both keys, and the target has no effect.
        ruleset.pop("winning_score", None)
    return ruleset


def _not_played(key: str, value: object) -> JuckerError:
    return JuckerError("egn_rule", key=printable(key), value=fields.as_written(value))
