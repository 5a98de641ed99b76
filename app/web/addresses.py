"""The addresses at which the rest of a room can reach this server."""

import os
from ipaddress import ip_address

import ifaddr
from fastapi import Request

# The command line leaves the addresses here, where every worker finds them, unless they are given.
VARIABLE = "PICTURESPACE_ADDRESSES"
LOOPBACK = ("localhost", "127.0.0.1", "::1")
EVERYWHERE = ("0.0.0.0", "::")
# Adapters that lead only to virtual machines and containers on this computer.
VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vboxnet", "hyper-v", "vmware", "virtualbox")


def url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def room_addresses(host: str, port: int) -> list[str]:
    if host not in EVERYWHERE:
        return [] if host in LOOPBACK else [url(host, port)]
    real = (a for a in ifaddr.get_adapters() if not a.nice_name.lower().startswith(VIRTUAL))
    found = (ip_address(ip.ip[0] if ip.is_IPv6 else str(ip.ip)) for at in real for ip in at.ips)
    served = (ip for ip in found if ip.version == ip_address(host).version)
    return [url(str(ip), port) for ip in served if not (ip.is_loopback or ip.is_link_local)]


def addresses_for(request: Request) -> list[str]:
    """The address that the visitor used, unless that one works only on this computer."""
    if request.url.hostname not in (*LOOPBACK, *EVERYWHERE):
        return [str(request.base_url)]
    return os.environ.get(VARIABLE, "").split()


def qr_code(address: str) -> str:
    import segno  # only this page needs it, and it is slow to import

    return segno.make(address, micro=False).svg_data_uri(light="white", border=4)
