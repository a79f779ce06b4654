"""Players hold saves and backups like these fixtures. Never edit them: add later versions."""

import json
from pathlib import Path

FIXTURES = Path(__file__).parent / "fixtures"
SAVE_1, SAVE_2, SAVE_3 = (json.loads((FIXTURES / f"save-{n}.json").read_text()) for n in (1, 2, 3))
BACKUP_1, BACKUP_2, BACKUP_3 = ((FIXTURES / f"backup-{n}.json").read_bytes() for n in (1, 2, 3))
