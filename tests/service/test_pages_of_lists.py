async def pages(fetch):
    found = [await fetch(limit=2)]
    while cursor := found[-1]["next_cursor"]:
        found.append(await fetch(limit=2, cursor=cursor))
    return [[each["id"] for each in page["results"]] for page in found]


async def test_insights_page_in_their_order(agent):
    made = [
        (await agent.record_insight(pattern=pattern, cause="c", solution="s", confidence=confidence))["id"]
        for pattern, confidence in zip("abcdea", (0.1, 0.7, 0.7, 0.7, 0.9, 0.1), strict=True)
    ]

    assert await pages(agent.my_insights) == [[made[0], made[4]], [made[3], made[2]], [made[1]]]


async def test_arcs_page_newest_first(rest):
    made = []
    for verb in ("pytest", "cargo", "npm"):
        await rest.report_command(command=f"{verb} test unit", success=False)
        made.append((await rest.report_command(command=f"{verb} test unit --fix", success=True))["arc"])

    assert await pages(rest.my_arcs) == [[made[2], made[1]], [made[0]]]
