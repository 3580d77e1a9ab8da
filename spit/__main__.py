"""`python -m spit` is the `spit` command."""

import sys

from spit import main

sys.exit(main())
