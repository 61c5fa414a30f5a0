"""What can be kept from an earlier bundle. Its manifest's `made_from` has a key of all that bears on each file."""

from collections.abc import Mapping

from arkadia.storage.bundle.bundle_file import BundleReader


def reusable_files(earlier: BundleReader | None, field: str, wanted: Mapping[str, str]) -> dict[str, str]:
    """The hashes of the undamaged files whose entry under the manifest's `field` is the wanted one, by file."""
    if not earlier:
        return {}
    same = (name for name, entry in wanted.items() if earlier.manifest.get(field, {}).get(name) == entry)
    return {name: earlier.manifest["files"][name] for name in same if earlier.has_intact(name)}
