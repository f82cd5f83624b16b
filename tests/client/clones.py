"""Real git repositories for tests."""

import os
import subprocess

_ENVIRONMENT = {
    "GIT_CONFIG_GLOBAL": os.devnull,
    **{f"GIT_{role}_NAME": "Test" for role in ("AUTHOR", "COMMITTER")},
    **{f"GIT_{role}_EMAIL": "test@example.com" for role in ("AUTHOR", "COMMITTER")},
}


class Repo:
    def __init__(self, folder, *, clone_of=None, depth=None):
        self.folder = folder
        folder.mkdir(parents=True, exist_ok=True)
        if clone_of:
            self.git("clone", *([f"--depth={depth}"] if depth else []), clone_of.folder.as_uri(), ".")
        else:
            self.git("init", "--initial-branch=main")

    def git(self, *arguments, stdin=None):
        command = ["git", "-C", self.folder, *arguments]
        done = subprocess.run(command, input=stdin, env=os.environ | _ENVIRONMENT, capture_output=True)
        assert done.returncode == 0, done.stderr
        return done.stdout.decode(errors="replace").strip()

    def commit(self, subject, files=None):
        """Write these files, commit them, and give the commit's id."""
        for name, text in (files or {}).items():
            (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
            (self.folder / name).write_text(text)
            self.git("add", "--", f":(literal){name}")
        self.git("commit", "--allow-empty", "--allow-empty-message", "-m", subject)
        return self.git("rev-parse", "HEAD")

    def import_commits(self, commits):
        """Make a line of commits on an empty main, quickly. Each is a subject and its paths, as bytes."""
        stream = []
        for number, (subject, paths) in enumerate(commits):
            stream.append(
                b"commit refs/heads/main\ncommitter T <t@example.com> %d +0000\n" % (10**9 + number)
            )
            stream.append(b"data %d\n%s\n" % (len(subject), subject))
            stream += [b"M 644 inline %s\ndata 9\n%09d\n" % (path, number) for path in paths]
        self.git("fast-import", "--quiet", stdin=b"".join(stream))
