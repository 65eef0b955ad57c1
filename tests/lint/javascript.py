"""Checks the page's JavaScript with Prettier, ESLint and TypeScript, which ./run puts under build/."""

from pathlib import Path

from project import Project, complaints

SETTINGS = Path(__file__).with_name("scripts")
MODULES = Path(__file__).resolve().parents[2] / "build/script-linters/node_modules"


def is_script(file: Path) -> bool:
    return file.suffix in (".js", ".cjs")


def prettier(project: Project, files: list[Path]) -> str:
    style = ["--tab-width=4", "--print-width=120"]
    found = complaints(project, [MODULES / ".bin/prettier", "--list-different", *style, *files])
    return found and f"These need prettier --write {' '.join(style)}:\n{found}"


def eslint(project: Project, files: list[Path]) -> str:
    return complaints(
        project,
        [
            "env",
            f"NODE_PATH={MODULES}",
            MODULES / ".bin/eslint",
            f"--config={SETTINGS / 'eslint.config.cjs'}",
            *files,
        ],
    )


def tsc(project: Project, files: list[Path]) -> str:
    """A service worker has other globals than a page."""
    command: list[str | Path] = [
        MODULES / ".bin/tsc",
        "--noEmit",
        "--allowJs",
        "--checkJs",
        "--strict",
        "--target",
        "es2022",
        "--module",
        "es2022",
        "--moduleResolution",
        "bundler",
        *project.root.glob("app/platform/web/site/*.d.ts"),
    ]
    groups: dict[str, list[Path]] = {}
    for file in files:
        if file.suffix == ".js":
            groups.setdefault(
                "webworker" if file.stem == "service-worker" else "dom,dom.iterable", []
            ).append(file)
    return "".join(
        complaints(project, [*command, "--lib", f"es2022,{library}", *group])
        for library, group in groups.items()
    )
