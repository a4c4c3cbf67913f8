"""How each constraint is put to Nova, and which filter enforces it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from nova_cloud import Cloud
from nova_targets import UnsupportedError

PLACEMENT = "Placement"

# What enforces each rule of the shipped mapping, which is offered only if all of that runs.
ENFORCERS = {
    "aggregateExtraSpecs": ["AggregateInstanceExtraSpecsFilter"],
    "aggregateImageIsolation": ["AggregateImagePropertiesIsolation"],
    "aggregateTenancy": ["AggregateMultiTenancyIsolation"],
    "aggregateTypeAffinity": ["AggregateTypeAffinityFilter"],
    "computeCapabilities": ["ComputeCapabilitiesFilter"],
    "imageProperties": ["ImagePropertiesFilter"],
    "numaTopology": ["NUMATopologyFilter"],
    "pciPassthrough": ["PciPassthroughFilter"],
    "pciNumaAffinity": ["NUMATopologyFilter", "PciPassthroughFilter"],
    "providerCapacity": [PLACEMENT],
    "providerTree": [PLACEMENT],
}


@dataclass(frozen=True)
class Mapping:
    filter: str | None
    apply: Callable[..., None]
    restrictions: tuple[str, ...] = ("discrete", "continuous")
    limit: str | None = None

    def support(self) -> dict[str, Any]:
        # A filter judges the host for one instance. It never looks for earlier violations.
        return {
            "restrictions": self.restrictions,
            "assumedInitially": True,
            "limitedTo": self.limit,
            "once": self.apply in ONE_SLOT,
        }


def server_group(cloud: Cloud, vms: list[str], policy: str, rules: dict[str, str]) -> None:
    if cloud.placed in vms:
        if cloud.group is not None:
            raise UnsupportedError("a server is in one server group at most")
        cloud.join_group(vms, policy, rules)


def anti_affinity(cloud: Cloud, vms: list[str]) -> None:
    server_group(cloud, vms, "anti-affinity", {})


def affinity(cloud: Cloud, vms: list[str]) -> None:
    server_group(cloud, vms, "affinity", {})


def max_server_per_host(cloud: Cloud, vms: list[str], most: int) -> None:
    server_group(cloud, vms, "anti-affinity", {"max_server_per_host": str(most)})


def different_host(cloud: Cloud, vms: list[str]) -> None:
    if cloud.placed in vms:
        others = [cloud.uuids[vm] for vm in vms if vm != cloud.placed]
        cloud.hints.setdefault("different_host", []).extend(others)


def same_host(cloud: Cloud, vm: str, others: list[str]) -> None:
    if vm == cloud.placed and others:
        if "same_host" in cloud.hints:
            raise UnsupportedError("a request has one same_host hint at most")
        cloud.hints["same_host"] = [cloud.uuids[other] for other in others]


def same_host_as_the_rest(cloud: Cloud, vms: list[str]) -> None:
    if cloud.placed in vms:
        running = [vm for vm in vms if vm != cloud.placed and vm in cloud.hosts]
        same_host(cloud, cloud.placed, running)


def ignore_hosts(cloud: Cloud, vm: str, nodes: list[str]) -> None:
    if vm == cloud.placed:
        cloud.ignored.extend(nodes)


def flavor_bound_to_aggregate(cloud: Cloud, vm: str, nodes: list[str]) -> None:
    key = f"fence{len(cloud.aggregates)}"
    cloud.add_aggregate(nodes, {key: "true"})
    if vm == cloud.placed:
        cloud.extra_specs[f"aggregate_instance_extra_specs:{key}"] = "true"


def max_instances_per_host(cloud: Cloud, nodes: list[str], most: int) -> None:
    cloud.add_aggregate(nodes, {"max_instances_per_host": str(most)})


def max_io_ops_per_host(cloud: Cloud, node: str, busy: list[str], most: int) -> None:
    here = {vm for vm in busy if cloud.hosts.get(vm) == node}
    if cloud.busy.setdefault(node, here) != here:
        raise UnsupportedError("a host has one set of busy instances")
    cloud.add_aggregate([node], {"max_io_ops_per_host": str(most)})


def part_of_every_case(cloud: Cloud) -> None:
    """A core rule is never among a case's constraints."""


# A second use may need the server group, the hint or the busy instances that the first one took.
ONE_SLOT = {
    anti_affinity,
    affinity,
    max_server_per_host,
    same_host,
    same_host_as_the_rest,
    max_io_ops_per_host,
}


def mappings(hints: bool) -> dict[str, Mapping]:
    """With hints, spread and gather are scheduler hints instead of server groups."""
    by_group = {
        "spread": Mapping("ServerGroupAntiAffinityFilter", anti_affinity),
        "gather": Mapping("ServerGroupAffinityFilter", affinity),
    }
    by_hint = {
        "spread": Mapping("DifferentHostFilter", different_host),
        "gather": Mapping("SameHostFilter", same_host_as_the_rest),
    }
    return {
        "noVMsOnOfflineNodes": Mapping("ComputeFilter", part_of_every_case, ("continuous",)),
        **(by_hint if hints else by_group),
        "ban": Mapping(None, ignore_hosts),
        "fence": Mapping("AggregateInstanceExtraSpecsFilter", flavor_bound_to_aggregate),
        "runningCapacity": Mapping(
            "AggregateNumInstancesFilter", max_instances_per_host, limit="card(ns) = 1"
        ),
        "maxServerPerHost": Mapping("ServerGroupAntiAffinityFilter", max_server_per_host),
        "maxIoOpsPerHost": Mapping("AggregateIoOpsFilter", max_io_ops_per_host, ("continuous",)),
        "sameHost": Mapping("SameHostFilter", same_host, ("discrete",)),
    }
