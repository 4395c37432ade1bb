import runpy
import sys

import pytest

from scripts.programs import find_chromium, why_no_chromium


@pytest.fixture
def checks(pytestconfig, monkeypatch):
    monkeypatch.syspath_prepend(pytestconfig.rootpath / "scripts")
    monkeypatch.delenv("CI", raising=False)
    return runpy.run_path(str(pytestconfig.rootpath / "scripts/test"))["Checks"]()


def test_one_failed_check_fails_the_run_whatever_comes_after(checks):
    checks.run("first", sys.executable, "-c", "raise SystemExit(4)")
    checks.run("second", sys.executable, "-c", "")
    assert checks.finish() == 1


def test_what_is_left_out_is_named_last_and_fails_only_in_ci(checks, monkeypatch, capsys):
    checks.leave_out("the browser tests", "Install Chromium.")
    assert checks.finish() == 0
    assert capsys.readouterr().out.endswith("LEFT OUT: the browser tests. Install Chromium.\n")
    monkeypatch.setenv("CI", "true")
    assert checks.finish() == 1


def test_a_wrong_chromium_setting_is_reported_and_not_replaced_by_another_browser(monkeypatch, tmp_path):
    monkeypatch.setenv("CARDTABLE_CHROMIUM", str(tmp_path / "gone"))
    assert find_chromium(sys.executable) is None
    assert "gone, which is not a program" in why_no_chromium()
