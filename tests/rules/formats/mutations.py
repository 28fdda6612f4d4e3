"""Strategies that damage a good file: in its bytes, in its lines, or in one of its values."""

import json
import re

from hypothesis import settings
from hypothesis import strategies as st

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=250)

WORDS = [
    *("trex", "green", "plesiosaur", "pterodactyl", "river", "harbour", "1a", "3", "hatch", "-"),
    *("box", "nest:1a", "pyramid:9", "quarantine", "forest", "winter", "both", "Ana", "hard"),
    *("", " ", "[/]", "\x1b[2J", "\ud800", "x" * 300, "0001-01-01T00:00:00+23:59"),
]
JSON_VALUES = st.recursive(
    st.sampled_from([None, True, False, -1, 0, 1, 2, 5, 10**30, 1.5, float("nan"), *WORDS]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(WORDS), inner),
    max_leaves=3,
)
TOML_VALUES = st.sampled_from(
    [
        *map(json.dumps, WORDS),
        *("true", "-1", "0", "7", "100", "1.5", "nan", "inf", "0xff", "2025-01-02", "10:30:00"),
        *("[]", "[[]]", "{}", "[{}]", "{a = 1}", '["red", 1]', '["red", "red"]', '["1a", "3"]'),
    ]
)


@st.composite
def damaged_bytes(draw, data):
    start = draw(st.integers(0, len(data)))
    lost = draw(st.sampled_from([0, 1, 2, 20, len(data)]))
    return data[:start] + draw(st.binary(max_size=3)) + data[start + lost :]


@st.composite
def damaged_toml(draw, data):
    lines = data.decode().splitlines()
    for _ in range(draw(st.integers(1, 2))):
        at = draw(st.integers(0, len(lines) - 1))
        line, value = lines[at], draw(TOML_VALUES)
        lines[at] = draw(
            st.sampled_from(
                [
                    f"{line.partition('=')[0]}= {value}",
                    re.sub(r'"[^"]*"', value.replace("\\", r"\\"), line, count=1),
                    f"{value} ={line.partition('=')[2]}",
                    f"{line}\n{draw(st.sampled_from(lines))}",
                    "",
                ]
            )
        )
    return "\n".join(lines).encode()


@st.composite
def damaged_json(draw, data):
    root = parent = json.loads(data)
    key = draw(st.sampled_from(list(root)))
    for _ in range(draw(st.integers(0, 7))):
        if isinstance(child := parent[key], list | dict) and child:
            keys = list(child) if isinstance(child, dict) else range(len(child))
            parent, key = child, draw(st.sampled_from(keys))
    change = draw(st.sampled_from(["replace", "remove", "add"]))
    if change == "replace":
        parent[key] = draw(JSON_VALUES)
    elif change == "remove":
        del parent[key]
    elif isinstance(parent, list):
        parent.append(parent[key])
    else:
        parent[draw(st.sampled_from(WORDS))] = parent[key]
    return json.dumps(root).encode()
