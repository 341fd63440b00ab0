"""`python -m periscope`."""

import sys

from periscope.cli.main import main

if __name__ == "__main__":
    sys.exit(main())
