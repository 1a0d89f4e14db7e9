# flake8: noqa: F821 (lit provides `config` and `lit_config`)
import os

import lit.formats

build = lit_config.params["build"]
config.name = "BridgeScope"
config.test_format = lit.formats.ShTest(execute_external=True)
config.suffixes = [".mlir", ".test"]
config.excludes = ["fixtures"]
config.test_source_root = os.path.dirname(__file__)
config.test_exec_root = os.path.join(build, "tests", "lit")
config.environment["PATH"] = os.pathsep.join([f"{build}/bin", lit_config.params["llvm_tools"], os.environ["PATH"]])
config.substitutions += [
    ("%batch", "bridgescope --batch"),
    ("%examples", os.path.join(config.test_source_root, "..", "resources", "examples")),
    ("%fixtures", os.path.join(config.test_source_root, "fixtures")),
]
