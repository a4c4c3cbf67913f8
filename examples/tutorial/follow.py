"""Follows docs/tutorial.md in an empty folder, and checks that it does what the page says.

Usage: follow.py EMPTY_FOLDER. The placecheck artifacts must be installed.
"""

import re
import subprocess
import sys
from pathlib import Path

PAGE = Path(__file__).resolve().parents[2] / "docs" / "tutorial.md"
BLOCK = re.compile(
    r"(?:`(?P<file>[^`\n]+)`:\n\n)?^```(?P<kind>\w*)\n(?P<text>.*?)^```$", re.MULTILINE | re.DOTALL
)
COLOUR = re.compile(r"\x1b\[[\d;]*m")
LINE_LIMIT = 40


def require(condition: bool, problem: str) -> None:
    if not condition:
        sys.exit(f"tutorial: {problem}")


def run(command: str, folder: Path, *, passes: bool) -> str:
    done = subprocess.run(
        command,
        shell=True,
        cwd=folder,
        text=True,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        check=False,
    )
    output = COLOUR.sub("", done.stdout)
    expected = f"Tests run: 1, Failures: {0 if passes else 1}, Errors: 0, Skipped: 0"
    require(
        (done.returncode == 0) == passes and expected in output,
        f"'{command.strip()}' should {'pass' if passes else 'fail'}:\n{output}",
    )
    return output


def patch(file: Path, diff: str) -> None:
    lines = diff.splitlines(keepends=True)
    old, new = ("".join(line[1:] for line in lines if line[0] == sign) for sign in "-+")
    text = file.read_text()
    require(text.count(old) == 1, f"the fix does not fit {file}")
    file.write_text(text.replace(old, new))


def replay_of(sample: str, output: str) -> str:
    """Returns the printed replay command of the finding that the page shows."""
    heading = sample.partition(" [")[0]
    require(heading in output, f"the campaign did not report '{heading}':\n{output}")
    require("over-filtering in" in output, f"the campaign found no over-filtering:\n{output}")
    return output.partition(heading)[2].partition("replay:")[2].splitlines()[0]


def follow(folder: Path) -> None:
    own_lines = 0
    fixed = False
    output = replay = ""
    for block in BLOCK.finditer(PAGE.read_text(encoding="utf-8")):
        name, kind, text = block["file"], block["kind"], block["text"]
        if kind == "sh":
            output = run(text, folder, passes=fixed)
        elif kind == "text":
            replay = replay_of(text, output)
            require("under-filtering" in run(replay, folder, passes=False), "the replay differs")
        elif kind == "diff":
            patch(folder / name, text)
            fixed = True
        else:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(text)
            own_lines += 0 if name.startswith("src/main/") else len(text.splitlines())
    require(fixed and "No finding in 1,000 tests" in output, "the page ends without a clean run")
    run(replay, folder, passes=True)
    require(own_lines < LINE_LIMIT, f"{own_lines} lines outside the scheduler's constraint")
    print(f"tutorial: caught and fixed, with {own_lines} lines outside the scheduler's constraint")


if __name__ == "__main__":
    follow(Path(sys.argv[1]))
