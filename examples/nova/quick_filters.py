"""An out-of-tree Nova filter with a deliberate fault, for placecheck to find."""

from nova.objects import RequestSpec
from nova.scheduler.filters.affinity_filter import ServerGroupAntiAffinityFilter
from nova.scheduler.host_manager import HostState


class QuickAntiAffinityFilter(ServerGroupAntiAffinityFilter):
    """Saves counting a group's members on hosts that have too few instances to matter."""

    def host_passes(self, host_state: HostState, spec_obj: RequestSpec) -> bool:
        group = spec_obj.instance_group
        limit = group.rules.get("max_server_per_host", 1) if group else 0
        # The fault: this forgets the instance that is about to arrive. It should be "<".
        if host_state.num_instances <= limit:
            return True
        return bool(super().host_passes(host_state, spec_obj))
