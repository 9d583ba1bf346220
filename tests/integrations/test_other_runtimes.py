import re

import pytest

from tests.integrations.running import HERE, run


@pytest.mark.parametrize("file", sorted(path.name for path in HERE.glob("node/*.test.ts")))
async def test_in_node(file, application, variables, down):
    report = await run(
        "node", "--test-reporter=tap", file, cwd=application, variables=variables | {"DOWN": down}
    )

    assert re.search(r"# pass [1-9]\d*\n# fail 0", report)


async def test_mem0s_python_client_can_do_all_that_is_served(mem0_python, variables, tmp_path):
    assert (
        await run(mem0_python, HERE / "mem0_scenario.py", cwd=tmp_path, variables=variables)
        == "0 users left\n"
    )
