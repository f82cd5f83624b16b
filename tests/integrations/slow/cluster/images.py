"""Images that hold only busybox, as archives for containerd to import."""

import hashlib
import io
import json
import platform
import subprocess
import tarfile

OCI = "application/vnd.oci.image"


def archive(files, links=()):
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w") as tar:
        for name, content in files.items():
            entry = tarfile.TarInfo(name)
            entry.size, entry.mode = len(content), 0o755
            tar.addfile(entry, io.BytesIO(content))
        for name in links:
            entry = tarfile.TarInfo(name)
            entry.type, entry.linkname = tarfile.SYMTYPE, "busybox"
            tar.addfile(entry)
    return packed.getvalue()


def write_image(path, busybox, name, tag, command):
    """Gives its digest. It is known both by that and by its tag, as if it had been pulled."""
    files = {"oci-layout": b'{"imageLayoutVersion": "1.0.0"}'}

    def blob(kind, content):
        content = content if isinstance(content, bytes) else json.dumps(content).encode()
        digest = hashlib.sha256(content).hexdigest()
        files[f"blobs/sha256/{digest}"] = content
        return {"mediaType": f"{OCI}.{kind}", "digest": f"sha256:{digest}", "size": len(content)}

    programs = set(subprocess.check_output([busybox, "--list"], text=True).split()) - {"busybox"}
    links = [f"bin/{program}" for program in sorted(programs)]
    layer = blob("layer.v1.tar", archive({"bin/busybox": busybox.read_bytes()}, links))
    config = {
        "architecture": {"x86_64": "amd64", "aarch64": "arm64"}[platform.machine()],
        "os": "linux",
        "config": {"Env": ["PATH=/bin"], "Entrypoint": command},
        "rootfs": {"type": "layers", "diff_ids": [layer["digest"]]},
    }
    parts = {"schemaVersion": 2, "config": blob("config.v1+json", config), "layers": [layer]}
    manifest = blob("manifest.v1+json", parts | {"mediaType": f"{OCI}.manifest.v1+json"})
    names = (f"{name}:{tag}", f"{name}@{manifest['digest']}")
    manifests = [manifest | {"annotations": {"io.containerd.image.name": each}} for each in names]
    files["index.json"] = json.dumps({"schemaVersion": 2, "manifests": manifests}).encode()
    path.write_bytes(archive(files))
    return manifest["digest"]
