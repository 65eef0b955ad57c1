"""Shows on a tiny project, with the real settings, that each check can pass and can fail."""

import contextlib
import io
import json
import shutil
import tempfile
import unittest
from pathlib import Path

import translations
from lint import CHECKS, SLOW_CHECKS, Checks, lint, lint_whole
from project import Project

PROGRAM = "struct Rig {};\n\nint main()\n{\n    return 0;\n}\n"
OLD_NULL = "int* nothing()\n{\n    return 0;\n}\n"


class LintTest(unittest.TestCase):
    def failures(self, files: dict[str, str], checks: Checks = CHECKS) -> list[str]:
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
                failed = lint(project, [app], checks)
        self.output = output.getvalue()
        return failed

    def assert_tidy_finds(self, files: dict[str, str], pattern: str) -> None:
        self.assertEqual(self.failures(files), ["clang-tidy"], self.output)
        self.assertRegex(self.output, pattern)

    def test_clean_files_pass_every_check(self) -> None:
        files = {"a.cpp": PROGRAM, "b.cpp": PROGRAM, "a.sh": '#!/bin/sh\necho "$1"\n', "a.py": "a = 1\n",
                 "A.qml": "import QtQuick\nItem {}\n", "a.js": "export const a = 1;\n"}
        self.assertEqual(self.failures(files), [], self.output)
        self.assertEqual(self.output.count("passed"), 10)

    def test_each_tool_can_fail(self) -> None:
        cases = [("clang-format", "a.cpp", "int  a;\n"),
                 ("door", "a.cpp", "#ifdef Q_OS_WIN\n#endif\n"),
                 ("door", "a.cpp", "struct QThread;\n"),
                 ("shellcheck", "script", "#!/bin/sh\necho $1\n"),
                 ("flake8", "a.py", "a=1\n"),
                 ("mypy", "a.py", "def untyped(a):\n    return a\n"),
                 ("prettier", "a.js", "export const a=1;\n"),
                 ("eslint", "a.js", "const unused = 1;\n"),
                 ("tsc", "a.js", "export const untyped = (a) => a;\n"),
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
        files = {"a.cpp": PROGRAM, "b.cpp": crash + PROGRAM}
        self.assertEqual(self.failures(files, SLOW_CHECKS), ["analyzer"], self.output)
        self.assertRegex(self.output, r"b.cpp:4:.*NullDereference")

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


class TranslationsTest(unittest.TestCase):
    def setUp(self) -> None:
        self.project = Project(Path(self.enterContext(tempfile.TemporaryDirectory())).resolve())
        self.korean = self.write("resources/translations/ko.ts", "")
        self.show('qsTr("Rank %1")')
        self.assertEqual(translations.refresh(self.project), "")
        self.edit(' type="unfinished">', ">%1위")
        self.assertEqual(translations.check(self.project), "")

    def write(self, name: str, text: str) -> Path:
        file = self.project.root / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text)
        return file

    def show(self, text: str, folder: str = "qml") -> None:
        self.write(f"{folder}/A.qml", f"import QtQuick\nText {{ text: {text} }}\n")

    def edit(self, old: str, new: str) -> None:
        self.korean.write_text(self.korean.read_text("utf-8").replace(old, new), "utf-8")

    def assert_finds(self, fault: str) -> None:
        self.assertIn(fault, translations.check(self.project))

    def test_new_text_fails_the_whole_lint(self) -> None:
        self.show('qsTr("Rank %1") + qsTr("New")')
        with contextlib.redirect_stdout(io.StringIO()) as output:
            self.assertIn("translations", lint_whole(self.project))
        self.assertIn('untranslated: A: "New"', output.getvalue())

    def test_an_unfinished_translation_fails(self) -> None:
        self.edit("<translation>", '<translation type="unfinished">')
        self.assert_finds("untranslated")

    def test_stale_text_fails_until_refreshed(self) -> None:
        self.show('""')
        self.assert_finds('no longer in the sources: A: "Rank %1"')
        translations.refresh(self.project)
        self.assertEqual(translations.check(self.project), "")

    def test_other_placeholders_fail(self) -> None:
        self.edit("%1위", "%2위")
        self.assert_finds("placeholders differ")

    def test_a_damaged_file_fails(self) -> None:
        self.edit("</TS>", "")
        self.assert_finds("ko.ts: cannot be read")

    def test_english_needs_only_its_plurals(self) -> None:
        self.write("resources/translations/en.ts", "<TS/>")
        self.assertEqual(translations.check(self.project), "")
        self.show('qsTr("%n dot(s)", "", 2)')
        self.assert_finds('en.ts: untranslated: A: "%n dot(s)"')

    def test_a_game_takes_part_once_it_has_the_folder(self) -> None:
        self.show('qsTr("Ring")', "games/bell/qml")
        self.assertEqual(translations.check(self.project), "")
        (self.project.root / "games/bell/translations").mkdir()
        self.assert_finds("games/bell/translations/ko.ts: untranslated")


if __name__ == "__main__":
    unittest.main()
