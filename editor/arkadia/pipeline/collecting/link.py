"""A playtest's link: this computer's address, and the port and secret that are remembered for the folder of plays."""

import contextlib
import ipaddress
import json
import os
import re
import secrets
from dataclasses import asdict, dataclass
from pathlib import Path

from arkadia.errors import InputError, errors_in
from arkadia.storage.disk.files import write_file
from arkadia.work.cache import content_key

_SECRET = re.compile(r"[a-z]{20}")
_LETTERS = "abcdefghjkmnpqrstuvwxyz"
"""A link may have to be typed, so it has no digits after the port, nor letters that look like them."""
_PORTS = range(20_000, 30_000)
"""Systems lend higher ports to outgoing connections, so one of those might be taken at the next start."""
_VIRTUAL = re.compile(r"docker|br-|veth|virbr|vmnet|vbox|virtual|vmware|hyper-v|wsl|bridge|tun|tap|wg|zt", re.I)


@dataclass(frozen=True)
class Link:
    """A browser keeps unsent plays by host and port, so they can only arrive while those two stay the same."""

    port: int
    secret: str
    network_host: str = ""
    """The address that testers on the local network were last given."""


def new_secret() -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(20))


def _links_folder() -> Path:
    """It is outside the project, so that no secret gets into version control."""
    from platformdirs import user_config_path

    return user_config_path("Arkadia", appauthor=False, roaming=True) / "playtests"


def _file_for(folder: Path) -> Path:
    return _links_folder() / f"{content_key(os.path.normcase(folder))}.json"


def _read(file: Path) -> Link | None:
    with contextlib.suppress(OSError, ValueError, TypeError):
        link = Link(**json.loads(file.read_bytes()))
        if _SECRET.fullmatch(link.secret) and isinstance(link.port, int) and 0 < link.port < 2**16:
            return link
    return None


def remembered_link(folder: Path) -> Link | None:
    return _read(_file_for(folder))


def remember_link(folder: Path, link: Link) -> None:
    with errors_in(_links_folder(), "made"):
        _links_folder().mkdir(mode=0o700, parents=True, exist_ok=True)
    write_file(_file_for(folder), json.dumps(asdict(link)).encode())


def fresh_ports() -> list[int]:
    """Some ports that no other playtest has had, since its testers' unsent plays would be sent to this one."""
    taken = {link.port for file in _links_folder().glob("*.json") if (link := _read(file))}
    return secrets.SystemRandom().sample([port for port in _PORTS if port not in taken], 20)


def network_addresses() -> dict[str, str]:
    """This computer's IPv4 addresses on private networks, each with its adapter's name. The likeliest comes first."""
    import ifaddr

    found = {}
    for adapter in sorted(ifaddr.get_adapters(), key=lambda adapter: bool(_VIRTUAL.search(adapter.nice_name))):
        for address in (ipaddress.IPv4Address(each.ip) for each in adapter.ips if each.is_IPv4):
            if address.is_private and not (address.is_loopback or address.is_link_local or address.is_unspecified):
                found[str(address)] = adapter.nice_name
    return found


def network_address(folder: Path, wanted: str = "") -> str:
    """The address to listen on for testers nearby. Without a wish it is the folder's last one, or the likeliest."""
    if wanted:
        with contextlib.suppress(ValueError):
            if not (address := ipaddress.IPv4Address(wanted.strip())).is_unspecified:
                return str(address)
        raise InputError(f"{wanted!r} is not one IPv4 address of this computer, such as 192.168.1.20")
    if not (addresses := network_addresses()):
        raise InputError("this computer is on no local network; connect it to the one that the testers use")
    link = remembered_link(folder)
    return link.network_host if link and link.network_host in addresses else next(iter(addresses))
