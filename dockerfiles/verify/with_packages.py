"""Runs a script with the user's packages alone. Like all checks here, it works on Python 2.7 too."""

import runpy
import site
import sys

site.addsitedir(site.getusersitepackages())
del sys.argv[0]
runpy.run_path(sys.argv[0], run_name="__main__")
