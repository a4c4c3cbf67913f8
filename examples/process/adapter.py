"""A complete placecheck adapter, around a toy scheduler that places one VM at a time.

./placecheck conform --scheduler process --option command="python3 examples/process/adapter.py"
"""

import json
import sys
import traceback
from typing import Any

Json = dict[str, Any]

# The scheduler looks only at the VM that it places, so it takes each rule to hold beforehand.
ONE_PLACEMENT = {"restrictions": ["discrete", "continuous"], "assumedInitially": True}
GREETING = {
    "protocol": 1,
    "modes": ["pinned"],
    "facts": {"version": "toy 1.0"},
    "dialect": {
        "constraints": {
            "spread": ONE_PLACEMENT,
            "ban": ONE_PLACEMENT,
            "noVMsOnOfflineNodes": {"restrictions": ["continuous"], "assumedInitially": True},
        },
        "actions": ["bootVM", "migrate"],
        "vmStates": ["ready", "running"],
        "minActions": 1,
        "maxActions": 1,
        "maxQuantity": 0,
    },
}


def candidates(guests: dict[str, set[str]], rivals: set[str], banned: set[str]) -> list[str]:
    """The scheduler under test. Call yours instead."""
    return [host for host, vms in guests.items() if host not in banned and not vms & rivals]


def answer(case: Json) -> Json:
    """Translates a case into the scheduler's terms, and its decision back. It judges nothing."""
    (action,) = case["plan"]
    placed = action["vm"]
    guests = {
        node["id"]: {vm["id"] for vm in case["vms"] if vm.get("host") == node["id"]}
        for node in case["nodes"]
        if node["state"] == "online"
    }
    rivals: set[str] = set()
    banned: set[str] = set()
    for constraint in case["constraints"]:
        args = constraint["args"]
        if constraint["name"] == "spread" and placed in args[0]:
            rivals |= set(args[0]) - {placed}
        if constraint["name"] == "ban" and placed == args[0]:
            banned |= set(args[1])
    if action["to"] in candidates(guests, rivals, banned):
        return {"answer": "accepted"}
    return {"answer": "refused", "reason": "not a candidate"}


def crash(error: Exception) -> Json:
    stack = reversed(traceback.extract_tb(error.__traceback__))
    frames = [f"{at.name}({at.filename}:{at.lineno})" for at in stack]
    kind = type(error).__name__
    return {"answer": "crashed", "type": kind, "message": str(error), "frames": frames}


def main() -> None:
    print(json.dumps(GREETING), flush=True)
    for line in sys.stdin:
        question = json.loads(line)
        try:
            reply = answer(question["case"])
        except Exception as error:
            reply = crash(error)
        print(json.dumps({"id": question["id"], **reply}), flush=True)


if __name__ == "__main__":
    main()
