"""`python -m bogglekit` is `boggle`."""

import sys

from bogglekit.cli.boggle import main

sys.exit(main())
