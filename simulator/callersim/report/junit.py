"""A verdict as JUnit XML: a case for the verdict, and one for each finding."""

import re
from xml.etree import ElementTree

from callersim.report.findings import example_text, explanation
from callersim.schema.files import PathLike, replacing
from callersim.testing.verdict import FAILED, NO_VERDICT, Verdict

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def write_junit(verdict: Verdict, path: PathLike) -> None:
    suite = ElementTree.Element("testsuite", name="callersim")
    outcome = {FAILED: "failure", NO_VERDICT: "error"}.get(verdict.status)
    _case(suite, "callersim", "verdict", outcome, "; ".join(verdict.reasons), "")
    for finding in verdict.findings:
        outcome = "failure" if finding.fails else "skipped"
        message = f"{explanation(finding)} (in {finding.count} calls)"
        _case(
            suite, f"callersim.{finding.blame}", finding.id, outcome, message, example_text(finding)
        )
    counts = {"tests": "*", "failures": "*/failure", "errors": "*/error", "skipped": "*/skipped"}
    suite.attrib |= {name: str(len(suite.findall(pattern))) for name, pattern in counts.items()}
    root = ElementTree.Element("testsuites")
    root.append(suite)
    ElementTree.indent(root)
    with replacing(path) as file:
        text = _NOT_XML.sub("\ufffd", ElementTree.tostring(root, encoding="unicode"))
        file.write(f'<?xml version="1.0" encoding="utf-8"?>\n{text}\n'.encode())


def _case(
    suite: ElementTree.Element, group: str, name: str, outcome: str | None, message: str, body: str
) -> None:
    case = ElementTree.SubElement(suite, "testcase", classname=group, name=name)
    if outcome:
        ElementTree.SubElement(case, outcome, message=message).text = body
