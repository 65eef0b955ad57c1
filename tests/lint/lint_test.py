"""Shows on a tiny project, with the real settings, that each check can pass and can fail."""

import contextlib
import io
import json
import shutil
import tempfile
import unittest
from pathlib import Path

from lint import lint
from project import Project

PROGRAM = "struct Rig {};\n\nint main()\n{\n    return 0;\n}\n"
OLD_NULL = "int* nothing()\n{\n    return 0;\n}\n"


class LintTest(unittest.TestCase):
    def failures(self, files: dict[str, str]) -> list[str]:
        with tempfile.TemporaryDirectory() as folder:
            project = Project(Path(folder).resolve())
            app = project.root / "app"
            app.mkdir()
            project.build.mkdir(parents=True)
            for settings in (".clang-format", ".clang-tidy", ".flake8"):
                shutil.copy(Path(__file__).resolve().parents[2] / settings, project.root)
            for name, text in files.items():
                (app / name).write_text(text)
            commands = [{"file": str(file), "command": f"c++ -std=c++20 -o app/CMakeFiles/a.o -c {file}"}
                        for file in app.glob("?.cpp")]
            (project.build / "compile_commands.json").write_text(json.dumps(commands))
            with contextlib.redirect_stdout(io.StringIO()) as output:
                failed = lint(project, [app])
        self.output = output.getvalue()
        return failed

    def assert_tidy_finds(self, files: dict[str, str], pattern: str) -> None:
        self.assertEqual(self.failures(files), ["clang-tidy"], self.output)
        self.assertRegex(self.output, pattern)

    def test_clean_files_pass_every_check(self) -> None:
        files = {"a.cpp": PROGRAM, "b.cpp": PROGRAM, "a.sh": '#!/bin/sh\necho "$1"\n', "a.py": "a = 1\n",
                 "A.qml": "import QtQuick\nItem {}\n"}
        self.assertEqual(self.failures(files), [], self.output)
        self.assertEqual(self.output.count("passed"), 6)

    def test_each_tool_can_fail(self) -> None:
        cases = [("clang-format", "a.cpp", "int  a;\n"),
                 ("shellcheck", "script", "#!/bin/sh\necho $1\n"),
                 ("flake8", "a.py", "a=1\n"),
                 ("mypy", "a.py", "def untyped(a):\n    return a\n"),
                 ("qmllint", "A.qml", "import QtQuick\nItem { width: unknown }\n"),
                 ("qmllint", "A.qml", "import QtQuick\nimport QtQuick.Shapes\nItem {}\n")]
        for tool, name, text in cases:
            with self.subTest(text):
                self.assertEqual(self.failures({name: text}), [tool], self.output)

    def test_a_finding_names_its_own_file_and_line(self) -> None:
        self.assert_tidy_finds({"a.cpp": PROGRAM, "b.cpp": OLD_NULL}, r"app/b.cpp:3:12: .*use-nullptr")

    def test_a_header_that_nothing_includes_is_checked(self) -> None:
        self.assert_tidy_finds({"a.cpp": PROGRAM, "b.h": "inline " + OLD_NULL}, r"b.h:3:12: .*use-nullptr")

    def test_the_analyzer_reaches_every_file(self) -> None:
        crash = "int crash()\n{\n    int* none = nullptr;\n    return *none;\n}\n"
        self.assert_tidy_finds({"a.cpp": PROGRAM, "b.cpp": crash + PROGRAM}, r"b.cpp:4:.*NullDereference")

    def test_a_neighbour_hides_no_unused_declaration(self) -> None:
        using = '#include "c.h"\nusing tools::Saw;\n'
        header = "#pragma once\nnamespace tools {\nstruct Saw {};\n} // namespace tools\n"
        files = {"a.cpp": using, "b.cpp": using + "Saw saw;\n", "c.h": header}
        self.assert_tidy_finds(files, r"a.cpp:2:.*unused-using-decls")

    def test_files_that_clash_are_checked_apart(self) -> None:
        self.assert_tidy_finds({"a.cpp": OLD_NULL, "b.cpp": OLD_NULL}, r"(?s)b.cpp:3:.*a.cpp:3:")
        self.assertNotIn("redefinition", self.output)

    def test_a_compile_error_fails(self) -> None:
        self.assert_tidy_finds({"a.cpp": PROGRAM, "b.cpp": "Unknown a;\n"}, r"b.cpp:1:1: .*unknown type")

    def test_a_source_outside_the_build_fails(self) -> None:
        self.assert_tidy_finds({"stray.cpp": PROGRAM}, r"stray.cpp: .*no target builds")


if __name__ == "__main__":
    unittest.main()
