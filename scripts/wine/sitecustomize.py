"""Keeps Python from calling two functions that Wine 8 lacks, and would abort on."""

import _winapi
import sys

sys.modules["_wmi"] = None  # type: ignore[assignment]
vars(_winapi).pop("CopyFile2", None)
