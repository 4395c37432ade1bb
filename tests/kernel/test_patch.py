from copy import deepcopy

from hypothesis import given, settings
from hypothesis import strategies as st

from cardtable.kernel.patch import diff, patched

documents = st.recursive(
    st.none() | st.integers(0, 3) | st.sampled_from(["", "a"]),
    lambda inner: (
        st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(["", "a", "0", "a/b", "~1"]), inner, max_size=3)
    ),
    max_leaves=8,
)


@settings(max_examples=200)
@given(documents, documents)
def test_a_patch_turns_the_old_document_into_the_new_and_leaves_the_old_alone(old, new):
    kept = deepcopy(old)
    assert patched(old, diff(old, new)) == new
    assert old == kept


def test_a_patch_holds_only_what_changed():
    old = {"players": [{"life": 20}, {"life": 20}], "round": 1, "pending": "p1"}
    new = {"players": [{"life": 20}, {"life": 17}], "round": 1, "result": None}
    assert diff(old, old) == []
    assert diff(old, new) == [
        {"op": "remove", "path": "/pending"},
        {"op": "replace", "path": "/players/1/life", "value": 17},
        {"op": "add", "path": "/result", "value": None},
    ]


def test_keys_are_escaped_as_rfc_6901_says():
    assert diff({}, {"Hit/Run~": 1}) == [{"op": "add", "path": "/Hit~1Run~0", "value": 1}]
