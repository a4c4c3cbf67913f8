"""A placecheck adapter for scenarios, around a toy scheduler that has a cache and a queue.

./placecheck fuzz --mode scenario --scheduler process \
    --option command="python3 examples/process/living.py"
"""

import json
import sys
from typing import Any

Json = dict[str, Any]

GREETING = {
    "protocol": 1,
    "modes": ["scenario"],
    "facts": {"version": "toy 1.0"},
    "dialect": {
        "constraints": {"capacity": {"restrictions": ["continuous"], "assumedInitially": True}},
        "actions": ["bootVM"],
        "vmStates": ["ready", "running"],
        "resources": ["cpu"],
        "scenarios": {
            "events": ["submit", "remove", "resize", "addNode"],
            "changes": {"vms.demand": True, "nodes.capacity": True},
        },
    },
}


class Toy:
    """The scheduler under test. Call yours instead."""

    def __init__(self) -> None:
        self.nodes: list[Json] = []
        self.vms: dict[str, Json] = {}
        self.queue: list[str] = []

    def see(self, cluster: Json) -> None:
        self.nodes = cluster["nodes"]
        self.vms = {vm["id"]: vm for vm in cluster["vms"]}
        self.queue = [vm for vm in self.queue if vm in self.vms]

    def fits(self, vm: str, node: Json) -> bool:
        guests = [each for each in self.vms.values() if each.get("host") == node["id"]]
        used = sum(each.get("demand", {}).get("cpu", 0) for each in [*guests, self.vms[vm]])
        return bool(used <= node.get("capacity", {}).get("cpu", used))

    def candidates(self, vm: str) -> list[str]:
        return [node["id"] for node in self.nodes if self.fits(vm, node)]

    def react(self, event: Json) -> list[Json]:
        """Returns only when nothing is left to do."""
        if event["event"] == "submit":
            self.queue.append(event["vm"])
        decisions = []
        for vm in list(self.queue):
            if nodes := self.candidates(vm):
                self.vms[vm]["host"] = nodes[0]
                self.queue.remove(vm)
                decisions.append({"decision": "place", "vm": vm, "node": nodes[0]})
        return decisions


def main() -> None:
    print(json.dumps(GREETING), flush=True)
    toy = Toy()
    for line in sys.stdin:
        question = json.loads(line)
        reply: Json
        if question["step"] == "start":
            toy = Toy()
            toy.see(question["case"])
            reply = {"answer": "accepted"}
        elif question["step"] == "event":
            toy.see(question["case"])
            reply = {"answer": "decided", "decisions": toy.react(question["event"])}
        else:
            reply = {"answer": "allowed", "nodes": toy.candidates(question["vm"])}
        print(json.dumps({"id": question["id"], **reply}), flush=True)


if __name__ == "__main__":
    main()
