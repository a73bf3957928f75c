"""Rewrites the first table of a page with the program's rules:  list_rules.py PFB PAGE"""

import json
import subprocess
import sys
from pathlib import Path

program, page = sys.argv[1], Path(sys.argv[2])
rules = json.loads(subprocess.check_output([program, "check", "--list-rules", "--format", "json"]))["rules"]
heading, divider, rest = page.read_text(encoding="utf-8").partition("|---|---|---|\n")
rows = "".join(f"| `{rule['id']}` | {rule['severity']} | {rule['summary']} |\n" for rule in rules)
page.write_text(heading + divider + rows + rest[rest.index("\n\n") + 1:], encoding="utf-8")
